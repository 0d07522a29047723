#include "server/host/moderation/findings.hpp"

#include <cmath>

#include "server/host/moderation/corrections.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/review/farming.hpp"

namespace inarow::host {
namespace {

using Games = std::vector<store::RatedGame>;

// The player's latest, newest first, with the review that is about to be stored.
Games latest_games(store::Reader& reader, const store::RatedGame& fresh) {
  Games games = store::rated_games_of(reader, fresh.player, review::results_judged);
  const auto same = std::ranges::find(games, fresh.match, &store::RatedGame::match);
  if (same != games.end()) *same = fresh;
  return games;
}

std::vector<review::GameResult> results_in(const Games& games) {
  std::vector<review::GameResult> results;
  for (const store::RatedGame& game : games) {
    results.push_back({game.rival, game.half_points == 2, game.half_points == 0, game.paired,
                       game.thrown != store::Thrown::no,
                       game.thrown == store::Thrown::by_giving_up});
  }
  return results;
}

// Judges one player.
class Inquiry {
 public:
  Inquiry(Plan& plan, store::Reader& reader, const store::RatedGame& side, Instant now)
      : plan_(plan), reader_(reader), side_(side), now_(now), latest_(latest_games(reader, side)) {}

  void judge_engine_use() {
    Games games = games_for("engine");
    std::erase_if(games, [this](const store::RatedGame& game) { return game.game != side_.game; });
    if (games.empty()) return;
    games.resize(std::min(games.size(), review::games_judged));
    review::Circumstances circumstances;
    if (!games.back().provisional)
      circumstances.rating = static_cast<int>(std::lround(games.back().rating));
    std::vector<review::GameReview> reviews;
    for (const store::RatedGame& game : games) {
      reviews.push_back(review::read_review(parse_json(game.review.value())));
      circumstances.advice_requests += game.advice_requests;
    }
    const review::Judgement judgement = review::judge_engine_use(reviews, circumstances);
    if (judgement.verdict == review::Judgement::Verdict::flagged)
      open_case("engine", judgement.signals, games);
  }

  // Adds both sides of the games that were thrown to `thrown`, if there is a case.
  void judge_results(const std::string& kind, const auto& judge, Games& thrown) {
    const Games games = games_for(kind);
    const review::Suspicion suspicion = judge(results_in(games));
    if (!suspicion.flagged) return;
    Games suspect;
    for (const std::size_t index : suspicion.games) {
      const store::RatedGame& game = suspect.emplace_back(games[index]);
      if (game.thrown != store::Thrown::no && !game.taken_back)
        std::ranges::move(store::sides_of(reader_, game.match), std::back_inserter(thrown));
    }
    open_case(kind, suspicion.signals, suspect);
  }

 private:
  // Those that are reviewed, and that no moderator has judged.
  Games games_for(const std::string& kind) {
    const auto last = store::last_case_of(reader_, side_.player, kind);
    is_open_ = last && !last->closed_at;
    Instant since = now_ - evidence_life;
    // While a case was open, thrown games were taken back, but nobody was shown later moves.
    if (last && last->closed_at) since = kind == "engine" ? last->opened_at : *last->closed_at;
    Games games = latest_;
    std::erase_if(games, [since](const store::RatedGame& game) {
      return game.review.value_or("").empty() || game.at <= since;
    });
    return games;
  }

  void open_case(const std::string& kind, std::span<const review::Signal> signals,
                 const Games& games) {
    if (is_open_) return;
    Json evidence{{"at", millis_of(now_)}};
    for (const auto& [name, value, usual] : signals)
      evidence["signals"].push_back({{"name", name}, {"value", value}, {"usual", usual}});
    for (const store::RatedGame& game : games) evidence["games"].push_back(rated_game_view(game));
    const std::string id = random_id();
    plan_.writes.emplace_back(store::OpenCase{{id, side_.player, kind, true, now_}});
    plan_.writes.emplace_back(store::AddEvidence{id, {}, "", to_text(evidence), Instant::max()});
    plan_.reply.push_back({{"case", id}, {"kind", kind}, {"player", side_.player}});
  }

  Plan& plan_;
  store::Reader& reader_;
  const store::RatedGame& side_;
  Instant now_;
  Games latest_;
  bool is_open_ = false;  // The case of the kind that is being judged.
};

}  // namespace

Plan plan_findings(store::Reader& reader, const ReviewedMatch& reviewed, Instant now) {
  Plan plan{Json::array()};
  Games sides = store::sides_of(reader, reviewed.match);
  std::erase_if(sides, [](const store::RatedGame& side) { return side.review.has_value(); });
  const bool was_thrown =
      std::ranges::any_of(reviewed.by_player, [](const auto& one) { return one.second.thrown; });
  for (store::RatedGame& side : sides) {
    const auto found = reviewed.by_player.find(side.player);
    side.review = found == reviewed.by_player.end() ? "" : to_text(write_review(found->second));
    if (was_thrown)
      side.thrown = reviewed.given_up ? store::Thrown::by_giving_up : store::Thrown::on_the_board;
    plan.writes.emplace_back(store::SaveReview{side.match, side.player, side.thrown, *side.review});
  }
  const auto judge_farming = [&](std::span<const review::GameResult> results) {
    return review::judge_farming(results, [&](const std::string& rival) {
      return results_in(store::rated_results_of(reader, rival, review::results_judged));
    });
  };
  Games thrown;
  for (const store::RatedGame& side : sides) {
    const auto row = store::find_player(reader, side.player);
    if (!row || row->player.deleted || row->banned) continue;
    Inquiry inquiry(plan, reader, side, now);
    inquiry.judge_engine_use();
    inquiry.judge_results("farming", judge_farming, thrown);
    inquiry.judge_results("sandbagging", review::judge_sandbagging, thrown);
  }
  correct_ratings(plan, reader, thrown, Correction::thrown, now);
  return plan;
}

Json rated_game_view(const store::RatedGame& game) {
  Json view{{"match", game.match},
            {"rival", game.rival},
            {"pool", game.pool},
            {"at", millis_of(game.at)},
            {"score", game.half_points / 2.0},
            {"change", std::lround(game.change)},
            {"thrown", game.thrown != store::Thrown::no},
            {"review", nullptr}};
  if (!game.review.value_or("").empty()) view["review"] = parse_json(game.review.value());
  return view;
}

}  // namespace inarow::host
