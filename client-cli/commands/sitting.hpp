#pragma once

#include "client-cli/commands/visit.hpp"
#include "client-cli/connection/seeker.hpp"
#include "client-cli/terminal/lobby/listing.hpp"
#include "client-cli/terminal/match3/position.hpp"
#include "client-cli/terminal/screens/match_screen.hpp"

namespace inarow::cli {

// One match after another, until the user quits: rematches, new games, next levels and replays.
class Sitting {
 public:
  explicit Sitting(Visit& visit) : visit_(visit) {}

  // Each of these subscribes to the match that attend() then shows.
  void create(Json request);
  void join(const std::string& match, std::optional<std::string> passcode);
  void watch(const std::string& match, std::optional<std::string> passcode);
  void accept(const terminal::Posting& seek);
  void take_paired_seat(const client::Seeker::Pairing& pairing);
  // These are false if the user left instead.
  [[nodiscard]] bool seek(const Json& terms);
  [[nodiscard]] bool pick_unfinished();
  [[nodiscard]] bool pick_level();

  void attend();

  [[nodiscard]] std::vector<terminal::Level> levels();

 private:
  [[nodiscard]] const client::Topic& topic();
  [[nodiscard]] const Json& state() { return topic().mirror.state(); }
  [[nodiscard]] bool go_on(const terminal::MatchScreen& screen);
  void play_again();
  void play_level(const std::string& id);
  [[nodiscard]] bool play_next_level();
  void leave_word(const terminal::MatchScreen& screen);
  void greet_rival();
  void turn_to(const std::string& match, bool seated);

  Visit& visit_;
  terminal::Attendance attendance_;
  Json seek_;   // The terms of the last seek.
  Json order_;  // The last `create`.
};

// The fields of `create` or `seek`. Offline, gomoku with no other opponent is at one keyboard.
[[nodiscard]] Json request_for(const Order& order, bool offline);

// Cancels the seeks, unless one is taken first or the server is out of reach.
void withdraw_seeks(Visit& visit, client::Seeker& seeker);

// Shows the games of a record file or text, from a list if there are several. With
// `recording.analyse`, each opens at its first mark.
void show_replay(Visit& visit, const std::string& bytes, const Recording& recording);

}  // namespace inarow::cli
