#include "server/store/features/admin.hpp"
#include "server/accounts/player_name.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/latch.hpp"
#include "server/log/log.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/seeks.hpp"

namespace inarow::host::requests {
namespace {

using Command = wire::AdminCommand;

constexpr Millis admin_key_life = std::chrono::days{1};

// With the key in it, so that the hash does not give away a name that is deleted later.
Bytes32 hash_of(const wire::Admin& request) {
  return sha256(to_text(Json::array({request.key, wire::admin_command_names.of(request.command),
                                     request.match, request.player, request.text})));
}

// What came of this request before, if its key is known.
OrRefusal<std::optional<std::string>> earlier_outcome(store::Reader& reader,
                                                      const wire::Admin& request) {
  const auto act =
      request.key.empty() ? std::nullopt : store::find_admin_act(reader, sha256(request.key));
  if (!act) return std::optional<std::string>();
  if (act->request != hash_of(request)) return fail(key_reused());
  return std::optional(act->outcome);
}

store::Transaction remembering(const wire::Admin& request, std::string outcome, Instant now) {
  if (request.key.empty()) return {};
  return {store::AddAdminAct{
      sha256(request.key), {hash_of(request), std::move(outcome)}, now + admin_key_life}};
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
      [&](store::Page page) { return store::list_matches(reader, id, request.finished, page); },
      [&](const store::MatchListing& row) { return listing_item(row, request.finished); })};
}

OrRefusal<Plan> plan_sanction(store::Reader& reader, const wire::Admin& request, Instant now) {
  const auto earlier = earlier_outcome(reader, request);
  if (!earlier) return fail(earlier.error());
  const auto row = find_by_id_or_name(reader, earlier->value_or(request.player));
  if (!row) return fail(no_such_player());
  const std::string& id = row->player.id;
  if (bot_level(id)) return forbid("bot", "That is one of the server's own bots.");
  Plan plan{.reply = {{"player", row->player}}, .changed = {id}};
  if (*earlier) return plan;
  plan.writes = remembering(request, id, now);
  if (request.command == Command::mute || request.command == Command::unmute) {
    plan.writes.emplace_back(store::SetSilenced{id, request.command == Command::mute});
  } else {
    plan.writes.emplace_back(store::SetBanned{id, request.command == Command::ban});
  }
  if (request.command == Command::ban) plan.writes.emplace_back(store::CloseSeeksOf{id, now});
  return plan;
}

OrRefusal<Plan> plan_reset(store::Reader& reader, const std::string& player) {
  const auto row = find_by_id_or_name(reader, player);
  if (!row) return fail(no_such_player());
  if (!row->player.account) return forbid("account_needed", "A guest has no password.");
  Plan plan{Json{{"player", row->player}}};
  issue_recovery_code(plan, row->player.id, "code");
  return plan;
}

void sanction(const Caller& caller, const wire::Admin& request, Done done) {
  caller.transact([request, now = caller.services.time.now()](
                      store::Reader& reader) { return plan_sanction(reader, request, now); },
                  [caller, bans = request.command == Command::ban,
                   done = std::move(done)](const wire::Answer& answer) {
                    if (!answer || !bans) return done(answer);
                    end_games_of_banned(caller.services, caller.home,
                                        [answer, done = on(caller.home, done)] { done(answer); });
                  });
}

// A match ends only once, so the key is there to give a retry the first try's answer.
void end_match(const Caller& caller, const wire::Admin& request, const Done& done) {
  const auto submit = [caller, match = request.match](MatchCommand command, Done then) {
    caller.services.router.submit(
        match, {match_command(std::move(command)), nullptr, on(caller.home, std::move(then))});
  };
  if (request.key.empty()) return submit(job::Stop{}, done);
  const Done as_first_try = [submit, done](const wire::Answer& answer) {
    if (answer || answer.error().code != Code::not_playing) return done(answer);
    submit(job::Inspect{}, [answer, done](const wire::Answer& found) {
      if (!found) return done(found);
      const Json& result = found->at("state").at("result");
      const bool stopped = result.is_object() && result.at("reason") == "stopped";
      stopped ? done(Json{{"seq", found->at("seq")}}) : done(answer);
    });
  };
  caller.transact(
      [request, now = caller.services.time.now()](store::Reader& reader) {
        return earlier_outcome(reader, request).map([&](const auto& earlier) {
          return earlier ? Plan{Json(true)} : Plan{Json(false), remembering(request, "", now)};
        });
      },
      [submit, as_first_try, done](const wire::Answer& is_retry) {
        if (!is_retry) return done(is_retry);
        submit(job::Stop{}, *is_retry == true ? as_first_try : done);
      });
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
          for (const auto& row : store::advice_requests_on(reader, match, askers_shown)) {
            advice.push_back(
                {{"player", row.player}, {"count", row.count}, {"at", millis_of(row.at)}});
          }
          return plan;
        },
        done);
  };
  caller.services.router.submit(
      match, {match_command(job::Inspect{}), nullptr, on(caller.home, std::move(add_advice))});
}

// Each node remembers the key too, as a notice must go out even while the store is down.
void send_notice(const Caller& caller, const wire::Admin& request, const Done& done) {
  const Services& services = caller.services;
  const std::string key = request.key.empty() ? "" : to_hex(hash_of(request));
  const auto answer = [caller, request, here = services.directory.announce(request.text, key),
                       done](std::size_t elsewhere) {
    const Json reply{{"connections", here + elsewhere}};
    if (request.key.empty()) return on(caller.home, done)(reply);
    caller.services.store.write(remembering(request, to_text(reply), caller.services.time.now()),
                                caller.home, [reply, done](store::Outcome) { done(reply); });
  };
  services.other_nodes.broadcast_notice(request.text, key, answer);
}

void give_notice(const Caller& caller, const wire::Admin& request, const Done& done) {
  using Earlier = std::optional<std::string>;
  caller.services.store.read<Earlier>(
      [request](store::Reader& reader) { return earlier_outcome(reader, request); }, caller.home,
      [caller, request, done](const OrRefusal<Earlier>& earlier) {
        if (!earlier && !earlier.error().retryable()) return done(fail(earlier.error()));
        if (earlier && *earlier) return done(parse_json(**earlier));
        send_notice(caller, request, done);
      });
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

std::optional<Refusal> check_admin(const Services& services, const std::string& address,
                                   const std::string& token) {
  if (services.admin_token.empty()) {
    return forbid("admin_off", "This server has no admin token set.").value();
  }
  if (auto refusal = services.rates.use(Counted::admin_guesses, address)) return refusal;
  // As hashes, so that the time taken does not tell how much of the token was right.
  if (sha256(token) != sha256(services.admin_token)) {
    log::warning("an admin token was wrong", {{"address", address}});
    return Refusal{Code::unauthorized, "That is not this server's admin token."};
  }
  services.rates.refund(Counted::admin_guesses, address);
  return std::nullopt;
}

void end_games_of_banned(const Services& services, Executor& home, std::function<void()> done) {
  using SeatedPlayers = std::vector<store::SeatedPlayer>;
  constexpr int at_once = 256;
  services.store.read<SeatedPlayers>(
      [](store::Reader& reader) { return store::seated_banned_players(reader, at_once); }, home,
      [&services, done = std::move(done)](const OrRefusal<SeatedPlayers>& seated) {
        if (!seated || seated->empty()) return done();
        const Done answered = [ended = latch(seated->size(), done)](const wire::Answer&) {
          ended();
        };
        for (const auto& [match, player] : *seated) {
          services.router.submit(match, {match_command(job::Forfeit{player}), nullptr, answered});
        }
      });
}

template <>
void serve(const Caller& caller, const wire::Admin& request, Done done) {
  if (auto refusal = check_admin(caller.services, caller.address, request.token)) {
    return done(fail(std::move(*refusal)));
  }
  done = logging(caller, request, std::move(done));
  switch (request.command) {
    case Command::matches:
      return caller.transact(
          [request](store::Reader& reader) { return plan_listing(reader, request); },
          std::move(done));
    case Command::reset_password:
      return caller.transact(
          [request](store::Reader& reader) { return plan_reset(reader, request.player); },
          std::move(done));
    case Command::inspect: return inspect(caller, request.match, std::move(done));
    case Command::end: return end_match(caller, request, done);
    case Command::notice: return give_notice(caller, request, done);
    default: sanction(caller, request, std::move(done));
  }
}

}  // namespace inarow::host::requests
