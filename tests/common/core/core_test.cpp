#include <gtest/gtest.h>

#include "common/core/digest.hpp"
#include "common/core/point.hpp"
#include "common/core/text.hpp"
#include "common/core/time.hpp"

namespace inarow {
namespace {

TEST(Point, CountsFromTheBottomLeftAndKeepsTheLetterI) {
  EXPECT_EQ(parse_point("a1"), (Point{0, 0}));
  EXPECT_EQ(parse_point("i9"), (Point{8, 8}));
  EXPECT_EQ(parse_point("T20"), (Point{19, 19}));
  EXPECT_EQ(to_string(Point{9, 11}), "j12");
}

TEST(Point, IsALetterAndOneOrTwoDigits) {
  for (const auto* text : {"", "h", "8", "8h", "h-1", "h100", "hh8", "h8 ", "é1"}) {
    EXPECT_FALSE(parse_point(text)) << text;
  }
}

TEST(Digest, MatchesThePublishedSha256Vector) {
  EXPECT_EQ(to_hex(sha256("abc")),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Digest, HexReadsBackOnlyWhenWhole) {
  const auto bytes = sha256("abc");
  EXPECT_EQ(parse_hex32(to_hex(bytes)), bytes);
  EXPECT_FALSE(parse_hex32(to_hex(bytes).substr(2)));
  EXPECT_FALSE(parse_hex32(std::string(62, '0') + "zz"));
}

TEST(Text, ControlsAndBrokenBytesAreReplacedAndTheRestIsKept) {
  EXPECT_EQ(printable("五子 👩‍🚀"), "五子 👩‍🚀");
  EXPECT_EQ(printable("a\x1b[2J\n\xff\u009b"), "a\uFFFD[2J\uFFFD\uFFFD\uFFFD");
}

TEST(Text, AnExcerptIsCutBetweenCodePoints) {
  EXPECT_EQ(excerpt("五子棋", 2), "五子...");
  EXPECT_EQ(excerpt("五子棋", 3), "五子棋");
}

TEST(Day, EndsAtMidnightUtc) {
  const Instant midnight{Millis{1'798'156'800'000}};
  EXPECT_EQ(to_string(day_of(midnight)), "2026-12-25");
  EXPECT_EQ(to_string(day_of(midnight - Millis{1})), "2026-12-24");
}

}  // namespace
}  // namespace inarow
