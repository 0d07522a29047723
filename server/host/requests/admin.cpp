#include "server/store/features/admin.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/requests/admin.hpp"
#include "server/host/runtime/latch.hpp"
#include "server/host/topics/idempotency_keys.hpp"
#include "server/log/log.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/rated_games.hpp"

namespace inarow::host::requests {
namespace {

using Command = wire::AdminCommand;

constexpr Millis admin_key_life = std::chrono::days{1};

// What the request says, but for names, which may be deleted later.
Json terms_of(const wire::Admin& request) {
  Json terms{{"command", wire::admin_command_names.of(request.command)}};
  for (const auto& [name, text] : {std::pair{"match", &request.match},
                                   {"case", &request.case_id},
                                   {"message", &request.message},
                                   {"reason", &request.reason}}) {
    if (!text->empty()) terms[name] = *text;
  }
  if (request.duration != Millis{}) terms["duration_ms"] = request.duration.count();
  if (request.address_duration != Millis{}) terms["address_ms"] = request.address_duration.count();
  return terms;
}

// With the key in it, so that the hash does not give away a name that is deleted later.
Bytes32 hash_of(const wire::Admin& request) {
  return sha256(to_text(
      Json::array({request.key, terms_of(request), request.player, request.name, request.refund})));
}

Bytes32 key_of(const Order& order) { return sha256(order.moderator + " " + order.key); }

// What came of this request before, if its key is known.
OrRefusal<std::optional<std::string>> earlier_outcome(store::Reader& reader, const Order& request) {
  const auto act =
      request.key.empty() ? std::nullopt : store::find_admin_act(reader, key_of(request));
  if (!act) return std::optional<std::string>();
  if (act->request != hash_of(request)) return fail(key_reused());
  return std::optional(act->outcome);
}

void remember(store::Transaction& writes, const Order& order, const Json& outcome) {
  if (order.key.empty()) return;
  writes.emplace_back(store::AddAdminAct{
      key_of(order), {hash_of(order), to_text(outcome)}, order.now + admin_key_life});
}

// Its reply is remembered with the player's id in place of their name.
OrRefusal<Plan> plan_once(store::Reader& reader, const Order& order) {
  // No code is stored, so a retry needs a new one.
  if (order.command == Command::reset_password) return plan_act(reader, order);
  const auto earlier = earlier_outcome(reader, order);
  if (!earlier) return fail(earlier.error());
  if (*earlier) {
    Json reply = parse_json(**earlier);
    const auto id = reply.at("player").get<std::string>();
    const auto row = store::find_player(reader, id);
    if (!row) return fail(no_such_player());
    reply["player"] = row->player;
    return Plan{.reply = std::move(reply), .changed = {id}};
  }
  return plan_act(reader, order).map([&](Plan plan) {
    Json outcome = plan.reply;
    outcome["player"] = plan.reply.at("player").at("id");
    remember(plan.writes, order, outcome);
    return plan;
  });
}

void act_once(const Caller& caller, const Order& order, Done done) {
  caller.transact([order](store::Reader& reader) { return plan_once(reader, order); },
                  [caller, bans = order.command == Command::ban,
                   done = std::move(done)](const wire::Answer& answer) {
                    if (!answer || !bans) return done(answer);
                    end_games_of_banned(caller.services, caller.home,
                                        [answer, done = on(caller.home, done)] { done(answer); });
                  });
}

// A match ends only once, so the key is there to give a retry the first try's answer.
void end_match(const Caller& caller, const Order& request, const Done& done) {
  const auto submit = [caller, match = request.match](MatchCommand command, Done then) {
    caller.services.router.submit(
        match, {match_command(std::move(command)), nullptr, on(caller.home, std::move(then))});
  };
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
      [request](store::Reader& reader) {
        return earlier_outcome(reader, request)
            .and_then([&](const auto& earlier) -> OrRefusal<Plan> {
              if (earlier) return Plan{Json(true)};
              if (std::ranges::count(store::open_matches_of(reader, request.moderator),
                                     request.match) > 0)
                return fail(token_needed());
              // Before the act, so that none is done unlogged.
              Plan plan{Json(false), {audit_entry(request, "")}};
              remember(plan.writes, request, {});
              return plan;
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
void send_notice(const Caller& caller, const Order& request, const Done& done) {
  const Services& services = caller.services;
  const std::string key = request.key.empty() ? "" : to_hex(hash_of(request));
  const auto answer = [caller, request, here = services.directory.announce(request.message, key),
                       done](std::size_t elsewhere) {
    const Json reply{{"connections", here + elsewhere}};
    store::Transaction writes{audit_entry(request, "")};
    remember(writes, request, reply);
    caller.services.store.write(writes, caller.home,
                                [reply, done](store::Outcome) { done(reply); });
  };
  services.other_nodes.broadcast_notice(request.message, key, answer);
}

void give_notice(const Caller& caller, const Order& request, const Done& done) {
  using Earlier = std::optional<std::string>;
  caller.services.store.read<Earlier>(
      [request](store::Reader& reader) { return earlier_outcome(reader, request); }, caller.home,
      [caller, request, done](const OrRefusal<Earlier>& earlier) {
        if (!earlier && !earlier.error().retryable()) return done(fail(earlier.error()));
        if (earlier && *earlier) return done(parse_json(**earlier));
        send_notice(caller, request, done);
      });
}

// It answers also while the store is down, with no counts from there.
void show_health(const Caller& caller, Done done) {
  const Services& services = caller.services;
  services.store.read<store::Backlog>(
      [](store::Reader& reader) { return store::backlog(reader); }, caller.home,
      [&services, done = std::move(done)](const OrRefusal<store::Backlog>& backlog) {
        const Gauges& gauges = services.gauges;
        done(Json{{"health",
                   {{"store_works", backlog && services.store.writes_work()},
                    {"open_cases", backlog ? Json(backlog->open_cases) : Json()},
                    {"waiting_reviews", backlog ? Json(backlog->reviews) : Json()},
                    {"nodes", std::max(gauges.nodes.load(), 1L)},
                    {"nodes_reached", std::max(gauges.nodes_reached.load(), 1L)},
                    {"players", gauges.players.load()},
                    {"matches", gauges.topics.load()},
                    {"running_clocks", gauges.ticking.load()},
                    {"seeks", gauges.seeks.load()},
                    {"waiting_writes", gauges.writes.load()},
                    {"waiting_bots", gauges.bot_searches.load()}}}});
      });
}

Done logging(const Caller& caller, const Order& request, Done done) {
  return [address = caller.address, request, done = std::move(done)](wire::Answer answer) {
    const bool found = answer && answer->contains("player");
    const auto player = found ? answer->at("player").at("id").get<std::string>() : request.player;
    log::info("admin", {{"command", wire::admin_command_names.of(request.command)},
                        {"match", request.match},
                        {"player", player},
                        {request.message.empty() ? "reason" : "text",
                         request.message.empty() ? request.reason : request.message},
                        {"moderator", request.moderator},
                        {"outcome", answer ? "ok" : code_names.of(answer.error().code)},
                        {"address", address}});
    done(std::move(answer));
  };
}

void carry_out(const Caller& caller, const Order& order, Done done) {
  done = logging(caller, order, std::move(done));
  switch (order.command) {
    case Command::inspect: return inspect(caller, order.match, std::move(done));
    case Command::health: return show_health(caller, std::move(done));
    case Command::end: return end_match(caller, order, done);
    case Command::notice: return give_notice(caller, order, done);
    default: break;
  }
  if (order.command >= Command::resolve) return act_once(caller, order, std::move(done));
  caller.services.store.read<Json>(
      [order](store::Reader& reader) { return read_for(reader, order); }, caller.home,
      std::move(done), caller.requester());
}

}  // namespace

store::Write audit_entry(const Order& order, const std::string& player, Json details) {
  details.update(terms_of(order));
  return store::AddAudit{{order.now, order.moderator, player, to_text(details)}};
}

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
  const Order order{request, request.token ? "" : caller.player, caller.services.time.now()};
  if (request.token) {
    auto refusal = check_admin(caller.services, caller.address, *request.token);
    return refusal ? done(fail(std::move(*refusal))) : carry_out(caller, order, std::move(done));
  }
  caller.transact(
      Counted::queries,
      [id = caller.player](store::Reader& reader) -> OrRefusal<Plan> {
        const auto row = acting_player(store::find_player(reader, id));
        if (row && row->moderator) return Plan{};
        return forbid("not_moderator", "That is for moderators, or needs the admin token.");
      },
      [caller, order, done = std::move(done)](const wire::Answer& allowed) {
        allowed ? carry_out(caller, order, done) : done(allowed);
      });
}

}  // namespace inarow::host::requests
