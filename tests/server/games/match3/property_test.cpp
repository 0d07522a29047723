#include <random>

#include "tests/server/games/match3/session.hpp"
#include "tests/server/games/match3/thin_client.hpp"

namespace inarow::games {
namespace {

constexpr int most_swaps = 30;

// Goals that count things on the board must agree with the board.
void expect_goals_to_count(const Json& board) {
  const auto tiles = board.at("tiles").get<std::string>();
  int layers = 0;
  for (const Json& cell : board.at("jelly")) layers += cell.get<int>();
  for (const Json& goal : board.at("goals")) {
    const Json& type = goal.at("type");
    const int short_of_score = goal.at("target").get<int>() - board.at("score").get<int>();
    const Json counted = type == "jelly"      ? Json(layers)
                         : type == "blockers" ? Json(std::count(tiles.begin(), tiles.end(), '#'))
                         : type == "score"    ? Json(std::max(0, short_of_score))
                                              : goal.at("left");
    EXPECT_EQ(goal.at("left"), counted) << goal;
  }
}

// Tries swaps near the bottom left corner, some of them diagonal or off the board.
void try_bad_swaps(const Session& session, Seat seat, std::mt19937& random) {
  const auto moves = session.moves(seat);
  const auto any = [&](int count) { return static_cast<int>(random() % count); };
  for (int i = 0; i < 4; ++i) {
    const Point from{any(7), any(7)};
    const Point to = from + Point{any(2), any(2)};
    const bool legal = std::count(moves.begin(), moves.end(), match3::Swap{from, to}) > 0;
    EXPECT_EQ(session.judge(seat, swap_action(from, to)).has_value(), legal);
  }
}

// Plays one game, half by hints and half at random.
void check_game(const Json& options, unsigned seed) {
  SCOPED_TRACE(to_text(options) + ", seed " + std::to_string(seed));
  std::mt19937 random(seed);
  Session session(options, std::to_string(seed));

  for (int swaps = 0; swaps < most_swaps && !testing::Test::HasFailure(); ++swaps) {
    Seat seat = both_seats.at(random() % session.game->traits().seats);
    if (session.board(seat).at("done") == true) seat = other(seat);
    ThinClient client(session.board(seat));
    try_bad_swaps(session, seat, random);
    const auto moves = session.moves(seat);
    const auto swap = moves.at(random() % moves.size());

    const Play played = random() % 2 == 0 ? session.play_hint(seat)
                                          : session.play(seat, swap_action(swap.to, swap.from));

    const Json events = parse_json(session.game->animation(seat, played.event, {seat}));
    for (const Json& event : events) client.follow(event);
    const Json board = session.board(seat);
    client.expect_to_show(board);
    ASSERT_FALSE(testing::Test::HasFailure());
    EXPECT_FALSE(client.has_line());
    EXPECT_FALSE(session.moves(seat).empty());
    EXPECT_EQ(board, played.event.json().at("resting"));
    expect_goals_to_count(board);
    if (played.outcome) return;
  }
}

TEST(Match3Properties, HoldOnEveryLevelAlone) {
  unsigned seed = 0;
  for (const auto& level : built_in_levels().levels()) check_game({{"level", level.id}}, ++seed);
}

TEST(Match3Properties, HoldOnEveryLevelInADuel) {
  unsigned seed = 100;
  for (const auto& level : built_in_levels().levels()) {
    check_game({{"mode", "duel"}, {"level", level.id}}, ++seed);
  }
}

TEST(Match3Properties, HoldInTheDaily) {
  for (unsigned seed = 200; seed < 205; ++seed) check_game({{"mode", "daily"}}, seed);
}

TEST(Match3Properties, HoldOnCustomBoards) {
  unsigned seed = 300;
  for (const auto& [width, height] : {std::pair{5, 5}, {5, 12}, {12, 5}, {8, 8}, {12, 12}}) {
    for (int colors = 4; colors <= 7; ++colors) {
      ++seed;
      check_game({{"mode", seed % 3 == 0 ? "duel" : "solo"},
                  {"width", width},
                  {"height", height},
                  {"colors", colors},
                  {"specials", seed % 5 != 0},
                  {"moves", colors == 7 ? Json() : Json(8)},
                  {"target", colors == 6 ? Json(900) : Json()}},
                 seed);
    }
  }
}

TEST(Match3Properties, HoldOnBoardsCrowdedWithSpecialsAndBlockers) {
  for (unsigned seed = 400; seed < 440; ++seed) {
    std::mt19937 random(seed);
    const Session plain(Json{{"width", 6}, {"height", 6}}, std::to_string(seed));
    auto board = match3::parse_board(plain.board().at("tiles").get<std::string>()).value();
    for (const Point cell : board.cells()) {
      const auto digit = to_string(board[cell]);
      const std::array<std::string, 6> others{digit + "-", digit + "|", digit + "+",
                                              "*",         "#",         "#3"};
      const std::size_t pick = random() % (6 + seed % 4 * 10);
      if (cell.row > 0 && pick < others.size()) board[cell] = *match3::parse_tile(others.at(pick));
    }
    check_game({{"tiles", to_string(board)}, {"moves", 4}}, seed);
  }
}

}  // namespace
}  // namespace inarow::games
