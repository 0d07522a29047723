#include <fmt/core.h>

#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using namespace std::chrono_literals;

std::string psq(std::string_view lines) {
  return fmt::format("Piskvorky 15x15, 11:11, 0\n{}", lines);
}

TEST(Psq, MovesEndWhereTheTrailerBegins) {
  const auto game = game_in(psq("8,8,0\n9,7,1520\n1,1\none.zip\ntwo.zip\n-1\n0,Renju\n"));

  EXPECT_THAT(game.moves,
              ElementsAre(Move{Point{7, 7}, 0ms}, Move{Point{8, 8}, 1520ms}, Move{Point{0, 14}}));
  EXPECT_EQ(game.black, "one.zip");
  EXPECT_EQ(game.white, "two.zip");
  EXPECT_EQ(game.rule, "renju");
  EXPECT_EQ(game.result, Outcome{});
  EXPECT_THAT(moves_in(psq("8,8,0\n1,Renju")), ElementsAre("h8"));
}

TEST(Psq, TheStatusIsNoResult) { EXPECT_EQ(game_in(psq("8,8,0\n0\n")).result, std::nullopt); }

TEST(Psq, ResultOneIsTheSideThatMovedFirstAfterTheOpening) {
  EXPECT_EQ(game_in(psq("1,1,0\n2,2,0\n3,3,50\n-1\n1,Caro")).result, Outcome{Color::black});
  EXPECT_EQ(game_in(psq("1,1,0\n2,2,50\n3,3,0\n-1\n1,Caro")).result, Outcome{Color::white});
  EXPECT_EQ(game_in(psq("1,1,0\n2,2,50\n3,3,0\n-1\n2,Caro")).result, Outcome{Color::black});
}

TEST(Psq, TheJudgesFileNameOutranksAnOpeningThatLooksTooLong) {
  const auto text = psq("1,1,0\n2,2,0\n3,3,50\n-1\n1,Caro");

  EXPECT_EQ(game_in(text, {"games/0_3_11_2.psq"}).result, Outcome{Color::white});
  EXPECT_EQ(game_in(text, {"2024_01_31_2.psq"}).result, Outcome{Color::black});
}

TEST(Psq, TheHeaderSaysWhichNameBegan) {
  EXPECT_EQ(game_in("Piskvorky 20x20, 7:7, 1\n8,8,0\none\ntwo\n").black, "two");
  EXPECT_EQ(game_in("Piskvorky 20x20, 0:7, 0\n8,8,0\nengine\n").white, "engine");
}

TEST(Psq, ADamagedMoveIsAFaultAndNotTheEndOfTheGame) {
  EXPECT_EQ(fault_in(psq("8,8,0\n9,x,0\n10,10,0\n")),
            "Line 3: '9,x,0' is not a move such as 8,8,0.");
  for (const auto* last : {"x,9,0", "9,", "9", "9,x", "oops\n9,9,0"}) {
    EXPECT_THAT(fault_in(psq("8,8,0\n") + last), StartsWith("Line 3: ")) << last;
  }
  EXPECT_EQ(fault_in(psq("0,8,0")), "Line 2: 0,8 is off the 15x15 board.");
  EXPECT_EQ(fault_in(psq("8,8,soon")), "Line 2: 'soon' is not a time in milliseconds.");
  EXPECT_THAT(fault_in("Piskvorky 15x20, 0:0, 0"), HasSubstr("only square ones"));
}

TEST(Sgf, AnEmptyValueIsAPassAndSoIsTtOnASmallBoard) {
  EXPECT_THAT(moves_in("(;GM[4]SZ[15];B[hh];W[tt];B[jj];W[])"), ElementsAre("h8 pass j6 pass"));
  EXPECT_THAT(moves_in("(;SZ[20];B[tt])"), ElementsAre("t1"));
}

TEST(Sgf, SetUpStonesAreDealtOutWithSkipsForTheColourThatHasFewer) {
  const auto game = game_in("(;AB[gh:ih]AW[aa]SZ[15];W[ao])");

  EXPECT_EQ(move_text(game), "g8 a15 h8 pass i8 a1");
  EXPECT_EQ(game.setup, 5U);
}

TEST(Sgf, TheSideToMoveEndsTheSetUp) {
  EXPECT_THAT(moves_in("(;AB[hh]AW[ii]PL[W])(;AB[hh]AW[ii])(;AB[hh];B[ii])(;AB[hh][ii];AE[hh])"),
              ElementsAre("h8 i7 pass", "h8 i7", "h8 pass i7", "i7"));
}

TEST(Sgf, TheMainLineTakesEachFirstVariationAndOneOffTheBoardIsNoted) {
  const auto* text = "(;B[hh](;W[ii](;B[jj];)(;B[hh]))(;W[zz]))";

  EXPECT_THAT(moves_in(text), ElementsAre("h8 i7 j6"));
  EXPECT_THAT(notes_on_reading(text), ElementsAre(Key(HasSubstr("variations are cut short"))));
  EXPECT_THAT(notes_on_reading("(;GM[1]AP[x];B[hh](;W[ii]))"), IsEmpty());
  EXPECT_THAT(notes_on_reading("(;B[hh]LB[zz:A])"), ElementsAre(Key(HasSubstr("marks"))));
}

TEST(Sgf, NestingHasNoLimit) {
  std::string text = "(;B[hh](;W[ii])";
  for (int i = 0; i < 100'000; ++i) text += "(;";

  EXPECT_THAT(moves_in(text + std::string(100'001, ')')), ElementsAre("h8 i7"));
}

TEST(Sgf, AValueMayHoldAnySyntaxAndSoftLineBreaks) {
  const auto game = game_in("( ; Comment [(a;\\]\\\\\\\r\nb)] ; C[fine] Black\n[hh] )");

  EXPECT_EQ(game.tag("comment"), "(a;]\\b)");
  EXPECT_THAT(game.moves, ElementsAre(Move{Point{7, 7}, std::nullopt, "fine"}));
}

TEST(Sgf, AGbkCharacterMayEndInABracketOrABackslash) {
  const auto game = game_in("(;CA[UTF-8]PB[\xD5\x5D]PW[\xD5\x5C];B[hh])", {.encoding = "GBK"});

  EXPECT_EQ(game.black, "誡");
  EXPECT_EQ(game.white, "誠");
  EXPECT_EQ(move_text(game), "h8");
}

TEST(Sgf, ResultsComeInLettersAndInWords) {
  const auto result_of = [](std::string_view text) {
    return game_in(fmt::format("(;RE[{}])", text)).result;
  };

  EXPECT_EQ(result_of("B+R"), (Outcome{Color::black, "resigned"}));
  EXPECT_EQ(result_of("w+time"), (Outcome{Color::white, "timeout"}));
  EXPECT_EQ(result_of("W+1"), Outcome{Color::white});
  EXPECT_EQ(result_of("白胜"), Outcome{Color::white});
  EXPECT_EQ(result_of("黑超时负"), (Outcome{Color::white, "timeout"}));
  EXPECT_EQ(result_of("黑方禁手，白胜"), Outcome{Color::white});
  EXPECT_EQ(result_of("和棋"), Outcome{});
  EXPECT_EQ(result_of("Draw"), Outcome{});
  EXPECT_FALSE(result_of("Void")->is_draw());
  EXPECT_EQ(result_of("?"), std::nullopt);
  EXPECT_EQ(game_in("(;RE[adjourned])").tag("result"), "adjourned");
}

TEST(Sgf, TheRuleComesFromWordsOrTheEngineProtocolsNumber) {
  const auto rules_of = [](std::string_view text) {
    const auto game = game_in(fmt::format("(;RU[{}])", text));
    return fmt::format("{}/{}/{}", game.rule, game.opening, game.tag("rules"));
  };

  EXPECT_EQ(rules_of("4"), "renju//");
  EXPECT_EQ(rules_of("8"), "//8");
  EXPECT_EQ(rules_of("STANDARD long-pro"), "standard/long_pro/");
  EXPECT_EQ(rules_of("Taraguchi-10"), "renju/taraguchi10/Taraguchi-10");
  EXPECT_EQ(rules_of("Gomoku - swap 2"), "/swap2/Gomoku - swap 2");
  EXPECT_EQ(rules_of("Free-style"), "freestyle//Free-style");
  EXPECT_EQ(rules_of("Standard renju"), "renju//Standard renju");
}

TEST(Sgf, AnEngineMatchGivesTimesAndHowItEnded) {
  const auto game = game_in("(;TE[Black win by time forfeit]RE[B+1];B[hh]C[54ms])");

  EXPECT_THAT(game.moves, ElementsAre(Move{Point{7, 7}, 54ms}));
  EXPECT_EQ(game.result, (Outcome{Color::black, "timeout"}));
}

TEST(Sgf, GameSitesHavePropertiesAndMovesOfTheirOwn) {
  const auto game = game_in("(;5A[gi]RE[B];B[hh];W[resign])");

  EXPECT_EQ(move_text(game), "h8");
  EXPECT_THAT(game.candidates, ElementsAre(Point{6, 6}));
  EXPECT_EQ(game.result, (Outcome{Color::black, "resigned"}));
  EXPECT_EQ(game_in("(;B[hh];W[ii];B[timeout])").result, (Outcome{Color::white, "timeout"}));
}

TEST(Sgf, FaultsNameLineAndCause) {
  EXPECT_EQ(fault_in("(;SZ[15]\n;B[hp])"), "Line 2: B[hp] is off the 15x15 board.");
  EXPECT_EQ(fault_in("(;\n;B[h8])"), "Line 2: B[h8] is not a point such as [hh].");
  EXPECT_EQ(fault_in("(;B[hh]\n;W[hh])"), "Line 2: h8 already holds a stone, from move 1.");
  EXPECT_EQ(fault_in("(;B[hh]\n;C[oops)"), "Line 2: this '[' is never closed.");
  EXPECT_THAT(fault_in("(;B[hh])\n(;B[hh]\n"), StartsWith("Line 2: the file ends before the ')'"));
  EXPECT_THAT(fault_in("(;B[hh])\n;W[ii])"), StartsWith("Line 2: this node is outside any game"));
  EXPECT_THAT(fault_in("(;B[hh]\n;W ii])"), StartsWith("Line 2: expected a property"));
  EXPECT_THAT(fault_in("(;SZ[99])"), HasSubstr("'99' is not a number from 5 to 26"));
  EXPECT_THAT(fault_in("(;GM[3])"), HasSubstr("GM[3] is not five in a row"));
}

// The games begin on line 9.
std::string rif(std::string_view games) {
  return fmt::format(R"(<?xml version="1.0"?>
<database><!-- <game id="0"> -->
<rules><rule id="1" name="Soosyrv-8"/><rule id="2" name="Gomoku Swap2"/>
<rule id="3" name="Taraguchi-10"/></rules>
<players><player id="10" name="Player" surname="O&apos;One"/><player id="11" surname="二"/></players>
<cities><city id="1" name="Town"/></cities>
<tournaments><tournament id="2" name="A &amp; B > C" city="1" start="2024-01-31"/></tournaments>
<games>
{}
</games>
</database>)",
                     games);
}

TEST(Rif, IdsAreLookedUp) {
  const auto game =
      game_in(rif(R"(<game id="7" tournament="2" rule="1" black="10" white="11" bresult="0.5"
      alt="g9,g10" swap="R-"><move>h8 h9 <!-- </game> -->i9 g7 i8</move><info><![CDATA[<game>]]></info></game>)"));

  EXPECT_EQ(move_text(game), "h8 h9 i9 g7 i8");
  EXPECT_EQ(game.rule + ' ' + game.opening, "renju soosyrv8");
  EXPECT_EQ(game.black + ", " + game.white, "Player O'One, 二");
  EXPECT_EQ(game.result, Outcome{});
  EXPECT_THAT(game.candidates, ElementsAre(Point{6, 8}, Point{6, 9}));
  EXPECT_THAT(game.choices, ElementsAre(Choice{3, Seat::second, Color::black},
                                        Choice{4, Seat::second, Color::black}));
  EXPECT_EQ(game.tag("event") + game.tag("site") + game.tag("date"), "A & B > CTown2024-01-31");
  EXPECT_EQ(game.tag("comment"), "<game>");
}

TEST(Rif, SwapsThatDoNotFitTheOpeningAreKeptAsText) {
  const auto game =
      game_in(rif(R"(<game rule="3" swap="R"><move>h8 h9 i9 g7 i8 a1</move></game>)"));

  EXPECT_THAT(game.choices, IsEmpty());
  EXPECT_THAT(*write_game(game, Format::rif), HasSubstr(R"(swap="R")"));
}

TEST(Rif, AGameMayHaveNoMovesAndALostIdIsNoted) {
  const auto text = rif(R"(<game black="99"/><game><move/></game>)");

  EXPECT_THAT(moves_in(text), ElementsAre("", ""));
  EXPECT_THAT(notes_on_reading(text), ElementsAre(Key("an id is not in the player table")));
}

TEST(Rif, AnOddValueIsKeptAsATag) {
  const auto game = game_in(rif(R"(<game alt="g9 51" bresult="2"><move>h8</move></game>)"));

  EXPECT_THAT(game.candidates, IsEmpty());
  EXPECT_EQ(game.tag("result"), "2");
  EXPECT_EQ(game_in(*write_game(game, Format::rif)).tag("alt"), "g9 51");
}

TEST(Rif, TheCategoryGivesTheRuleAndOnlyAnExactNameTheOpening) {
  const auto rules_of = [](std::string_view name, int category) {
    const auto game = game_in(fmt::format(R"(<database><rules><rule id="1" name="{}" category="{}"/>
        </rules><games><game id="1" rule="1"/></games></database>)",
                                          name, category));
    EXPECT_EQ(game_in(*write_game(game, Format::rif)), game);
    return game.rule + '/' + game.opening;
  };

  EXPECT_EQ(rules_of("Classic", 1), "renju/");
  EXPECT_EQ(rules_of("Gomoku - Swap 2", 2), "standard/swap2");
  EXPECT_EQ(rules_of("Taraguchi-10", 1), "renju/taraguchi10");
  EXPECT_EQ(rules_of("Super Taraguchi-10", 1), "renju/");
  EXPECT_EQ(rules_of("Swap-5 free", 1), "renju/");
}

TEST(Rif, AnotherLayoutIsNoEmptyGame) {
  for (const auto* game : {"<game><board>h8</board></game>", "<game>h8</game>",
                           R"(<game moves="h8"/>)", R"(<game><move x="7" y="7"/></game>)"}) {
    EXPECT_THAT(fault_in(rif(game)), HasSubstr("not laid out as RIF")) << game;
  }
}

TEST(Rif, FaultsNameLineAndCause) {
  EXPECT_EQ(fault_in(rif("<game/>\n<game>\n<move>h8\r\nh16</move></game>")),
            "Line 12 (game 2): h16 is off the 15x15 board.");
  EXPECT_EQ(fault_in(rif("<game>\n<game/>")), "Line 9: this <game> has no </game>.");
  EXPECT_THAT(fault_in(rif("<game>\n<move>h8</game>")), StartsWith("Line 10: the XML is broken"));
  EXPECT_THAT(fault_in(rif("<game>\n\n</game>\n<a b>")), StartsWith("Line 12: the XML is broken"));
  EXPECT_THAT(fault_in("<database>\n<games><game><move>h8"),
              StartsWith("Line 2: the file ends before"));
}

}  // namespace
}  // namespace inarow::records
