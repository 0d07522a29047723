#pragma once

#include "client-cli/terminal/match/table.hpp"
#include "client-cli/terminal/screens/screen.hpp"

// The parts of the side panel, and the sentences, that every game has.
namespace inarow::terminal {

inline constexpr int least_panel_width = 24;
inline constexpr int panel_gap = 2;

// The room to the right of a board.
[[nodiscard]] Box panel_beside(Box board, Box body, int least_height);

struct Badge {
  bool to_move = false;
  Line token;        // Such as the seat's stone.
  std::string name;  // Such as "Player 1".
  std::string role;  // Such as "Black".
};

// Two lines: name and clock, then role and presence.
void draw_sitter(Column& panel, const Table& table, Seat seat, const Badge& badge, Moment now);

// The series score, the spectators and a restart's adjustment, where there are any.
void draw_table_notes(Column& panel, const Table& table, Moment now);

// Who won and why, in a match of two that has ended.
[[nodiscard]] Line ending_line(const Table& table, const PerSeat<std::string>& names);

// The open offer, or nothing.
[[nodiscard]] Line offer_line(const Table& table);

}  // namespace inarow::terminal
