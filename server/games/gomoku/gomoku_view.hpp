#pragma once

#include "common/core/fingerprint.hpp"
#include "common/gomoku/judge.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/codec/ops.hpp"
#include "protocol/codec/refusal.hpp"

namespace inarow::games {

// The state's `position`. Out of play, nobody is to act.
[[nodiscard]] Json gomoku_view(const gomoku::Position& position, bool in_play);

// The same for a position outside any match, as in a study or a puzzle.
[[nodiscard]] Json free_position_view(const gomoku::Position& position);
// The positions that advice on that one would bear on.
[[nodiscard]] std::vector<Fingerprint> advice_covers(const gomoku::Position& position);

// Remembers the last board that had forbidden points, as two patches in a row need them: one to
// show them, and the next to take them away.
class ForbiddenPoints {
 public:
  [[nodiscard]] std::map<Point, gomoku::Foul> on(const gomoku::Board& board, gomoku::Color color,
                                                 gomoku::Rule rule);

 private:
  struct Scan {
    gomoku::Board board;
    gomoku::Color color;
    std::map<Point, gomoku::Foul> fouls;
  };
  std::unique_ptr<Scan> last_;
};

// Game::predict_patch().
[[nodiscard]] bool predict_stone_patch(const gomoku::Position& position, Point at,
                                       ForbiddenPoints& forbidden, wire::Ops& ops);

[[nodiscard]] Refusal explain(gomoku::Illegal illegal, const gomoku::Position& position,
                              const gomoku::Action& action);

}  // namespace inarow::games
