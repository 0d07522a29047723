#pragma once

#include <set>

#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// Where the user wants to go, from whatever screen: to a match, or else to the lobby.
struct Destination {
  std::string match;
  std::string row;  // The id for the lobby's cursor.
};

// What every screen shows of the topic "me": a live game that has begun, a challenge that has
// come, and the way to the next game in which it is the player's turn.
class Alerts final : private client::Session::Observer {
 public:
  static constexpr Millis challenge_shown_for{30'000};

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

 private:
  struct Alert {
    std::string id;  // Of the match or the challenge.
    std::string text;
    Moment since;
    bool rung = false;
  };

  void pushed(const Field& push) override;
  void note_matches();
  void note_challenges();
  [[nodiscard]] bool is_in_view(const std::string& match) const;
  [[nodiscard]] std::string next_match() const;

  client::Session& session_;
  std::optional<std::vector<OwnMatch>> matches_;  // Empty before the first snapshot.
  std::set<std::string> known_challenges_;
  std::vector<Alert> begun_;
  std::vector<Alert> challenges_;
  std::optional<Destination> destination_;
};

}  // namespace inarow::terminal
