#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/read.hpp"
#include "protocol/records/write.hpp"

namespace inarow::records {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Key;
using ::testing::StartsWith;

inline void PrintTo(const GameRecord& game, std::ostream* out) {
  *out << write_game(game, Format::json).value();
}

inline GameRecord game_in(std::string_view text, const ReadOptions& options = {}) {
  const auto games = read_games(text, options);
  EXPECT_EQ(games.size(), 1U);
  return games.at(0);
}

// Each game as "h8 i9 pass j10".
inline std::vector<std::string> moves_in(std::string_view text) {
  std::vector<std::string> lines;
  for (const auto& game : read_games(text)) lines.push_back(move_text(game));
  return lines;
}

inline std::string fault_in(std::string_view text, const ReadOptions& options = {}) {
  try {
    return "No fault, but " + move_text(read_games(text, options).at(0));
  } catch (const std::runtime_error& fault) {
    return fault.what();
  }
}

inline Notes notes_on_reading(std::string_view text) {
  return for_each_game(text, {}, [](const GameRecord&, std::size_t) {});
}

}  // namespace inarow::records
