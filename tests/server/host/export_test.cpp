#include <fmt/core.h>

#include "server/host/matches/match_log.hpp"
#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"
#include "tests/support/whole_record.hpp"

namespace inarow::host {
namespace {

class Exporting : public Rig {
 protected:
  // One player places and takes back, then places h8 and resigns. A round is 0.3 kB of log or more.
  void play_long(int rounds) {
    black = &connect();
    match = black->ok({{"type", "create"}, {"game", "gomoku"}, {"opponent", "self"}})["match"]
                .get<std::string>();
    for (int i = 0; i < rounds; ++i) {
      ASSERT_EQ(black->act(match, "a1"), "ok");
      ASSERT_EQ(black->act(match, offer("takeback")), "ok");
    }
    ASSERT_EQ(black->act(match, "h8"), "ok");
    ASSERT_EQ(black->act(match, just("resign")), "ok");
  }

  OrRefusal<RecordPiece> first_piece() {
    OrRefusal<RecordPiece> first = fail(unavailable());
    host->exports().start(match, "", {}, *threads[0],
                          [&](auto piece) { first = std::move(piece); });
    settle();
    return first;
  }
};

TEST_F(Exporting, ThePiecesMakeTheWholeRecordAndNeedNoReader) {
  play_long(400);
  const auto rows = store.reader().find_match(match);
  std::vector<match::Entry> log;
  for (const auto& row : rows->entries)
    log.push_back(parse_entry(row.body, Seq(log.size() + 1), rows->seating));

  reader->paused = true;
  const std::string text = download(match).value();
  Json served = parse_json(text);
  EXPECT_EQ(text, to_text(served) + "\n");
  EXPECT_TRUE(match::take_signature(served)->fits);
  EXPECT_EQ(served, match::whole_record(match, log));
}

TEST_F(Exporting, NoMoreIsMadeThanHasBeenAskedFor) {
  play_long(400);
  const auto first = first_piece();
  EXPECT_LT(first->text.size(), 40'000U);
  EXPECT_TRUE(first->next);
  EXPECT_EQ(gauges().exports, 0);
}

TEST_F(Exporting, AddressesTakeTurns) {
  play_long(1);
  std::string order;
  for (const char* address : {"a", "a", "a", "b", "b", "c"}) {
    host->exports().start(match, address, {}, *threads[0],
                          [&order, address](const auto&) { order += address; });
  }
  settle();
  EXPECT_EQ(order, "abcaba");
}

TEST_F(Exporting, ALongRecordIsFinishedAndThenCountsAsSeveral) {
  play_long(2000);
  limits.rates = true;
  limits.records = {2, 1s};
  boot();
  const std::size_t counted = download(match, "a").value().size() / (std::size_t{256} * 1024);
  ASSERT_GE(counted, 2U);
  EXPECT_EQ(download(match, "a").error().retry_after, Millis{1000 * counted});
  EXPECT_TRUE(download(match, "b"));
}

TEST_F(Exporting, AConversionIsGivenOnlyWhatStands) {
  play_long(400);
  const auto actions = [](const Json& record) -> OrRefusal<std::string> {
    std::string text;
    for (const Json& entry : record["log"]) text += fmt::format("{} ", entry["seq"].get<int>());
    return text;
  };
  EXPECT_EQ(download(match, "", match::Conversion{"gomoku", actions}).value(), "1 801 802 ");
  EXPECT_EQ(download(match, "", match::Conversion{"match3", actions}).error().code,
            Code::bad_request);
}

TEST_F(Exporting, RunningOutOfMemoryFailsOneRecord) {
  play_long(1);
  const auto greedy = [](const Json&) -> OrRefusal<std::string> { throw std::bad_alloc(); };
  EXPECT_EQ(download(match, "", match::Conversion{"gomoku", greedy}).error().code,
            Code::unavailable);
  expect_verified(match);
}

TEST_F(Exporting, DamageLateInALogEndsItsRecordUnsigned) {
  play_long(400);
  store.file().run_script("UPDATE entries SET body = '{}' WHERE seq = 800");
  EXPECT_TRUE(first_piece());
  EXPECT_EQ(download(match).error().message, damaged_match().message);
}

}  // namespace
}  // namespace inarow::host
