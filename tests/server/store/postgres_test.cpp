// What only PostgreSQL can do to a store: other writers, and connections that break.
#include "tests/support/postgres.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <future>

#include "server/store/features/heartbeat.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/secrets.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/postgres/migrate.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/postgres/script.hpp"

namespace inarow::store::postgres {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum Outcome;

// For what no event announces. A probe that throws Error has not seen it yet.
void eventually(const std::function<bool()>& probe) {
  for (int tries = 0; tries < 6000; ++tries) {
    try {
      if (probe()) return;
    } catch (const Error&) {
    }
    std::this_thread::sleep_for(Millis{10});
  }
  throw std::runtime_error("gave up waiting");
}

void await_waiters(Connection& watcher, int count) {
  eventually([&] { return watcher.run("SELECT FROM pg_locks WHERE NOT granted").size() == count; });
}

class OnPostgres : public ::testing::Test {
 protected:
  Outcome commit(Transaction transaction) {
    return store->commit(std::array{std::move(transaction)}).at(0);
  }
  std::string complaint(const std::string& parameters = "") try {
    static_cast<void>(open_postgres(url + parameters, [] {}));
    return "opened";
  } catch (const Error& error) {
    return error.what();
  }
  static Transaction account(const std::string& id) {
    return {AddGuest{id, id, id, sha256(id)}, NameGuest{id, id, id, "hash"}};
  }

  // As another server would, which has not committed yet.
  void write_beside(const Transaction& transaction) {
    Script script;
    for (const Write& write : transaction) write.perform_on(script);
    other.run_all(script.statements);
  }
  // `ours` starts after `theirs`, and waits for it.
  Outcome race(const Transaction& theirs, const Transaction& ours) {
    other.run_script("BEGIN ISOLATION LEVEL READ COMMITTED");
    write_beside(theirs);
    auto outcome = std::async(std::launch::async, [&] { return commit(ours); });
    await_waiters(other, 1);
    other.run_script("COMMIT");
    return outcome.get();
  }
  // Runs `action` in the store's session when it adds a match, or when it commits one.
  void plant(const char* action, const char* when) {
    other.run_script(fmt::format(
        "CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {}; RETURN NULL; END';"
        "CREATE CONSTRAINT TRIGGER fault AFTER INSERT ON matches INITIALLY {}"
        " FOR EACH ROW EXECUTE FUNCTION fault()",
        action, when));
  }
  bool exists_once_readable(const char* match) {
    bool found = false;
    eventually([&] {
      found = store->reader().find_match(match).has_value();
      return true;
    });
    return found;
  }

  std::string url = testing::Postgres::empty_database();
  std::atomic<bool> displaced{false};
  std::unique_ptr<Store> store = open_postgres(url, [this] { displaced = true; });
  Connection other{url};
};

TEST_F(OnPostgres, OfTwoWritesThatExcludeEachOtherTheLaterConflicts) {
  const Secret one{sha256("one")};
  commit(account("a"));
  commit({AddGuest{"g", "g", "g", sha256("g")}, AddGuest{"h", "h", "h", sha256("h")},
          AddMatch{{"m"}}});
  const std::vector<std::pair<Write, Write>> cases{
      {Append{"m", {}, Seq{1}}, Append{"m", {}, Seq{1}}},
      {Finish{"m"}, Finish{"m"}},
      {SaveRating{"a", {"renju", {}, 1}}, SaveRating{"a", {"renju", {}, 0, 1}}},
      {SaveRating{"a", {"renju", {}, 2}}, SaveRating{"a", {"renju", {}, 1, 1}}},
      {NameGuest{"g", "N", "n", "hash"}, NameGuest{"h", "n", "n", "hash"}},
      {NameGuest{"h", "x", "x", "hash"}, NameGuest{"h", "y", "y"}},
      {SetPassword{"a", "hash", "new"}, AddToken{"a", "hash", sha256("late"), 9}},
      {DeletePlayer{"a"}, SaveRating{"a", {"freestyle", {}, 1}}},
      {AddSeek{{"s", "g", "print"}}, AddSeek{{"t", "g", "print"}}},
      {CloseSeek{"s", {}, Pairing{"m"}}, CloseSeek{"s", {}, Pairing{"n"}}},
      {AddNote{{"m", "n"}}, AddNote{{"m", "n"}}},
      {TakeNote{"m", "n"}, TakeNote{"m", "n"}},
      {PinSecret{"name", one}, PinSecret{"name", {}}},
      {SpendSecret{"name", one}, SpendSecret{"name", one}},
  };
  for (std::size_t i = 0; i < cases.size(); ++i)
    EXPECT_EQ(race({cases[i].first}, {cases[i].second}), conflict) << "case " << i;
}

TEST_F(OnPostgres, AnAppendOnItsWayLosesToARaisedEpoch) {
  commit({AddMatch{{"m"}}});
  other.run_script("BEGIN; UPDATE matches SET epoch = 1");
  auto outcome = std::async(std::launch::async, [&] { return commit({Append{"m", {}, Seq{1}}}); });
  await_waiters(other, 1);
  other.run_script("COMMIT");
  EXPECT_EQ(outcome.get(), conflict);
}

TEST_F(OnPostgres, AWriteThatWaitedSeesABanOrADeletion) {
  commit(account("a"));
  commit({AddMatch{{"m"}}, AddSeat{"m", Seat::first, "a"}});
  EXPECT_EQ(race({SetBanned{"a", true}}, {SaveBest{"a", {"7", 900}}}), committed);
  EXPECT_THAT(level_leaders(store->reader(), "7", 9), IsEmpty());
  EXPECT_EQ(race({DeletePlayer{"a"}}, {Finish{"m", {}, Shown::to_all}}), committed);
  EXPECT_THAT(history_of(store->reader(), "a", Shown::to_all, {.limit = 9}), IsEmpty());
}

TEST_F(OnPostgres, ADeadlockIsTriedAgain) {
  // Whichever session looks for the deadlock first fails. The gate makes the store's the last to
  // wait, so that it looks when there is one.
  Connection gate(url);
  gate.run_script("BEGIN; SELECT FROM players WHERE id = 'bot-2' FOR UPDATE");
  other.run_script("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL deadlock_timeout = '1min'");
  write_beside({SetSilenced{"bot-3"}});
  auto outcome = std::async(std::launch::async, [this] {
    return commit({SetSilenced{"bot-1", true}, SetSilenced{"bot-2"}, SetSilenced{"bot-3", true}});
  });
  await_waiters(gate, 1);
  const auto theirs = std::async(std::launch::async, [this] {
    write_beside({SetSilenced{"bot-1"}});
    other.run_script("COMMIT");
  });
  await_waiters(gate, 2);
  gate.run_script("COMMIT");
  EXPECT_EQ(outcome.get(), committed);
  EXPECT_TRUE(find_player(store->reader(), "bot-1")->silenced);
}

TEST_F(OnPostgres, AMatchIsReadAsItStoodAtOneMoment) {
  commit({AddMatch{{"m"}}});
  static_cast<void>(store->reader().find_match("m"));
  other.run_script("BEGIN; LOCK entries");
  write_beside({Append{"m", {}, Seq{1}}});
  auto read = std::async(std::launch::async, [&] { return store->reader().find_match("m"); });
  await_waiters(other, 1);
  other.run_script("COMMIT");
  const MatchRows match = read.get().value();
  EXPECT_EQ(match.entries.size(), number_of(match.head));
}

TEST_F(OnPostgres, AWriteThatIsTooLargeFailsAlone) {
  std::string key;
  for (int i = 0; i < 200; ++i) key += to_hex(sha256(key));
  const std::array batch{Transaction{AddSeekKey{"a", key}}, Transaction{AddMatch{{"m"}}}};
  EXPECT_THAT(store->commit(batch), ElementsAre(failed, committed));
}

TEST_F(OnPostgres, AnErrorThatIsNoConflictFailsTheWholeBatch) {
  plant("RAISE disk_full", "IMMEDIATE");
  const std::array batch{account("a"), Transaction{AddMatch{{"m"}}}};
  EXPECT_THAT(store->commit(batch), ElementsAre(failed, failed));
  EXPECT_EQ(commit(account("a")), committed);
}

TEST_F(OnPostgres, AConnectionLostBeforeTheCommitIsAFailure) {
  plant("PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)", "IMMEDIATE");
  EXPECT_EQ(commit({AddMatch{{"m"}}}), failed);
  EXPECT_FALSE(exists_once_readable("m"));
  EXPECT_EQ(commit({Probe{}}), committed);
}

TEST_F(OnPostgres, ACommitWithNoAnswerIsUnknownAndNothingIsReadUntilItIsSettled) {
  plant("PERFORM pg_advisory_xact_lock(1)", "DEFERRED");
  other.run_script("SELECT pg_advisory_lock(1)");
  EXPECT_EQ(commit({AddMatch{{"m"}}}), unknown);
  EXPECT_THROW(static_cast<void>(store->reader().find_match("m")), Error);
  // The old session waits to commit, and the new one for the old one's lock.
  await_waiters(other, 2);
  EXPECT_THROW(static_cast<void>(store->reader().find_match("m")), Error);
  other.run_script("SELECT pg_advisory_unlock(1)");
  EXPECT_TRUE(exists_once_readable("m"));
}

TEST_F(OnPostgres, AStoreThatLostItsConnectionGivesWayEvenToASuccessorThatHasGone) {
  other.run_script("UPDATE tenure SET id = DEFAULT");
  other.run_script("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'");
  eventually([this] { return displaced.load(); });
  EXPECT_EQ(commit({Probe{}}), failed);
  EXPECT_THROW(static_cast<void>(seekers(store->reader())), Error);
  EXPECT_EQ(complaint(), "opened");
}

TEST_F(OnPostgres, MigrationsThatStartTogetherRunOnce) {
  other.run_script("DROP SCHEMA inarow CASCADE");
  begin_and_migrate(other, embedded::postgres_migrations());
  auto second = std::async(std::launch::async, [this] {
    Connection connection(url);
    begin_and_migrate(connection, embedded::postgres_migrations());
    return connection.run("SELECT FROM players").size();
  });
  await_waiters(other, 1);
  other.run_script("COMMIT");
  EXPECT_EQ(second.get(), max_bot_level);
}

TEST_F(OnPostgres, ADatabaseThatIsNotOursToUseIsRefused) {
  store.reset();
  other.run_script("UPDATE inarow_version SET version = 1000");
  EXPECT_THAT(complaint(), HasSubstr("a newer server wrote it (store version 1000;"));
  other.run_script("DROP TABLE inarow_version");
  EXPECT_THAT(complaint(), HasSubstr("another program's"));
  other.run_script("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
  EXPECT_THAT(complaint("&dbname=latin"), HasSubstr("encoding is LATIN1"));
  other.run_script("DROP DATABASE latin");
  EXPECT_THAT(complaint("&dbname=absent"), HasSubstr("\"absent\" does not exist"));
}

TEST_F(OnPostgres, OwningTheSchemaIsAllTheRightsThatItNeeds) {
  store.reset();
  other.run_script(
      "DROP SCHEMA inarow CASCADE; CREATE ROLE player2 LOGIN PASSWORD 'the-password';"
      "CREATE SCHEMA inarow AUTHORIZATION player2");
  EXPECT_EQ(complaint("&user=player2"), "opened");
  other.run_script("DROP SCHEMA inarow CASCADE; DROP ROLE player2");
}

TEST(PostgresDamage, IsRememberedOnceItHasBeenReported) {
  const std::string url = testing::Postgres::empty_database();
  const auto store = open_postgres(url, [] { ADD_FAILURE(); });
  postgres::Connection(url).run_script(
      "CREATE FUNCTION rot() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE data_corrupted; END';"
      " CREATE TRIGGER rot BEFORE INSERT ON heartbeat EXECUTE FUNCTION rot()");
  EXPECT_FALSE(store->damaged());
  EXPECT_EQ(store->commit(std::array{Transaction{Heartbeat{}}}).at(0), Outcome::failed);
  EXPECT_TRUE(store->damaged());
}

}  // namespace
}  // namespace inarow::store::postgres
