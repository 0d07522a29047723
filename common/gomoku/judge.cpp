#include "common/gomoku/judge.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/gomoku/symmetry.hpp"

namespace inarow::gomoku {
namespace {

template <class Items, class Item>
bool includes(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

int distance(Point a, Point b) {
  return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

Illegal as_illegal(Foul foul) {
  if (foul == Foul::overline) return Illegal::overline;
  return foul == Foul::double_four ? Illegal::double_four : Illegal::double_three;
}

std::optional<Illegal> check_point(const Position& position, const Action& action) {
  if (!position.board().contains(action.at)) return Illegal::off_board;
  if (!position.board().is_empty(action.at)) return Illegal::occupied;
  const auto allowed = allowed_points(position);
  if (!allowed || includes(*allowed, action.at)) return std::nullopt;
  if (action.verb == Verb::place) return Illegal::outside_area;
  return action.verb == Verb::propose ? Illegal::equivalent : Illegal::not_proposed;
}

Verdict judge_stone(const Position& position, Point at) {
  const Board& board = position.board();
  const Rule rule = position.settings().rule;
  if (auto line = winning_line(board, at, position.next_stone(), rule); !line.empty()) {
    return Ending{Finish::five, std::move(line)};
  }
  if (const auto foul = find_foul(board, at, position.next_stone(), rule)) {
    return fail(as_illegal(*foul));
  }
  if (board.empty_count() == 1) return Ending{Finish::board_full};
  return std::nullopt;
}

}  // namespace

Verdict judge(const Position& position, Seat seat, const Action& action) {
  if (position.ending()) return fail(Illegal::game_over);
  if (seat != position.turn()) return fail(Illegal::out_of_turn);
  const bool is_plain_stone = action.verb == Verb::place && !position.stage();
  if (!is_plain_stone && !includes(allowed_verbs(position), action.verb))
    return fail(Illegal::wrong_step);
  if (names_a_point(action.verb)) {
    if (const auto illegal = check_point(position, action)) return fail(*illegal);
  }
  if (action.verb == Verb::place) return judge_stone(position, action.at);
  if (action.verb == Verb::declare && !position.stage()->count.contains(action.count)) {
    return fail(Illegal::bad_count);
  }
  const bool after_a_pass = !position.log().empty() && position.log().back().verb == Verb::pass;
  if (action.verb == Verb::pass && after_a_pass) return Ending{Finish::passes};
  return std::nullopt;
}

Result<Position, Illegal> play(Position position, Seat seat, const Action& action) {
  auto verdict = judge(position, seat, action);
  if (!verdict) return fail(verdict.error());
  position.record(action, std::move(*verdict));
  return position;
}

std::vector<Verb> allowed_verbs(const Position& position) {
  if (position.ending()) return {};
  if (const auto stage = position.stage()) {
    if (stage->alternative) return {stage->verb, *stage->alternative};
    return {stage->verb};
  }
  if (position.settings().rule == Rule::renju && position.moves().size() >= moves_before_a_pass) {
    return {Verb::place, Verb::pass};
  }
  return {Verb::place};
}

std::optional<std::vector<Point>> allowed_points(const Position& position) {
  const auto stage = position.stage();
  if (!stage) return std::nullopt;
  const Board& board = position.board();
  if (stage->verb == Verb::keep) return position.candidates();
  if (stage->verb == Verb::propose) {
    const auto taken = equivalents(board, position.candidates());
    return board.points_where([&](Point p) { return board.is_empty(p) && !taken.contains(p); });
  }
  if (!stage->distance) return std::nullopt;
  return board.points_where([&](Point p) {
    return board.is_empty(p) && stage->distance->contains(distance(p, board.centre()));
  });
}

std::map<Point, Foul> forbidden_points(const Position& position) {
  if (position.ending()) return {};
  return forbidden_points(position.board(), position.next_stone(), position.settings().rule);
}

std::optional<BadSetup> check_setup(const Settings& settings) {
  Position position({settings.rule, settings.size});
  for (std::size_t i = 0; i < settings.setup.size(); ++i) {
    const Move move = settings.setup[i];
    if (move) {
      const auto verdict = judge(position, position.turn(), place(*move));
      if (!verdict) return BadSetup{i, verdict.error()};
      if (*verdict) return BadSetup{i, Illegal::game_over};
    }
    position.record(move ? place(*move) : pass());
  }
  return std::nullopt;
}

}  // namespace inarow::gomoku
