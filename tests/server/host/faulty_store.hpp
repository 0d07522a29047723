#pragma once

#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::host {

// SQLite, with faults on demand.
class FaultyStore final : public store::Store {
 public:
  enum class Writes { work, fail, vanish, land_unconfirmed };

  Writes writes = Writes::work;
  bool reads_fail = false;
  std::vector<std::size_t> batch_sizes;

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override {
    batch_sizes.push_back(batch.size());
    if (writes == Writes::work) return real_->commit(batch);
    if (writes == Writes::land_unconfirmed) static_cast<void>(real_->commit(batch));
    std::vector outcomes(batch.size(),
                         writes == Writes::fail ? store::Outcome::failed : store::Outcome::unknown);
    return outcomes;
  }

  store::Reader& reader() override {
    if (reads_fail) throw store::Error("a planted fault");
    return real_->reader();
  }

  std::optional<store::OpenLog> open_log(const std::string& match) override {
    if (reads_fail) throw store::Error("a planted fault");
    return real_->open_log(match);
  }

  // A connection of its own, to damage the data or to look at what is really there.
  store::sqlite::Database file() { return store::sqlite::Database(folder_.path() / "inarow.db"); }

 private:
  testing::TemporaryFolder folder_;
  std::unique_ptr<store::Store> real_ = store::open_sqlite(folder_.path());
};

}  // namespace inarow::host
