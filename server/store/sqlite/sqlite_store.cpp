#include "server/store/sqlite/sqlite_store.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "server/log/log.hpp"
#include "server/store/features/heartbeat.hpp"
#include "server/store/sqlite/commit.hpp"
#include "server/store/sqlite/folder_lock.hpp"
#include "server/store/sqlite/maintenance.hpp"
#include "server/store/sqlite/migrate.hpp"
#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store {
namespace {

// SQLite would take a lost database for a new one, and throw its last writes away.
std::filesystem::path database_in(const std::filesystem::path& folder) {
  const auto holds_data = [](const std::filesystem::path& file) {
    return std::filesystem::exists(file) && !std::filesystem::is_empty(file);
  };
  std::filesystem::path file = folder / "inarow.db";
  if (holds_data(file)) return file;
  if (holds_data(folder / "inarow.db-wal")) {
    throw Error(
        "inarow.db is missing or empty, but its last writes are in inarow.db-wal. Put it back, or "
        "move the folder away to begin afresh or to restore a backup");
  }
  log::info("making a new store", {{"folder", folder.string()}});
  return file;
}

template <class Kind>
bool has_write(std::span<const Transaction> batch) {
  return std::ranges::any_of(
      batch, [](const Transaction& one) { return std::ranges::any_of(one, &Write::is<Kind>); });
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& folder)
      : lock_(folder),
        writing_(database_in(folder)),
        reading_(folder / "inarow.db"),
        exporting_(folder / "inarow.db") {
    if (writing_.read_only()) throw Error("inarow.db can be read, but not written");
    sqlite::migrate(writing_, embedded::migrations());
    // Without secure_delete, a deleted account would stay legible in the file's free space.
    writing_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;");
    // Each checkpoint holds up the writes behind it, so they come a quarter as often as by default.
    writing_.run_script("PRAGMA wal_autocheckpoint = 4000;");
    for (auto* database : {&reading_, &exporting_}) database->run_script("PRAGMA query_only = ON;");
    // Opens its files now: a busy server may have no descriptor to spare later.
    static_cast<void>(last_heartbeat(reader_));
    static_cast<void>(last_heartbeat(exporter_));
    static_cast<void>(SqliteStore::commit({}));
    maintenance_.emplace(folder / "inarow.db", mutex_);
  }

  std::vector<Outcome> commit(std::span<const Transaction> batch) override {
    const std::lock_guard lock(mutex_);
    const std::string before = trouble_;
    auto outcomes = sqlite::commit_batch(writing_, batch, trouble_);
    if (has_write<DeletePlayer>(batch)) maintenance_->empty_wal_soon();
    if (!trouble_.empty() || has_write<TrimLogs>(batch)) rewind_wal();
    if (trouble_ == before) return outcomes;
    if (trouble_.empty()) {
      log::info("the store writes again");
    } else {
      log::error("the store can't write", {{"cause", trouble_}});
    }
    return outcomes;
  }

  Reader& reader() override { return reader_; }
  std::optional<OpenLog> open_log(const std::string& match) override {
    return exporter_.open_log(match);
  }

  [[nodiscard]] bool damaged() const override {
    return writing_.has_seen_damage() || reading_.has_seen_damage() ||
           exporting_.has_seen_damage() || maintenance_->has_seen_damage();
  }

 private:
  // Lets the next batch write over the WAL's start. On a disk that is nearly full, the WAL would
  // never reach the size at which that happens by itself.
  void rewind_wal() try {
    writing_.run("PRAGMA wal_checkpoint(PASSIVE)");
  } catch (const Error& error) {
    log::warning("the store can't empty its WAL", {{"cause", error.what()}});
  }

  sqlite::FolderLock lock_;
  sqlite::Database writing_;
  sqlite::Database reading_;
  sqlite::Database exporting_;
  sqlite::SqliteReader reader_{reading_};
  sqlite::SqliteReader exporter_{exporting_};
  std::string trouble_;
  std::mutex mutex_;
  std::optional<sqlite::Maintenance> maintenance_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder) try {
  // Absolute, so that SQLite never takes a folder's name for a "file:" URI.
  return std::make_unique<SqliteStore>(std::filesystem::absolute(folder));
} catch (const std::runtime_error& error) {
  throw Error(
      fmt::format("can't use the data in '{}': {}", printable(folder.string()), error.what()));
}

}  // namespace inarow::store
