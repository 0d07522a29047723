// What any Store must do.
#include <gmock/gmock.h>

#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::store {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class StoreContract : public ::testing::Test {
 protected:
  Outcome commit(Transaction transaction) {
    return store->commit(std::array{std::move(transaction)}).at(0);
  }
  void reopen() {
    store.reset();
    store = open_sqlite(folder.path());
  }
  static AddMatch match(const char* id, const char* key = "") {
    return {{id, Seat::second, "print"}, "gomoku", 1, {}, "player1", key};
  }
  static Append append(const char* id, unsigned seq, const char* body = "{}") {
    return {id, Epoch{0}, Seq{seq}, {body}};
  }

  testing::TemporaryFolder folder;
  std::unique_ptr<Store> store = open_sqlite(folder.path());
};

TEST_F(StoreContract, WhatIsCommittedComesBackByteForByte) {
  const std::string awkward("'); DROP TABLE entries; --\0五", 30);
  const EntryRow entry{awkward, "player1", awkward};
  ASSERT_EQ(commit({AddPlayer{{"player1", awkward}, sha256("token")}, match("m", "key"),
                    Append{"m", Epoch{0}, Seq{1}, entry}, Heartbeat{Instant{Millis{42}}}}),
            Outcome::committed);
  reopen();
  EXPECT_EQ(store->find_player(sha256("token"))->name, awkward);
  EXPECT_THAT(store->find_match("m")->entries, ElementsAre(entry));
  EXPECT_EQ(store->find_creation("player1", "key")->seat, Seat::second);
  EXPECT_EQ(store->last_heartbeat(), Instant{Millis{42}});
  EXPECT_FALSE(store->find_player(sha256("other")));
  EXPECT_FALSE(store->find_match("M"));
  EXPECT_FALSE(store->find_creation("player2", "key"));
}

TEST_F(StoreContract, AnAppendMustFollowTheHeadAtTheRightEpoch) {
  commit({match("m"), append("m", 1)});
  EXPECT_EQ(commit({append("m", 1)}), Outcome::conflict);
  EXPECT_EQ(commit({append("m", 3)}), Outcome::conflict);
  EXPECT_EQ(commit({Append{"m", Epoch{1}, Seq{2}}}), Outcome::conflict);
  EXPECT_EQ(commit({append("other", 1)}), Outcome::conflict);
  EXPECT_EQ(commit({append("m", 2)}), Outcome::committed);
}

TEST_F(StoreContract, AConflictUndoesItsOwnTransactionAndNoOther) {
  const std::array batch{Transaction{match("a", "key")}, Transaction{match("b"), match("c", "key")},
                         Transaction{match("d")}};
  EXPECT_THAT(store->commit(batch),
              ElementsAre(Outcome::committed, Outcome::conflict, Outcome::committed));
  EXPECT_THAT(store->unfinished_matches(), ElementsAre("a", "d"));
}

TEST_F(StoreContract, APlayersOpenMatchesAreListedOnceNewestFirst) {
  for (const char* id : {"z", "a", "m", "q"})
    commit({match(id), AddSeat{id, Seat::first, "player1"}});
  commit({AddSeat{"a", Seat::second, "player1"}, Finish{"m"}, SetAside{"q"}});
  EXPECT_THAT(store->open_matches_of("player1"), ElementsAre("a", "z"));
  EXPECT_THAT(store->open_matches_of("player2"), IsEmpty());
  EXPECT_THAT(store->unfinished_matches(), ElementsAre("z", "a", "q"));
}

TEST_F(StoreContract, ASecretIsNeverReplacedAndIsSpentOnce) {
  const Secret one{sha256("one")};
  const Secret two{sha256("two")};
  EXPECT_EQ(commit({PinSecret{"name", one}}), Outcome::committed);
  EXPECT_EQ(commit({PinSecret{"name", two}}), Outcome::conflict);
  EXPECT_EQ(store->find_secret("name"), one);
  EXPECT_EQ(commit({SpendSecret{"name", two}}), Outcome::conflict);
  EXPECT_EQ(commit({SpendSecret{"name", one}}), Outcome::committed);
  EXPECT_EQ(commit({SpendSecret{"name", one}}), Outcome::conflict);
}

TEST_F(StoreContract, ScoreAndStarsEachOnlyRise) {
  commit({SaveBest{"player1", {"7", 900, 0}}, SaveBest{"player1", {"7", 500, 2}}});
  EXPECT_THAT(store->bests_of("player1"), ElementsAre(Best{"7", 900, 2}));
}

}  // namespace
}  // namespace inarow::store
