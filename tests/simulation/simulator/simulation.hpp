#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>

#include "common/core/names.hpp"

// The real host and store under a seeded scheduler, with a fake clock, network, disk and bus.
namespace inarow::simulation {

// What a run holds the host to. docs/contributors/testing.md spells each out.
enum class Promise { durable, once, in_step, hidden, rated, fair, paired, scored, progress };
inline constexpr auto promise_names = names<Promise>(
    "durable", "once", "in_step", "hidden", "rated", "fair", "paired", "scored", "progress");

// A fault that the host is not built to survive, to show that the checks can fail.
enum class Bug {
  none,
  lying_disk,
  lost_keys,
  torn_commit,
  lost_positions,
  clipped_patch,
  leaked_snapshot,
  stuck_disk,
  // In a cluster.
  no_fence,
  no_adoption,
  lost_downtime,
  // In a tournament.
  swapped_pairing,
  lost_pairing,
  garbled_note,
  lost_note,
  kept_note,
  early_reveal,
  undelayed_snapshot,
  clipped_log
};

struct Violation {
  Promise promise = Promise::durable;
  std::string what;
};

using Counts = std::map<std::string, long, std::less<>>;

struct Report {
  std::optional<Violation> violation;
  std::size_t trace_hash = 0;
  Counts reached;  // How often each interesting thing happened.
};

// Two or three nodes, in place of one server.
constexpr bool runs_a_cluster(std::uint64_t seed) { return seed % 4 == 0; }
// Beside all else that players do.
constexpr bool runs_tournaments(std::uint64_t seed) { return seed % 3 == 0; }

// The same seed gives the same run. It takes over libsodium's entropy, so run one at a time.
[[nodiscard]] Report run(std::uint64_t seed, Bug bug = Bug::none, std::ostream* trace = nullptr);

// The seed, what it broke and how to see it again.
[[nodiscard]] std::string describe(std::uint64_t seed, const Violation& violation);

}  // namespace inarow::simulation
