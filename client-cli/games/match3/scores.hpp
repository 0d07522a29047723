#pragma once

#include "client-cli/games/match3/position.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"

namespace inarow::terminal {

[[nodiscard]] std::string match3_title(const MatchView& view, const Match3Position& position);

// The side panel. `shown` stands in for the board of `focus`, which may be in mid-cascade.
void draw_scores(Column& panel, const MatchView& view, const Match3Position& position, Seat focus,
                 const TileBoard& shown, Moment now);

[[nodiscard]] Line solo_ending_line(const MatchView& view, const Match3Position& position,
                                    Look look);

// With the player's stars and best scores.
[[nodiscard]] List level_list(const std::vector<Level>& levels);

}  // namespace inarow::terminal
