#include "tests/fuzz/targets/targets.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::fuzz {

std::span<const Target> targets() {
  static constexpr std::array all{
      Target{"requests", run_requests, example_requests, true},
      Target{"scripts", run_scripts, example_scripts},
      Target{"records", run_records, example_records},
      Target{"verify", run_verify, example_match_records, true},
      Target{"tiles", run_tiles, example_tiles},
      Target{"levels", run_levels, example_levels, true},
  };
  return all;
}

Inputs seeds_of(const Target& target) {
  Inputs seeds = target.examples();
  for (auto& file : files_in(fmt::format("tests/fuzz/corpus/{}", target.name))) {
    seeds.push_back(std::move(file));
  }
  return seeds;
}

Inputs files_in(const std::string& folder, std::string_view extension) {
  constexpr std::size_t most_bytes = 1 << 20;
  if (!std::filesystem::exists(folder)) return {};
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().string().ends_with(extension)) {
      paths.insert(entry.path());
    }
  }
  Inputs files;
  for (const auto& path : paths) files.push_back(read_file(path, most_bytes));
  return files;
}

void require(bool holds, std::string_view property, std::string_view detail) {
  if (!holds) throw std::logic_error(fmt::format("Broken: {}.\n{}", property, detail));
}

void require_readable(std::string_view message) {
  constexpr std::size_t longest = 5000;
  require(!message.empty() && message.size() <= longest, "a message is of a readable length",
          message);
  require(printable(message) == message, "a message is printable", message);
}

}  // namespace inarow::fuzz
