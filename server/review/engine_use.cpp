#include "server/review/engine_use.hpp"

namespace inarow::review {

Judgement judge_engine_use(std::span<const GameReview> games, const Circumstances& circumstances) {
  double hard = 0;
  double found = 0;
  for (const GameReview& game : games) {
    for (const MoveReview& move : game.moves) {
      hard += move.grade.difficulty;
      if (move.grade.quality == 100) found += move.grade.difficulty;
    }
  }
  Judgement judgement{.score = hard > 0 ? 100 * found / hard : 0};
  judgement.signals = {{"hard_moves_found", judgement.score, 25},
                       {"advice_requests", static_cast<double>(circumstances.advice_requests), 0}};
  if (games.size() < games_judged) return judgement;
  judgement.verdict =
      judgement.score > 45 ? Judgement::Verdict::flagged : Judgement::Verdict::clear;
  return judgement;
}

}  // namespace inarow::review
