#pragma once

#include "common/gomoku/judge.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/codec/ops.hpp"
#include "protocol/codec/refusal.hpp"

namespace inarow::games {

// The state's `position`. Out of play, nobody is to act.
[[nodiscard]] Json gomoku_view(const gomoku::Position& position, bool in_play);

// Game::predict_patch().
[[nodiscard]] bool predict_stone_patch(const gomoku::Position& position, Point at, wire::Ops& ops);

[[nodiscard]] Refusal explain(gomoku::Illegal illegal, const gomoku::Position& position,
                              const gomoku::Action& action);

}  // namespace inarow::games
