#include <charconv>
#include <iomanip>
#include <iostream>
#include <vector>

#include "tests/simulation/simulator/simulation.hpp"

namespace {

namespace simulation = inarow::simulation;

constexpr std::string_view usage =
    "Usage: inarow-simulate [--trace] SEED [LAST_SEED]\n"
    "Runs each seed, and then counts what happened in them. Exits 1 if any breaks a promise.\n";

std::optional<std::uint64_t> parse_seed(std::string_view text) {
  std::uint32_t seed = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), seed);
  return error == std::errc() && end == text.end() ? std::optional(seed) : std::nullopt;
}

}  // namespace

int main(int count, char** values) {
  std::vector<std::string_view> arguments(values + 1, values + count);
  const bool trace = std::erase(arguments, "--trace") > 0;
  const auto first = arguments.empty() ? std::nullopt : parse_seed(arguments.front());
  const auto last = first ? parse_seed(arguments.back()) : std::nullopt;
  if (!last || *last < *first || arguments.size() > 2) {
    std::cerr << usage;
    return 2;
  }
  simulation::Counts reached;
  std::uint64_t failed = 0;
  for (std::uint64_t seed = *first; seed <= *last; ++seed) {
    const auto report = simulation::run(seed, simulation::Bug::none, trace ? &std::cout : nullptr);
    for (const auto& [what, times] : report.reached) reached[what] += times;
    if (!report.violation) continue;
    ++failed;
    std::cout << simulation::describe(seed, *report.violation) << std::flush;
  }
  if (!trace) {
    for (const auto& [what, times] : reached)
      std::cout << std::setw(10) << times << "  " << what << '\n';
  }
  std::cout << *last - *first + 1 - failed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
}
