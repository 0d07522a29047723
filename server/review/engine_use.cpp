#include "server/review/engine_use.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/games/catalog/catalog.hpp"

namespace inarow::review {
namespace {

using bots::Grade;
using bots::Remark;

// So that neither one brilliant game nor one collapse decides.
constexpr double most_for_a_game = 5;
constexpr double least_for_a_game = -4;

// Together these stay below `flagging_score`, so that nobody is flagged without their moves.
constexpr double most_for_rating = 2;
constexpr double most_for_advice = 4;
constexpr double for_even_times = 2;
static_assert(most_for_rating + most_for_advice + for_even_times < flagging_score);

constexpr double usual_rating = 1500;
constexpr double rating_for_a_point = 250;
constexpr double usual_time_ratio = 2;
constexpr double even_time_ratio = 1.2;

// The grades of the moves that took finding. A line that the player has played before may be
// memory, so it counts only the first time.
std::vector<Grade> telling_grades(const GameReview& game, std::span<const GameReview> earlier) {
  const auto alike = [](const MoveReview& a, const MoveReview& b) {
    return a.number == b.number && a.move == b.move;
  };
  auto fresh = game.moves.begin();
  for (const GameReview& other : earlier) {
    fresh = std::max(fresh, std::ranges::mismatch(game.moves, other.moves, alike).in1);
  }
  std::vector<Grade> grades;
  for (; fresh != game.moves.end(); ++fresh) {
    if (fresh->grade.difficulty > 0) grades.push_back(fresh->grade);
  }
  return grades;
}

// The median time of the hard moves over that of the forced and obvious ones.
std::optional<double> time_ratio(std::span<const GameReview> games) {
  constexpr int hard_from = 50;
  constexpr std::size_t enough_moves = 8;
  std::vector<Millis> hard;
  std::vector<Millis> easy;
  for (const GameReview& game : games) {
    for (const MoveReview& move : game.moves) {
      if (!move.time || move.best.empty()) continue;
      if (move.grade.difficulty >= hard_from) hard.push_back(*move.time);
      if (move.grade.difficulty == 0) easy.push_back(*move.time);
    }
  }
  if (std::min(hard.size(), easy.size()) < enough_moves) return std::nullopt;
  const auto median = [](std::vector<Millis>& times) {
    std::ranges::sort(times);
    return static_cast<double>(std::max(times[times.size() / 2], Millis{1}).count());
  };
  return median(hard) / median(easy);
}

std::vector<Signal> signals_of(const std::vector<Grade>& grades, const games::Norms& norms) {
  double difficulty = 0;
  double found = 0;
  double quality = 0;
  for (const Grade& grade : grades) {
    difficulty += grade.difficulty;
    if (grade.quality == bots::best_quality) found += grade.difficulty;
    quality += grade.quality / static_cast<double>(bots::best_quality);
  }
  const auto count = [&grades](Remark remark) {
    return static_cast<double>(std::ranges::count(grades, remark, &Grade::remark));
  };
  std::vector<Signal> signals;
  const auto add = [&signals](const char* name, double part, double whole, double usual) {
    if (whole > 0) signals.push_back({name, std::round(100 * part / whole), usual});
  };
  add("hard_moves_found", found, difficulty, norms.hard_moves_found);
  add("move_quality", quality, static_cast<double>(grades.size()), norms.move_quality);
  const double wins = count(Remark::deep_win);
  add("deep_wins_found", wins, wins + count(Remark::missed_win), norms.deep_wins_found);
  const double saves = count(Remark::avoided_loss);
  add("losses_avoided", saves, saves + count(Remark::losing_move), norms.losses_avoided);
  return signals;
}

Judgement judge_moves(std::span<const GameReview> games, const games::Norms& norms) {
  Judgement judgement;
  std::vector<Grade> all;
  for (std::size_t i = 0; i < games.size(); ++i) {
    double evidence = 0;
    for (const Grade& grade : telling_grades(games[i], games.first(i))) {
      evidence += norms.evidence(grade);
      all.push_back(grade);
    }
    judgement.score += std::clamp(evidence, least_for_a_game, most_for_a_game);
  }
  judgement.signals = signals_of(all, norms);
  return judgement;
}

Judgement::Verdict verdict_for(double score, std::size_t games) {
  using enum Judgement::Verdict;
  if (games < fewest_games) return too_few_games;
  const std::size_t missing = games_judged - std::min(games, games_judged);
  if (score >= flagging_score + static_cast<double>(missing)) return flagged;
  return missing == 0 || score <= 0 ? clear : too_few_games;
}

}  // namespace

Judgement judge_engine_use(std::span<const GameReview> games, const Circumstances& circumstances) {
  const games::Norms* norms = games.empty() ? nullptr : games::norms_of(games.front().game);
  if (norms == nullptr) return {};
  Judgement judgement = judge_moves(games, *norms);
  const auto add = [&judgement](Signal signal, double points) {
    judgement.signals.push_back(std::move(signal));
    judgement.score += points;
  };
  // Human times clear nobody: an engine, too, answers a forced move at once.
  if (const auto ratio = time_ratio(games)) {
    add({"time_on_hard_moves", std::round(10 * *ratio) / 10, usual_time_ratio},
        *ratio < even_time_ratio ? for_even_times : 0);
  }
  if (circumstances.rating) {
    const double rating = *circumstances.rating;
    add({"rating", rating, usual_rating}, std::clamp((usual_rating - rating) / rating_for_a_point,
                                                     -most_for_rating, most_for_rating));
  }
  if (const double requests = circumstances.advice_requests; requests > 0) {
    add({"advice_requests", requests, 0}, std::min(requests, most_for_advice));
  }
  judgement.score = std::round(10 * judgement.score) / 10;
  judgement.verdict = verdict_for(judgement.score, games.size());
  return judgement;
}

}  // namespace inarow::review
