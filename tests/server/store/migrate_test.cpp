#include "server/store/sqlite/migrate.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

#include "server/store/features/heartbeat.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/secrets.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::store::sqlite {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Migrations : public ::testing::Test {
 protected:
  void expect_refused(const char* cause) {
    EXPECT_THAT([&] { static_cast<void>(open_sqlite(folder.path())); },
                ThrowsMessage<Error>(HasSubstr(cause)));
  }

  testing::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "inarow.db";
};

TEST_F(Migrations, AreNumberedFromOneWithoutGaps) {
  int number = 0;
  for (const EmbeddedFile& migration : embedded::migrations()) {
    EXPECT_EQ(std::stoi(std::string(migration.name)), ++number) << migration.name;
  }
  EXPECT_GT(number, 0);
}

TEST_F(Migrations, BringAnOlderStoreUpToDateWithItsData) {
  {
    Database database(file);
    migrate(database, embedded::migrations().first(1));
    database.run("INSERT INTO heartbeat VALUES (0, 42)");
  }
  const auto store = open_sqlite(folder.path());
  EXPECT_EQ(last_heartbeat(store->reader()), Instant{Millis{42}});
  EXPECT_FALSE(find_secret(store->reader(), "any"));
}

TEST_F(Migrations, PutMatchesThatHaveAlreadyEndedIntoTheirPlayersHistory) {
  {
    Database database(file);
    migrate(database, embedded::migrations().first(2));
    database.run_script(R"(
      INSERT INTO players VALUES ('p', 'Player 1', 0);
      INSERT INTO matches (number, id, game, format, created_at) VALUES
        (1, 'won', 'gomoku', 1, 0), (2, 'damaged', 'gomoku', 1, 0), (3, 'aborted', 'gomoku', 1, 0);
      INSERT INTO seats SELECT number, 0, 'p', 1 FROM matches;
      INSERT INTO entries SELECT number, 1,
        '{"at":1,"events":[{"type":"created","game":"gomoku","options":{"size":9}}]}', '', ''
        FROM matches;
      INSERT INTO entries VALUES
        (1, 2, '{"at":7,"events":[{"type":"ended","winner":0,"reason":"five"}]}', '', ''),
        (2, 2, '{"at":8,"eve', '', ''),
        (3, 2, '{"at":9,"events":[{"type":"ended","winner":null,"reason":"aborted"}]}', '', '');)");
  }
  const auto store = open_sqlite(folder.path());
  const auto history = history_of(store->reader(), "p", Shown::to_players, {.limit = 10});
  ASSERT_EQ(history.size(), 1);
  EXPECT_EQ(history[0].match, "won");
  EXPECT_EQ(history[0].ended_at, Instant{Millis{7}});
  EXPECT_EQ(history[0].seating.first->name, "Player 1");
  EXPECT_EQ(history[0].summary, R"({"game":"gomoku","options":{"size":9},"rated":false,)"
                                R"("result":{"winner":0,"reason":"five"}})");
}

TEST_F(Migrations, KeepEveryLogWholeAndAbleToGoOn) {
  {
    Database database(file);
    migrate(database, embedded::migrations().first(5));
    database.run_script(R"(
      INSERT INTO matches (number, id, game, format, created_at, head_seq) VALUES
        (1, 'one', 'gomoku', 1, 0, 3), (2, 'empty', 'gomoku', 1, 0, 0), (7, 'two', 'gomoku', 1, 0, 1);
      INSERT INTO entries VALUES
        (7, 1, 'x', '', ''), (1, 3, 'c', 'p', 'k'), (1, 1, 'a', '', ''), (1, 2, 'b', '', '');)");
  }
  const auto store = open_sqlite(folder.path());
  const std::vector<Transaction> batch{{Append{"one", Epoch{}, Seq{4}, {"d"}}}};
  ASSERT_EQ(store->commit(batch), std::vector{Outcome::committed});
  using Log = std::vector<EntryRow>;
  EXPECT_EQ(store->reader().find_match("one")->entries,
            (Log{{"a"}, {"b"}, {"c", "p", "k"}, {"d"}}));
  EXPECT_EQ(store->reader().find_match("two")->entries, Log{{"x"}});
  EXPECT_EQ(store->reader().find_match("empty")->entries, Log{});
}

TEST_F(Migrations, OneThatFailsLeavesNothingAndCanBeRunAgain) {
  Database database(file);
  const std::array broken{EmbeddedFile{"0001", "CREATE TABLE t (a); nonsense;"}};
  EXPECT_THAT([&] { migrate(database, broken); }, ThrowsMessage<Error>(HasSubstr("0001")));
  EXPECT_NO_THROW(migrate(database, std::array{EmbeddedFile{"0001", "CREATE TABLE t (a);"}}));
}

TEST_F(Migrations, ANewerServersStoreIsRefused) {
  static_cast<void>(open_sqlite(folder.path()));
  Database(file).run_script("PRAGMA user_version = 999");
  expect_refused("a newer server wrote it");
}

TEST_F(Migrations, AnotherProgramsDatabaseIsRefused) {
  Database(file).run_script("CREATE TABLE theirs (a)");
  expect_refused("not an inarow database");
}

TEST_F(Migrations, AStoreThatCannotBeWrittenIsRefused) {
  using std::filesystem::perms;
  static_cast<void>(open_sqlite(folder.path()));
  permissions(folder.path(), perms::all);
  permissions(file, perms::owner_read | perms::group_read | perms::others_read);
  constexpr uid_t nobody = 65534;
  const uid_t self = ::geteuid();
  ASSERT_EQ(::seteuid(self == 0 ? nobody : self), 0);  // Root may write anything.
  expect_refused("can be read, but not written");
  ASSERT_EQ(::seteuid(self), 0);
}

TEST_F(Migrations, AFileThatIsNoDatabaseIsRefusedAndLeftAlone) {
  std::ofstream(file) << std::string(200, 'x');
  expect_refused("not a database");
  EXPECT_EQ(file_size(file), 200);
}

}  // namespace
}  // namespace inarow::store::sqlite
