#include "server/host/desk/transact.hpp"

#include "server/host/cluster/cluster.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/host/match_router.hpp"

namespace inarow::host {
namespace {

constexpr int max_plans = 4;

struct Attempt {
  const Services& services;
  Executor& home;
  Planner planner;
  Done done;
  int plans = 0;
};

// Also where the outcome is unknown: what follows reads the store, so it is right either way.
void follow_up(const Attempt& attempt, const Plan& plan, bool wrote, wire::Answer answer) {
  if (!plan.new_match.empty()) attempt.services.router.submit(plan.new_match, {job::Wake{}});
  if (plan.changed.empty()) return attempt.done(std::move(answer));
  std::function<void()> done = [done = on(attempt.home, attempt.done), answer = std::move(answer)] {
    done(answer);
  };
  if (Cluster* cluster = attempt.services.cluster; cluster != nullptr && wrote) {
    done = [cluster, done] { cluster->spread_changes(done); };
  }
  attempt.services.lobby.refresh(plan.changed, plan.reason, std::move(done));
}

void plan_and_commit(const std::shared_ptr<Attempt>& attempt) {
  StoreQueue& store = attempt->services.store;
  store.read<Plan>(attempt->planner, attempt->home, [&store, attempt](OrRefusal<Plan> plan) {
    if (!plan) return attempt->done(fail(std::move(plan.error())));
    store::Transaction writes = std::move(plan->writes);
    if (writes.empty()) return follow_up(*attempt, *plan, false, plan->reply);
    for (const std::string& player : plan->changed) {
      writes.emplace_back(store::NoteChange{player, static_cast<int>(plan->reason)});
    }
    store.write(std::move(writes), attempt->home,
                [attempt, plan = std::move(*plan)](store::Outcome outcome) {
                  using enum store::Outcome;
                  if (outcome == committed) return follow_up(*attempt, plan, true, plan.reply);
                  if (outcome == unknown)
                    return follow_up(*attempt, plan, true, fail(unavailable()));
                  if (outcome == conflict && ++attempt->plans < max_plans) {
                    return plan_and_commit(attempt);
                  }
                  attempt->done(fail(unavailable()));
                });
  });
}

}  // namespace

void transact(const Services& services, Executor& home, Planner planner, Done done) {
  plan_and_commit(
      std::make_shared<Attempt>(Attempt{services, home, std::move(planner), std::move(done)}));
}

}  // namespace inarow::host
