#include "server/host/cluster/cluster.hpp"
#include "server/host/desk/desk.hpp"
#include "server/host/lobby/directory.hpp"
#include "server/host/match_router.hpp"
#include "server/lobby/player_name.hpp"
#include "server/log/log.hpp"

namespace inarow::host::desk {
namespace {

using Command = wire::AdminCommand;

std::optional<Refusal> check_admin(const Caller& caller, const std::string& token) {
  const Services& services = caller.services;
  if (services.admin_token.empty()) {
    return forbid("admin_off", "This server has no admin token set.").value();
  }
  if (auto refusal = services.gate.use(Counted::admin_guesses, caller.address)) return refusal;
  // As hashes, so that the time taken does not tell how much of the token was right.
  if (sha256(token) != sha256(services.admin_token)) {
    log::warning("an admin token was wrong", {{"address", caller.address}});
    return Refusal{Code::unauthorized, "That is not this server's admin token."};
  }
  services.gate.refund(Counted::admin_guesses, caller.address);
  return std::nullopt;
}

std::optional<store::PlayerRow> find_by_id_or_name(store::Reader& reader, const std::string& text) {
  const auto row = reader.find_player(text);
  return row ? row : reader.find_account(lobby::name_key(text));
}

Json listing_item(const store::MatchListing& row, bool finished) {
  Json players = Json::array();
  for (const Seat seat : both_seats) {
    if (row.seating[seat]) players.push_back(*row.seating[seat]);
  }
  return {{"match", row.match},   {"game", row.game},
          {"seq", row.head},      {"created_at", millis_of(row.created_at)},
          {"finished", finished}, {"players", std::move(players)}};
}

OrRefusal<Plan> plan_listing(store::Reader& reader, const wire::Admin& request) {
  std::string id;
  if (!request.player.empty()) {
    const auto row = find_by_id_or_name(reader, request.player);
    if (!row) return fail(no_such_player());
    id = row->player.id;
  }
  return Plan{paged<store::MatchListing>(
      request.page,
      [&](store::Page page) { return reader.list_matches(id, request.finished, page); },
      [&](const store::MatchListing& row) { return listing_item(row, request.finished); })};
}

OrRefusal<Plan> plan_sanction(store::Reader& reader, const wire::Admin& request, Instant now) {
  const auto row = find_by_id_or_name(reader, request.player);
  if (!row) return fail(no_such_player());
  const std::string& id = row->player.id;
  if (bot_level(id)) return forbid("bot", "That is one of the server's own bots.");
  Plan plan{.reply = {{"player", row->player}}, .changed = {id}};
  if (request.command == Command::mute || request.command == Command::unmute) {
    plan.writes = {store::SetSilenced{id, request.command == Command::mute}};
  } else if (request.command == Command::ban) {
    plan.writes = {store::SetBanned{id, true}, store::CloseSeeksOf{id, now}};
  } else {
    plan.writes = {store::SetBanned{id, false}};
  }
  return plan;
}

// Adds who asked for advice to what the match says of itself.
void inspect(const Caller& caller, const std::string& match, Done done) {
  constexpr int askers_shown = 100;
  Done add_advice = [caller, match, done = std::move(done)](const wire::Answer& answer) {
    if (!answer) return done(answer);
    caller.transact(
        [match, found = *answer](store::Reader& reader) {
          Plan plan{found};
          Json& advice = plan.reply["advice"] = Json::array();
          for (const auto& row : reader.advice_requests_on(match, askers_shown)) {
            advice.push_back(
                {{"player", row.player}, {"count", row.count}, {"at", millis_of(row.at)}});
          }
          return plan;
        },
        done);
  };
  caller.services.router.submit(match,
                                {job::Inspect{}, nullptr, on(caller.home, std::move(add_advice))});
}

void give_notice(const Services& services, const std::string& text, Done done) {
  const auto answer = [here = services.directory.announce(text),
                       done = std::move(done)](std::size_t elsewhere) {
    done(Json{{"connections", here + elsewhere}});
  };
  services.cluster == nullptr ? answer(0) : services.cluster->spread_notice(text, answer);
}

Done logging(const Caller& caller, const wire::Admin& request, Done done) {
  return [address = caller.address, request, done = std::move(done)](wire::Answer answer) {
    const bool found = answer && answer->contains("player");
    const auto player = found ? answer->at("player").at("id").get<std::string>() : request.player;
    log::info("admin", {{"command", wire::admin_command_names.of(request.command)},
                        {"match", request.match},
                        {"player", player},
                        {request.command == Command::notice ? "text" : "reason", request.text},
                        {"outcome", answer ? "ok" : code_names.of(answer.error().code)},
                        {"address", address}});
    done(std::move(answer));
  };
}

}  // namespace

void serve(const Caller& caller, const wire::Admin& request, Done done) {
  if (auto refusal = check_admin(caller, request.token)) return done(fail(std::move(*refusal)));
  done = logging(caller, request, std::move(done));
  const Services& services = caller.services;
  switch (request.command) {
    case Command::matches:
      return caller.transact(
          [request](store::Reader& reader) { return plan_listing(reader, request); },
          std::move(done));
    case Command::inspect: return inspect(caller, request.match, std::move(done));
    case Command::end:
      return services.router.submit(request.match, {job::Stop{}, nullptr, on(caller.home, done)});
    case Command::notice: return give_notice(services, request.text, on(caller.home, done));
    default:
      caller.transact([request, now = services.time.now()](
                          store::Reader& reader) { return plan_sanction(reader, request, now); },
                      std::move(done));
  }
}

}  // namespace inarow::host::desk
