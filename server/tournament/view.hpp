#pragma once

#include <span>

#include "common/core/people.hpp"
#include "common/tournament/standings.hpp"
#include "server/tournament/tournament.hpp"

namespace inarow::tournament {

// Up to so many players, the state shows them all. Past it, the first page.
inline constexpr std::size_t small_field = 100;
inline constexpr std::size_t page_size = 50;

// A tournament as it is shown. It refers to its arguments, which must not change meanwhile.
class View {
 public:
  View(const Tournament& tournament, const People& people);

  [[nodiscard]] const std::vector<Standing>& ranking() const { return ranking_; }
  // The wire's `state`. Its size is bounded, whatever the event's.
  [[nodiscard]] Json state() const;
  // The reply to `standings`.
  [[nodiscard]] Json page(const wire::Standings& request) const;
  [[nodiscard]] std::string csv() const;

 private:
  [[nodiscard]] Player player(const std::string& id) const { return person_in(people_, id); }
  [[nodiscard]] Json rows(std::size_t first, std::size_t count) const;
  [[nodiscard]] std::string results_of(Entrant entrant) const;
  [[nodiscard]] Json game(std::size_t number) const;
  [[nodiscard]] Json games() const;
  [[nodiscard]] Json log() const;

  const Tournament& t_;
  const People& people_;
  std::vector<Standing> ranking_;
};

// The event as a list of events shows it.
[[nodiscard]] Json summary(const Tournament& tournament);

}  // namespace inarow::tournament
