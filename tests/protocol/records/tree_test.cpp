#include "protocol/codec/json.hpp"
#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using namespace std::string_literals;

constexpr std::string_view study = R"((;AB[aa]C[Start]LB[hh:a\]:b];W[hh]CR[aa:ab]CHOICE[1:B]
  (;B[ii]C[Best]TR[ii];C[Look again]SQ[hh](;)(;W[jj]))
  (;B[gg]MA[hh];AE[aa]AW[bb]PL[B];B[aa]MS[5];W[])))";

TEST(Tree, HoldsVariationsCommentsMarksAndSetUpStones) {
  const auto game = game_in(study);
  const GameTree& tree = game.tree;

  EXPECT_EQ(move_text(game), "a15 h8 i7");
  EXPECT_EQ(game.moves.back().comment, "Best\nLook again");
  EXPECT_THAT(tree[0].marks, ElementsAre(Mark{{7, 7}, MarkKind::label, "a]:b"}));
  EXPECT_THAT(tree[1].marks, ElementsAre(Mark{{0, 14}}, Mark{{0, 13}}));
  EXPECT_THAT(tree.children_of(1), ElementsAre(2, 6));
  EXPECT_THAT(tree.line_through(6), ElementsAre(0, 1, 6, 7, 8, 9));
  EXPECT_THAT(tree[7].setup, ElementsAre(SetupStone{{0, 14}}, SetupStone{{1, 13}, Color::white}));
  EXPECT_THAT(notes_on_reading(study), IsEmpty());
}

TEST(Tree, SurvivesSgfAndJsonAndTheOthersSayWhatIsLost) {
  const auto game = game_in(study);
  for (const Format format : {Format::sgf, Format::json}) {
    EXPECT_EQ(game_in(write_game(game, format).value()), game);
  }
  for (const Format format : {Format::moves, Format::psq, Format::rif}) {
    Notes notes;
    EXPECT_TRUE(write_game(game, format, notes));
    EXPECT_THAT(notes, Contains(Key(HasSubstr("variations are left out"))));
    EXPECT_THAT(notes, Contains(Key(HasSubstr("labels and marks"))));
  }
}

TEST(Tree, APlainGameHasNone) { EXPECT_TRUE(game_in("(;AB[aa];W[hh]C[x](;B[ii];))").tree.empty()); }

TEST(Tree, AnEmptyFirstVariationEndsTheMainLine) {
  const auto game = game_in("(;B[hh]()(;W[ii]))");

  EXPECT_EQ(move_text(game), "h8");
  EXPECT_EQ(game_in(write_game(game, Format::sgf).value()).tree.size(), 4U);
}

TEST(Tree, AnEditEndsTheMovesAndOnlySgfAndJsonTakeIt) {
  const auto game = game_in("(;B[hh];AE[hh];W[hh])");

  EXPECT_EQ(move_text(game), "h8");
  EXPECT_EQ(game_in(write_game(game, Format::json).value()), game);
  for (const Format format : {Format::moves, Format::psq, Format::rif}) {
    EXPECT_THAT(write_game(game, format).error(), HasSubstr("edited in mid-game"));
  }
}

TEST(Tree, InJsonItMayBeLongerThanAnyOtherList) {
  std::string text = "(;";
  for (int i = 0; i < 30'001; ++i) text += "(;B[hh])";

  EXPECT_EQ(game_in(write_game(game_in(text + ')'), Format::json).value()).tree.size(), 30'002U);
}

TEST(Tree, InJsonItMustBeATreeAndAgreeWithTheMoves) {
  const auto fault_with = [](const char* key, const Json& value) {
    auto json = parse_json(write_game(game_in(study), Format::json).value());
    json["tree"][1][key] = value;
    return fault_in(to_text(json));
  };

  EXPECT_THAT(fault_with("parent", 1), HasSubstr("parent"));
  EXPECT_THAT(fault_with("move", "z9"), HasSubstr("off the board"));
  EXPECT_THAT(fault_with("move", "a1"), HasSubstr("as its main line"));
}

TEST(Tree, ALimitRefusesTheMainLineAndCutsAVariation) {
  std::string deep;
  for (std::size_t i = 0; i < max_tree_depth; ++i) deep += ";C[x]";

  EXPECT_THAT(fault_in("(;" + deep + ")"), HasSubstr("a line may have at most 2500 nodes"));
  EXPECT_THAT(notes_on_reading("(;(;B[hh])(" + deep + "))"), ElementsAre(Key(HasSubstr("limits"))));
}

// h8, marked and with a comment. After it h9 and then i9, or the labelled i8, or a bare label.
const std::string library = "\xFFRenLib\xFF\3\4"s + std::string(10, '\xFF') +
                            "\x78\x18Top\bText\0\0"
                            "\x68\x80\x69\x60o\xEB"
                            "\x79\xC1\0\1A\0"
                            "\x11\x43\0\1zz\0\0"s;

TEST(RenLib, IsReadAsATree) {
  EXPECT_EQ(game_in(library),
            game_in("(;B[hh]TR[hh]C[Top\nText]LB[ih:A][ab:zz](;W[hg];B[ig]C[ok])(;W[ih]))"));
}

TEST(RenLib, AFileCutAnywhereSaysSo) {
  for (std::size_t length = 21; length < library.size(); ++length) {
    EXPECT_THAT(fault_in(library.substr(0, length)),
                ::testing::MatchesRegex("Byte [0-9]+: the file ends in the middle.*"));
  }
}

TEST(RenLib, ItsTextsTakeTheNamedCharset) {
  const auto bytes = library.substr(0, 20) + "\x78\x48\xBA\xDA\0\0"s;

  EXPECT_EQ(game_in(bytes, {.encoding = "GBK"}).moves.at(0).comment, "黑");
  EXPECT_THAT(notes_on_reading(bytes), ElementsAre(Key(HasSubstr("--encoding"))));
}

}  // namespace
}  // namespace inarow::records
