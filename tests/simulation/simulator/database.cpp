#include "tests/simulation/simulator/database.hpp"

#include "server/store/features/matches.hpp"
#include "server/store/sqlite/commit.hpp"
#include "server/store/sqlite/migrate.hpp"
#include "server/store/sqlite/sqlite_reader.hpp"
#include "tests/simulation/simulator/disk_bugs.hpp"

namespace inarow::simulation {

using store::Outcome;

store::Node ClusterTables::owner_of(const std::string& match) const {
  const auto found = matches.find(match);
  if (found == matches.end() || leavers.contains(found->second.lease)) return {};
  return leases.at(found->second.lease).node;
}

// Adds a match's owner to the two reads that tell of it.
class Database::Sqlite final : public store::sqlite::SqliteReader {
 public:
  Sqlite(std::unique_ptr<store::sqlite::Database> file, const Database& outer)
      : SqliteReader(*file), file_(std::move(file)), outer_(outer) {
    store::sqlite::migrate(*file_, embedded::migrations());
  }

  std::vector<Outcome> commit(std::span<const store::Transaction> batch) {
    std::string error;
    auto outcomes = store::sqlite::commit_batch(*file_, batch, error);
    expect(error.empty(), Promise::progress, "SQLite rejects a transaction: {}", error);
    return outcomes;
  }

  std::optional<store::MatchRows> find_match(const std::string& id) override {
    auto rows = SqliteReader::find_match(id);
    if (!rows || !outer_.env_.is_cluster()) return rows;
    rows->owner = outer_.cluster.owner_of(id);
    if (outer_.env_.bug != Bug::lost_downtime)
      rows->down_since = outer_.cluster.matches.at(id).down_since;
    return rows;
  }

  std::vector<std::string> matches_due(store::Node node, Instant by, int limit) override {
    auto due = SqliteReader::matches_due(node, by, limit);
    std::erase_if(due, [&](const std::string& id) { return outer_.cluster.owner_of(id) != node; });
    return due;
  }

 private:
  std::unique_ptr<store::sqlite::Database> file_;
  const Database& outer_;
};

Database::Database(Environment& env, Model& model)
    : env_(env),
      model_(model),
      real_(
          std::make_unique<Sqlite>(std::make_unique<store::sqlite::Database>(":memory:"), *this)) {}

Database::~Database() = default;

std::vector<Outcome> Database::commit(std::span<const store::Transaction> batch,
                                      const OnWrite& stored) {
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
  if (!random.one_in(env_.faults.unknown_commit)) return write(batch, stored);
  if (random.one_in(2)) {
    return report(env_.bug == Bug::lying_disk ? Outcome::committed : Outcome::unknown,
                  "unknown commit that was lost");
  }
  write(batch, stored);
  return report(Outcome::unknown, "unknown commit that was stored");
}

store::Reader& Database::reader() {
  if (!env_.random.one_in(env_.faults.failed_read)) return *real_;
  env_.trace("disk", "failed read");
  env_.count("failed read");
  throw store::Error("a simulated fault");
}

std::optional<store::OpenLog> Database::open_log(const std::string& match) {
  return real_->open_log(match);
}

void Database::raise_epoch(const std::string& match) {
  const store::Transaction claim{store::ClaimMatch{match, cluster.matches.at(match).next_epoch()}};
  real_->commit({&claim, 1});
}

std::vector<Outcome> Database::write(std::span<const store::Transaction> batch,
                                     const OnWrite& stored) {
  std::vector<store::Transaction> changed;
  if (env_.bug != Bug::none) batch = changed = miswritten(batch, env_.bug);
  auto outcomes =
      changed.empty() ? real_->commit(batch) : real_->commit(misstored(batch, env_.bug));
  for (std::size_t i = 0; i < batch.size(); ++i) {
    env_.trace("disk", outcomes[i] == Outcome::committed ? "committed" : "conflict");
    if (outcomes[i] == Outcome::committed) {
      std::ranges::for_each(batch[i], stored);
      model_.committed(batch[i]);
    } else {
      env_.count("conflict");
    }
  }
  return outcomes;
}

}  // namespace inarow::simulation
