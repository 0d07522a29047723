#include "server/review/farming.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace inarow::review {
namespace {

// What one suspect win counts towards `farming_threshold`: so 5, 8 or 15 of a kind are enough.
constexpr int given_up_weight = 24;
constexpr int thrown_weight = 15;
constexpr int one_way_weight = 8;
constexpr int farming_threshold = 120;

// Of wins over one rival from the lobby. A newcomer often loses a few games and leaves; and nobody
// should be able to get a stranger flagged by resigning to them again and again.
constexpr std::size_t few_paired_wins = 4;

constexpr std::size_t small_group = 3;
constexpr std::size_t least_losses_given_up = 6;

// By rival, the indexes of the `counted` results, less one for each that went the other way: two
// who take turns to lose gain nothing.
std::map<std::string, std::vector<std::size_t>> net_flow(std::span<const GameResult> results,
                                                         bool GameResult::*counted,
                                                         bool GameResult::*other_way) {
  std::map<std::string, std::vector<std::size_t>> flow;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i].*counted) flow[results[i].rival].push_back(i);
  }
  for (const GameResult& result : results) {
    auto& games = flow[result.rival];
    if (result.*other_way && !games.empty()) games.pop_back();
  }
  return flow;
}

// Whether an account loses nearly always and in a small group, or hardly ever but to one player.
bool is_feeder(std::span<const GameResult> results, std::size_t losses_to_player) {
  std::set<std::string> rivals;
  for (const GameResult& result : results) rivals.insert(result.rival);
  const auto losses =
      static_cast<std::size_t>(std::ranges::count(results, true, &GameResult::lost));
  return (10 * losses >= 9 * results.size() && rivals.size() <= small_group) ||
         (losses_to_player >= 3 && 5 * losses_to_player >= 4 * losses);
}

}  // namespace

Suspicion judge_farming(
    std::span<const GameResult> results,
    const std::function<std::vector<GameResult>(const std::string& rival)>& results_of) {
  Suspicion suspicion;
  int given_up = 0;
  int thrown = 0;
  int one_way = 0;
  int feeders = 0;
  for (const auto& [rival, wins] : net_flow(results, &GameResult::won, &GameResult::lost)) {
    if (wins.empty() || (wins.size() == 1 && !results[wins[0]].thrown)) continue;
    const bool feeds = is_feeder(results_of(rival), wins.size());
    feeders += feeds ? 1 : 0;
    const auto gave_up = [&](std::size_t win) { return results[win].given_up; };
    // A stranger who gives up once has more likely lost their link, or their patience.
    const bool gives_up_often = std::ranges::count_if(wins, gave_up) > 1;
    std::size_t given_up_paired = 0;
    for (const std::size_t win : wins) {
      const GameResult& result = results[win];
      if (result.given_up && (feeds || gives_up_often || !result.paired)) {
        if (result.paired && ++given_up_paired > few_paired_wins) continue;
        ++given_up;
      } else if (feeds && result.thrown) {
        ++thrown;
      } else if (feeds && (!result.paired || wins.size() >= few_paired_wins)) {
        ++one_way;
      } else {
        continue;
      }
      suspicion.games.push_back(win);
    }
  }
  std::ranges::sort(suspicion.games);
  suspicion.flagged =
      given_up * given_up_weight + thrown * thrown_weight + one_way * one_way_weight >=
      farming_threshold;
  suspicion.signals = {{"wins_given_up", static_cast<double>(given_up)},
                       {"wins_thrown", static_cast<double>(thrown)},
                       {"wins_one_way", static_cast<double>(one_way)},
                       {"feeders", static_cast<double>(feeders)}};
  return suspicion;
}

Suspicion judge_sandbagging(std::span<const GameResult> results) {
  Suspicion suspicion;
  for (const auto& [rival, losses] : net_flow(results, &GameResult::lost, &GameResult::won)) {
    std::ranges::copy_if(losses, std::back_inserter(suspicion.games),
                         [&](std::size_t loss) { return results[loss].given_up; });
  }
  std::ranges::sort(suspicion.games);
  const std::size_t given_up = suspicion.games.size();
  suspicion.flagged = given_up >= least_losses_given_up && 4 * given_up >= results.size();
  suspicion.signals = {{"losses_given_up", static_cast<double>(given_up)}};
  return suspicion;
}

}  // namespace inarow::review
