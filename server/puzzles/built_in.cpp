#include <sstream>

#include "common/core/embedded_file.hpp"
#include "server/puzzles/puzzle.hpp"

namespace inarow::embedded {
std::span<const EmbeddedFile> puzzle_files();
}

namespace inarow::puzzles {
namespace {

// A rating, then the moves.
Puzzle parse_puzzle(gomoku::Rule rule, const std::string& line) {
  Puzzle puzzle{{rule}};
  std::istringstream words(line);
  words >> puzzle.rating;
  for (std::string word; words >> word;) puzzle.settings.setup.push_back(parse_point(word));
  return puzzle;
}

std::vector<Puzzle> parse_files() {
  std::vector<Puzzle> puzzles;
  for (const auto [name, content] : embedded::puzzle_files()) {
    const auto rule = gomoku::rule_names.find(name.substr(0, name.find('.')));
    assert(rule);
    std::istringstream lines{std::string(content)};
    for (std::string line; std::getline(lines, line);) puzzles.push_back(parse_puzzle(*rule, line));
  }
  return puzzles;
}

}  // namespace

std::span<const Puzzle> built_in() {
  static const std::vector<Puzzle> puzzles = parse_files();
  return puzzles;
}

}  // namespace inarow::puzzles
