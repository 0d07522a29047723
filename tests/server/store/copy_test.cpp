#include "server/store/postgres/copy.hpp"

#include <gmock/gmock.h>

#include "protocol/codec/file.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/server/store/every_read.hpp"
#include "tests/server/store/random_writes.hpp"
#include "tests/support/postgres.hpp"

namespace inarow::store {
namespace {

class CopyToPostgres : public ::testing::Test {
 protected:
  static std::string every_read(Store& store) {
    return EveryRead(store.reader(), RandomWrites::words).text;
  }
  std::string complaint() try {
    copy_to_postgres(folder.path(), url);
    return "copied";
  } catch (const Error& error) {
    return error.what();
  }
  void alter(const char* sql) { sqlite::Database(folder.path() / "inarow.db").run_script(sql); }

  testing::TemporaryFolder folder;
  std::string url = testing::Postgres::empty_database();
};

TEST_F(CopyToPostgres, EveryReadIsTheSameAfterItAndAfterAnyWritesThatFollow) {
  for (unsigned seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE(seed);
    const testing::TemporaryFolder data;
    RandomWrites writes(seed);
    auto lite = open_sqlite(data.path());
    for (unsigned i = 0; i < (seed - 1) * 8; ++i) static_cast<void>(lite->commit(writes.batch()));
    lite.reset();
    const std::string file = read_file(data.path() / "inarow.db", 1 << 24);
    copy_to_postgres(data.path(), testing::Postgres::empty_database());
    ASSERT_TRUE(read_file(data.path() / "inarow.db", 1 << 24) == file);

    lite = open_sqlite(data.path());
    const auto copy = open_postgres(url, [] { ADD_FAILURE(); });
    for (int i = 0; i <= 60; ++i) {
      if (i % 10 == 0) {
        ASSERT_EQ(every_read(*copy), every_read(*lite)) << "before batch " << i;
      }
      const auto batch = writes.batch();
      ASSERT_EQ(copy->commit(batch), lite->commit(batch)) << "batch " << i;
    }
  }
}

TEST_F(CopyToPostgres, ItCopiesAllOrNothingAndOnlyToWhereNobodyHasPlayed) {
  using ::testing::HasSubstr;
  EXPECT_THAT(complaint(), HasSubstr("holds no store"));
  {
    const auto lite = open_sqlite(folder.path());
    Transaction writes{AddGuest{"player1"}, AddMatch{{"m"}}};
    for (unsigned seq = 1; seq <= 2500; ++seq) writes.emplace_back(Append{"m", {}, Seq{seq}});
    ASSERT_EQ(lite->commit(std::array{writes}).at(0), Outcome::committed);
    EXPECT_THAT(complaint(), HasSubstr("another server is using it"));
  }
  alter("CREATE TABLE stray (x)");
  EXPECT_THAT(complaint(), HasSubstr("'stray' is unknown"));
  alter("DROP TABLE stray");
  {
    const auto running = open_postgres(url, [] {});
    EXPECT_FALSE(find_player(running->reader(), "player1"));
    EXPECT_THAT(complaint(), HasSubstr("another server is using it"));
  }
  EXPECT_EQ(complaint(), "copied");
  EXPECT_THAT(complaint(), HasSubstr("already holds players or matches"));
  EXPECT_EQ(open_postgres(url, [] {})->reader().find_match("m").value().entries.size(), 2500U);

  alter("PRAGMA user_version = 1");
  EXPECT_THAT(complaint(), HasSubstr("an older server wrote it"));
  alter("PRAGMA user_version = 1000");
  EXPECT_THAT(complaint(), HasSubstr("a newer server wrote it"));
}

}  // namespace
}  // namespace inarow::store
