#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client-cli/connection/session.hpp"
#include "client-cli/screens/lobby/news.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// Where the user wants to go, from whatever screen: to a match or a tournament, or else to the
// lobby.
struct Destination {
  std::string match;
  std::string row;  // The id for the lobby's cursor.
};

// What every screen shows of the topic "me": its news, and the way to the next game in which it is
// the player's turn.
class Alerts final : private client::Session::Observer {
 public:
  // A live game that has begun is shown until the player goes there, and a notice until dismissed.
  static constexpr Millis shown_for{30'000};

  explicit Alerts(client::Session& session) : session_(session) { session_.observe(this); }
  Alerts(const Alerts&) = delete;
  Alerts& operator=(const Alerts&) = delete;
  ~Alerts() override { session_.ignore(this); }

  // Before each drawing. The screen must not outlive this.
  void show_on(Screen& screen);
  // Set when a shortcut has closed the screen.
  [[nodiscard]] std::optional<Destination> take_destination() {
    return std::exchange(destination_, {});
  }
  // Those that have been on a screen, and are not dismissed.
  [[nodiscard]] std::vector<News> seen_notices() const;

 private:
  struct Alert {
    News news;
    std::optional<Moment> since;  // Empty until it has been on a screen.
  };

  void pushed(const Field& push) override;
  [[nodiscard]] bool is_in_view(const std::string& match) const;
  [[nodiscard]] std::string next_match() const;

  client::Session& session_;
  std::vector<OwnMatch> matches_;
  std::optional<std::set<std::string>> known_;  // By News::key. Empty before the first snapshot.
  std::vector<Alert> alerts_;                   // The last is shown.
  std::optional<Destination> destination_;
};

}  // namespace inarow::terminal
