#pragma once

#include <functional>
#include <string>
#include "client-cli/commands/context.hpp"
#include "client-cli/connection/seeker.hpp"
#include "client-cli/games/match3/position.hpp"
#include "client-cli/screens/lobby/listing.hpp"
#include "client-cli/screens/match/match_screen.hpp"

namespace inarow::cli {

// One match after another, until the user quits: rematches, new games, next levels and replays.
class MatchLoop {
 public:
  enum class From { elsewhere, standings };

  explicit MatchLoop(Context& context, From from = From::elsewhere)
      : context_(context), from_(from) {}
  MatchLoop(const MatchLoop&) = delete;
  MatchLoop& operator=(const MatchLoop&) = delete;
  ~MatchLoop() { unwatch(); }

  // Each of these subscribes to the match that run() then shows.
  void create(Json request);
  void join(const std::string& match, std::optional<std::string> passcode);
  void watch(const std::string& match, std::optional<std::string> passcode);
  void accept(const terminal::LobbyEntry& seek);
  void take_paired_seat(const client::Seeker::Pairing& pairing);
  // Leaves it with no match if the user leaves the list.
  void pick_unfinished();
  // These are false if the user left instead.
  [[nodiscard]] bool seek(const Json& terms, const std::string& rival = "");
  [[nodiscard]] bool pick_level();

  [[nodiscard]] bool has_match() const { return !params_.match.empty(); }
  void run();

  [[nodiscard]] std::vector<terminal::Level> levels();

 private:
  [[nodiscard]] const client::Topic& topic();
  [[nodiscard]] const Json& state() { return topic().replica.state(); }
  [[nodiscard]] bool go_on(const terminal::MatchScreen& screen);
  [[nodiscard]] bool resume_level(const Json& request);
  void meet_again(const terminal::MatchScreen& screen);
  void play_again();
  void play_level(const std::string& id);
  [[nodiscard]] bool play_next_level();
  void print_summary(const terminal::MatchScreen& screen);
  void meet_opponent(const client::Seeker::Pairing& pairing);
  void unwatch();
  void turn_to(const std::string& match, bool seated);

  Context& context_;
  From from_;
  terminal::MatchParams params_;
  Json seek_;         // The terms of the last seek.
  Json last_create_;  // The last `create`.
};

// The fields of `create` or `seek`. Offline, a game of turns with no other opponent is at one
// keyboard.
[[nodiscard]] Json request_for(const MatchFlags& flags, bool offline);

// Cancels the live seeks, unless one is taken first or the server is out of reach.
void withdraw_seeks(Context& context);
// For when the user quits.
void print_lasting_seeks(Context& context);

// Runs `body`. If the user jumps from one of its screens, goes on in the lobby until they quit.
void with_lobby(Context& context, const std::function<void()>& body);

// Shows the games of a record file or text, from a list if there are several. With
// `replay_flags.analyse`, each opens at its first mark. If it is the record of a `match` on the
// context's server, its missed wins can be tried as puzzles.
void show_replay(Context& context, const std::string& bytes, const ReplayFlags& replay_flags,
                 const std::string& match = "");

// `who` has a `player` or a `name`, or neither for oneself. Both throw Declined.
void show_profile(Context& context, const Json& who);
void show_leaderboards(Context& context, const LeaderboardFlags& first);

}  // namespace inarow::cli
