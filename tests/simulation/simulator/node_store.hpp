#pragma once

#include "server/store/features/cluster.hpp"
#include "server/store/store.hpp"
#include "tests/simulation/simulator/database.hpp"

namespace inarow::simulation {

// One node's connection to the database. It does in memory what server/store/postgres does in SQL.
class NodeStore final : public store::Store, private store::Membership {
 public:
  NodeStore(Environment& env, Database& database, const Model& model, store::Node node)
      : env_(env), database_(database), tables_(database.cluster), model_(model), node_(node) {}

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override;
  store::Reader& reader() override;
  std::optional<store::OpenLog> open_log(const std::string& match) override {
    return database_.open_log(match);
  }
  store::Membership* membership() override { return this; }

  Instant cut_until;

 private:
  [[nodiscard]] store::Node self() const override { return node_; }
  [[nodiscard]] Secret key() const override { return {}; }
  Instant register_node(Instant now, Millis term) override;
  std::optional<store::Roster> renew(Instant alive_at, Millis term, bool bus_is_up) override;
  std::vector<std::string> adopt(int most) override;
  std::vector<std::string> owned() override;
  void hand_over(Instant alive_at) override;
  void unregister_node() override;
  std::optional<store::Owner> find_owner(const std::string& match) override;
  store::Changes new_changes() override;

  // A call may fail before it takes effect, or after.
  void begin_call();
  void end_call();
  [[nodiscard]] bool holds_lease() const;
  void end_lease(ClusterTables::LeaseId lease);
  [[nodiscard]] std::vector<std::string> unfinished_of(store::Node owner) const;
  void take_over(const std::string& match);
  void committed(const store::Write& write);
  void check_append(const store::Append& append);

  Environment& env_;
  Database& database_;
  ClusterTables& tables_;
  const Model& model_;
  store::Node node_;
  ClusterTables::LeaseId lease_ = 0;  // Its latest.
  std::size_t changes_read_ = tables_.changes.size();
  Instant changes_read_at_ = env_.time.now();
};

}  // namespace inarow::simulation
