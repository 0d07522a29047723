#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "common/gomoku/judge.hpp"

namespace inarow::bots {

inline constexpr std::array all_rules{gomoku::Rule::freestyle, gomoku::Rule::standard,
                                      gomoku::Rule::renju, gomoku::Rule::caro, gomoku::Rule::omok};

// Points in turn, from Black.
inline gomoku::Position after(const std::string& points,
                              gomoku::Rule rule = gomoku::Rule::freestyle) {
  gomoku::Position position({rule});
  std::istringstream words(points);
  for (std::string word; words >> word;) {
    position = play(position, position.turn(), gomoku::place(parse_point(word).value())).value();
  }
  return position;
}

using gomoku::Color;

inline void set_up(gomoku::Settings& settings, Color color, gomoku::Move move) {
  if ((settings.setup.size() % 2 == 0) != (color == Color::black)) settings.setup.emplace_back();
  if (move) settings.setup.push_back(move);
}

// The top left corner is c13.
inline gomoku::Position picture(gomoku::Rule rule, Color mover, const std::string& diagram) {
  gomoku::Settings settings{rule};
  Point cursor{2, 13};
  for (const char c : diagram) {
    if (c == '\n') cursor = {2, cursor.row - 1};
    if (c == 'x' || c == 'o') set_up(settings, c == 'x' ? Color::black : Color::white, cursor);
    if (c != '\n' && c != ' ') ++cursor.column;
  }
  set_up(settings, mover, std::nullopt);
  return gomoku::Position(settings);
}

// A stand-in for a clock: the time is up when it has been asked that often.
inline std::function<bool()> after_looks(int looks) {
  return [looks]() mutable { return --looks < 0; };
}

}  // namespace inarow::bots
