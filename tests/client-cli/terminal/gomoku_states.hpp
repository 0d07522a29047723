#pragma once

#include "tests/client-cli/terminal/in_match.hpp"

namespace inarow::terminal {

inline Json position_after(const std::vector<std::string>& moves, int size = 15) {
  std::vector<std::string> rows(size, std::string(size, '.'));
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Point point = parse_point(moves[i]).value();
    rows[size - 1 - point.row][point.column] = i % 2 == 0 ? 'x' : 'o';
  }
  return {{"rows", rows},
          {"moves", moves},
          {"colors", Json::array({"black", "white"})},
          {"turn", moves.size() % 2},
          {"actions", {"place"}}};
}

inline Json game_after(const std::vector<std::string>& moves, int size = 15) {
  return {{"game", "gomoku"},
          {"status", "playing"},
          {"options", {{"rule", "renju"}, {"opening", "free"}, {"clock", nullptr}}},
          {"seats", {player_seat(1), player_seat(2)}},
          {"position", position_after(moves, size)}};
}

}  // namespace inarow::terminal
