#include <fmt/core.h>

#include <algorithm>

#include "common/gomoku/judge.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"
#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using gomoku::Position;

// The actions of a Swap2 game, each by the seat that the record implies, through the real rules.
Position replay_swap2(const GameRecord& game) {
  Position position({gomoku::Rule::standard, game.size, gomoku::Opening::swap2});
  const auto act = [&](Seat seat, const gomoku::Action& action) {
    auto next = gomoku::play(position, seat, action);
    if (!next) throw std::runtime_error(std::string(gomoku::illegal_names.of(next.error())));
    position = std::move(*next);
  };
  const Choice choice = game.choices.at(0);
  for (std::size_t i = 0; i <= game.moves.size(); ++i) {
    if (i == 3 && choice.after == 5) act(Seat::second, gomoku::defer());
    if (i == choice.after) act(choice.seat, gomoku::choose(choice.color));
    if (i == game.moves.size()) break;
    const Seat opener = i < 3 ? Seat::first : Seat::second;
    act(i < choice.after ? opener : game.seat_of(color_at(i)),
        gomoku::place(game.moves[i].at.value()));
  }
  return position;
}

std::optional<Seat> maker_of_five(const Position& position) {
  if (!position.ending() || position.ending()->finish != gomoku::Finish::five) return std::nullopt;
  return position.owner_of(color_at(position.moves().size() - 1));
}

TEST(PlayOkReplay, AFiveInWhiteStonesWinsForThePlayerTaggedBlack) {
  const auto game = game_in(R"([Black "player1"]
      1. h8 a1 2. h10 black 3. a2 h12 4. a3 j8 5. a4 j10 6. a5 1-0)");

  EXPECT_EQ(maker_of_five(replay_swap2(game)), Seat::first);
  EXPECT_EQ(game.result, Outcome{Color::white});
  EXPECT_EQ(game.white, "player1");
}

class ReferenceRecords : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder << " is not there";
  }

  [[nodiscard]] std::string bytes_of(const std::string& name) const {
    return read_file(folder / name, max_file_bytes);
  }

  const std::filesystem::path folder = "../shared/data/records";
};

TEST_F(ReferenceRecords, PlayOkGamesReplayThroughSwap2AndAFiveGoesToTheRecordedWinner) {
  int games = 0;
  int fives = 0;
  for (const auto* name : {"playok_swap2_40games.txt", "playok_swap2_five_stones.txt"}) {
    const auto text = bytes_of(name);
    std::size_t result_tag = 0;
    for (const auto& game : read_games(text)) {
      SCOPED_TRACE(move_text(game));
      // Straight from the text, so that a reader that confuses seat and colour can't agree with
      // itself.
      result_tag = text.find("[Result ", result_tag + 1);
      const Seat recorded = text.substr(result_tag + 9, 3) == "1-0" ? Seat::first : Seat::second;
      const auto position = replay_swap2(game);
      ++games;

      EXPECT_EQ(position.color_of(Seat::first), game.first_seat);
      if (const auto winner = maker_of_five(position)) {
        ++fives;
        EXPECT_EQ(winner, recorded);
        EXPECT_EQ(game.result.value().winner, position.color_of(recorded));
      }
    }
  }
  EXPECT_EQ(games, 48);
  EXPECT_GT(fives, 0);
  fmt::print("{} games, {} ending in five\n", games, fives);
}

TEST_F(ReferenceRecords, EveryListedFileHasItsExpectedMovesAlsoAfterEachFormat) {
  const auto expected = parse_json(bytes_of("expected.json"));
  ASSERT_FALSE(expected.empty());
  for (const auto& file : expected.items()) {
    SCOPED_TRACE(file.key());
    const auto lines = file.value().get<std::vector<std::string>>();
    const auto games = read_games(bytes_of(file.key()));
    ASSERT_EQ(games.size(), lines.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
      EXPECT_EQ(write_game(games[i], Format::moves).value(), lines[i] + '\n');
      for (const Format format : {Format::psq, Format::sgf, Format::rif, Format::json}) {
        const auto back = game_in(write_game(games[i], format).value());
        EXPECT_EQ(move_text(back), lines[i]);
        EXPECT_EQ(back.result.value_or(Outcome{}).winner,
                  games[i].result.value_or(Outcome{}).winner);
        EXPECT_TRUE(format == Format::psq || format == Format::rif || back == games[i]);
      }
    }
  }
}

TEST_F(ReferenceRecords, TheLargeTreeSurvivesSgfAndJson) {
  const auto game = game_in(bytes_of("opening_tree_large.sgf"));

  EXPECT_GT(game.tree.size(), 15'000U);
  for (const Format format : {Format::sgf, Format::json}) {
    EXPECT_TRUE(game_in(write_game(game, format).value()) == game) << format_names.of(format);
  }
}

TEST_F(ReferenceRecords, PassesAndSetUpStonesAreKeptOrRefused) {
  int refusals = 0;
  for (const auto* name :
       {"playok_passes_and_draw.txt", "setup_stones.sgf", "setup_stones_white_to_move.sgf"}) {
    for (const auto& game : read_games(bytes_of(name))) {
      EXPECT_EQ(game_in(write_game(game, Format::sgf).value()), game);
      EXPECT_EQ(game_in(write_game(game, Format::json).value()), game);
      for (const Format format : {Format::moves, Format::psq, Format::rif}) {
        const auto text = write_game(game, format);
        refusals += text ? 0 : 1;
        EXPECT_TRUE(!text || move_text(game_in(*text)) == move_text(game)) << name;
      }
    }
  }
  EXPECT_EQ(refusals, 8);  // Three games with a pass and one skip, in psq and in RIF.
}

TEST_F(ReferenceRecords, TheJudgesTrailerAgreesWithItsFileName) {
  int checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const auto stem = file.path().stem().string();
    if (!stem.starts_with("gomocup2023")) continue;
    const auto winner = game_in(read_file(file, max_file_bytes)).result.value().winner;
    ++checked;

    EXPECT_EQ(stem.back(), !winner ? '0' : winner == Color::black ? '1' : '2') << stem;
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace inarow::records
