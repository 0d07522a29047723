#pragma once

#include <fmt/core.h>

#include <iterator>
#include <random>

#include "server/host/runtime/time_source.hpp"
#include "tests/simulation/simulator/simulation.hpp"

namespace inarow::simulation {

// Not <random>'s distributions, which differ between standard libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed) : bits_(seed) {}

  int below(std::size_t limit) { return static_cast<int>(bits_() % limit); }
  int between(int least, int most) { return least + below(most - least + 1); }
  // Never, for 0.
  bool one_in(int odds) { return odds > 0 && below(odds) == 0; }

  template <class Range>
  decltype(auto) pick(Range&& range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return *std::next(values.begin(), below(values.size()));
  }

 private:
  std::mt19937_64 bits_;
};

// The odds of each fault: one in so many, or 0 for never. A seed has only some kinds, since a run
// with all of them at once never gets far.
struct FaultOdds {
  int crash = 0;  // Per step, like the next three.
  int stall = 0;
  int drop = 0;
  int clock_jump = 0;
  int failed_commit = 0;  // Per batch.
  int unknown_commit = 0;
  int failed_read = 0;
  int duplicate = 0;  // Per accepted request.
  int creep = 0;      // Per reading of the clock, which then shows a millisecond more.
  // In a cluster.
  int stop = 0;  // Per step, like the next three.
  int pause = 0;
  int bus_cut = 0;
  int store_cut = 0;
  int lost_message = 0;
  int restart = 1;  // Per tick of the clock, for a node that is down.
};

// What every part of one run shares.
class Environment {
 public:
  Environment(std::uint64_t seed, Bug planted, std::ostream* trace_to);

  // A line of the trace.
  void trace(std::string_view who, std::string_view what, std::string_view detail = "");
  void count(std::string_view what);
  [[nodiscard]] bool is_cluster() const { return servers > 1; }
  [[nodiscard]] std::size_t trace_hash() const { return hash_; }
  [[nodiscard]] const Counts& counts() const { return counts_; }

  Random random;
  const Bug bug;
  const int servers;
  const bool has_tournaments;
  host::TestTime time;
  FaultOdds faults;

 private:
  std::ostream* trace_;
  Instant start_;
  std::size_t hash_ = 0;
  Counts counts_;
};

// A Violation is no std::exception, so that the host does not catch it as one of its own.
template <class... Values>
void expect(bool holds, Promise promise, fmt::format_string<Values...> otherwise,
            Values&&... values) {
  if (!holds) throw Violation{promise, fmt::format(otherwise, std::forward<Values>(values)...)};
}

}  // namespace inarow::simulation
