#include "server/host/puzzles/attempts.hpp"

#include "server/games/gomoku/gomoku_options.hpp"
#include "server/games/gomoku/gomoku_view.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/players/ratings.hpp"
#include "server/match/entry_json.hpp"

namespace inarow::host {
namespace {

using store::AttemptStatus;

constexpr auto attempt_names = names<AttemptStatus>("playing", "solved", "given_up");
constexpr auto verdict_names = names<puzzles::Verdict>("wrong", "right", "solved");

std::vector<gomoku::Move> line_of(const store::Attempt& attempt) {
  const Json line = attempt.line.empty() ? Json::array() : parse_json(attempt.line);
  return games::read_moves(Field(line));
}

gomoku::Position position_after(gomoku::Settings settings, std::span<const gomoku::Move> line) {
  settings.setup.insert(settings.setup.end(), line.begin(), line.end());
  return gomoku::Position(std::move(settings));
}

// Whoever has met the position in their own game may have looked it up.
bool is_rated(const store::PuzzleRow& puzzle, const store::Attempt& attempt,
              const std::string& player) {
  return puzzle.listed && !attempt.counted && puzzle.missed_by != player;
}

Json attempt_view(const store::PuzzleRow& puzzle, const store::Attempt& attempt,
                  const std::string& player, const match::SeatRating& rating) {
  const gomoku::Settings settings = settings_of(puzzle);
  const auto line = line_of(attempt);
  Json about{{"id", puzzle.id},
             {"rule", puzzle.rule},
             {"size", settings.size},
             {"moves", games::write_moves(settings.setup)},
             {"rating", shown(puzzle.rated.rating).value},
             {"plays", puzzle.rated.count}};
  // The game would show the solution.
  if (attempt.status != AttemptStatus::playing && !puzzle.match.empty())
    about["match"] = puzzle.match;
  return {{"puzzle", std::move(about)},
          {"status", attempt_names.of(attempt.status)},
          {"rated", is_rated(puzzle, attempt, player)},
          {"line", games::write_moves(line)},
          {"position", games::free_position_view(position_after(settings, line))},
          {"rating", rating}};
}

store::PuzzleRating after_attempt(const store::PuzzleRating& own, const store::PuzzleRating& rival,
                                  bool won) {
  return {rated(own.rating, std::array{rating::Game{rival.rating, won ? 1.0 : 0.0}}),
          own.count + 1};
}

}  // namespace

store::PuzzleRating solver_rating(store::Reader& reader, const std::string& player) {
  const auto rows = store::puzzle_rating_of(reader, player);
  return rows.empty() ? store::PuzzleRating{} : rows.front();
}

Plan plan_start(store::Reader& reader, const std::string& player, const store::PuzzleRow& puzzle) {
  const store::Attempt before = store::attempt_at(reader, player, puzzle.id);
  const store::Attempt after =
      before.status == AttemptStatus::playing ? before : store::Attempt{.counted = true};
  Plan plan{attempt_view(puzzle, after, player, shown(solver_rating(reader, player).rating))};
  if (after != before)
    plan.writes.emplace_back(store::SaveAttempt{player, puzzle.id, before, after});
  return plan;
}

OrRefusal<Judged> judge_answer(const store::PuzzleRow& puzzle, const store::Attempt& attempt,
                               const wire::PuzzleMove& answer) {
  using puzzles::Verdict;
  const gomoku::Settings settings = settings_of(puzzle);
  std::vector<gomoku::Move> line = line_of(attempt);
  Judged judged{attempt, attempt};
  const bool is_over = attempt.status != AttemptStatus::playing;
  const bool is_retry = answer.at && answer.ply < std::ssize(line) && line[answer.ply] == answer.at;
  if (is_retry || !answer.at) {
    if (!answer.at && !is_over) judged.after = {attempt.line, AttemptStatus::given_up, true};
    if (is_retry) judged.verdict = Verdict::right;
    if (attempt.status == AttemptStatus::solved) judged.verdict = Verdict::solved;
    if (is_over || !answer.at) judged.rest = puzzles::solution(settings, line);
    return judged;
  }
  if (is_over) return refuse(Code::not_playing, "This attempt is over. Ask for the puzzle again.");
  if (answer.ply != std::ssize(line))
    return refuse(Code::stale, "The position has changed since you last saw it.");
  const auto response = puzzles::respond(settings, line, *answer.at);
  if (!response) {
    return fail(games::explain(response.error(), position_after(settings, line),
                               gomoku::place(*answer.at)));
  }
  judged.verdict = response->verdict;
  judged.after.counted |= judged.verdict != Verdict::right;
  if (judged.verdict == Verdict::wrong) return judged;
  line.push_back(answer.at);
  if (judged.verdict == Verdict::right) {
    line.push_back(response->line.front());
  } else {
    judged.after.status = AttemptStatus::solved;
    judged.rest = response->line;
  }
  judged.after.line = to_text(games::write_moves(line));
  return judged;
}

OrRefusal<Plan> plan_answer(store::Reader& reader, const std::string& player, const std::string& id,
                            const Judged& judged) {
  const auto row = acting_player(store::find_player(reader, player));
  if (!row) return fail(row.error());
  if (store::attempt_at(reader, player, id) != judged.before)
    return refuse(Code::stale, "The position has changed since you last saw it.");
  const store::PuzzleRow puzzle = store::find_puzzle(reader, id).value();
  const store::PuzzleRating own = solver_rating(reader, player);
  match::SeatRating rating = shown(own.rating);
  Plan plan;
  if (judged.after != judged.before)
    plan.writes.emplace_back(store::SaveAttempt{player, id, judged.before, judged.after});
  if (judged.after.counted && is_rated(puzzle, judged.before, player)) {
    const bool solved = judged.verdict == puzzles::Verdict::solved;
    const store::PuzzleRating after = after_attempt(own, puzzle.rated, solved);
    plan.writes.emplace_back(store::RateSolver{player, after});
    // Guests cost nothing to make, and could move it at will. So could programs.
    if (row->player.account && !is_bot(player))
      plan.writes.emplace_back(store::RatePuzzle{id, after_attempt(puzzle.rated, own, !solved)});
    rating = shown(after.rating);
    rating.change = rating.value - shown(own.rating).value;
  }
  plan.reply = attempt_view(puzzle, judged.after, player, rating);
  plan.reply["verdict"] = verdict_names.of(judged.verdict);
  if (judged.after.status != AttemptStatus::playing)
    plan.reply["solution"] = games::write_moves(judged.rest);
  return plan;
}

}  // namespace inarow::host
