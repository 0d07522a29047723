// Agreement with other programs' verdicts, where their data lies beside the checkout.
#include "tests/common/gomoku/diagram.hpp"
#include "tests/support/shared_data.hpp"

namespace inarow::gomoku {
namespace {

std::string text(const Json& value) { return value.get<std::string>(); }

TEST(Reference, EveryForbiddenPointOfEveryPositionAgrees) {
  const auto lines = testing::shared_lines("renju_forbidden.jsonl");
  if (lines.empty()) GTEST_SKIP() << "../shared/data/renju_forbidden.jsonl is absent";
  for (const Json& line : lines) {
    Board board(line["size"].get<int>());
    for (const Json& stone : line["black"]) board.put(at(text(stone)), Color::black);
    for (const Json& stone : line["white"]) board.put(at(text(stone)), Color::white);
    Json found = Json::object();
    for (const auto& [point, foul] : forbidden_points(board, Color::black, Rule::renju)) {
      found[to_string(point)] = foul_names.of(foul);
    }
    ASSERT_EQ(found, line["forbidden"]) << line;
  }
}

void expect_as_recorded(const Json& game) {
  Position position({rule_names.find(text(game["rule"])).value(), game["size"].get<int>()});
  const auto probe = [&] {
    for (const Json& one : game["probes"]) {
      if (one["ply"] != position.moves().size()) continue;
      EXPECT_EQ(outcome(position, place(at(text(one["point"])))), text(one["forbidden"])) << game;
    }
  };
  probe();
  for (const Json& move : game["moves"]) {
    position = after(std::move(position), text(move));
    probe();
  }
  std::string_view result = position.ending() ? "draw" : "unfinished";
  if (position.ending() && position.ending()->finish == Finish::five) {
    result = color_names.of(opposite(position.next_stone()));
  }
  EXPECT_EQ(result, text(game["result"])) << game;
}

TEST(Reference, EveryGameEndsAsRecorded) {
  for (const auto* name : {"games.jsonl", "real_games.jsonl"}) {
    const auto games = testing::shared_lines(name);
    if (games.empty()) GTEST_SKIP() << "../shared/data/" << name << " is absent";
    for (const Json& game : games) expect_as_recorded(game);
  }
}

}  // namespace
}  // namespace inarow::gomoku
