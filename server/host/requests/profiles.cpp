#include <cmath>

#include "server/accounts/player_name.hpp"
#include "server/host/matches/summary.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/requests/requests.hpp"
#include "server/match/entry_json.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/relations.hpp"

namespace inarow::host::requests {
namespace {

constexpr int chart_points = 200;
constexpr int search_results = 10;

std::optional<store::PlayerRow> find_whom(store::Reader& reader, const wire::Whom& whom,
                                          const std::string& asker) {
  if (!whom.name.empty()) return store::find_account(reader, accounts::name_key(whom.name));
  return store::find_player(reader, whom.player.empty() ? asker : whom.player);
}

Json pool_profile(store::Reader& reader, const std::string& player, const store::RatingRow& row) {
  Json profile = shown(row.rating);
  profile["deviation"] = std::lround(row.rating.deviation);
  profile["wins"] = row.wins;
  profile["losses"] = row.losses;
  profile["draws"] = row.draws;
  Json& chart = profile["chart"] = Json::array();
  for (const store::RatingPoint& point : store::chart_of(reader, player, row.pool, chart_points)) {
    chart.push_back({millis_of(point.at), point.value});
  }
  return profile;
}

}  // namespace

Json profile_of(store::Reader& reader, const store::PlayerRow& row, Instant now) {
  const std::string& id = row.player.id;
  const auto [rows, preferences] = look_up(reader, id, store::ratings_of, store::preferences_of);
  Json ratings = Json::object();
  for (const store::RatingRow& rating : rested(rows, now))
    ratings[rating.pool] = pool_profile(reader, id, rating);
  return {
      {"player", row.player},
      {"created_at", millis_of(row.created_at)},
      {"ratings", std::move(ratings)},
      {"takes_challenges", preferences.at(0).challenges && !bot_level(id) && !row.player.deleted}};
}

template <>
void serve(const Caller& caller, const wire::Search& request, Done done) {
  caller.transact(
      Counted::queries,
      [start = accounts::name_key(request.name)](store::Reader& reader) {
        const int limit = start.empty() ? 0 : search_results;
        return Plan{Json{{"players", store::search_accounts(reader, start, limit)}}};
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Profile& request, Done done) {
  caller.transact(
      Counted::queries,
      [asker = caller.player, request,
       now = caller.services.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
        const auto row = find_whom(reader, request.whom, asker);
        if (!row) return fail(no_such_player());
        return Plan{profile_of(reader, *row, now)};
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::History& request, Done done) {
  caller.transact(
      Counted::queries,
      [asker = caller.player, request](store::Reader& reader) -> OrRefusal<Plan> {
        const auto row = find_whom(reader, request.whom, asker);
        if (!row) return fail(no_such_player());
        const std::string& id = row->player.id;
        const auto audience = id == asker ? store::Shown::to_players : store::Shown::to_all;
        return Plan{paged<store::ResultRow>(
            request.page,
            [&](store::Page page) { return store::history_of(reader, id, audience, page); },
            history_item)};
      },
      std::move(done));
}

}  // namespace inarow::host::requests
