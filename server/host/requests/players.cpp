// What any player may do, guest or not.
#include <fmt/core.h>

#include "server/accounts/player_name.hpp"
#include "server/host/players/retention.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/mutes.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/notices.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/retention.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/features/unseen.hpp"

namespace inarow::host::requests {
namespace {

// How long a player's last address is kept, so that a ban can hold for it.
constexpr Millis address_life = std::chrono::days{30};

// Nothing waits for the writes, so that a player can come back while the disk is full.
void record_seen(const Caller& caller, store::Reader& reader, const store::PlayerRow& row,
                 std::span<const store::LastAddress> last) {
  const std::string& id = row.player.id;
  const Instant now = caller.services.time.now();
  const Instant lately = now - Retention::last_seen_interval / 2;
  store::Transaction writes;
  if (last.empty() || last[0].address != caller.address ||
      last[0].kept_until < lately + address_life) {
    writes.emplace_back(store::SetAddress{id, {caller.address, now + address_life}});
  }
  if (!row.player.account && row.created_at < lately &&
      store::idle_since(reader, id).value_or(now) < lately) {
    writes.emplace_back(store::SeeGuest{id, now});
  }
  if (!writes.empty()) caller.services.store.write(writes, caller.home, [](store::Outcome) {});
}

std::optional<Refusal> check_invitation(const Caller& caller, std::string_view given) {
  const std::string& code = caller.services.limits.invitation_code;
  if (code.empty()) return std::nullopt;
  if (given.empty())
    return forbid("invitation_needed", "New players need this server's invitation code.").value();
  const std::string guesser = "invitation " + caller.address;
  if (auto refusal = caller.services.rates.use(Counted::passcodes, guesser)) return refusal;
  // Compared as names are, since people type it.
  if (sha256(accounts::name_key(given)) != sha256(accounts::name_key(code)))
    return forbid("invitation_needed", "That is not this server's invitation code.").value();
  caller.services.rates.refund(Counted::passcodes, guesser);
  return std::nullopt;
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

Refusal built_in_bot_refusal() {
  return forbid("bot", "That is one of the server's own bots.").value();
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
    const auto [muted, blocked, seeks, address] = store::look_up(
        reader, id, store::muted_by, store::blocked_by, store::open_seeks_of, store::address_of);
    record_seen(caller, reader, *row, address);
    Json reply{{"protocol", wire::protocol_version},
               {"player", row->player},
               {"now", millis_of(services.time.now())},
               {"matches", store::open_matches_of(reader, id)},
               {"seeks", Json::array()},
               {"muted", muted}};
    for (const store::SeekRow& seek : seeks) reply["seeks"].push_back(seek.id);

    if (!services.limits.guests_play) reply["guests"] = false;
    if (!services.limits.chat_is_on) reply["chat"] = false;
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
  if (auto refusal = check_invitation(caller, request.invitation)) return done(fail(*refusal));
  const std::string id = random_id().append(request.bot ? outside_bot_suffix : "");
  const auto clean = accounts::guest_name(request.name, id);
  if (!clean) return done(fail(clean.error()));
  caller.transact(
      Counted::guests,
      [id, name = *clean, address = caller.address,
       now = caller.services.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
        if (store::is_address_banned(reader, address, now)) {
          return forbid("address_banned",
                        "No new players may come from your address just now. You can log in.");
        }
        if (auto refusal = check_name(reader, name, now)) return fail(*refusal);
        const std::string token = random_token();
        return Plan{Json{{"token", token}},
                    {store::AddGuest{id, name.shown, name.key, sha256(token), now},
                     store::SetAddress{id, {address, now + address_life}}}};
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
  Plan plan{.writes = {store::Dismiss{caller.player, request.id},
                       store::RemoveNotice{caller.player, request.id}},
            .changed = {caller.player}};
  caller.transact(
      Counted::queries, [plan](store::Reader&) { return plan; }, std::move(done));
}

}  // namespace inarow::host::requests
