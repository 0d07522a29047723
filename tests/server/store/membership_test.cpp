#include "server/store/features/cluster.hpp"
#include "server/store/features/heartbeat.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/store.hpp"

#include <gmock/gmock.h>

#include "server/store/postgres/postgres_store.hpp"
#include "tests/support/postgres.hpp"

namespace inarow::store {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

constexpr Millis long_term = std::chrono::minutes{10};

Instant at_second(int second) { return Instant{std::chrono::seconds{second}}; }

struct Enrolled {
  Enrolled(const std::string& url, int number)
      : store(open_postgres(url, [] {}, {Node{number}, {sha256(std::to_string(number))}})) {
    roll().register_node(at_second(number), long_term);
  }

  [[nodiscard]] Membership& roll() const { return *store->membership(); }
  [[nodiscard]] std::optional<Roster> renew(int second = 0) const {
    return roll().renew(at_second(second), long_term, true);
  }
  Outcome commit(Transaction transaction) {
    return store->commit(std::array{std::move(transaction)}).at(0);
  }
  [[nodiscard]] MatchRows match() const { return store->reader().find_match("m").value(); }

  std::unique_ptr<Store> store;
};

class Leases : public ::testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(one.commit({AddMatch{{"m"}}}), Outcome::committed); }
  void expire(int node) { sql.run("UPDATE leases SET expires_at = now() WHERE node = $1", node); }

  std::string url = testing::Postgres::empty_database();
  Enrolled one{url, 1};
  Enrolled two{url, 2};
  postgres::Connection sql{url};
};

TEST_F(Leases, AMatchIsItsMakersForAsLongAsTheLeaseHolds) {
  // A node that may have died with the bus must not pass for one that still hears it.
  sql.run("UPDATE leases SET heard_at = now() - interval '2 s'");
  EXPECT_THAT(two.renew().value().members,
              ElementsAre(Member{Node{1}, true, false}, Member{Node{2}, true, true}));
  EXPECT_THAT(two.roll().adopt(9), IsEmpty());
  EXPECT_EQ(two.roll().find_owner("m").value().node, Node{1});
  EXPECT_THAT(one.roll().owned(), ElementsAre("m"));
  EXPECT_FALSE(two.roll().find_owner("absent"));
  EXPECT_EQ(one.roll().key(), two.roll().key());
}

TEST_F(Leases, ANodeWhoseLeaseHasRunOutCommitsNothingAndItsOldEpochStaysShut) {
  ASSERT_TRUE(one.renew(50));
  expire(1);
  EXPECT_EQ(one.commit({Append{"m", {}, Seq{1}}}), Outcome::failed);
  EXPECT_EQ(one.commit({AddGuest{"g", "g", "g"}}), Outcome::failed);
  EXPECT_FALSE(one.renew());
  EXPECT_THROW(static_cast<void>(one.roll().adopt(9)), Error);
  EXPECT_TRUE(two.renew().value().orphans);
  EXPECT_THAT(two.roll().adopt(9), ElementsAre("m"));
  EXPECT_EQ(two.match().down_since, at_second(50));
  EXPECT_FALSE(two.renew().value().orphans);

  one.roll().register_node({}, long_term);
  EXPECT_EQ(one.commit({Append{"m", {}, Seq{1}}}), Outcome::conflict);
  EXPECT_EQ(two.commit({Append{"m", Epoch{1}, Seq{1}}}), Outcome::committed);
  EXPECT_EQ(two.match().down_since, std::nullopt);
}

TEST_F(Leases, ADowntimeOutlivesAnOwnerThatWroteNothing) {
  one.roll().hand_over(at_second(50));
  EXPECT_EQ(two.commit({ClaimMatch{"m"}}), Outcome::committed);
  EXPECT_EQ(one.commit({ClaimMatch{"m"}}), Outcome::conflict);
  two.roll().hand_over(at_second(900));
  const Enrolled three(url, 3);
  EXPECT_THAT(three.roll().adopt(9), ElementsAre("m"));
  EXPECT_EQ(three.match().down_since, at_second(50));
  EXPECT_EQ(three.match().owner, Node{3});
}

TEST_F(Leases, ABatchThatIsStuckIsEndedBeforeItsLease) {
  postgres::Connection stuck(url);
  stuck.run("SELECT pg_advisory_lock($1)", Node{7});
  sql.run("INSERT INTO leases (node, expires_at, alive_at) VALUES (7, now() + '1 h', 0)");
  stuck.run_script("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT hold_lease(7)");
  expire(7);
  EXPECT_EQ(two.renew().value().members.size(), 3U);
  sql.run("SELECT pg_advisory_lock($1)", Node{7});
  EXPECT_THROW(stuck.run_script("COMMIT"), Error);
  EXPECT_EQ(two.renew().value().members.size(), 2U);
}

TEST_F(Leases, AWriteThatMustWaitForAnotherNodeConflictsAlone) {
  sql.run_script("BEGIN; SELECT FROM players WHERE id = 'bot-1' FOR UPDATE");
  const std::array batch{Transaction{SetBanned{"bot-1"}}, Transaction{Append{"m", {}, Seq{1}}}};
  EXPECT_THAT(one.store->commit(batch), ElementsAre(Outcome::conflict, Outcome::committed));
}

TEST_F(Leases, ANodeOutlivesAMigrationThatAddsAColumn) {
  const auto read = [this] { return ratings_of(one.store->reader(), "a"); };
  EXPECT_THAT(read(), IsEmpty());
  sql.run_script("ALTER TABLE ratings ADD extra bigint");
  EXPECT_THROW(read(), Error);
  EXPECT_THAT(read(), IsEmpty());
}

TEST_F(Leases, EachChangeOfAnotherNodeIsReadOnceEvenIfItCommitsLate) {
  const auto of = [](const char* player) { return Field(&RecordChange::player, player); };
  sql.run_script("BEGIN; INSERT INTO changes (node, player, reason) VALUES (9, 'slow', 0)");
  one.commit({RecordChange{"quick"}});
  two.commit({RecordChange{"own"}});
  EXPECT_THAT(two.roll().new_changes().noted, ElementsAre(of("quick")));
  sql.run_script("COMMIT");
  EXPECT_THAT(two.roll().new_changes().noted, ElementsAre(of("slow")));
  EXPECT_THAT(two.roll().new_changes().noted, IsEmpty());

  sql.run("UPDATE changes SET at = now() - interval '11 minutes' WHERE player = 'slow'");
  ASSERT_TRUE(one.renew());
  EXPECT_EQ(sql.run("SELECT FROM changes").size(), 2);
}

TEST_F(Leases, ALoneServerAndAClusterTakeTurns) {
  const auto open_alone = [this] { return open_postgres(url, [] {}); };
  EXPECT_THAT(open_alone, ThrowsMessage<Error>(HasSubstr("another server is using it")));
  ASSERT_TRUE(one.renew(50) && two.renew(60));
  one.store.reset();
  two.store.reset();
  auto alone = open_alone();
  EXPECT_EQ(last_heartbeat(alone->reader()), at_second(50));
  EXPECT_EQ(alone->reader().find_match("m").value().owner, Node{});
  EXPECT_THAT([this] { return Enrolled(url, 3); },
              ThrowsMessage<Error>(HasSubstr("without --nats")));
  EXPECT_THAT(alone->commit(std::array{Transaction{Heartbeat{at_second(70)}}}),
              ElementsAre(Outcome::committed));
  alone.reset();
  const Enrolled three(url, 3);
  EXPECT_THAT(three.roll().adopt(9), ElementsAre("m"));
  EXPECT_EQ(three.match().down_since, at_second(70));
}

}  // namespace
}  // namespace inarow::store
