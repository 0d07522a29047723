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

// A stand-in for a clock: the time is up when it has been asked that often.
inline std::function<bool()> after_looks(int looks) {
  return [looks]() mutable { return --looks < 0; };
}

}  // namespace inarow::bots
