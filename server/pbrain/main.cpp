#include <CLI/CLI.hpp>
#include <iostream>
#include <random>

#include "common/core/help_table.hpp"
#include "server/pbrain/brain.hpp"

namespace {

using Steady = std::chrono::steady_clock;

constexpr std::size_t max_line_bytes = 4096;

// Up to a CR or an LF. What a line has past the limit is dropped.
bool read_line(std::string& line) {
  line.clear();
  for (char next = 0; std::cin.get(next);) {
    if (next == '\n' || next == '\r') return true;
    if (line.size() < max_line_bytes) line += next;
  }
  return !line.empty();
}

}  // namespace

int main(int count, char** words) {
  CLI::App app("The inarow gomoku bot as a Gomocup engine, on standard input and output",
               "pbrain-inarow");
  int level = inarow::max_bot_level;
  std::uint64_t seed = std::random_device{}();
  inarow::offer_help_table(app);
  app.set_version_flag("--version", "pbrain-inarow " INAROW_VERSION);
  app.add_option("--level", level, "From 1 to 8, the default and the strongest")
      ->check(CLI::Range(1, inarow::max_bot_level));
  app.add_option("--seed", seed, "Makes its random choices repeat");
  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  inarow::pbrain::Brain brain(level, seed, [](inarow::Millis time) {
    return [until = Steady::now() + time] { return Steady::now() >= until; };
  });
  for (std::string line; !brain.has_ended() && read_line(line);) {
    if (const auto answer = brain.take(line)) std::cout << *answer << std::endl;
  }
}
