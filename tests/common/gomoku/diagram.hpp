#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/gomoku/judge.hpp"

namespace inarow::gomoku {

inline Point at(std::string_view name) { return parse_point(name).value(); }

inline std::vector<Point> points(const std::string& names) {
  std::istringstream words(names);
  std::vector<Point> list;
  for (std::string word; words >> word;) list.push_back(at(word));
  return list;
}

// Plays each action as the seat to act. A point is placed; "+g7" proposes, "=g7" keeps, a number
// is declared, and "black", "white", "defer" and "pass" are what they say.
inline Position after(Position position, const std::string& actions) {
  std::istringstream words(actions);
  for (std::string word; words >> word;) {
    Action action = word == "pass" ? pass() : defer();
    if (const auto color = color_names.find(word)) action = choose(*color);
    if (const auto point = parse_point(word)) action = place(*point);
    if (word[0] == '+') action = propose(at(word.substr(1)));
    if (word[0] == '=') action = keep(at(word.substr(1)));
    if (std::isdigit(word[0]) != 0) action = declare(std::stoi(word));
    auto next = play(position, position.turn(), action);
    if (!next) throw std::logic_error(word + ": " + std::string(illegal_names.of(next.error())));
    position = std::move(*next);
  }
  return position;
}

inline Position after(Rule rule, const std::string& actions) {
  return after(Position({rule}), actions);
}

// What comes of an action by the seat to act: "legal", how it ends the game, or why it may not.
inline std::string_view outcome(const Position& position, const Action& action) {
  const auto verdict = judge(position, position.turn(), action);
  if (!verdict) return illegal_names.of(verdict.error());
  return *verdict ? finish_names.of((*verdict)->finish) : "legal";
}

// The outcome of playing '*' for `color` in a diagram whose top left corner is `corner`.
inline std::string_view star(Rule rule, Color color, const std::string& diagram,
                             Point corner = at("c13"), int size = default_size) {
  Settings settings{rule, size};
  const auto wait_for = [&](Color next) {
    if ((settings.setup.size() % 2 == 0) != (next == Color::black)) settings.setup.emplace_back();
  };
  Point move;
  Point cursor = corner;
  for (const char c : diagram.substr(diagram.find_first_not_of(" \n"))) {
    if (c == '\n') cursor = {corner.column, cursor.row - 1};
    if (c == '\n' || c == ' ') continue;
    if (c == '*') move = cursor;
    if (c == 'x' || c == 'o') {
      wait_for(c == 'x' ? Color::black : Color::white);
      settings.setup.emplace_back(cursor);
    }
    ++cursor.column;
  }
  wait_for(color);
  return outcome(Position(settings), place(move));
}

inline std::string_view black_star(Rule rule, const std::string& diagram) {
  return star(rule, Color::black, diagram);
}

}  // namespace inarow::gomoku
