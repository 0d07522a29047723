#pragma once

#include <cstdint>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "server/games/catalog/catalog.hpp"
#include "server/match/decide.hpp"
#include "server/review/game_review.hpp"

namespace inarow::review {

// A match for two, and its log.
class LoggedMatch {
 public:
  explicit LoggedMatch(const Json& options = Json::object(), const char* game = "gomoku",
                       std::uint8_t seed = 0)
      : seed_(1000U * seed) {
    const auto spec = games::Catalog().plan(game, options, {Secret{{seed}}}).value();
    add(match::create({spec}, {{Seat::first, {"p1", "one"}}, {Seat::second, {"p2", "two"}}}, now_));
  }

  LoggedMatch& act(Seat seat, const Json& action, Millis after = Millis{1000}) {
    now_ += after;
    return add(match::act(match_, {seat, action}, {now_}).value().entry);
  }

  // Points, or "pass", each by the seat to act.
  LoggedMatch& play(const std::string& moves, Millis each = Millis{1000}) {
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
      act(match_.game->turn().value(),
          word == "pass" ? Json{{"type", word}} : Json{{"type", "place"}, {"at", word}}, each);
    }
    return *this;
  }

  LoggedMatch& resign(Seat seat) { return act(seat, {{"type", "resign"}}); }

  LoggedMatch& take_back(Seat seat) {
    act(seat, {{"type", "offer"}, {"kind", "takeback"}});
    return act(other(seat), {{"type", "accept"}, {"offer", match_.offer.value().id}});
  }

  LoggedMatch& wait(Millis time) { return add(match::tick(match_, {now_ += time}).value()); }

  // To the end. Level 8 is given as long as it takes to look at the clock 200 times.
  LoggedMatch& let_bots_play(PerSeat<int> levels) {
    while (!match_.result) {
      const Seat seat = match_.game->can_move(Seat::first) ? Seat::first : Seat::second;
      bots::Effort effort{levels[seat], ++seed_};
      if (match_.traits().takes_turns)
        effort.time_is_up = [looks = 200]() mutable { return --looks < 0; };
      act(seat, match_.game->bot_move(seat)(effort));
    }
    return *this;
  }

  [[nodiscard]] PerSeat<GameReview> review() const { return review_match(log_); }

 private:
  LoggedMatch& add(match::Entry entry) {
    apply(match_, entry);
    log_.push_back(std::move(entry));
    return *this;
  }

  match::Match match_;
  std::vector<match::Entry> log_;
  Instant now_;
  std::uint64_t seed_;
};

}  // namespace inarow::review
