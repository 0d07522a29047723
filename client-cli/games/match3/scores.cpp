#include "client-cli/games/match3/scores.hpp"

#include <fmt/format.h>

#include <string>
#include "client-cli/games/match3/board.hpp"
#include "client-cli/games/match3/words.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

void draw_score(Column& panel, const TileBoard& board, const std::string& indent) {
  const bool few = board.moves_left && *board.moves_left <= 3;
  panel.spans({{indent + say::score()}}, {number_text(board.score), strong});
  panel.spans({{indent + say::moves_left()}},
              {board.moves_left ? std::to_string(*board.moves_left) : say::endless(),
               few ? strong_warning : strong});
}

void draw_goal(Column& panel, const Goal& goal) {
  std::vector<Line> what{{goal.type}};
  if (goal.type == "score") what = {{say::goal_score(number_text(goal.target))}};
  if (goal.type == "jelly") what = {{say::goal_jelly()}};
  if (goal.type == "blockers") what = {{say::goal_blockers()}};
  if (goal.type == "collect") {
    what = {{say::goal_collect() + " "}, tile_face(std::to_string(goal.color), panel.look())};
  }
  panel.spans(what, goal.left == 0 ? Line{say::goal_done(), strong_good}
                                   : Line{say::goal_left(number_text(goal.left))});
}

void draw_star_scores(Column& panel, const Level& level, std::int64_t score) {
  int stars = 1;
  for (const std::int64_t needed : level.star_scores) {
    panel.line(say::next_star(stars_text(++stars, panel.look()), number_text(needed)),
               score >= needed ? Style{.foreground = Color::warning} : faint);
  }
}

void draw_fairness(Column& panel, const MatchView& view, const Match3Position& position) {
  using client::Fairness;
  if (view.fairness == Fairness::practice) panel.line(say::fair_practice(), faint);
  if (view.awaits_round()) panel.paragraph(say::event::secret_later(), faint);
  if (!view.tournament.empty()) panel.paragraph(say::event::no_nonce(), faint);
  if (view.fairness == Fairness::proven)
    panel.line(say::fair_proven(), {.foreground = Color::good});
  // A replay has no earlier commitment to compare with, so it only shows this one.
  if (position.commitments.empty() ||
      view.fairness.value_or(Fairness::committed) != Fairness::committed)
    return;
  std::string prefixes;
  for (const std::string& hash : position.commitments)
    prefixes += (prefixes.empty() ? "" : " ") + hash.substr(0, 8);
  panel.paragraph(say::fair_committed(prefixes), faint);
}

}  // namespace

std::string match3_title(const MatchView& view, const Match3Position& position) {
  if (!position.day.empty()) return say::daily(position.day);
  const std::string game = view.solo() ? say::match3() : say::duel();
  if (!position.level)
    return fmt::format("{} {}x{}", game, position.size.width, position.size.height);
  const Level& level = *position.level;
  const bool numbered = level.id.find_first_not_of("0123456789") == std::string::npos;
  const std::string name = numbered ? say::level_title(level.id, level.name) : level.name;
  return view.solo() ? name : game + ", " + name;
}

void draw_scores(Column& panel, const MatchView& view, const Match3Position& position, Seat focus,
                 const TileBoard& shown, Moment now) {
  // Above a chat, the goals need the rows more.
  constexpr int least_airy_rows = 16;
  const bool airy = panel.rows_left() >= least_airy_rows;
  const auto gap = [&] {
    if (airy) panel.skip();
  };
  panel.line(match3_title(view, position), strong);
  gap();
  for (const Seat seat : view.seats) {
    if (seat != Seat::first) gap();
    const bool named = !view.solo() || !view.my_seat();
    if (named) {
      draw_player(panel, view, seat, {!view.solo() && seat == focus, {}, view.players[seat].name},
                  now);
    }
    draw_score(panel, seat == focus ? shown : position.boards[seat], named ? "  " : "");
  }
  draw_match_notes(panel, view, now);
  gap();
  for (const Goal& goal : shown.goals) draw_goal(panel, goal);
  if (position.level && view.solo()) draw_star_scores(panel, *position.level, shown.score);
  if (!shown.goals.empty()) gap();
  if (view.ranking) {
    panel.line(translate(say::rankings, view.ranking->status),
               view.ranked() ? faint : Style{.foreground = Color::warning});
  }
  if (!position.day.empty() && view.playing() && view.my_seat()) {
    panel.paragraph(say::daily_once());
    gap();
  }
  draw_fairness(panel, view, position);
  draw_tile_legend(panel, shown);
}

Line solo_ending_line(const MatchView& view, const Match3Position& position, Look look) {
  const TileBoard& board = position.boards.first;
  const std::string score = number_text(board.score);
  if (find_term(say::cancellations, view.ending->reason) != nullptr)
    return ending_line(view, {}, {});
  if (board.stars > 0) return {say::level_won(score, stars_text(board.stars, look)), strong_good};
  if (view.ending->winner == Seat::first) return {say::goal_reached(score), strong_good};
  if (view.ending->reason == "out_of_moves" && !board.goals.empty()) {
    return {say::goals_missed(score), strong_bad};
  }
  return {say::final_score(score), strong};
}

List level_list(const std::vector<Level>& levels) {
  int stars = 0;
  int most = 0;
  for (const Level& level : levels) {
    stars += level.best_stars;
    most += level.goals.empty() ? 0 : 3;
  }
  const auto row = [levels](std::size_t index, Look look) {
    const Level& level = levels[index];
    std::vector<std::string> goals;
    goals.reserve(level.goals.size());
    for (const std::string& goal : level.goals) goals.push_back(translate(say::goal_names, goal));
    const std::string best = level.best_score ? say::best(number_text(*level.best_score)) : "";
    return std::vector<std::string>{
        level.id, level.name, goals.empty() ? "" : stars_text(level.best_stars, look),
        level.unfinished ? say::level_unfinished() : best,
        goals.empty() ? say::endless() : fmt::format("{}", fmt::join(goals, ", "))};
  };
  return {say::levels_title(stars, most), levels.size(), row};
}

}  // namespace inarow::terminal
