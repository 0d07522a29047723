#pragma once

#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/screen.hpp"
#include "client-cli/terminal/words/phrase.hpp"

// The parts of the side panel, and the sentences, that every game has.
namespace inarow::terminal {

inline constexpr int least_panel_width = 24;
inline constexpr int panel_gap = 2;

struct Badge {
  bool to_move = false;
  Line token;        // Such as the seat's stone.
  std::string name;  // Such as "Player 1".
  std::string role;  // Such as "Black".
};

// Two lines: name and clock, then role, presence and rating.
void draw_player(Column& panel, const MatchView& view, Seat seat, const Badge& badge, Moment now);

// Whether it is rated, the series score, the spectators and a restart's adjustment, where there are
// any.
void draw_match_notes(Column& panel, const MatchView& view, Moment now);

// A game's own reasons for a result. In a win's, {0} is the loser.
struct Endings {
  std::span<const Term> wins;
  std::span<const Term> draws;
};

// Who won and why, in a match of two that has ended.
[[nodiscard]] Line ending_line(const MatchView& view, const PerSeat<std::string>& names,
                               Endings own);

// What a rated match that has ended did to the viewer's rating, or nothing.
[[nodiscard]] Line rating_line(const MatchView& view);

// The open offer, or nothing.
[[nodiscard]] Line offer_line(const MatchView& view);

}  // namespace inarow::terminal
