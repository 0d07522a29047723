#include "server/games/gomoku/gomoku_view.hpp"

#include <fmt/format.h>

#include "common/gomoku/arrangement.hpp"
#include "server/games/gomoku/gomoku_options.hpp"

namespace inarow::games {
namespace {

using namespace gomoku;

std::string row_text(const Board& board, int row) {
  std::string text(board.size(), '.');
  for (int column = 0, size = board.size(); column < size; ++column) {
    if (!board.is_empty({column, row}))
      text[column] = board.holds({column, row}, Color::black) ? 'x' : 'o';
  }
  return text;
}

Json rows_of(const Board& board) {
  Json::array_t rows;
  rows.reserve(board.size());
  for (int row = board.size() - 1; row >= 0; --row) rows.emplace_back(row_text(board, row));
  return rows;
}

Json forbidden_json(const std::map<Point, Foul>& fouls) {
  Json forbidden = Json::object();
  for (const auto& [point, foul] : fouls) forbidden[to_string(point)] = foul_names.of(foul);
  return forbidden;
}

std::vector<std::string_view> actions_of(const Position& position) {
  std::vector<std::string_view> actions;
  for (const Verb verb : allowed_verbs(position)) actions.push_back(verb_names.of(verb));
  return actions;
}

Json step_of(const Position& position) {
  const auto stage = position.stage();
  if (!stage) return {};
  Json counts = Json::array();
  for (int count = std::max(stage->count.least, 1); count <= stage->count.most; ++count) {
    counts.push_back(count);
  }
  return {{"kind", verb_names.of(stage->verb)},
          {"allowed", or_null(allowed_points(position))},
          {"counts", std::move(counts)},
          {"declared", position.declared() > 0 ? Json(position.declared()) : Json()},
          {"left", names_a_point(stage->verb) ? position.left_in_step() : 0}};
}

std::string area_rule(Range distance) {
  if (distance.most == 0) return "This stone must go on the centre.";
  const bool outside = distance.least > 0;
  return fmt::format("This stone must go {0} the central {1}x{1}.", outside ? "outside" : "inside",
                     outside ? 2 * distance.least - 1 : 2 * distance.most + 1);
}

std::string sentence(Illegal illegal, const Position& position, const Action& action) {
  const std::string at = to_string(action.at);
  switch (illegal) {
    case Illegal::game_over: return "The game is over.";
    case Illegal::out_of_turn:
      return position.color_of(position.turn()) == Color::black ? "It is Black's turn."
                                                                : "It is White's turn.";
    case Illegal::off_board: return at + " is off the board.";
    case Illegal::occupied: return at + " is taken.";
    case Illegal::overline: return at + " is forbidden: it makes more than five in a row.";
    case Illegal::double_four: return at + " is forbidden: it makes two fours.";
    case Illegal::double_three: return at + " is forbidden: it makes two open threes.";
    case Illegal::wrong_step:
      return fmt::format("You can't {} now. You may {}.", verb_names.of(action.verb),
                         fmt::join(actions_of(position), " or "));
    case Illegal::outside_area: return area_rule(*position.stage()->distance);
    case Illegal::bad_count: {
      const Range count = position.stage()->count;
      if (count.least == count.most) return fmt::format("Only {} may be declared.", count.most);
      return fmt::format("Declare a number from {} to {}.", count.least, count.most);
    }
    case Illegal::equivalent: return at + " is, by symmetry, a stone already proposed.";
    case Illegal::not_proposed: break;
  }
  return at + " is not one of the proposed stones.";
}

}  // namespace

Json free_position_view(const Position& position) {
  const std::vector<Point> five = five_in(position);
  const auto setup = legal_order(position);
  return {{"rows", rows_of(position.board())},
          {"to_move", color_names.of(position.next_stone())},
          {"line", five},
          {"forbidden", five.empty() ? forbidden_json(forbidden_points(position)) : Json::object()},
          {"setup", setup ? write_moves(*setup) : Json()}};
}

Json gomoku_view(const Position& position, bool in_play) {
  Json view = Json::object();
  view["rows"] = rows_of(position.board());
  view["moves"] = write_moves(position.moves());
  for (const Seat seat : both_seats)
    view["colors"].push_back(color_names.of(position.color_of(seat)));
  view["turn"] = in_play ? Json(position.turn()) : Json();
  view["actions"] = in_play ? Json(actions_of(position)) : Json::array();
  view["line"] = position.ending() ? Json(position.ending()->line) : Json::array();
  view["candidates"] = position.candidates();
  view["step"] = in_play ? step_of(position) : Json();
  view["forbidden"] = in_play ? forbidden_json(forbidden_points(position)) : Json::object();
  return view;
}

std::map<Point, Foul> ForbiddenPoints::on(const Board& board, Color color, Rule rule) {
  if (!is_restricted(color, rule)) return {};
  if (!last_ || last_->color != color || last_->board != board)
    last_ = std::make_unique<Scan>(Scan{board, color, forbidden_points(board, color, rule)});
  return last_->fouls;
}

bool predict_stone_patch(const Position& position, Point at, ForbiddenPoints& forbidden,
                         wire::Ops& ops) {
  // Until then, what may be done next changes too.
  if (position.stage() || position.moves().size() < moves_before_a_pass) return false;
  const Rule rule = position.settings().rule;
  const Color next = opposite(position.next_stone());
  Board board = position.board();
  board.put(at, position.next_stone());
  if (is_restricted(Color::black, rule)) {
    const auto before = forbidden.on(position.board(), position.next_stone(), rule);
    const auto after = forbidden.on(board, next, rule);
    if (before != after)
      ops.diff("/position/forbidden", forbidden_json(before), forbidden_json(after));
  }
  ops.add("/position/moves/-", at);
  fmt::memory_buffer row;
  fmt::format_to(fmt::appender(row), "/position/rows/{}", board.size() - 1 - at.row);
  ops.replace({row.data(), row.size()}, row_text(board, at.row));
  ops.replace("/position/turn", position.owner_of(next));
  return true;
}

Refusal explain(Illegal illegal, const Position& position, const Action& action) {
  std::string message = sentence(illegal, position, action);
  switch (illegal) {
    case Illegal::game_over: return {Code::not_playing, std::move(message)};
    case Illegal::out_of_turn: return {Code::not_your_turn, std::move(message)};
    case Illegal::off_board: return {Code::off_board, std::move(message)};
    case Illegal::occupied: return {Code::occupied, std::move(message)};
    default: return forbid(illegal_names.of(illegal), std::move(message)).value();
  }
}

}  // namespace inarow::games
