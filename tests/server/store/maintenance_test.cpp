// What the SQLite store does to its files in the background.
#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include "server/store/features/chat.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::store {
namespace {

class SqliteFiles : public ::testing::Test {
 protected:
  // No event tells of what the store's own thread has done.
  static bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
    while (!holds() && std::chrono::steady_clock::now() < deadline)
      std::this_thread::sleep_for(Millis{10});
    return holds();
  }
  static std::string id_of(int number) { return to_hex(sha256(std::to_string(number))).substr(52); }
  void commit(Transaction transaction) {
    ASSERT_EQ(store->commit(std::array{std::move(transaction)}).at(0), Outcome::committed);
  }
  void add_accounts(int count) {
    Transaction writes{AddMatch{{"m"}}};
    for (int i = 0; i < count; ++i) {
      const std::string id = id_of(i);
      const std::string mark = "private:" + id;
      writes.emplace_back(AddGuest{id, "guest", "guest", sha256(id)});
      writes.emplace_back(NameGuest{id, mark, mark, mark + std::string(i % 90, 'h')});
      writes.emplace_back(AddChat{"m", {Channel::players, i, {id}, mark}, count});
    }
    commit(std::move(writes));
  }
  // The players whose name, password hash or chat stands in a file.
  [[nodiscard]] std::set<std::string> legible() const {
    std::set<std::string> ids;
    for (const auto& path : {file, wal}) {
      const std::string bytes = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
      for (auto at = bytes.find("private:"); at != bytes.npos; at = bytes.find("private:", at + 1))
        ids.insert(bytes.substr(at + 8, 12));
    }
    return ids;
  }
  [[nodiscard]] bool wal_empties() const {
    return eventually([this] { return std::filesystem::file_size(wal) == 0; });
  }

  testing::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "inarow.db";
  std::filesystem::path wal = folder.path() / "inarow.db-wal";
  std::unique_ptr<Store> store = open_sqlite(folder.path());
};

// So many, as only a few rows in a thousand are left behind when SQLite rearranges a page.
TEST_F(SqliteFiles, NothingOfDeletedAccountsStaysLegible) {
  constexpr int accounts = 12'000;
  add_accounts(accounts);
  Transaction deletions;
  for (int i = 0; i < accounts; i += 2) deletions.emplace_back(DeletePlayer{id_of(i)});
  commit(deletions);
  ASSERT_TRUE(wal_empties());
  const auto left = legible();
  for (int i = 0; i < accounts; ++i) EXPECT_EQ(left.contains(id_of(i)), i % 2 == 1) << i;
  sqlite::Database outsider(file);
  auto verdict = outsider.query("PRAGMA integrity_check");
  ASSERT_TRUE(verdict.step());
  EXPECT_EQ(verdict.text(0), "ok");
  EXPECT_FALSE(store->damaged());
}

TEST_F(SqliteFiles, TheWalShrinksAfterALongRead) {
  commit({AddMatch{{"m"}}});
  sqlite::Database backup(file);
  backup.run_script("BEGIN; SELECT * FROM players");
  for (unsigned seq = 1; seq <= 40; ++seq)
    commit({Append{"m", Epoch{}, Seq{seq}, {std::string(1'000'000, 'x')}}});
  EXPECT_GT(std::filesystem::file_size(wal), 40'000'000);
  backup.run_script("COMMIT");
  EXPECT_TRUE(wal_empties());
}

TEST_F(SqliteFiles, DamageThatNoRequestMeetsIsFoundInATableAndInAnIndex) {
  add_accounts(3000);
  store.reset();
  const auto sound = folder.path() / "sound.db";
  std::filesystem::copy_file(file, sound);
  for (const std::string tree : {"chat", "tokens", "chat_of_player", "idle_guests_by_age"}) {
    const auto page =
        sqlite::Database(sound)
            .query("SELECT pageno FROM dbstat WHERE name = ? ORDER BY path DESC", tree)
            .first([](const auto& row) { return row.integer(0); });
    std::filesystem::copy_file(sound, file, std::filesystem::copy_options::overwrite_existing);
    std::fstream(file).seekp((page.value() - 1) * 4096) << std::string(4096, '\xff');
    store = open_sqlite(folder.path());
    EXPECT_TRUE(eventually([this] { return store->damaged(); })) << tree;
    store.reset();
  }
}

}  // namespace
}  // namespace inarow::store
