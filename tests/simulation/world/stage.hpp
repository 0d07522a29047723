#pragma once

#include <fmt/core.h>

#include <iterator>
#include <random>

#include "server/host/runtime/time_source.hpp"
#include "tests/simulation/world/simulation.hpp"

namespace inarow::simulation {

// Not <random>'s distributions, which differ between standard libraries.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : bits_(seed) {}

  int below(std::size_t limit) { return static_cast<int>(bits_() % limit); }
  int between(int least, int most) { return least + below(most - least + 1); }
  // Never, for 0.
  bool one_in(int odds) { return odds > 0 && below(odds) == 0; }

  template <class Range>
  decltype(auto) pick(Range& range) {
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
struct Weather {
  int crash = 0;  // Per step, like the next three.
  int stall = 0;
  int drop = 0;
  int leap = 0;
  int failed_commit = 0;  // Per batch.
  int unknown_commit = 0;
  int failed_read = 0;
  int duplicate = 0;  // Per accepted request.
};

// What every part of one run shares.
class Stage {
 public:
  Stage(std::uint64_t seed, Plant planted, std::ostream* trace);

  // A line of the trace.
  void note(std::string_view who, std::string_view what, std::string_view detail = "");
  void reach(std::string_view what);
  [[nodiscard]] std::size_t trace_hash() const { return hash_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }

  Dice dice;
  const Plant plant;
  host::TestTime time;
  Weather weather;

 private:
  std::ostream* trace_;
  Instant start_;
  std::size_t hash_ = 0;
  Tally tally_;
};

// A Violation is no std::exception, so that the host does not catch it as one of its own.
template <class... Values>
void expect(bool holds, Promise promise, fmt::format_string<Values...> otherwise,
            Values&&... values) {
  if (!holds) throw Violation{promise, fmt::format(otherwise, std::forward<Values>(values)...)};
}

}  // namespace inarow::simulation
