#pragma once

#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::host {

// SQLite, with faults on demand.
class FaultyStore final : public store::Store {
 public:
  enum class Writes { work, fail, vanish, land_unconfirmed };

  Writes writes = Writes::work;
  bool reads_fail = false;
  std::string damaged_match;
  std::vector<std::size_t> batch_sizes;

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override {
    batch_sizes.push_back(batch.size());
    if (writes == Writes::work) return real_->commit(batch);
    if (writes == Writes::land_unconfirmed) static_cast<void>(real_->commit(batch));
    std::vector outcomes(batch.size(),
                         writes == Writes::fail ? store::Outcome::failed : store::Outcome::unknown);
    return outcomes;
  }

  std::optional<store::MatchRows> find_match(const std::string& id) override {
    auto rows = reads().find_match(id);
    if (rows && id == damaged_match) rows->entries.back().body.pop_back();
    return rows;
  }
  std::optional<store::PlayerRow> find_player(const Bytes32& hash) override {
    return reads().find_player(hash);
  }
  std::vector<std::string> open_matches_of(const std::string& player) override {
    return reads().open_matches_of(player);
  }
  std::optional<store::Creation> find_creation(const std::string& player,
                                               const std::string& key) override {
    return reads().find_creation(player, key);
  }
  std::vector<store::Best> bests_of(const std::string& player) override {
    return reads().bests_of(player);
  }
  std::optional<Secret> find_secret(const std::string& name) override {
    return reads().find_secret(name);
  }
  std::vector<std::string> unfinished_matches() override { return reads().unfinished_matches(); }
  Instant last_heartbeat() override { return reads().last_heartbeat(); }

 private:
  store::Store& reads() {
    if (reads_fail) throw store::Error("a planted fault");
    return *real_;
  }

  testing::TemporaryFolder folder_;
  std::unique_ptr<store::Store> real_ = store::open_sqlite(folder_.path());
};

}  // namespace inarow::host
