#include "tests/simulation/simulator/database.hpp"

#include "server/store/sqlite/sqlite_store.hpp"

namespace inarow::simulation {

using store::Outcome;

Database::Database(Environment& env, Model& model)
    : env_(env), model_(model), real_(store::open_sqlite_in_memory()) {}

std::vector<Outcome> Database::commit(std::span<const store::Transaction> batch) {
  const auto report = [&](Outcome outcome, std::string_view what) {
    env_.trace("disk", what);
    env_.count(what);
    return std::vector(batch.size(), outcome);
  };
  Random& random = env_.random;
  model_.offered(batch);
  // In runs, as with a full disk, so that the host's retries fail too.
  if (random.one_in(env_.faults.failed_commit)) failures_left_ = random.pick({1, 1, 1, 2, 6});
  if (failures_left_ > 0) {
    if (env_.bug != Bug::stuck_disk) --failures_left_;
    return report(Outcome::failed, "failed commit");
  }
  if (!random.one_in(env_.faults.unknown_commit)) return write(batch);
  if (random.one_in(2)) {
    return report(env_.bug == Bug::lying_disk ? Outcome::committed : Outcome::unknown,
                  "unknown commit that was lost");
  }
  write(batch);
  return report(Outcome::unknown, "unknown commit that was stored");
}

store::Reader& Database::reader() {
  if (!env_.random.one_in(env_.faults.failed_read)) return real_->reader();
  env_.trace("disk", "failed read");
  env_.count("failed read");
  throw store::Error("a simulated fault");
}

std::vector<Outcome> Database::write(std::span<const store::Transaction> batch) {
  auto outcomes = env_.bug == Bug::none ? real_->commit(batch) : real_->commit(with_bug(batch));
  for (std::size_t i = 0; i < batch.size(); ++i) {
    expect(outcomes[i] == Outcome::committed || outcomes[i] == Outcome::conflict, Promise::progress,
           "SQLite rejects a transaction.");
    env_.trace("disk", outcomes[i] == Outcome::committed ? "committed" : "conflict");
    outcomes[i] == Outcome::committed ? model_.committed(batch[i]) : env_.count("conflict");
  }
  return outcomes;
}

std::vector<store::Transaction> Database::with_bug(std::span<const store::Transaction> batch) {
  std::vector<store::Transaction> changed(batch.begin(), batch.end());
  for (store::Transaction& transaction : changed) {
    for (store::Write& write : transaction) {
      auto* append = std::get_if<store::Append>(&write);
      if (append != nullptr && env_.bug == Bug::lost_keys) append->entry = {append->entry.body};
    }
    std::erase_if(transaction, [this](const store::Write& write) {
      return (env_.bug == Bug::torn_commit && std::holds_alternative<store::SaveRating>(write)) ||
             (env_.bug == Bug::lost_positions &&
              std::holds_alternative<store::AddLivePosition>(write));
    });
  }
  return changed;
}

}  // namespace inarow::simulation
