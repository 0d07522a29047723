// What any player may do, guest or not.
#include <fmt/core.h>

#include "server/accounts/player_name.hpp"
#include "server/host/players/retention.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/mutes.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/retention.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/features/unseen.hpp"

namespace inarow::host::requests {
namespace {

// Nothing waits for the write, so that a guest can come back while the disk is full.
void record_seen(const Caller& caller, store::Reader& reader, const store::PlayerRow& row) {
  const Instant now = caller.services.time.now();
  const Instant lately = now - Retention::last_seen_interval / 2;
  if (row.player.account || row.created_at >= lately) return;
  if (store::idle_since(reader, row.player.id).value_or(now) >= lately) return;
  caller.services.store.write({store::SeeGuest{row.player.id, now}}, caller.home,
                              [](store::Outcome) {});
}

}  // namespace

std::optional<Refusal> check_name(store::Reader& reader, const accounts::Name& name, Instant now) {
  if (store::find_account(reader, name.key)) {
    return forbid("name_taken", "That name belongs to an account. Log in, or pick another.")
        .value();
  }
  const auto is_taken = [&](const Bytes32& hash) {
    return store::has_name_skeleton(reader, hash, now);
  };
  if (std::ranges::none_of(accounts::skeletons_of(name.shown), is_taken)) return std::nullopt;
  return forbid("name_taken",
                "That name is too like one that an account has, or had lately. Pick another.")
      .value();
}

std::optional<store::PlayerRow> find_by_id_or_name(store::Reader& reader, const std::string& text) {
  const auto row = store::find_player(reader, text);
  return row ? row : store::find_account(reader, accounts::name_key(text));
}

Refusal no_such_player() { return {Code::not_found, "There is no such player."}; }

Refusal not_for_bots() {
  return forbid("bot", "A bot has no account and takes no seeks. It may create and join matches.")
      .value();
}

void welcome(const Caller& caller, const std::string& token,
             std::function<std::shared_ptr<Peer>(const std::string& player)> make_peer,
             std::function<void(OrRefusal<Welcome>)> done) {
  const auto read = [caller, &services = caller.services, token, make_peer = std::move(make_peer)](
                        store::Reader& reader) -> OrRefusal<Welcome> {
    const Bytes32 token_hash = sha256(token);
    const auto row = acting_player(store::find_bearer(reader, token_hash));
    if (!row) return fail(row.error());
    const std::string& id = row->player.id;
    record_seen(caller, reader, *row);
    const auto [muted, blocked, seeks] =
        store::look_up(reader, id, store::muted_by, store::blocked_by, store::open_seeks_of);
    Json reply{{"protocol", wire::protocol_version},
               {"player", row->player},
               {"now", millis_of(services.time.now())},
               {"matches", store::open_matches_of(reader, id)},
               {"seeks", Json::array()},
               {"muted", muted}};
    for (const store::SeekRow& seek : seeks) reply["seeks"].push_back(seek.id);

    Welcome entered{make_peer(id), token_hash, std::move(reply)};
    services.directory.enter(entered.peer, token_hash, unheard(muted, blocked));
    services.lobby.presence_changed(id);
    for (const Json& seek : entered.reply["seeks"])
      services.lobby.follow(id, seek.get<std::string>());
    return entered;
  };
  caller.services.store.read<Welcome>(read, caller.home, std::move(done), caller.requester());
}

void add_guest(const Caller& caller, const wire::Hello& request, Done done) {
  const std::string id = random_id().append(request.bot ? outside_bot_suffix : "");
  const auto clean = accounts::guest_name(request.name, id);
  if (!clean) return done(fail(clean.error()));
  caller.transact(
      Counted::guests,
      [id, name = *clean,
       now = caller.services.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
        if (auto refusal = check_name(reader, name, now)) return fail(*refusal);
        const std::string token = random_token();
        return Plan{Json{{"token", token}},
                    {store::AddGuest{id, name.shown, name.key, sha256(token), now}}};
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Rename& request, Done done) {
  const auto clean = accounts::guest_name(request.name, caller.player);
  if (!clean) return done(fail(clean.error()));
  caller.transact(
      Counted::queries,
      [id = caller.player, name = *clean,
       now = caller.services.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
        const auto row = acting_player(store::find_player(reader, id));
        if (!row) return fail(row.error());
        if (row->player.account) return forbid("has_account", "An account keeps its name.");
        if (auto refusal = check_name(reader, name, now)) return fail(*refusal);
        return Plan{.reply = {{"player", Player{id, name.shown}}},
                    .writes = {store::NameGuest{id, name.shown, name.key}},
                    .changed = {id}};
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Logout& request, Done done) {
  Plan plan{.changed = {caller.player}};
  if (request.everywhere) {
    plan.writes.emplace_back(store::RemoveTokens{caller.player});
  } else {
    plan.writes.emplace_back(store::RemoveToken{caller.token_hash});
  }
  caller.transact([plan](store::Reader&) { return plan; }, std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Dismiss& request, Done done) {
  const Plan plan{.writes = {store::Dismiss{caller.player, request.id}},
                  .changed = {caller.player}};
  caller.transact(
      Counted::queries, [plan](store::Reader&) { return plan; }, std::move(done));
}

}  // namespace inarow::host::requests
