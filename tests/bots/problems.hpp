#pragma once

#include "common/gomoku/judge.hpp"
#include "server/bots/gomoku/solver.hpp"
#include "tests/support/shared_data.hpp"

namespace inarow::bots {

// A line of problems.jsonl.
inline gomoku::Position position_of_problem(const Json& problem) {
  gomoku::Settings settings{gomoku::Rule::renju};
  for (const Json& name : problem.at("moves")) {
    settings.setup.emplace_back(parse_point(name.get<std::string>()).value());
  }
  return gomoku::Position(settings);
}

// Whether the rules allow every move of the line, and it ends in a five of the side that wins.
inline bool plays_out(gomoku::Position position, const Solution& solution) {
  for (const gomoku::Move move : solution.line) {
    if (!move) {
      position.record(gomoku::pass());
      continue;
    }
    auto verdict = judge(position, position.turn(), gomoku::place(*move));
    if (!verdict) return false;
    position.record(gomoku::place(*move), std::move(*verdict));
  }
  return position.ending() && position.ending()->finish == gomoku::Finish::five &&
         solution.outcome == (solution.line.size() % 2 == 1 ? Outcome::win : Outcome::loss);
}

}  // namespace inarow::bots
