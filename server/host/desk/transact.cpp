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
  Requester by;
  int plans = 0;
};

void conclude(const Attempt& attempt, const Plan& plan, wire::Answer answer) {
  follow_up(attempt.services, plan, attempt.by,
            [done = plan.changed.empty() ? attempt.done : on(attempt.home, attempt.done),
             answer = std::move(answer)] { done(answer); });
}

void plan_and_commit(const std::shared_ptr<Attempt>& attempt) {
  StoreQueue& store = attempt->services.store;
  store.read<Plan>(
      attempt->planner, attempt->home,
      [&store, attempt](OrRefusal<Plan> plan) {
        if (!plan) return attempt->done(fail(std::move(plan.error())));
        if (plan->writes.empty()) return conclude(*attempt, *plan, plan->reply);
        if (const std::size_t bytes = stored_size(plan->writes); bytes > 0) {
          StorageBudget& budget = attempt->services.budget;
          if (auto refusal = budget.check(attempt->by)) return attempt->done(fail(*refusal));
          budget.charge(attempt->by, bytes);
        }
        store::Transaction writes;
        add_writes(writes, *plan);
        store.write(std::move(writes), attempt->home,
                    [attempt, plan = std::move(*plan)](store::Outcome outcome) {
                      using enum store::Outcome;
                      if (outcome == committed)
                        return conclude(
                            *attempt, plan,
                            plan.refusal ? wire::Answer(fail(*plan.refusal)) : plan.reply);
                      if (outcome == unknown) return conclude(*attempt, plan, fail(unavailable()));
                      if (outcome == conflict && ++attempt->plans < max_plans) {
                        return plan_and_commit(attempt);
                      }
                      attempt->done(fail(unavailable()));
                    });
      },
      attempt->by);
}

}  // namespace

void add_writes(store::Transaction& transaction, const Plan& plan) {
  transaction.insert(transaction.end(), plan.writes.begin(), plan.writes.end());
  for (const std::string& player : plan.changed) {
    transaction.emplace_back(store::NoteChange{player, static_cast<int>(plan.reason)});
  }
}

void follow_up(const Services& services, const Plan& plan, const Requester& by,
               std::function<void()> done) {
  if (!plan.new_match.empty()) services.router.submit(plan.new_match, {job::Wake{.creator = by}});
  for (const auto& [match, player] : plan.withdrawals)
    services.router.submit(match, {job::Forfeit{player}});
  if (plan.changed.empty()) return done();
  if (Cluster* cluster = services.cluster; cluster != nullptr && !plan.writes.empty()) {
    done = [cluster, done] { cluster->spread_changes(done); };
  }
  services.lobby.refresh(plan.changed, plan.reason, std::move(done));
}

void transact(const Services& services, Executor& home, Planner planner, Done done, Requester by) {
  plan_and_commit(std::make_shared<Attempt>(
      Attempt{services, home, std::move(planner), std::move(done), std::move(by)}));
}

}  // namespace inarow::host
