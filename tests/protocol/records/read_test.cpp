#include <fmt/core.h>

#include "protocol/records/formats/gzip.hpp"
#include "protocol/records/formats/words.hpp"
#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

// The game h8 a1 j12, which no flip or turn of the board maps onto itself.
const std::vector<std::string> one_game_in_each_format{
    "h8a1j12\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,0\n10,4,0\n-1\n",
    "(;GM[4]SZ[15]\n;B[hh];W[ao]\n;B[jd])\n",
    "<database>\n<games>\n<game>\n<move>h8 a1\nj12</move></game></games></database>\n",
    "[Site \"PlayOK\"]\n\n1. h8 a1 2.\nj12 *\n",
    R"({"format":"inarow-record","version":1,"game":"gomoku","options":{},
        "position":{"moves":["h8","a1","j12"]}})"};

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  while (!text.empty()) changed.append(take_line(text)).append(end);
  return changed;
}

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(Orientation, EveryFormatIsReadWithRowOneAtTheBottom) {
  for (const auto& text : one_game_in_each_format) {
    EXPECT_THAT(game_in(text).moves,
                ElementsAre(Move{Point{7, 7}}, Move{Point{0, 0}}, Move{Point{9, 11}}))
        << text;
  }
}

TEST(Orientation, EveryFormatIsWrittenFromItsOwnCorner) {
  GameRecord game{.moves = {{Point{0, 0}}, {Point{9, 11}}}};

  EXPECT_EQ(write_game(game, Format::moves).value(), "a1 j12\n");
  EXPECT_THAT(*write_game(game, Format::psq), HasSubstr("\r\n1,15,0\r\n10,4,0\r\n"));
  EXPECT_THAT(*write_game(game, Format::sgf), HasSubstr(";B[ao];W[jd]"));
  EXPECT_THAT(*write_game(game, Format::rif), HasSubstr("<move>a1 j12</move>"));
  EXPECT_THAT(*write_game(game, Format::json), HasSubstr(R"("moves":["a1","j12"])"));

  game.size = 20;
  EXPECT_THAT(*write_game(game, Format::psq), HasSubstr("\r\n1,20,0\r\n10,9,0\r\n"));
  EXPECT_THAT(*write_game(game, Format::sgf), HasSubstr(";B[at];W[ji]"));
}

TEST(Reading, AFileAsPeopleSaveItReadsLikeACleanOne) {
  for (const auto& text : one_game_in_each_format) {
    for (const auto& saved :
         {with_line_ends(text, "\r\n"), with_line_ends(text, "\r"), with_line_ends(text, " \t\n\n"),
          "\xEF\xBB\xBF" + text, "\n\n  " + text, text + "\x1A", "```\n" + text + "\n```\n",
          "\xFF\xFE" + as_utf16(text, false), "\xFE\xFF" + as_utf16(text, true)}) {
      EXPECT_EQ(game_in(saved), game_in(text)) << saved;
    }
  }
}

TEST(Reading, CaseDoesNotMatterOutsideXmlAndJson) {
  for (const auto* text :
       {"H8A1J12", "PISKVORKY 15X15, 0:0, 0\n8,8\n1,15\n10,4", "(;b[HH];w[AO];b[JD])",
        "[SITE \"PLAYOK\"]\n1. H8 A1 2. J12 WHITE 3. -- *"}) {
    EXPECT_THAT(moves_in(text), ElementsAre("h8 a1 j12")) << text;
  }
}

TEST(Reading, AHeadingMayStandAboveTheGame) {
  EXPECT_THAT(moves_in("From the final (round 2):\n\n(;B[hh])\nWell played :)"), ElementsAre("h8"));
}

TEST(Reading, WhatIsNoRecordIsRefusedByName) {
  EXPECT_EQ(fault_in(" \n", {"a.sgf"}), "a.sgf holds no games.");
  EXPECT_THAT(fault_in("\nShopping list", {"a.txt"}),
              StartsWith("a.txt, line 2: 'Shopping list' is not how psq"));
  EXPECT_THAT(fault_in({"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16}), HasSubstr("binary data"));
  EXPECT_THAT(fault_in("<html></html>"), HasSubstr("its root is <html>"));
  EXPECT_THAT(fault_in("{}"), HasSubstr("not a game record"));
}

TEST(Reading, AnotherFormatIsNamedAndNeverQuotedAsGibberish) {
  EXPECT_THAT(fault_in("\3\x70\x61\x7F"), HasSubstr("a .pos file"));
  EXPECT_THAT(fault_in("PK\3\4abc"), HasSubstr("a zip archive"));
  EXPECT_THAT(fault_in("{[C5][\xBC\xD7];B(H,8)}"), HasSubstr("Chinese computer games"));
  EXPECT_THAT(fault_in("one.exe\ntwo.exe\n9,9,0\n"), HasSubstr("a .rec file"));
  EXPECT_THAT(fault_in("0,0, -1,2\n"), HasSubstr("points as numbers"));
  EXPECT_THAT(fault_in("<!DOCTYPE html><html><br></html>"), HasSubstr("its root is <html>"));
  EXPECT_THAT(fault_in("\xBC\xD7\xD2\xD2"), StartsWith("Line 1: this is not how psq"));
}

TEST(Reading, AGzippedFileIsUnpackedUpToALimit) {
  using namespace std::string_literals;
  const auto packed =
      "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xB0\x50\xC8\xB4\xE4\x02\x00\xE6\xE4\x51\xCD\x06\x00\x00\x00"s;

  EXPECT_THAT(moves_in(packed + packed), ElementsAre("h8 i9", "h8 i9"));
  EXPECT_THAT(fault_in(packed.substr(0, 20)), HasSubstr("ends too soon"));
  EXPECT_THAT(fault_in(packed.substr(0, 20) + "12345678"), HasSubstr("damaged"));
  EXPECT_TRUE(gunzip(packed, 6));
  EXPECT_THAT(gunzip(packed, 5).error(), HasSubstr("unpacks to more than"));
}

TEST(Reading, ALinkMayCarryTheMoves) {
  EXPECT_THAT(
      moves_in("Look:\nhttps://example.org/#/h8i9j10\nor (example.org/?id=7&m=h8%2Ca1).\nh7"),
      ElementsAre("h8 i9 j10", "h8 a1", "h7"));
  EXPECT_THAT(moves_in("h8 # as in https://example.org/#/a1a2"), ElementsAre("h8"));
  EXPECT_THAT(fault_in("https://example.org/a1b2#p12"), HasSubstr("this link holds no moves"));
  EXPECT_TRUE(is_pasted_game("1. h8 i9"));
  EXPECT_FALSE(is_pasted_game("h8i9.sgf"));
}

TEST(Reading, AFaultsLineIsRightUnderAnyLineEnd) {
  for (const auto* end : {"\n", "\r\n", "\r"}) {
    EXPECT_EQ(fault_in(with_line_ends("h8\n\nh8 i9 h8", end)),
              "Line 3 (game 2): h8 already holds a stone, from move 1.");
  }
}

TEST(Reading, OneGameCanBePickedFromAmongBadOnes) {
  EXPECT_EQ(move_text(game_in("h8 h8\ni9\nj10 oops", {.only = 2})), "i9");
  EXPECT_EQ(fault_in("h8\ni9", {.only = 3}), "The input has no game 3: it holds 2.");
}

TEST(Reading, BadGamesCanBeSkippedAndKeepTheirNumbers) {
  std::vector<std::string> faults;
  std::vector<std::size_t> numbers;
  const ReadOptions options{.on_bad_game = [&](const auto& fault) { faults.push_back(fault); }};

  for_each_game("h8 h8\ni9\nj10 oops\nk11", options,
                [&](const GameRecord&, std::size_t number) { numbers.push_back(number); });

  EXPECT_THAT(numbers, ElementsAre(2, 4));
  EXPECT_THAT(faults, ElementsAre(StartsWith("Line 1: "), StartsWith("Line 3 (game 3): 'oops'")));
}

TEST(Reading, ControlCharactersNeverReachAName) {
  EXPECT_EQ(game_in("(;PB[ a\x1B[2Jb\tc\uFFFF ])").black, "a\uFFFD[2Jb c\uFFFD");
}

TEST(Reading, AFileCutAnywhereGivesAFaultOrTheStartOfTheGame) {
  for (const auto& text : one_game_in_each_format) {
    for (std::size_t length = 0; length < text.size(); ++length) {
      const auto told = fault_in(text.substr(0, length));
      EXPECT_THAT(told, ::testing::MatchesRegex(
                            "Line [0-9]+: .*|The input holds no games.|No fault, but (h8.*)?"))
          << text.substr(0, length);
    }
  }
}

TEST(MoveLists, TakeAnySeparatorsAndMoveNumbers) {
  EXPECT_THAT(moves_in("h8,i9; j10\n1.h8 2.i9 3) j10 # a remark\n\nh8-i9\u00A0j10\nh8，i9、j10"),
              ::testing::AllOf(::testing::SizeIs(4), ::testing::Each("h8 i9 j10")));
  EXPECT_THAT(moves_in("h8 pass i9 -- PASS"), ElementsAre("h8 pass i9 pass pass"));
}

TEST(MoveLists, ANumberedGameMayWrap) {
  EXPECT_THAT(moves_in("1. h8 i9\n2. j10 k11 3.\nl12 a1 4. a2\na3 5. a4\n1. h8\n2. h9"),
              ElementsAre("h8 i9 j10 k11 l12 a1 a2 a3 a4", "h8 h9"));
  EXPECT_THAT(moves_in("1. h8i9j10\n2. h8h9"), ElementsAre("h8 i9 j10", "h8 h9"));
}

TEST(MoveLists, TheWholeFileGetsALargerBoardIfOnePointNeedsIt) {
  EXPECT_EQ(read_games("h8\no15").at(0).size, 15);
  EXPECT_EQ(read_games("h8\nq3").at(0).size, 20);
  EXPECT_THAT(notes_on_reading("h8\nq3"), ElementsAre(Key(HasSubstr("20x20"))));
  EXPECT_EQ(game_in("q3", {.size = 19}).size, 19);
}

TEST(MoveLists, FaultsNameTheWord) {
  EXPECT_EQ(fault_in("h8 h81"), "Line 1: h81 is off the 15x15 board.");
  EXPECT_EQ(fault_in("h8 h0"), "Line 1: h0 is off the 15x15 board.");
  EXPECT_EQ(fault_in("h8 i 9"), "Line 1: 'i' is not a point such as h8.");
  EXPECT_EQ(fault_in("h8 i100"), "Line 1: 'i100' is not a point such as h8.");
  EXPECT_THAT(fault_in(std::string(2 * (max_moves + 1), '-')), HasSubstr("at most 2000 moves"));
}

std::string playok(std::string_view moves) {
  return fmt::format("[Black \"player1\"]\n[White \"player2\"]\n[BlackElo \"1500\"]\n\n{}\n",
                     moves);
}

TEST(PlayOk, TheSecondPlayerMayStayWhite) {
  const auto game = game_in(playok("1. h8 i9 2. j8 white 3. -- a1 4. a2 1-0"));

  EXPECT_EQ(move_text(game), "h8 i9 j8 a1 a2");
  EXPECT_EQ(game.opening, "swap2");
  EXPECT_THAT(game.choices, ElementsAre(Choice{3, Seat::second, Color::white}));
  EXPECT_EQ(game.black, "player1");
  EXPECT_EQ(game.result, Outcome{Color::black});
}

TEST(PlayOk, NamesRatingsAndResultFollowTheSeatThroughASwap) {
  const auto game = game_in(playok("1. h8 i9 2. j8 black 3. a1 a2 1-0"));

  EXPECT_EQ(game.white, "player1");
  EXPECT_EQ(game.tag("white_rating"), "1500");
  EXPECT_EQ(game.result, Outcome{Color::white});
}

TEST(PlayOk, AfterFiveStonesTheFirstPlayerChooses) {
  const auto stays = game_in(playok("1. h8 i9 2. j8 a1 3. a2 -- 4. black a3 0-1"));
  const auto swaps = game_in(playok("1. h8 i9 2. j8 a1 3. a2 -- 4.\nwhite -- 5. a3 0-1"));

  EXPECT_EQ(move_text(stays), "h8 i9 j8 a1 a2 a3");
  EXPECT_EQ(move_text(swaps), "h8 i9 j8 a1 a2 a3");
  EXPECT_THAT(stays.choices, ElementsAre(Choice{5, Seat::first, Color::black}));
  EXPECT_EQ(stays.result, Outcome{Color::white});
  EXPECT_EQ(swaps.result, Outcome{Color::black});
}

TEST(PlayOk, AnEmptyTurnAfterTheOpeningIsAPass) {
  const auto game = game_in(playok("1. h8 i9 2. j8 black 3. -- a1 4. -- 1/2-1/2"));

  EXPECT_EQ(move_text(game), "h8 i9 j8 pass a1 pass");
  EXPECT_EQ(game.result, Outcome{});
}

TEST(PlayOk, TagsGiveTheBoardAndTheDate) {
  const auto game = game_in("[Event \"?\"]\n[Date \"2024.01.31\"]\n[GameType \"61,19\"]\n1. s19 *");

  EXPECT_EQ(game.size, 19);
  EXPECT_THAT(game.tags, ElementsAre(::testing::Pair("date", "2024-01-31")));
}

TEST(PlayOk, FaultsNameLineAndCause) {
  EXPECT_THAT(fault_in(playok("1. h8 black")), StartsWith("Line 5: 'black' comes after move 1"));
  EXPECT_THAT(fault_in(playok("1. h8 1-0\n1. h9")), StartsWith("Line 6: '1' follows the result"));
  EXPECT_THAT(fault_in(playok("") + playok("1. h8 *")),
              StartsWith("Line 6: the tag Black comes again"));
  EXPECT_THAT(fault_in("[Result \"0-1\"]\n1. h8 1-0"),
              HasSubstr("says 0-1, but the moves end in 1-0"));
  EXPECT_THAT(fault_in("[Site \"x\"]\n[Round 1]\n"),
              StartsWith("Line 2: '[Round 1]' is not a tag"));
}

}  // namespace
}  // namespace inarow::records
