#include <map>

#include "server/accounts/player_name.hpp"
#include "server/host/matches/summary.hpp"
#include "server/host/moderation/findings.hpp"
#include "server/host/requests/admin.hpp"
#include "server/store/features/admin.hpp"

// What a moderator is shown of the store.
namespace inarow::host::requests {
namespace {

constexpr int players_found = 50;
constexpr int latest_shown = 20;

class Views {
 public:
  Views(store::Reader& reader, const Order& order) : reader_(reader), order_(order) {}

  Json matches(const std::string& player) {
    return paged<store::MatchListing>(
        order_.page,
        [&](store::Page page) {
          return store::list_matches(reader_, player, order_.finished, page);
        },
        [&](const store::MatchListing& row) {
          Json players = Json::array();
          for (const Seat seat : both_seats) {
            if (row.seating[seat]) players.push_back(*row.seating[seat]);
          }
          return Json{{"match", row.match},
                      {"game", row.game},
                      {"seq", row.head},
                      {"created_at", millis_of(row.created_at)},
                      {"finished", order_.finished},
                      {"players", std::move(players)}};
        });
  }

  Json cases() {
    return paged<store::CaseRow>(
        order_.page,
        [&](store::Page page) {
          return store::list_cases(reader_, order_.finished, order_.moderator, page);
        },
        std::bind_front(&Views::case_item, this), "cases");
  }

  Json one_case(const store::CaseRow& row) {
    Json reply = paged<store::EvidenceRow>(
        order_.page, [&](store::Page page) { return store::evidence_of(reader_, row.id, page); },
        [&](const store::EvidenceRow& piece) {
          Json evidence = parse_json(piece.body);
          if (evidence.contains("games")) name_rivals(evidence["games"]);
          return evidence;
        },
        "evidence");
    reply["cases"] = Json::array({case_item(row)});
    return reply;
  }

  Json players() {
    const std::string start = accounts::name_key(order_.name);
    auto found = store::search_players(reader_, start, start.empty() ? 0 : players_found);
    if (const auto row = store::find_player(reader_, order_.name)) found = {row->player};
    return {{"players", found}};
  }

  Json player(const store::PlayerRow& row) {
    const std::string& id = row.player.id;
    Json reply = profile_of(reader_, row, order_.now);
    reply.erase("takes_challenges");
    reply["moderator"] = row.moderator;
    reply["banned"] = row.banned ? Json{{"until", time_or_null(row.banned_until)}} : Json();
    reply["muted"] = row.silenced ? Json{{"until", time_or_null(row.silenced_until)}} : Json();
    reply.update(paged<store::ResultRow>(
        order_.page,
        [&](store::Page page) {
          return store::history_of(reader_, id, store::Shown::to_players, page);
        },
        history_item, "history"));
    reply["games"] = reply["cases"] = Json::array();
    for (const store::RatedGame& game : store::rated_games_of(reader_, id, latest_shown))
      reply["games"].push_back(rated_game_view(game));
    name_rivals(reply["games"]);
    if (id != order_.moderator) {
      for (const store::CaseRow& one : store::cases_of(reader_, id, latest_shown))
        reply["cases"].push_back(case_item(one));
    }
    reply["acts"] = acts(id, {.limit = latest_shown}).at("acts");
    return reply;
  }

  Json acts(const std::string& player, wire::Page which) {
    return paged<store::AuditRow>(
        which, [&](store::Page page) { return store::audit_of(reader_, player, page); },
        [&](const store::AuditRow& row) {
          Json act = parse_json(row.body);
          // Its reason may name whoever reported them.
          if (!row.player.empty() && row.player == order_.moderator) act.erase("reason");
          act["at"] = millis_of(row.at);
          act["moderator"] = row.moderator.empty() ? Json() : Json(named(row.moderator));
          if (!row.player.empty()) act["player"] = named(row.player);
          return act;
        },
        "acts");
  }

 private:
  const Player& named(const std::string& id) {
    const auto [known, is_new] = players_.try_emplace(id, Player{.id = id, .deleted = true});
    if (const auto row = is_new ? store::find_player(reader_, id) : std::nullopt)
      known->second = row->player;
    return known->second;
  }

  void name_rivals(Json& games) {
    for (Json& game : games) game["rival"] = named(game.at("rival").get<std::string>());
  }

  Json case_item(const store::CaseRow& row) {
    const Player& player = named(row.player);
    return {{"case", row.id},
            {"player", player.deleted && !row.name.empty() ? Player{row.player, row.name} : player},
            {"deleted", player.deleted},
            {"kind", row.kind},
            {"flagged", row.flagged},
            {"reports", row.flagged ? 0 : row.pieces},
            {"opened_at", millis_of(row.opened_at)},
            {"closed_at", time_or_null(row.closed_at.value_or(Instant{}))}};
  }

  store::Reader& reader_;
  const Order& order_;
  std::map<std::string, Player> players_;
};

}  // namespace

OrRefusal<store::CaseRow> case_for(store::Reader& reader, const Order& order) {
  auto row = store::find_case(reader, order.case_id);
  if (!row || row->player == order.moderator)
    return refuse(Code::not_found, "There is no such case.");
  return std::move(*row);
}

OrRefusal<Json> read_for(store::Reader& reader, const Order& order) {
  using enum wire::AdminCommand;
  const auto row =
      order.player.empty() ? store::PlayerRow{} : find_by_id_or_name(reader, order.player);
  if (!row) return fail(no_such_player());
  Views views(reader, order);
  switch (order.command) {
    case matches: return views.matches(row->player.id);
    case cases: return views.cases();
    case one_case: return case_for(reader, order).map(std::bind_front(&Views::one_case, &views));
    case players: return views.players();
    case player: return views.player(*row);
    default: return views.acts(row->player.id, order.page);
  }
}

}  // namespace inarow::host::requests
