#include <algorithm>
#include <array>
#include <random>

#include "protocol/records/formats/rule_names.hpp"
#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using namespace std::chrono_literals;

constexpr int seeds = 150;

constexpr std::array awkward_texts{
    "player1",    "Twö Three Four",  "黑方",    "a]b\\", "(;B[hh])", "<a> & \"b\"",
    "8,8,0",      "1,Renju",         "\"?\"",   "-1",    "?",        "a:b  c",
    "CA[gb2312]", "Piskvorky 15x15", "</game>", "{\"}"};
constexpr std::array rif_tags{"event",      "site",       "date",         "round",       "comment",
                              "black_team", "white_time", "opening_name", "opening_code"};

class GameMaker {
 public:
  explicit GameMaker(int seed) : random_(seed) {}

  // With something in every field. With `skips` it has passes and set-up stones too.
  GameRecord make(bool skips) {
    GameRecord game{below(2) == 0 ? usual_size : min_size + static_cast<int>(below(22))};
    if (below(4) > 0) game.rule = pick(rule_titles).option;
    if (below(4) > 0) game.opening = pick(opening_titles).option;
    // A text that names only one of renju's openings is read as renju.
    const bool of_renju = game.opening == "soosyrv8" || game.opening == "taraguchi10";
    if (game.rule.empty() && of_renju) game.rule = "renju";
    add_moves(game, skips);
    if (game.setup == 0) add_choices(game);
    if (below(4) > 0) game.black = pick(awkward_texts);
    if (below(4) > 0) game.white = pick(awkward_texts);
    if (below(4) > 0) game.result = pick(outcomes_);
    for (auto tags = below(6); tags > 0; --tags) game.set_tag(pick(rif_tags), pick(awkward_texts));
    if (below(2) > 0) game.set_tag("anything", "two\nlines");
    return game;
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  template <class Value, std::size_t Count>
  Value pick(const std::array<Value, Count>& values) {
    return values.at(below(Count));
  }

  Point free_point(const GameRecord& game) {
    for (;;) {
      const Point at{static_cast<int>(below(game.size)), static_cast<int>(below(game.size))};
      if (std::ranges::count(game.moves, std::optional(at), &Move::at) == 0) return at;
    }
  }

  void add_moves(GameRecord& game, bool skips) {
    if (skips && below(2) == 0) {
      // SGF has no order among set-up stones, so skips come only once a colour has run out.
      std::array left{below(4), below(4)};
      while (left[0] + left[1] > 0) {
        auto& mine = left.at(game.moves.size() % 2);
        game.moves.push_back({mine > 0 ? std::optional(free_point(game)) : std::nullopt});
        mine -= mine > 0 ? 1 : 0;
      }
      if (below(2) == 0) game.moves.emplace_back();
      game.setup = game.moves.size();
    }
    const bool timed = below(2) == 0;
    for (auto count = below(16); count > 0; --count) {
      Move move;
      if (!skips || below(8) > 0) move.at = free_point(game);
      if (timed) move.time = Millis{below(3) == 0 && count > 1 ? 0 : 1 + below(99'999)};
      if (below(8) == 0) move.comment = pick(awkward_texts);
      game.moves.push_back(move);
    }
  }

  void add_choices(GameRecord& game) {
    const auto choose = [&](std::size_t after, Seat seat) {
      if (after < game.moves.size()) game.choose({after, seat, color_at(below(2))});
    };
    const auto choose_in_turn = [&](std::size_t from, std::size_t to) {
      for (auto after = from; after <= to; ++after) choose(after, game.seat_of(color_at(after)));
    };
    const bool branch = below(2) == 0;
    if (game.opening == "swap") choose(3, Seat::second);
    if (game.opening == "swap2") branch ? choose(5, Seat::first) : choose(3, Seat::second);
    if (game.opening == "soosyrv8") choose_in_turn(3, 4);
    if (game.opening == "taraguchi10") choose_in_turn(1, branch ? 3 : 5);
    if (branch) game.candidates = {free_point(game), free_point(game)};
  }

  std::mt19937 random_;
  const std::array<Outcome, 7> outcomes_{{{Color::black, "five"},
                                          {Color::white, "resigned"},
                                          {Color::black, "left"},
                                          {Color::white, ""},
                                          {std::nullopt, ""},
                                          {std::nullopt, "agreed"},
                                          {std::nullopt, "expired"}}};
};

// What docs/players/records.md says that each format holds.
GameRecord as_held_by(Format format, GameRecord game, std::size_t number = 1) {
  if (format == Format::sgf || format == Format::json) return game;
  for (Move& move : game.moves) move = {move.at, format == Format::psq ? move.time : std::nullopt};
  if (format == Format::moves) return {.size = game.size, .moves = game.moves};
  if (game.result && !game.result->winner && !game.result->is_draw()) game.result.reset();
  if (game.result) game.result->reason.clear();
  if (format == Format::psq) {
    return {.size = game.size,
            .rule = game.result ? game.rule : "",
            .moves = game.moves,
            .black = game.black,
            .white = game.white,
            .result = game.result};
  }
  game.tags.erase("anything");
  game.set_tag("game", std::to_string(number));
  return game;
}

class RoundTrip : public ::testing::TestWithParam<Format> {};

TEST_P(RoundTrip, LosesNothingThatTheFormatCanHold) {
  const Format format = GetParam();
  for (int seed = 0; seed < seeds; ++seed) {
    const auto game = GameMaker(seed).make(format != Format::psq && format != Format::rif);
    if (format == Format::moves && game.moves.empty()) continue;
    const auto text = write_game(game, format).value();
    const auto size = format == Format::moves ? std::optional(game.size) : std::nullopt;

    ASSERT_EQ(game_in(text, {.size = size}), as_held_by(format, game)) << "seed " << seed << '\n'
                                                                       << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip,
                         ::testing::Values(Format::moves, Format::psq, Format::sgf, Format::rif,
                                           Format::json),
                         [](const auto& test) { return std::string(format_names.of(test.param)); });

TEST(Writing, ManyGamesShareOneFile) {
  for (const Format format : {Format::sgf, Format::rif, Format::json}) {
    const auto writer = make_writer(format);
    std::vector<GameRecord> expected;
    std::string body;
    Notes notes;
    for (int seed = 0; seed < 30; ++seed) {
      const auto game = GameMaker(seed).make(false);
      body += writer->add(game, notes).value();
      expected.push_back(as_held_by(format, game, seed + 1));
    }

    EXPECT_EQ(read_games(writer->head() + body + writer->tail()), expected);
  }
}

TEST(Writing, PsqAndRifNoteALossExactlyWhenThereIsOne) {
  for (int seed = 0; seed < seeds; ++seed) {
    for (const Format format : {Format::psq, Format::rif}) {
      auto game = GameMaker(seed).make(false);
      game.set_tag("game", "1");
      if (seed % 2 == 0) game = as_held_by(format, game);
      Notes notes;
      const bool same = game_in(write_game(game, format, notes).value()) == game;

      ASSERT_EQ(same, !::testing::Value(notes, Contains(Key(HasSubstr("has no place for")))))
          << "seed " << seed;
    }
  }
}

TEST(Writing, AFormatWithoutPassesRefusesThem) {
  EXPECT_EQ(write_game(game_in("h8 pass i9"), Format::psq).error(),
            "psq can't hold a pass, and move 2 is one. SGF and JSON can.");
  EXPECT_THAT(write_game(game_in("(;AB[hh][ii])"), Format::rif).error(),
              StartsWith("RIF can't hold set-up stones"));
}

TEST(Writing, SetUpStonesThatAlternateBecomeTheFirstMovesWithANote) {
  for (const Format format : {Format::moves, Format::psq, Format::rif}) {
    Notes notes;
    const auto text = write_game(game_in("(;AB[hh]AW[ii];B[jj])"), format, notes);

    EXPECT_THAT(moves_in(text.value()), ElementsAre("h8 i7 j6"));
    EXPECT_THAT(notes, ElementsAre(Key(HasSubstr("can't mark set-up stones"))));
  }
}

TEST(Writing, ANameCannotAddALineToAPsqFile) {
  const GameRecord game{.moves = {{Point{7, 7}, 5ms}}, .black = "a\n9,9,0"};

  EXPECT_THAT(moves_in(*write_game(game, Format::psq)), ElementsAre("h8"));
}

TEST(Writing, RifGivesEachGameAnIdOfItsOwn) {
  const auto writer = make_writer(Format::rif);
  Notes notes;
  const GameRecord game{.tags = {{"game", "7"}}};

  EXPECT_THAT(*writer->add(game, notes), StartsWith("<game id=\"7\""));
  EXPECT_THAT(*writer->add(game, notes), StartsWith("<game id=\"1\""));
}

}  // namespace
}  // namespace inarow::records
