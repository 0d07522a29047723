#include "server/host/players/transact.hpp"

#include "server/store/features/cluster.hpp"

namespace inarow::host {
namespace {

constexpr int max_plans = 4;

struct Attempt {
  const PlayerServices& services;
  Executor& home;
  Planner planner;
  Done done;
  Requester by;
  int plans = 0;
};

wire::Answer answer_of(const Plan& plan) {
  return plan.refusal ? wire::Answer(fail(*plan.refusal)) : plan.reply;
}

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
        if (plan->writes.empty()) return conclude(*attempt, *plan, answer_of(*plan));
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
                      if (outcome == committed) return conclude(*attempt, plan, answer_of(plan));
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
    transaction.emplace_back(
        store::RecordChange{player, plan.reason ? static_cast<int>(*plan.reason) : -1});
  }
}

void follow_up(const PlayerServices& services, const Plan& plan, const Requester& by,
               std::function<void()> done) {
  for (const std::string& topic : plan.new_topics)
    services.router.submit(topic, {job::Wake{.creator = by}});
  for (const auto& [topic, what] : plan.jobs) services.router.submit(topic, {what});
  plan.changed.empty() ? done() : services.refresh_players(plan, std::move(done));
}

void transact(const PlayerServices& services, Executor& home, Planner planner, Done done,
              Requester by) {
  plan_and_commit(std::make_shared<Attempt>(
      Attempt{services, home, std::move(planner), std::move(done), std::move(by)}));
}

}  // namespace inarow::host
