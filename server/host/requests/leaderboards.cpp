#include <fmt/format.h>

#include "server/host/players/ratings.hpp"
#include "server/host/requests/requests.hpp"
#include "server/match/entry_json.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/scores.hpp"

namespace inarow::host::requests {
namespace {

constexpr int leaders_shown = 50;

struct Standings {
  std::vector<store::Leader> leaders;
  std::optional<store::Leader> own;
  std::optional<std::int64_t> own_rank;
};

OrRefusal<Standings> by_rating(store::Reader& reader, const std::string& pool, const Player& asker,
                               Instant now) {
  const auto pools = games::rating_pools();
  if (std::ranges::count(pools, pool) == 0) {
    return refuse(Code::bad_request,
                  fmt::format("'pool' must be one of {}.", fmt::join(pools, ", ")));
  }
  Standings standings{store::rating_leaders(reader, pool, now, leaders_shown),
                      {},
                      store::rating_rank(reader, asker.id, pool, now)};
  const store::RatingRow own = rating_in(rested(store::ratings_of(reader, asker.id), now), pool);
  if (own.games() > 0) standings.own = {asker, own};
  return standings;
}

Standings by_score(std::vector<store::Leader> leaders, const std::optional<store::Placing>& own,
                   const Player& asker) {
  if (!own) return {std::move(leaders)};
  return {std::move(leaders), store::Leader{asker, {}, own->score}, own->rank};
}

OrRefusal<Standings> read_standings(store::Reader& reader, const Services& services,
                                    const wire::Leaderboard& request, const Player& asker) {
  const Instant now = services.time.now();
  if (request.board == wire::Board::rating) return by_rating(reader, request.name, asker, now);
  if (request.board == wire::Board::daily) {
    const Day day = request.day.value_or(day_of(now));
    return by_score(store::daily_leaders(reader, day, leaders_shown),
                    store::daily_placing(reader, asker.id, day), asker);
  }
  if (!services.catalog.has_level(request.name)) {
    return refuse(Code::not_found, "There is no such level.");
  }
  return by_score(store::level_leaders(reader, request.name, leaders_shown),
                  store::level_placing(reader, asker.id, request.name), asker);
}

Json board_reply(wire::Board board, const Standings& standings) {
  const auto row_of = [board](const store::Leader& leader, Json rank) {
    Json row{{"rank", std::move(rank)}, {"player", leader.player}};
    if (board == wire::Board::rating) {
      row["rating"] = shown(leader.rating.rating);
      row["games"] = leader.rating.games();
    } else {
      row["score"] = leader.score;
    }
    return row;
  };
  Json rows = Json::array();
  for (const store::Leader& leader : standings.leaders)
    rows.push_back(row_of(leader, rows.size() + 1));
  return {{"rows", std::move(rows)},
          {"own", standings.own ? row_of(*standings.own, or_null(standings.own_rank)) : Json()}};
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Leaderboard& request, Done done) {
  caller.transact(
      Counted::queries,
      [caller, request](store::Reader& reader) -> OrRefusal<Plan> {
        const auto asker = acting_player(store::find_player(reader, caller.player));
        if (!asker) return fail(asker.error());
        const auto standings = read_standings(reader, caller.services, request, asker->player);
        if (!standings) return fail(standings.error());
        return Plan{board_reply(request.board, *standings)};
      },
      std::move(done));
}

}  // namespace inarow::host::requests
