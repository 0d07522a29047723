#pragma once

#include <string>

#include "common/match3/position.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::match3 {

inline constexpr int max_target = 1'000'000'000;

// A level file, read.
struct Level {
  std::string id;
  Setup setup;
  Json summary;     // Its entry in the `levels` reply.
  Json definition;  // The file, whole.
};

[[nodiscard]] Level read_level(const Field& file);

// A string, or a whole number that stands for one.
[[nodiscard]] std::string read_level_id(const Field& id);

// The members that level files and custom options share: width, height, colors, specials, moves.
[[nodiscard]] Setup read_settings(const Field& object, int most_moves);
[[nodiscard]] Json settings_json(const Setup& setup);

// Rejects `source` unless has_room(board).
void require_room(const Board& board, const Field& source);

}  // namespace inarow::match3
