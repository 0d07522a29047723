#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inarow::fuzz {

using Inputs = std::vector<std::string>;

// One parser under test. `run` takes any bytes, and throws only if a property is broken.
struct Target {
  std::string_view name;
  // Whether the parser took the input, so that a test can tell when a seed has gone stale.
  bool (*run)(std::string_view input);
  // Valid inputs that the project holds elsewhere.
  Inputs (*examples)();
  bool reads_json = false;
};

[[nodiscard]] std::span<const Target> targets();

// The examples, and the files of tests/fuzz/corpus/NAME: more seeds, and what was once a fault.
[[nodiscard]] Inputs seeds_of(const Target& target);

// The contents of the files in and below a folder, in the order of their paths.
[[nodiscard]] Inputs files_in(const std::string& folder, std::string_view extension = "");

void require(bool holds, std::string_view property, std::string_view detail = "");
// A message for people: not empty, not endless, and safe in a terminal.
void require_readable(std::string_view message);

bool run_requests(std::string_view input);
bool run_scripts(std::string_view input);
bool run_records(std::string_view input);
bool run_verify(std::string_view input);
bool run_tiles(std::string_view input);
bool run_levels(std::string_view input);

[[nodiscard]] Inputs example_requests();
[[nodiscard]] Inputs example_scripts();
[[nodiscard]] Inputs example_records();
[[nodiscard]] Inputs example_match_records();
[[nodiscard]] Inputs example_tiles();
[[nodiscard]] Inputs example_levels();

}  // namespace inarow::fuzz
