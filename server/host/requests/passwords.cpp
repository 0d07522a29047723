#include "server/host/requests/passwords.hpp"

#include "server/host/requests/guesses.hpp"
#include "server/log/log.hpp"

namespace inarow::host::requests {
namespace {

using store::PlayerRow;

// Counted by player, so that nobody can use up their neighbours' share. The hasher's queue, in
// which addresses take turns, is what bounds an address.
template <class Value>
void run_on_hasher(const Caller& caller, std::function<OrRefusal<Value>()> work,
                   std::function<void(OrRefusal<Value>)> then) {
  const std::string& asker = caller.player.empty() ? caller.address : caller.player;
  if (auto refusal = caller.services.rates.use(Counted::passwords, asker))
    return then(fail(std::move(*refusal)));
  caller.services.hashing.run<Value>(std::move(work), caller.home, std::move(then),
                                     caller.requester());
}

}  // namespace

void with_player(const Caller& caller, Finder finder, Done done,
                 std::function<void(const PlayerRow&, const Done&)> then) {
  caller.services.store.read<PlayerRow>(
      std::move(finder), caller.home,
      [done = std::move(done), then = std::move(then)](const OrRefusal<PlayerRow>& row) {
        row ? then(*row, done) : done(fail(row.error()));
      },
      caller.requester());
}

Finder oneself(const Caller& caller) {
  return [id = caller.player](store::Reader& reader) {
    return acting_player(store::find_player(reader, id));
  };
}

void with_hash(const Caller& caller, const std::string& password, const Done& done,
               std::function<void(std::string)> then) {
  run_on_hasher<std::string>(
      caller,
      [password, cost = caller.services.password_cost] { return hash_password(password, cost); },
      or_else(done, std::move(then)));
}

void if_password_fits(const Caller& caller, const PlayerRow& row, const std::string& password,
                      const Done& done, std::function<void()> then) {
  if (!row.player.account) return done(forbid("account_needed", "A guest has no password."));
  const auto judge = [caller, row, password, done,
                      then = std::move(then)](const store::Transaction& refund) {
    run_on_hasher<bool>(
        caller,
        [password, hash = row.password_hash] { return accounts::password_fits(password, hash); },
        [caller, id = row.player.id, refund, done, then](const OrRefusal<bool>& fits) {
          if (fits && !*fits) {
            log::info("a password was wrong", {{"player", id}, {"address", caller.address}});
            return done(wrong_password());
          }
          if (!refund.empty()) caller.services.store.write(refund, caller.home, [](auto) {});
          fits ? then() : done(fail(fits.error()));
        });
  };
  count_guess(caller, row.player.id, or_else<store::Transaction>(done, judge));
}

void commit_as(const Caller& caller, const PlayerRow& checked, const Plan& plan, const char* act,
               const Done& done) {
  caller.transact(
      [checked, plan](store::Reader& reader) -> OrRefusal<Plan> {
        const auto row = acting_player(store::find_player(reader, checked.player.id));
        if (!row) return fail(row.error());
        if (row->password_hash != checked.password_hash) return wrong_password();
        return plan;
      },
      [id = checked.player.id, address = caller.address, act, done](wire::Answer answer) {
        if (answer) log::info(act, {{"player", id}, {"address", address}});
        done(std::move(answer));
      });
}

}  // namespace inarow::host::requests
