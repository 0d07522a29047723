#include "server/host/puzzles/puzzle_rows.hpp"

#include "server/games/gomoku/gomoku_options.hpp"

namespace inarow::host {

store::PuzzleRow puzzle_row(const puzzles::Puzzle& puzzle) {
  constexpr double guess_deviation = 250;
  return {.id = puzzles::id_of(puzzle.settings),
          .rule = std::string(gomoku::rule_names.of(puzzle.settings.rule)),
          .options = to_text(games::write_gomoku_options({puzzle.settings})),
          .rated = {{static_cast<double>(puzzle.rating), guess_deviation}}};
}

gomoku::Settings settings_of(const store::PuzzleRow& row) {
  const Json options = parse_json(row.options);
  return games::read_gomoku_options(Field(options)).settings;
}

std::optional<gomoku::Position> position_of(const match::Match& match, std::size_t plies) {
  if (!match.result || match.origin.spec.game != "gomoku") return std::nullopt;
  const auto settings = games::read_gomoku_options(Field(match.origin.spec.options)).settings;
  const Json view = match.game->view({.finished = true});
  gomoku::Position position({settings.rule, settings.size});
  for (const auto moves = games::read_moves(Field(view)["moves"]);
       const gomoku::Move move : std::span(moves).first(std::min(plies, moves.size()))) {
    const gomoku::Action action = move ? gomoku::place(*move) : gomoku::pass();
    const auto ending =
        move ? judge(position, position.turn(), action).value_or(std::nullopt) : std::nullopt;
    position.record(action, ending);
  }
  return position;
}

}  // namespace inarow::host
