#include "server/store/sqlite/sqlite_store.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "server/store/sqlite/folder_lock.hpp"
#include "server/store/sqlite/migrate.hpp"
#include "server/store/sqlite/writes.hpp"

namespace inarow::store {
namespace {

using sqlite::Database;
using sqlite::Query;

std::vector<std::string> texts(Query query) {
  std::vector<std::string> column;
  while (query.step()) column.push_back(query.text(0));
  return column;
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& folder)
      : lock_(folder), writer_(folder / "inarow.db"), reader_(folder / "inarow.db") {
    sqlite::migrate(writer_, embedded::migrations());
    writer_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
    reader_.run_script("PRAGMA query_only = ON;");
    // Opens its files now: a busy server may have no descriptor to spare later.
    static_cast<void>(SqliteStore::last_heartbeat());
    static_cast<void>(sqlite::commit_batch(writer_, {}));
  }

  std::vector<Outcome> commit(std::span<const Transaction> batch) override {
    return sqlite::commit_batch(writer_, batch);
  }

  std::optional<PlayerRow> find_player(const Bytes32& token_hash) override {
    Query row = reader_.query(
        "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?", token_hash);
    if (!row.step()) return std::nullopt;
    return PlayerRow{row.text(0), row.text(1)};
  }

  std::vector<std::string> open_matches_of(const std::string& player) override {
    return texts(
        reader_.query("SELECT id FROM seats JOIN matches ON number = match"
                      " WHERE player = ? AND seats.finished = 0 AND NOT set_aside"
                      " GROUP BY match ORDER BY match DESC",
                      player));
  }

  std::optional<Creation> find_creation(const std::string& player,
                                        const std::string& key) override {
    Query row = reader_.query(
        "SELECT id, seat, fingerprint FROM creation_keys JOIN matches ON number = match"
        " WHERE player = ? AND key = ?",
        player, key);
    if (!row.step()) return std::nullopt;
    return Creation{row.text(0), static_cast<Seat>(row.integer(1)), row.text(2)};
  }

  std::vector<Best> bests_of(const std::string& player) override {
    Query row = reader_.query("SELECT level, score, stars FROM bests WHERE player = ?", player);
    std::vector<Best> bests;
    while (row.step())
      bests.push_back({row.text(0), row.integer(1), static_cast<int>(row.integer(2))});
    return bests;
  }

  std::optional<Secret> find_secret(const std::string& name) override {
    Query row = reader_.query("SELECT secret FROM secrets WHERE name = ?", name);
    if (!row.step()) return std::nullopt;
    return Secret{row.bytes32(0)};
  }

  std::optional<MatchRows> find_match(const std::string& id) override {
    Query head =
        reader_.query("SELECT number, format, epoch, head_seq FROM matches WHERE id = ?", id);
    if (!head.step()) return std::nullopt;
    // While `head` is open, both statements read the same snapshot.
    MatchRows match{static_cast<int>(head.integer(1)), static_cast<Epoch>(head.integer(2)),
                    static_cast<Seq>(head.integer(3))};
    Query row = reader_.query("SELECT body, player, key FROM entries WHERE match = ? ORDER BY seq",
                              head.integer(0));
    while (row.step()) match.entries.push_back({row.text(0), row.text(1), row.text(2)});
    return match;
  }

  std::vector<std::string> unfinished_matches() override {
    return texts(reader_.query("SELECT id FROM matches WHERE NOT finished"));
  }

  Instant last_heartbeat() override {
    Query row = reader_.query("SELECT at FROM heartbeat WHERE node = 0");
    return Instant{Millis{row.step() ? row.integer(0) : 0}};
  }

 private:
  sqlite::FolderLock lock_;
  Database writer_;
  Database reader_;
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
