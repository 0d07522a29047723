#pragma once

#include "common/core/names.hpp"
#include "common/match3/board.hpp"

namespace inarow::match3 {

// Weakest first.
enum class Effect : std::uint8_t { row, column, area, cross, wide_cross, wide_area, color, board };
inline constexpr auto effect_names =
    names<Effect>("row", "column", "area", "cross", "wide_cross", "wide_area", "color", "board");

// A special, or a pair of them, going off.
struct Blast {
  Point at;
  Effect effect = Effect::row;
  Color color = Color::none;  // For Effect::color. None stands for the commonest.
  bool repeats = false;       // Once more, after the fall.
};

[[nodiscard]] Blast blast_of(Tile special, Point at);

// What a special swap sets off.
[[nodiscard]] Blast blast_of(Tile a, Tile b, Point at);

[[nodiscard]] Cells covered_by(const Blast& blast, const Board& board);

}  // namespace inarow::match3
