#include "client-cli/screens/puzzle/attempt.hpp"

namespace inarow::terminal {
namespace {

constexpr int max_puzzle_side = 26;

void append_moves(std::vector<std::string>& moves, const Field& object, std::string_view name) {
  for (const Field& move : items_in(object, name)) moves.push_back(move.text(0, 4));
}

}  // namespace

GomokuPosition Attempt::position_at(std::size_t ply) const {
  GomokuPosition position{.moves = setup};
  position.moves.insert(position.moves.end(), line.begin(), line.begin() + ply);
  position.rows.assign(size, std::string(size, '.'));
  for (std::size_t i = 0; i < position.moves.size(); ++i) {
    const auto point = parse_point(position.moves[i]);
    if (point && point->row < size && point->column < size)
      position.rows.at(size - 1 - point->row).at(point->column) = i % 2 == 0 ? 'x' : 'o';
  }
  if (!over) position.forbidden = forbidden;
  return position;
}

Attempt read_attempt(const Field& reply) {
  const Field puzzle = reply["puzzle"];
  Attempt attempt{.id = puzzle["id"].text(1, max_state_items),
                  .rule = puzzle["rule"].text(1, max_state_items),
                  .size = puzzle["size"].integer(1, max_puzzle_side),
                  .difficulty = puzzle["rating"].integer(-max_rating, max_rating),
                  .over = reply["status"].json() != "playing",
                  .solved = reply["status"].json() == "solved",
                  .rated = reply["rated"].boolean(),
                  .rating = read_rating(reply["rating"])};
  append_moves(attempt.setup, puzzle, "moves");
  append_moves(attempt.line, reply, "line");
  attempt.played = attempt.line.size();
  append_moves(attempt.line, reply, "solution");
  for (const auto& entry : reply["position"]["forbidden"].json().items()) {
    if (const auto point = parse_point(entry.key())) attempt.forbidden.insert(*point);
  }
  if (const auto change = reply["rating"].find("change"))
    attempt.change = change->integer(-max_rating, max_rating);
  return attempt;
}

}  // namespace inarow::terminal
