#include "server/host/requests/guesses.hpp"

#include "server/store/features/guesses.hpp"
#include "server/store/features/tokens.hpp"

namespace inarow::host::requests {
namespace {

// A player who is this old was not made for the guessing that goes on now.
constexpr Millis established_age = std::chrono::days{1};
constexpr int devices_per_address = 3;

struct Allowance {
  std::string whose;
  Rate rate;
};

std::vector<Allowance> allowances_of(const Caller& caller, store::Reader& reader,
                                     const std::string& account) {
  const Limits& limits = caller.services.limits;
  const auto asker = store::find_bearer(reader, caller.token_hash);
  // Only the password makes such tokens, so strangers can't use this one up.
  if (asker && asker->player.id == account) return {{to_hex(caller.token_hash), limits.guesses}};
  const bool established =
      asker && !asker->banned && asker->created_at + established_age <= caller.services.time.now();
  const std::string group = established ? "established" : "new";
  const Rate of_address{limits.guesses.burst * devices_per_address,
                        limits.guesses.interval / devices_per_address};
  return {{asker ? "player " + asker->player.id : "nobody " + caller.address, limits.guesses},
          {group + " " + caller.address, of_address},
          {group, limits.all_guesses}};
}

}  // namespace

void count_guess(const Caller& caller, const std::string& account,
                 std::function<void(OrRefusal<store::Transaction>)> done) {
  const auto refund = std::make_shared<store::Transaction>();
  if (!caller.services.limits.rates) return done(*refund);
  caller.transact(
      [caller, account, refund](store::Reader& reader) -> OrRefusal<Plan> {
        const Instant now = caller.services.time.now();
        Plan plan;
        Millis wait{};
        refund->clear();
        for (const auto& [whose, rate] : allowances_of(caller, reader, account)) {
          const Bytes32 bucket = sha256((account + " ").append(whose));
          const Instant latest = now + rate.burst * rate.interval;
          const Instant full_at = store::guesses_full_at(reader, bucket).value_or(now);
          wait = std::max(wait, full_at + rate.interval - latest);
          plan.writes.emplace_back(store::CountGuess{bucket, now, rate.interval, latest});
          refund->emplace_back(store::RefundGuess{bucket, rate.interval});
        }
        if (wait == Millis{}) return plan;
        return fail(Refusal{Code::rate_limited,
                            "Too many wrong passwords have been tried for this account.", "",
                            wait});
      },
      [refund, done = std::move(done)](const wire::Answer& counted) {
        counted ? done(*refund) : done(fail(counted.error()));
      });
}

}  // namespace inarow::host::requests
