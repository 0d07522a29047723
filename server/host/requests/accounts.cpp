// Making an account, entering it, and deleting it.
#include "server/accounts/player_name.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/requests/passwords.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/host/runtime/latch.hpp"
#include "server/log/log.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"

namespace inarow::host::requests {
namespace {

using store::PlayerRow;
OrRefusal<PlayerRow> free_to_register(store::Reader& reader, const std::string& id,
                                      const accounts::Name& name, Instant now) {
  auto row = acting_player(store::find_player(reader, id));
  if (!row) return row;
  if (row->player.account && row->player.name != name.shown) {
    return forbid("has_account", "You already have an account.");
  }
  if (row->player.account) return row;
  if (auto refusal = check_name(reader, name, now)) return fail(*refusal);
  // An admin names a player by either, so a name must not be somebody's id.
  if (store::find_player(reader, name.shown))
    return forbid("name_taken", "That name is a player's id.");
  return row;
}

void add_account(const Caller& caller, const accounts::Name& name, const std::string& hash,
                 const Done& done) {
  caller.transact(
      [id = caller.player, name, hash,
       now = caller.services.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
        if (const auto row = free_to_register(reader, id, name, now); !row)
          return fail(row.error());
        Plan plan{.reply = {{"player", Player{id, name.shown, true}}},
                  .writes = {store::NameGuest{id, name.shown, name.key, hash}},
                  .changed = {id}};
        for (const Bytes32& skeleton : accounts::skeletons_of(name.shown)) {
          plan.writes.emplace_back(store::AddNameSkeleton{id, skeleton, now});
        }
        issue_recovery_code(plan, id);
        return plan;
      },
      or_else<Json>(done, [id = caller.player, done](Json reply) {
        log::info("a player registered", {{"player", id}});
        done(std::move(reply));
      }));
}

void add_token(const Caller& caller, const PlayerRow& row, const Done& done) {
  const std::string token = random_token();
  const std::string& id = row.player.id;
  commit_as(caller, row,
            {.reply = {{"token", token}},
             .writes = {store::AddToken{id, row.password_hash, sha256(token), tokens_kept}},
             .changed = {id}},
            "a player logged in", done);
}

void change_password(const Caller& caller, const PlayerRow& row, const std::string& password,
                     const Done& done) {
  with_hash(caller, password, done, [caller, row, done](const std::string& hash) {
    const std::string& id = caller.player;
    commit_as(caller, row,
              {.writes = {store::SetPassword{id, row.password_hash, hash},
                          store::RemoveTokens{id, caller.token_hash}},
               .changed = {id},
               .reason = wire::SignOut::password},
              "a player changed their password", done);
  });
}

void forfeit_all(const Caller& caller, std::vector<std::string> matches, const Done& done) {
  if (matches.empty()) return done({});
  const std::string match = std::move(matches.back());
  matches.pop_back();
  Done next = [caller, matches = std::move(matches), done](const wire::Answer& answer) {
    if (!answer && answer.error().retryable()) return done(answer);
    forfeit_all(caller, matches, done);
  };
  caller.services.router.submit(match, {match_command(job::Forfeit{caller.player}), nullptr,
                                        on(caller.home, std::move(next))});
}

void delete_player(const Caller& caller, const PlayerRow& row, const Done& done) {
  using Matches = std::vector<std::string>;
  const std::string& id = caller.player;
  const Instant now = caller.services.time.now();
  const Plan plan{.writes = {store::CloseSeeksOf{id, now}, store::HoldName{id, now + name_hold},
                             store::DeletePlayer{id}},
                  .changed = {id},
                  .reason = wire::SignOut::deleted};
  const Done erase = or_else<Json>(done, [caller, row, plan, done](const Json&) {
    commit_as(caller, row, plan, "a player deleted themselves", done);
  });
  caller.services.store.read<Matches>(
      [id](store::Reader& reader) { return store::open_matches_of(reader, id); }, caller.home,
      or_else<Matches>(
          done, [caller, erase](Matches open) { forfeit_all(caller, std::move(open), erase); }));
}

// One by one, as two old names may look alike, and the second is then a conflict. Call it on
// `home`.
void write_in_turn(StoreQueue& store, Executor& home, store::Transaction writes,
                   const std::function<void()>& done) {
  constexpr std::size_t at_once = 256;
  if (writes.empty()) return done();
  const auto rest = std::make_shared<store::Transaction>(std::move(writes));
  const std::size_t count = std::min(at_once, rest->size());
  const auto written = latch(
      count, [&store, &home, rest, done] { write_in_turn(store, home, std::move(*rest), done); });
  for (std::size_t i = 0; i < count; ++i, rest->pop_back()) {
    store.write({std::move(rest->back())}, home, [written](store::Outcome) { written(); });
  }
}

}  // namespace

void add_missing_skeletons(const Services& services, Executor& home, std::function<void()> done) {
  services.store.read<store::Transaction>(
      [now = services.time.now()](store::Reader& reader) {
        store::Transaction writes;
        for (const Player& account : store::accounts_without_skeleton(reader)) {
          for (const Bytes32& skeleton : accounts::skeletons_of(account.name)) {
            writes.emplace_back(store::AddNameSkeleton{account.id, skeleton, now});
          }
        }
        return writes;
      },
      home,
      [&store = services.store, &home,
       done = std::move(done)](OrRefusal<store::Transaction> writes) {
        write_in_turn(store, home, std::move(writes).value_or(store::Transaction{}), done);
      });
}

template <>
void serve(const Caller& caller, const wire::Login& request, Done done) {
  // An unknown name is answered without hashing. The time saved tells nothing: names are public.
  const Finder account = [key = accounts::name_key(request.name)](store::Reader& reader) {
    const auto row = store::find_login(reader, key);
    return row ? OrRefusal<PlayerRow>(*row) : wrong_password();
  };
  Caller device = caller;
  if (!request.token.empty()) device.token_hash = sha256(request.token);
  const auto found = [caller, device, request](const PlayerRow& row, const Done& answer) {
    if_password_fits(device, row, request.password, answer,
                     [caller, row, answer] { add_token(caller, row, answer); });
  };
  with_player(caller, account, std::move(done), found);
}

template <>
void serve(const Caller& caller, const wire::Register& request, Done done) {
  const auto clean = accounts::account_name(request.name, caller.player);
  if (!clean) return done(fail(clean.error()));
  if (auto refusal = accounts::check_new_password(request.password, "password")) {
    return done(fail(std::move(*refusal)));
  }
  const Finder guest = [id = caller.player, name = *clean,
                        now = caller.services.time.now()](store::Reader& reader) {
    return free_to_register(reader, id, name, now);
  };
  const auto found = [caller, request, name = *clean](const PlayerRow& row, const Done& answer) {
    if (row.player.account) {
      // A retry, after a reply was lost, and the first code with it.
      return if_password_fits(caller, row, request.password, answer, [caller, row, answer] {
        Plan plan{Json{{"player", row.player}}};
        issue_recovery_code(plan, row.player.id);
        commit_as(caller, row, plan, "a player took a new recovery code", answer);
      });
    }
    with_hash(caller, request.password, answer, [caller, name, answer](const std::string& hash) {
      add_account(caller, name, hash, answer);
    });
  };
  with_player(caller, guest, std::move(done), found);
}

template <>
void serve(const Caller& caller, const wire::SetPassword& request, Done done) {
  if (auto refusal = accounts::check_new_password(request.new_password, "new_password")) {
    return done(fail(std::move(*refusal)));
  }
  const auto found = [caller, request](const PlayerRow& row, const Done& answer) {
    if_password_fits(caller, row, request.password, answer, [caller, row, request, answer] {
      change_password(caller, row, request.new_password, answer);
    });
  };
  with_player(caller, oneself(caller), std::move(done), found);
}

template <>
void serve(const Caller& caller, const wire::DeleteAccount& request, Done done) {
  const auto found = [caller, request](const PlayerRow& row, const Done& answer) {
    if (!row.player.account) return delete_player(caller, row, answer);
    if_password_fits(caller, row, request.password, answer,
                     [caller, row, answer] { delete_player(caller, row, answer); });
  };
  with_player(caller, oneself(caller), std::move(done), found);
}

}  // namespace inarow::host::requests
