#include "client-cli/terminal/canvas/text.hpp"

#include <gtest/gtest.h>

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/canvas/canvas.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/codec/refusal.hpp"
#include "tests/client-cli/terminal/speaking.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;
using Lines = std::vector<std::string>;

TEST(Text, IsMeasuredInColumns) {
  EXPECT_EQ(width_of("五子棋"), 6);
  EXPECT_EQ(width_of("🐉a"), 3);
  EXPECT_EQ(width_of("e\u0301"), 1);
}

TEST(Text, IsCutBetweenCharacters) {
  EXPECT_EQ(fit("五子棋高手", 7), "五子..");
  EXPECT_EQ(fit("five", 4), "five");
  EXPECT_EQ(fit("five", -3), "");
}

TEST(Text, WrapsAtSpacesAndAnywhereInChineseButNotBeforeAFullStop) {
  EXPECT_EQ(wrap("five in a row", 7), (Lines{"five in", "a row"}));
  EXPECT_EQ(wrap("abcdefgh", 3), (Lines{"abc", "def", "gh"}));
  EXPECT_EQ(wrap("连成五子。", 8), (Lines{"连成五", "子。"}));
}

TEST(Canvas, StripsControlsAndWhatTerminalsMeasureDifferently) {
  Canvas canvas({30, 1}, {});
  canvas.write({0, 0}, "a\x1b[2Jb\r\n\u009b\u202ec\xff👍🏽\u200d❤\ufe0f");
  EXPECT_EQ(canvas.text(), "a[2Jbc?👍❤\n");
}

TEST(Canvas, NeverHoldsHalfAWideCharacter) {
  Canvas canvas({5, 2}, {});
  canvas.write({0, 0}, "五子棋");
  canvas.write({0, 1}, "五子");
  canvas.write({1, 1}, "棋");
  EXPECT_EQ(canvas.text(), "五子\n 棋\n");
}

TEST(Locale, IsChineseOnlyWhereChineseCanBeShown) {
  EXPECT_EQ(locale_from("zh_CN.UTF-8", "zh_CN.UTF-8").language, Language::chinese);
  EXPECT_EQ(locale_from("zh_CN", "en_US.utf8").language, Language::chinese);
  EXPECT_EQ(locale_from("zh_CN.UTF-8", "C").language, Language::english);
  EXPECT_EQ(locale_from("de_DE.UTF-8", "de_DE.UTF-8").language, Language::english);
  EXPECT_TRUE(locale_from("C", "ja_JP.UTF-8").east_asian);
}

TEST(Phrase, AnArgumentIsNeverReadAsAPattern) {
  EXPECT_EQ(Phrase("{1} {0}", "{1} {0}")("{1}", 2), "2 {1}");
}

TEST(Refusal, IsTranslatedByReasonOrCode) {
  const Speaking chinese(Language::chinese);
  EXPECT_EQ(refusal_text({"forbidden", "Two threes.", "double_three"}), "禁手：三三。");
  for (const std::string_view code : code_names.all) {
    const bool names_detail =
        code == "bad_request" || code == "rate_limited" || code == "forbidden";
    EXPECT_EQ(refusal_text({std::string(code), "Detail.", "new_reason"}).ends_with("Detail."),
              names_detail)
        << code;
  }
}

TEST(Wording, ClocksShowTenthsOnlyAtTheEnd) {
  const Speaking english(Language::english);
  EXPECT_EQ(clock_text(299'999ms), "4:59");
  EXPECT_EQ(clock_text(7'350ms), "0:07.3");
  EXPECT_EQ(clock_text(90min), "1:30:00");
  EXPECT_EQ(clock_text(52h), "2d 4h");
  EXPECT_EQ(number_text(1'234'567), "1,234,567");
}

TEST(ClockFlag, ReadsAsPlayersWriteIt) {
  const auto fischer = [](int initial, int increment) {
    return Json{{"initial_ms", initial}, {"increment_ms", increment}};
  };
  EXPECT_EQ(parse_clock("5+3"), fischer(300'000, 3'000));
  EXPECT_EQ(parse_clock("0.5 + 0"), fischer(30'000, 0));
  EXPECT_EQ(parse_clock("90S+2s"), fischer(90'000, 2'000));
  EXPECT_EQ(parse_clock("10"), fischer(600'000, 0));
  EXPECT_EQ(parse_clock("30/move"), (Json{{"move_ms", 30'000}}));
  EXPECT_EQ(parse_clock("3 days"), (Json{{"days", 3}}));
  EXPECT_EQ(parse_clock("none"), Json());
  for (const auto* text : {"", "+3", "5+", "5+3+1", "-5", "nan", "5x", "3d+1", "5+3/move"}) {
    EXPECT_THROW(std::ignore = parse_clock(text), std::invalid_argument) << text;
  }
}

}  // namespace
}  // namespace inarow::terminal
