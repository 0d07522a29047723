#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/connection/address.hpp"
#include "client-cli/games/descriptor.hpp"
#include "client-cli/load/latencies.hpp"

namespace inarow::load {

struct Settings {
  std::vector<client::Address> servers;
  const terminal::GameDescriptor* game = nullptr;
  int moves = 0;
  std::optional<std::uint64_t> matches;
  std::optional<Millis> duration;
  int concurrency = 1;  // Matches at once.
  int spectators = 0;
  int accounts = 0;  // If any, matches are rated, and played by these.
  Millis clock{0};   // The time for each move, or 0 for no clock.
  Millis think{0};   // The mean time before each move.
  int ramp = 1000;   // New connections a second.
  Millis timeout{60'000};
  Millis silence{5000};  // After so long without a due reply, the next server is tried.

  bool duel = false;
  std::string system;  // Of the tournament in which the matches are played, or "".
  int players = 16;
  int rounds = 5;
  int minutes = 1;

  [[nodiscard]] int seats() const { return duel ? 2 : game->load.seats; }
  [[nodiscard]] int clients_per_match() const { return seats() + spectators; }
  [[nodiscard]] int connections() const {
    return concurrency * clients_per_match() + (system.empty() ? 0 : players + 1);
  }
  [[nodiscard]] std::unique_ptr<Plan> make_plan(std::mt19937& random) const {
    return (duel ? game->load.make_duel_plan : game->load.make_plan)(moves, random);
  }
  [[nodiscard]] Json options_of(const Plan& plan) const;
};

// What has happened so far.
struct Stats {
  static constexpr std::size_t most_faults_kept = 10;

  std::chrono::duration<double> elapsed{};
  std::uint64_t begun = 0;
  std::uint64_t finished = 0;
  std::uint64_t cut_short = 0;  // Checked as far as they went, and resigned, when the run stopped.
  std::uint64_t failed = 0;
  std::uint64_t rechecked = 0;  // Finished matches that were read again after a lost connection.
  std::uint64_t connected = 0;  // Now.
  std::uint64_t connections_lost = 0;
  std::uint64_t silences = 0;  // Times that a server was left for its silence.
  std::uint64_t resent = 0;    // Requests that were unanswered when a connection was lost.
  std::uint64_t unavailable = 0;
  std::uint64_t rate_limited = 0;
  std::string first_rate_limit;  // In the server's words.
  struct {
    std::string link;
    int rounds = 0;
    std::string ending;  // The state's `reason`, or "" if we did not see it finish.
  } event;
  std::vector<std::string> faults;
  Latencies replies;     // From sending a move to its `ok`: one for each acknowledged move.
  Latencies deliveries;  // From sending a move to its patch, at each other connection.

  void note_fault(std::string fault);
};

// One line. The rate is that since `earlier`.
[[nodiscard]] std::string as_progress(const Stats& stats, const Stats& earlier);
[[nodiscard]] std::string as_text(const Settings& settings, const Stats& stats);
[[nodiscard]] Json as_json(const Settings& settings, const Stats& stats);
[[nodiscard]] std::string rate_limit_warning(const Stats& stats);
// The fault of a wait that ran out. `trouble` may be empty.
[[nodiscard]] std::string no_progress(const Settings& settings, const std::string& trouble);

}  // namespace inarow::load
