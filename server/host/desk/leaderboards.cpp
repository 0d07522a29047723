#include <fmt/format.h>

#include "server/host/desk/desk.hpp"
#include "server/host/ratings.hpp"
#include "server/match/entry_json.hpp"

namespace inarow::host::desk {
namespace {

constexpr int leaders_shown = 50;

struct Standings {
  std::vector<store::Leader> leaders;
  std::optional<store::Leader> own;
};

OrRefusal<Standings> by_rating(store::Reader& reader, const std::string& pool,
                               const Player& asker) {
  const auto pools = games::rating_pools();
  if (std::ranges::count(pools, pool) == 0) {
    return refuse(Code::bad_request,
                  fmt::format("'pool' must be one of {}.", fmt::join(pools, ", ")));
  }
  Standings standings{reader.rating_leaders(pool, leaders_shown)};
  const store::RatingRow own = rating_in(reader.ratings_of(asker.id), pool);
  if (own.games() > 0) standings.own = {asker, own};
  return standings;
}

Standings by_level(store::Reader& reader, const std::string& level, const Player& asker) {
  Standings standings{reader.level_leaders(level, leaders_shown)};
  for (const store::Best& best : reader.bests_of(asker.id)) {
    if (best.level == level) standings.own = {asker, {}, best.score};
  }
  return standings;
}

Standings by_day(store::Reader& reader, Day day, const Player& asker) {
  Standings standings{reader.daily_leaders(day, leaders_shown)};
  if (const auto score = reader.daily_of(asker.id, day)) standings.own = {asker, {}, *score};
  return standings;
}

OrRefusal<Standings> read_standings(store::Reader& reader, const Services& services,
                                    const wire::Leaderboard& request, const Player& asker) {
  if (request.board == wire::Board::rating) return by_rating(reader, request.name, asker);
  if (request.board == wire::Board::daily) {
    return by_day(reader, request.day.value_or(day_of(services.time.now())), asker);
  }
  if (!services.catalog.has_level(request.name)) {
    return refuse(Code::not_found, "There is no such level.");
  }
  return by_level(reader, request.name, asker);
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
  // Its rank outside the rows would mean counting all who are better.
  Json own = standings.own ? row_of(*standings.own, nullptr) : Json();
  for (const store::Leader& leader : standings.leaders) {
    rows.push_back(row_of(leader, rows.size() + 1));
    if (standings.own && standings.own->player.id == leader.player.id) own = rows.back();
  }
  return {{"rows", std::move(rows)}, {"own", std::move(own)}};
}

}  // namespace

void serve(const Caller& caller, const wire::Leaderboard& request, Done done) {
  caller.transact(
      Counted::queries,
      [caller, request](store::Reader& reader) -> OrRefusal<Plan> {
        const auto asker = acting_player(reader.find_player(caller.player));
        if (!asker) return fail(asker.error());
        const auto standings = read_standings(reader, caller.services, request, asker->player);
        if (!standings) return fail(standings.error());
        return Plan{board_reply(request.board, *standings)};
      },
      std::move(done));
}

}  // namespace inarow::host::desk
