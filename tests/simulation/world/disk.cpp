#include "tests/simulation/world/disk.hpp"

#include "server/store/sqlite/sqlite_store.hpp"

namespace inarow::simulation {

using store::Outcome;

Disk::Disk(Stage& stage, Ledger& ledger)
    : stage_(stage), ledger_(ledger), real_(store::open_sqlite_in_memory()) {}

std::vector<Outcome> Disk::commit(std::span<const store::Transaction> batch) {
  const auto report = [&](Outcome outcome, std::string_view what) {
    stage_.note("disk", what);
    stage_.reach(what);
    return std::vector(batch.size(), outcome);
  };
  Dice& dice = stage_.dice;
  ledger_.offered(batch);
  // In runs, as with a full disk, so that the host's retries fail too.
  if (dice.one_in(stage_.weather.failed_commit)) failures_left_ = dice.pick({1, 1, 1, 2, 6});
  if (failures_left_ > 0) {
    if (stage_.plant != Plant::stuck_disk) --failures_left_;
    return report(Outcome::failed, "failed commit");
  }
  if (!dice.one_in(stage_.weather.unknown_commit)) return write(batch);
  if (dice.one_in(2)) {
    return report(stage_.plant == Plant::lying_disk ? Outcome::committed : Outcome::unknown,
                  "unknown commit that was lost");
  }
  write(batch);
  return report(Outcome::unknown, "unknown commit that landed");
}

store::Reader& Disk::reader() {
  if (!stage_.dice.one_in(stage_.weather.failed_read)) return real_->reader();
  stage_.note("disk", "failed read");
  stage_.reach("failed read");
  throw store::Error("a simulated fault");
}

std::vector<Outcome> Disk::write(std::span<const store::Transaction> batch) {
  auto outcomes =
      stage_.plant == Plant::none ? real_->commit(batch) : real_->commit(sabotaged(batch));
  for (std::size_t i = 0; i < batch.size(); ++i) {
    expect(outcomes[i] == Outcome::committed || outcomes[i] == Outcome::conflict, Promise::progress,
           "SQLite rejects a transaction.");
    stage_.note("disk", outcomes[i] == Outcome::committed ? "committed" : "conflict");
    outcomes[i] == Outcome::committed ? ledger_.landed(batch[i]) : stage_.reach("conflict");
  }
  return outcomes;
}

std::vector<store::Transaction> Disk::sabotaged(std::span<const store::Transaction> batch) {
  std::vector<store::Transaction> changed(batch.begin(), batch.end());
  for (store::Transaction& transaction : changed) {
    for (store::Write& write : transaction) {
      auto* append = std::get_if<store::Append>(&write);
      if (append != nullptr && stage_.plant == Plant::lost_keys)
        append->entry = {append->entry.body};
    }
    std::erase_if(transaction, [this](const store::Write& write) {
      return (stage_.plant == Plant::torn_commit &&
              std::holds_alternative<store::SaveRating>(write)) ||
             (stage_.plant == Plant::lost_positions &&
              std::holds_alternative<store::AddLivePosition>(write));
    });
  }
  return changed;
}

}  // namespace inarow::simulation
