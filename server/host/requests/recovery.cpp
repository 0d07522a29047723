// Ways not to lose what one has played: recovery codes, and a guest's move into an account.

#include "server/store/features/recovery.hpp"

#include <fmt/format.h>

#include "server/accounts/recovery_code.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/requests/passwords.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/log/log.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"

namespace inarow::host::requests {
namespace {

// They are moved in one transaction, which holds up every other.
constexpr int max_merged_matches = 10'000;

void reset_password(const Caller& caller, const Finder& recoverable, const Bytes32& code_hash,
                    const std::string& password_hash, const Done& done) {
  caller.transact(
      [recoverable, code_hash, password_hash](store::Reader& reader) {
        return recoverable(reader).map([&](const store::PlayerRow& row) {
          const std::string& id = row.player.id;
          const std::string token = random_token();
          Plan plan{.reply = {{"token", token}, {"player", row.player}},
                    .writes = {store::SpendRecoveryCode{id, code_hash, password_hash},
                               store::RemoveTokens{id},
                               store::AddToken{id, password_hash, sha256(token), tokens_kept}},
                    .changed = {id},
                    .reason = wire::SignOut::password};
          issue_recovery_code(plan, id);
          return plan;
        });
      },
      or_else<Json>(done, [address = caller.address, done](const Json& reply) {
        log::info(
            "a player recovered their account",
            {{"player", reply.at("player").at("id").get<std::string>()}, {"address", address}});
        done(reply);
      }));
}

OrRefusal<Plan> plan_merge(store::Reader& reader, const Caller& caller, const Bytes32& token_hash) {
  const auto account = acting_player(store::find_player(reader, caller.player));
  if (!account) return fail(account.error());
  if (!account->player.account) return forbid("account_needed", "Log in to an account first.");
  const auto guest = store::find_bearer(reader, token_hash);
  if (!guest || guest->player.account || guest->banned ||
      !are_same_kind(guest->player.id, caller.player)) {
    return refuse(Code::not_found, "That token is no guest's.");
  }
  const std::string& id = guest->player.id;
  const std::int64_t matches = store::count_matches_of(reader, id, max_merged_matches + 1);
  if (matches > max_merged_matches) {
    return forbid("too_many_matches",
                  fmt::format("A guest can bring {} matches at most.", max_merged_matches));
  }
  if (!store::open_memberships_of(reader, id).empty())
    return forbid("in_tournament", "That guest is in a tournament. Try again when it is over.");
  const Limits& limits = caller.services.limits;
  const auto open = store::open_matches_of(reader, id);
  if (limits.rates && !open.empty() &&
      open.size() + store::open_matches_of(reader, caller.player).size() > limits.open_matches) {
    return forbid("too_many_matches",
                  fmt::format("You would have over {} unfinished matches. Finish some first.",
                              limits.open_matches));
  }
  Plan plan{.reply = {{"matches", matches}},
            .writes = {store::CloseSeeksOf{id, caller.services.time.now()},
                       store::MergeGuest{id, caller.player}},
            .changed = {id, caller.player},
            .reason = wire::SignOut::deleted};
  std::ranges::move(store::blockers_of(reader, id), std::back_inserter(plan.changed));
  // The guest keeps their seat against the account, and nobody is left to play it.
  for (const std::string& match : store::open_matches_of(reader, caller.player)) {
    if (std::ranges::count(open, match) > 0)
      plan.jobs.emplace_back(match, match_command(job::Forfeit{id}));
  }
  return plan;
}

}  // namespace

void issue_recovery_code(Plan& plan, const std::string& player, const char* member, Instant until) {
  const std::string code = accounts::make_recovery_code(random_secret().bytes);
  plan.writes.emplace_back(
      store::SetRecoveryCode{player, accounts::hash_recovery_code(code), until});
  plan.reply[member] = code;
}

template <>
void serve(const Caller& caller, const wire::Recover& request, Done done) {
  auto refusal = accounts::check_new_password(request.password, "password");
  if (!refusal) refusal = caller.services.rates.use(Counted::queries, caller.address);
  if (refusal) return done(fail(std::move(*refusal)));
  const Bytes32 code_hash = accounts::hash_recovery_code(request.code);
  const Finder recoverable = [key = accounts::name_key(request.name), code_hash,
                              now = caller.services.time.now()](store::Reader& reader) {
    const auto row = store::find_login(reader, key);
    return row && store::has_recovery_code(reader, row->player.id, code_hash, now)
               ? acting_player(row)
               : refuse(Code::unauthorized, "The name or the recovery code is wrong.");
  };
  const auto found = [=, password = request.password](const store::PlayerRow&, const Done& answer) {
    with_hash(caller, password, answer, [=](const std::string& hash) {
      reset_password(caller, recoverable, code_hash, hash, answer);
    });
  };
  with_player(caller, recoverable, std::move(done), found);
}

template <>
void serve(const Caller& caller, const wire::NewRecoveryCode& request, Done done) {
  const auto found = [caller, request](const store::PlayerRow& row, const Done& answer) {
    if_password_fits(caller, row, request.password, answer, [caller, row, answer] {
      Plan plan;
      issue_recovery_code(plan, row.player.id);
      commit_as(caller, row, plan, "a player took a new recovery code", answer);
    });
  };
  with_player(caller, oneself(caller), std::move(done), found);
}

template <>
void serve(const Caller& caller, const wire::MergeGuest& request, Done done) {
  caller.transact(
      Counted::queries,
      [caller, token_hash = sha256(request.token)](store::Reader& reader) {
        return plan_merge(reader, caller, token_hash);
      },
      std::move(done));
}

}  // namespace inarow::host::requests
