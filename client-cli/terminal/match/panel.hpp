#pragma once

#include "client-cli/terminal/match/table.hpp"
#include "client-cli/terminal/screens/screen.hpp"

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
void draw_sitter(Column& panel, const Table& table, Seat seat, const Badge& badge, Moment now);

// Whether it is rated, the series score, the spectators and a restart's adjustment, where there are
// any.
void draw_table_notes(Column& panel, const Table& table, Moment now);

// Who won and why, in a match of two that has ended.
[[nodiscard]] Line ending_line(const Table& table, const PerSeat<std::string>& names);

// What a rated match that has ended did to the viewer's rating, or nothing.
[[nodiscard]] Line rating_line(const Table& table);

// The open offer, or nothing.
[[nodiscard]] Line offer_line(const Table& table);

}  // namespace inarow::terminal
