// What any Store must do.
#include <gmock/gmock.h>

#include "server/store/features/heartbeat.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/retention.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/secrets.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/postgres.hpp"

namespace inarow::store {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class StoreContract : public ::testing::TestWithParam<std::string> {
 protected:
  std::unique_ptr<Store> open() {
    return url.empty() ? open_sqlite(folder.path()) : open_postgres(url, [] { ADD_FAILURE(); });
  }
  Outcome commit(Transaction transaction) {
    return store->commit(std::array{std::move(transaction)}).at(0);
  }
  void reopen() {
    store.reset();
    store = open();
  }
  static AddMatch match(const char* id, const char* key = "") {
    return {{id, Seat::second, "print"}, "gomoku", 1, {}, "player1", key};
  }
  static Append append(const char* id, unsigned seq, const char* body = "{}") {
    return {id, Epoch{0}, Seq{seq}, {body}};
  }
  void add_account(const std::string& id) {
    ASSERT_EQ(commit({AddGuest{id, id, id, sha256(id)}, NameGuest{id, id, id, "hash"}}),
              Outcome::committed);
  }

  testing::TemporaryFolder folder;
  std::string url = GetParam() == "Postgres" ? testing::Postgres::empty_database() : "";
  std::unique_ptr<Store> store = open();
};

INSTANTIATE_TEST_SUITE_P(, StoreContract, ::testing::Values("Sqlite", "Postgres"),
                         [](const auto& test) { return test.param; });

TEST_P(StoreContract, AnOpenLogComesInOrderInPiecesOfBoundedSize) {
  for (const unsigned length : {1U, 256U, 257U, 700U}) {
    const std::string id = std::to_string(length);
    const std::string other = id + "b";
    Transaction writes{match(id.c_str()), match(other.c_str())};
    std::vector<std::string> written;
    for (unsigned seq = 1; seq <= length; ++seq) {
      written.push_back(std::to_string(1000 + seq));
      writes.emplace_back(append(id.c_str(), seq, written.back().c_str()));
      writes.emplace_back(append(other.c_str(), seq));
    }
    ASSERT_EQ(commit(writes), Outcome::committed);

    const auto log = store->open_log(id);
    EXPECT_FALSE(log->finished);
    std::vector<std::string> read;
    while (const auto piece = log->next(38)) {
      ASSERT_LE(piece->size(), 10U);
      read.insert(read.end(), piece->begin(), piece->end());
    }
    EXPECT_EQ(read, written);
  }
  EXPECT_FALSE(store->open_log("none"));
}

TEST_P(StoreContract, WhatIsCommittedComesBackByteForByte) {
  const std::string awkward("'); DROP TABLE entries; --\0五", 30);
  const EntryRow entry{awkward, "player1", awkward};
  ASSERT_EQ(commit({AddGuest{"player1", awkward, "key", sha256("token")}, match("m", "key"),
                    Append{"m", Epoch{0}, Seq{1}, entry}, Heartbeat{Instant{Millis{42}}}}),
            Outcome::committed);
  reopen();
  EXPECT_EQ(find_bearer(store->reader(), sha256("token"))->player.name, awkward);
  EXPECT_THAT(store->reader().find_match("m")->entries, ElementsAre(entry));
  EXPECT_EQ(find_creation(store->reader(), "player1", "key")->seat, Seat::second);
  EXPECT_EQ(last_heartbeat(store->reader()), Instant{Millis{42}});
  EXPECT_FALSE(find_bearer(store->reader(), sha256("other")));
  EXPECT_FALSE(store->reader().find_match("M"));
  EXPECT_FALSE(find_creation(store->reader(), "player2", "key"));
}

TEST_P(StoreContract, KeysThatDifferInAnyByteAreDifferentKeys) {
  using namespace std::string_literals;
  const std::array keys{"a"s,         "a\0"s,  "a\0b"s,  "a\00100"s,
                        "a\1"s,       "a\\0"s, "a\xFF"s, "a\xED\xA0\x80"s,
                        "a\xE4\xBA"s, "A"s,    "a "s,    "a\U0010FFFF"s};
  for (const std::string& key : keys) {
    EXPECT_FALSE(store->reader().find_match(key));
    EXPECT_EQ(commit({AddMatch{{key}, "gomoku", 1, {}, "player1", key}}), Outcome::committed);
    EXPECT_EQ(find_creation(store->reader(), "player1", key).value().match, key);
  }
}

TEST_P(StoreContract, ABatchMayBeEmptyOrHuge) {
  EXPECT_THAT(store->commit({}), IsEmpty());
  const std::string body(2000, 'x');
  std::vector<Transaction> batch{{match("m")}};
  std::vector expected{Outcome::committed};
  for (unsigned seq = 1; seq <= 1000; ++seq) {
    batch.insert(
        batch.end(),
        {{append("m", seq, body.c_str())}, {append("m", seq)}, {append("m", seq + 1), match("m")}});
    expected.insert(expected.end(), {Outcome::committed, Outcome::conflict, Outcome::conflict});
  }
  EXPECT_EQ(store->commit(batch), expected);
  EXPECT_EQ(store->reader().find_match("m")->entries, std::vector(1000, EntryRow{body}));
}

TEST_P(StoreContract, ASecondServerIsRefused) {
  EXPECT_THAT([this] { open(); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("another server is using it")));
  EXPECT_EQ(commit({Probe{}}), Outcome::committed);
}

TEST_P(StoreContract, AnAppendMustFollowTheHeadAtTheRightEpoch) {
  commit({match("m"), append("m", 1)});
  EXPECT_EQ(commit({append("m", 1)}), Outcome::conflict);
  EXPECT_EQ(commit({append("m", 3)}), Outcome::conflict);
  EXPECT_EQ(commit({Append{"m", Epoch{1}, Seq{2}}}), Outcome::conflict);
  EXPECT_EQ(commit({append("other", 1)}), Outcome::conflict);
  EXPECT_EQ(commit({append("m", 2)}), Outcome::committed);
}

TEST_P(StoreContract, AConflictUndoesItsOwnTransactionAndNoOther) {
  const std::array batch{Transaction{match("a", "key")}, Transaction{match("b"), match("c", "key")},
                         Transaction{match("d")}};
  EXPECT_THAT(store->commit(batch),
              ElementsAre(Outcome::committed, Outcome::conflict, Outcome::committed));
  EXPECT_THAT(unfinished_matches(store->reader()), ElementsAre("a", "d"));
}

TEST_P(StoreContract, APlayersOpenMatchesAreListedOnceNewestFirst) {
  for (const char* id : {"z", "a", "m", "q"})
    commit({match(id), AddSeat{id, Seat::first, "player1"}});
  commit({AddSeat{"a", Seat::second, "player1"}, Finish{"m"}, SetAside{"q"}});
  EXPECT_THAT(open_matches_of(store->reader(), "player1"), ElementsAre("a", "z"));
  EXPECT_THAT(open_matches_of(store->reader(), "player2"), IsEmpty());
  EXPECT_THAT(unfinished_matches(store->reader()), ElementsAre("z", "a", "q"));
}

TEST_P(StoreContract, ASecretIsNeverReplacedAndIsSpentOnce) {
  const Secret one{sha256("one")};
  const Secret two{sha256("two")};
  EXPECT_EQ(commit({PinSecret{"name", one}}), Outcome::committed);
  EXPECT_EQ(commit({PinSecret{"name", two}}), Outcome::conflict);
  EXPECT_EQ(find_secret(store->reader(), "name"), one);
  EXPECT_EQ(commit({SpendSecret{"name", two}}), Outcome::conflict);
  EXPECT_EQ(commit({SpendSecret{"name", one}}), Outcome::committed);
  EXPECT_EQ(commit({SpendSecret{"name", one}}), Outcome::conflict);
}

TEST_P(StoreContract, ScoreAndStarsEachOnlyRise) {
  commit({SaveBest{"player1", {"7", 900, 0}}, SaveBest{"player1", {"7", 500, 2}}});
  EXPECT_THAT(bests_of(store->reader(), "player1"), ElementsAre(Best{"7", 900, 2}));
}

TEST_P(StoreContract, ARatingMustFollowTheOneThatWasRead) {
  add_account("player1");
  const RatingRow first{"renju", {1662.3, 290.3, 0.0599}, 1};
  EXPECT_EQ(commit({SaveRating{"player1", {"renju", {}, 1, 1}}}), Outcome::conflict);
  EXPECT_EQ(commit({SaveRating{"player1", first}}), Outcome::committed);
  EXPECT_EQ(commit({SaveRating{"player1", {"renju", {}, 0, 1}}}), Outcome::conflict);
  EXPECT_EQ(commit({SaveRating{"nobody", first}}), Outcome::conflict);
  EXPECT_THAT(ratings_of(store->reader(), "player1"), ElementsAre(first));
}

TEST_P(StoreContract, ARatingIsRankedExactlyWhileItIsNotProvisional) {
  const std::map<std::string, rating::Rating> ratings{
      {"a", {1400, 60}}, {"b", {1900, 300}}, {"c", {1600, 110}}, {"d", {1500, 200}}};
  for (const auto& [id, rating] : ratings) {
    add_account(id);
    commit({SaveRating{id, {"renju", rating, 1}}});
  }
  const std::map<int, std::string> order_by_day{{0, "ca"}, {1, "a"}, {78, "a"}, {79, ""}};
  for (const auto& [day, order] : order_by_day) {
    const Instant now{std::chrono::days{day}};
    std::string leaders;
    for (const Leader& leader : rating_leaders(store->reader(), "renju", now, 3))
      leaders += leader.player.id;
    EXPECT_EQ(leaders, order);
    for (const auto& [id, rating] : ratings) {
      const auto rank = rating_rank(store->reader(), id, "renju", now);
      EXPECT_EQ(rank.has_value(), !rested(rating, day).provisional());
      EXPECT_EQ(rank.value_or(0), static_cast<std::int64_t>(order.find(id) + 1));
    }
  }
}

TEST_P(StoreContract, ANameHasOneAccountAndAGuestOneAccount) {
  add_account("player1");
  commit({AddGuest{"guest", "guest", "guest", sha256("guest")}});
  EXPECT_EQ(commit({NameGuest{"guest", "Player1", "player1", "hash"}}), Outcome::conflict);
  EXPECT_EQ(commit({AddGuest{"other", "Player1", "player1"}}), Outcome::conflict);
  EXPECT_EQ(commit({NameGuest{"player1", "free", "free", "hash"}}), Outcome::conflict);
}

TEST_P(StoreContract, ALoginCountsOnlyUnderThePasswordThatItChecked) {
  add_account("player1");
  commit({SetPassword{"player1", "hash", "new"}});
  EXPECT_EQ(commit({AddToken{"player1", "hash", sha256("late"), 2}}), Outcome::conflict);
  EXPECT_EQ(commit({SetPassword{"player1", "hash", "newer"}}), Outcome::conflict);
  commit({AddToken{"player1", "new", sha256("2"), 2}, AddToken{"player1", "new", sha256("3"), 2}});
  EXPECT_THAT(tokens_of(store->reader(), "player1"),
              ::testing::UnorderedElementsAre(sha256("2"), sha256("3")));
}

TEST_P(StoreContract, AForgottenMatchGoesAtOnceAndItsLogInBatchesBySize) {
  const std::string body(100'000 - TrimLogs::entry_bytes, 'x');
  Transaction old{match("old"), match("kept"), append("kept", 1, "first")};
  for (unsigned seq = 1; seq <= 30; ++seq) old.emplace_back(append("old", seq, body.c_str()));
  old.emplace_back(Finish{"old"});
  ASSERT_EQ(commit(old), Outcome::committed);
  commit({ForgetMatches{Instant{Millis{1}}, 10}});
  EXPECT_FALSE(store->reader().find_match("old"));
  for (unsigned batch = 0; batch < 3; ++batch) {
    reopen();
    EXPECT_TRUE(has_logs_to_trim(store->reader()));
    ASSERT_EQ(commit({TrimLogs{1'000'000}, append("kept", batch + 2)}), Outcome::committed);
  }
  EXPECT_FALSE(has_logs_to_trim(store->reader()));
  EXPECT_EQ(store->reader().find_match("kept")->entries.size(), 4);
}

TEST_P(StoreContract, NotesComeOldestFirstAndEachIsTakenOnce) {
  const Note first{"z", "m", "1"};
  const Note second{"a", "m", "2"};
  const Note third{"z", "b", "3"};
  commit({match("a"), match("z"), match("damaged"), SetAside{"damaged"}});
  commit({AddNote{{"damaged", "m"}}, AddNote{{"nobody", "m"}}});
  commit({AddNote{first}, AddNote{second}, AddNote{third}});
  EXPECT_EQ(commit({AddNote{{"z", "m", "again"}}}), Outcome::conflict);
  EXPECT_THAT(notes(store->reader(), 2), ElementsAre(first, second));
  EXPECT_EQ(commit({TakeNote{"z", "m"}}), Outcome::committed);
  EXPECT_EQ(commit({TakeNote{"z", "m"}}), Outcome::conflict);
  EXPECT_THAT(notes(store->reader(), 9), ElementsAre(second, third));
}

TEST_P(StoreContract, AMatchIsKeptUntilItsNoteIsTakenAndHoldsUpNoOther) {
  const Instant noon{std::chrono::hours{12}};
  const ForgetMatches forget{noon + Millis{1}, 1};
  commit({match("parent"), match("m"), Finish{"m"}, AddNote{{"parent", "m"}}});
  commit({match("n"), Finish{"n", noon}, AddNote{{"gone", "n"}}});
  EXPECT_EQ(oldest_result(store->reader()), noon);
  commit({forget, forget});
  EXPECT_TRUE(store->reader().find_match("m"));
  EXPECT_FALSE(store->reader().find_match("n"));
  EXPECT_FALSE(oldest_result(store->reader()));
  commit({TakeNote{"parent", "m"}, forget});
  EXPECT_FALSE(store->reader().find_match("m"));
}

TEST_P(StoreContract, ADeletedPlayersNextSecretGoesWithThem) {
  add_account("player1");
  ASSERT_EQ(commit({PinSecret{"player:player1", {}}, DeletePlayer{"player1"}}), Outcome::committed);
  EXPECT_FALSE(find_secret(store->reader(), "player:player1"));
}

TEST_P(StoreContract, OnlyAGuestWithNoSeatNoBanAndNoRecentVisitCanBeForgotten) {
  const Instant noon{std::chrono::hours{12}};
  for (const std::string id : {"idle", "seated", "banned", "back"})
    commit({AddGuest{id, id, id, sha256(id)}, PinSecret{"player:" + id, {}}});
  add_account("account");
  commit({match("m"), AddSeat{"m", Seat::first, "seated"}, SetBanned{"banned", true},
          SeeGuest{"back", noon}});
  EXPECT_THAT(idle_guests(store->reader(), noon, 9), ElementsAre("idle"));
  for (const char* id : {"seated", "banned", "back", "account"})
    EXPECT_EQ(commit({ForgetGuest{id, noon}}), Outcome::conflict) << id;
  EXPECT_EQ(commit({ForgetGuest{"idle", noon}}), Outcome::committed);
  EXPECT_FALSE(find_player(store->reader(), "idle"));
  EXPECT_FALSE(find_secret(store->reader(), "player:idle"));
  EXPECT_THAT(tokens_of(store->reader(), "idle"), IsEmpty());
}

TEST_P(StoreContract, ASeekClosesOnceAndIsForgottenWithItsKey) {
  const Instant noon{std::chrono::hours{12}};
  commit({AddSeek{{"s", "player1", "print"}}, AddSeekKey{"player1", "key", "s"}});
  EXPECT_EQ(commit({AddSeek{{"twin", "player1", "print"}}}), Outcome::conflict);
  EXPECT_EQ(commit({CloseSeek{"s", noon, Pairing{"m", Seat::second, "player2"}}}),
            Outcome::committed);
  EXPECT_EQ(commit({CloseSeek{"s", noon, Pairing{"n"}}}), Outcome::conflict);
  commit({AddSeek{{"t", "player1", "print"}, noon}});
  EXPECT_EQ(find_seek_by_key(store->reader(), "player1", "key").value().pairing->match, "m");
  commit({AddSeek{{"u", "player2", "print"}, noon + Millis{1}}});
  EXPECT_EQ(commit({AddSeekKey{"player1", "key", "t"}}), Outcome::committed);
}

}  // namespace
}  // namespace inarow::store
