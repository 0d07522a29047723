#pragma once

#include "server/store/features/cluster.hpp"
#include "tests/simulation/simulator/model.hpp"

namespace inarow::simulation {

// What only PostgreSQL's schema has, in its migration 0002_cluster.sql. Empty for a lone server.
struct ClusterTables {
  using LeaseId = int;
  struct Lease {
    store::Node node{};
    Instant expires_at;
    Instant alive_at;
    Instant heard_at;
  };
  struct Match {
    LeaseId lease = 0;
    store::Epoch epoch{};
    std::optional<Instant> down_since;

    store::Epoch next_epoch() {
      return std::exchange(epoch, store::Epoch{static_cast<std::uint32_t>(epoch) + 1});
    }
  };

  [[nodiscard]] store::Node owner_of(const std::string& match) const;

  LeaseId last_lease = 0;
  std::map<LeaseId, Lease> leases;
  std::map<LeaseId, Instant> leavers;  // When each was last alive.
  std::map<std::string, Match> matches;
  std::vector<std::pair<store::Node, store::RecordChange>> changes;
};

// The real SQLite store, in memory, behind the faults. It outlives crashes.
class Database final : public store::Store {
 public:
  using OnWrite = std::function<void(const store::Write&)>;

  Database(Environment& env, Model& model);
  ~Database() override;

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override {
    return commit(batch, [](const store::Write&) {});
  }
  // `stored` gets each write that reaches the disk, whatever the outcome says.
  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch,
                                     const OnWrite& stored);
  store::Reader& reader() override;
  std::optional<store::OpenLog> open_log(const std::string& match) override;
  void raise_epoch(const std::string& match);

  ClusterTables cluster;

 private:
  class Sqlite;

  std::vector<store::Outcome> write(std::span<const store::Transaction> batch,
                                    const OnWrite& stored);

  Environment& env_;
  Model& model_;
  std::unique_ptr<Sqlite> real_;
  int failures_left_ = 0;
};

}  // namespace inarow::simulation
