#include "server/host/moderation/corrections.hpp"

#include <map>
#include <set>

#include "server/host/players/ratings.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/store/features/notices.hpp"

namespace inarow::host {

void notify(Plan& plan, const std::string& player, std::string_view kind, Json fields,
            Instant now) {
  fields["kind"] = kind;
  fields["at"] = millis_of(now);
  plan.writes.emplace_back(store::AddNotice{player, {random_id(), to_text(fields)}});
  if (std::ranges::count(plan.changed, player) == 0) plan.changed.push_back(player);
}

int correct_ratings(Plan& plan, store::Reader& reader, std::span<const store::RatedGame> games,
                    Correction why, Instant now) {
  // By player and pool, and then by match, as one may be given twice.
  std::map<std::pair<std::string, std::string>, std::map<std::string, store::RatedGame>> due;
  for (const store::RatedGame& game : games) {
    if (!game.taken_back) due[{game.player, game.pool}].emplace(game.match, game);
  }
  std::set<std::string> players;
  for (const auto& [whose, matches] : due) {
    const auto& [player, pool] = whose;
    const store::RatingRow before = rating_in(store::ratings_of(reader, player), pool);
    if (before.games() == 0) continue;  // The account is deleted.
    rating::Rating after = before.rating;
    for (const auto& [match, game] : matches) {
      after = without(after, game.change, why == Correction::thrown ? game.precision_gain : 0);
      plan.writes.emplace_back(store::TakeBackChange{match, player});
    }
    plan.writes.emplace_back(store::CorrectRating{player, before, after});
    notify(plan, player, why == Correction::refund ? "refund" : "thrown_games",
           {{"pool", pool},
            {"games", matches.size()},
            {"points", shown(after).value - shown(before.rating).value}},
           now);
    players.insert(player);
  }
  return static_cast<int>(players.size());
}

}  // namespace inarow::host
