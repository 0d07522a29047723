// solve_problems [MS [tuning|held-out]]: the solver on ../shared/data/problems.jsonl, with that
// much CPU time for each. Every fifth problem is held out from tuning. Exits 1 if a line is false,
// or if under 97% are proved.
#include <fmt/core.h>

#include <ctime>

#include "tests/bots/problems.hpp"

namespace inarow::bots {
namespace {

double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

bool measure(int limit_ms, std::string_view part) {
  const std::vector<Json> problems = testing::shared_lines("problems.jsonl");
  std::vector<double> times;
  int proved = 0;
  int false_lines = 0;
  std::int64_t extra_plies = 0;
  std::int64_t nodes = 0;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (part == (i % 5 == 4 ? "tuning" : "held-out")) continue;
    const gomoku::Position position = position_of_problem(problems[i]);
    const double began = cpu_ms();
    const Solution solution =
        solve(position, {.time_is_up = [&] { return cpu_ms() - began >= limit_ms; }});
    times.push_back(cpu_ms() - began);
    nodes += solution.nodes;
    if (solution.outcome != Outcome::win) {
      fmt::print("Line {}: {} after {} nodes\n", i + 1, outcome_names.of(solution.outcome),
                 solution.nodes);
      continue;
    }
    ++(plays_out(position, solution) ? proved : false_lines);
    extra_plies += std::ssize(solution.line) - problems[i].at("plies").get<int>();
  }
  if (times.empty()) {
    fmt::print("There is no ../shared/data/problems.jsonl.\n");
    return false;
  }
  std::ranges::sort(times);
  const double share = 100.0 * proved / static_cast<double>(times.size());
  fmt::print("Proved {} of {} ({:.1f}%) in {} nodes; {} false lines\n", proved, times.size(), share,
             nodes, false_lines);
  fmt::print("CPU ms: median {:.1f}, 90th percentile {:.1f}. Plies over the file's: mean {:.1f}\n",
             times[times.size() / 2], times[times.size() * 9 / 10],
             static_cast<double>(extra_plies) / proved);
  return false_lines == 0 && share >= 97;
}

}  // namespace
}  // namespace inarow::bots

int main(int count, char** words) {
  const int limit_ms = count > 1 ? std::stoi(words[1]) : 1000;
  return inarow::bots::measure(limit_ms, count > 2 ? words[2] : "") ? 0 : 1;
}
