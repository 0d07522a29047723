#include <gtest/gtest.h>

#include <numeric>

#include "common/match3/deal.hpp"

namespace inarow::match3 {
namespace {

// The values in these tests are the test vectors of docs/clients/fairness.md.
Secret counting_secret() {
  Secret secret;
  std::iota(secret.bytes.begin(), secret.bytes.end(), 0);
  return secret;
}

Key vector_key() { return derive_key(counting_secret(), {"north", "南"}); }

TEST(Match3Fairness, CommitmentAndKeysAreAsDocumented) {
  EXPECT_EQ(commitment_to(counting_secret()),
            "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  EXPECT_EQ(to_hex(vector_key().bytes),
            "00ed09d3f0a10263aaa67b4f6f3cfcca5374e444defb874434ea0df6fd9d0ab1");
  EXPECT_EQ(to_hex(derive_key(counting_secret()).bytes),
            "091b39b6ef5b9a129f010d3901d032124cdbc86bdf111e9c451b0a5709deacd3");
  EXPECT_EQ(to_hex(seeded_key("practice").bytes),
            "57f6ecd92616b0ed3251da389bd35e5f682f245829997f1d76025d2365bbd374");
}

TEST(Match3Fairness, DrawsAreAsDocumented) {
  RandomStreams streams(vector_key(), {});
  for (const int expected : {2, 5, 5, 2, 1, 4, 4, 5, 1, 6}) {
    EXPECT_EQ(1 + streams.refill(2, 6), expected);
  }
  EXPECT_EQ(streams.bonus(25), 24);
  EXPECT_EQ(streams.bonus(2), 0);
}

TEST(Match3Fairness, DealAndReshuffleAreAsDocumented) {
  RandomStreams streams(vector_key(), {});

  const Board board = deal(Board(5, 5), 6, streams);

  EXPECT_EQ(to_string(board), "5 1 1 6 5/1 2 3 2 3/4 3 6 1 1/1 2 1 5 5/5 4 6 5 5");
  EXPECT_EQ(to_string(reshuffle(board, 6, streams)),
            "2 2 5 1 6/3 1 5 1 4/6 5 1 5 1/5 1 2 5 6/5 3 3 1 4");
  EXPECT_EQ(streams.cursors().shuffle, 216);
}

TEST(Match3Fairness, AStreamGoesOnFromItsCursorWhateverTheOthersHaveDrawn) {
  RandomStreams unbroken(vector_key(), {});
  Cursors cursors;
  for (int index = 0; index < 40; ++index) {
    RandomStreams resumed(vector_key(), cursors);
    static_cast<void>(resumed.refill(4, 6) + resumed.shuffle(6));
    EXPECT_EQ(resumed.refill(3, 1000), unbroken.refill(3, 1000));
    cursors = resumed.cursors();
  }
}

TEST(Match3Fairness, NoncesCannotBeRunTogetherOrChangeSeats) {
  const auto key = [](const char* first, const char* second) {
    return derive_key(counting_secret(), {first, second}).bytes;
  };

  EXPECT_NE(key("ab", "c"), key("a", "bc"));
  EXPECT_NE(key("a:", "b"), key("a", ":b"));
  EXPECT_NE(key("a", ""), key("", "a"));
}

TEST(Match3Fairness, ColoursComeEquallyOften) {
  RandomStreams streams(vector_key(), {});
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(streams.refill(i % max_side, 7));

  // Four standard deviations.
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 370);
}

}  // namespace
}  // namespace inarow::match3
