#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/connection/address.hpp"
#include "client-cli/load/latencies.hpp"
#include "client-cli/load/plan.hpp"

namespace inarow::load {

struct Settings {
  std::vector<client::Address> servers;  // Connections are dealt out over them in turn.
  Game game = Game::gomoku;
  int moves = shape_of(Game::gomoku).usual_moves;
  std::optional<std::uint64_t> matches;
  std::optional<Millis> duration;
  int tables = 1;  // Matches at once.
  int spectators = 0;
  Millis think{0};  // The mean time before each move.
  int ramp = 1000;  // New connections a second.
  Millis timeout{60'000};

  [[nodiscard]] int lines_a_table() const { return shape_of(game).seats + spectators; }
};

// What has happened so far.
struct Tally {
  static constexpr std::size_t most_faults_kept = 10;

  std::chrono::duration<double> elapsed{};
  std::uint64_t begun = 0;
  std::uint64_t finished = 0;
  std::uint64_t cut_short = 0;  // Checked as far as they went, and resigned, when the run stopped.
  std::uint64_t failed = 0;
  std::uint64_t rechecked = 0;  // Finished matches that were read again after a lost connection.
  std::uint64_t connected = 0;  // Now.
  std::uint64_t connections_lost = 0;
  std::uint64_t resent = 0;  // Requests that were unanswered when a connection was lost.
  std::uint64_t unavailable = 0;
  std::uint64_t rate_limited = 0;
  std::string first_rate_limit;  // In the server's words.
  std::vector<std::string> faults;
  Latencies replies;     // From sending a move to its `ok`: one for each acknowledged move.
  Latencies deliveries;  // From sending a move to its patch, at each other connection.
};

// One line. The rate is that since `earlier`.
[[nodiscard]] std::string as_progress(const Tally& tally, const Tally& earlier);
[[nodiscard]] std::string as_text(const Settings& settings, const Tally& tally);
[[nodiscard]] Json as_json(const Settings& settings, const Tally& tally);
[[nodiscard]] std::string rate_limit_warning(const Tally& tally);

}  // namespace inarow::load
