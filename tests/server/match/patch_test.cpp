#include "server/match/patch.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/gomoku/opening.hpp"
#include "common/gomoku/rule.hpp"
#include "server/games/catalog/catalog.hpp"
#include "server/match/decide.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/stored_entry.hpp"

namespace inarow::match {
namespace {

// Random actions, most of them stones, each of whose patches must be the library's diff of two
// views, and each of whose entries must read back from the store as it was.
void expect_patches_are_diffs(const std::string& game, const Json& options, unsigned seed,
                              int& patches, int& short_entries) {
  static const games::Catalog catalog;
  std::mt19937 random(seed);
  const auto any = [&random](const Json& list) { return list[random() % list.size()]; };
  Instant now{Millis{1000}};
  Match match;
  apply(match,
        create({catalog.plan(game, options, {}).value()},
               {{Seat::first, {"one", "player1"}}, {Seat::second, {"two", "player2"}}}, now));
  for (int step = 0; step < 150 && !match.result; ++step) {
    const Seat seat = match.game->turn().value_or(static_cast<Seat>(random() % 2));
    const Json position = view(match, seat)["position"];
    Json action = match.game->hint(seat).value_or(Json::object());
    action["type"] = game == "gomoku" ? any(position["actions"]) : "swap";
    if (action["type"] == "pass" && random() % 8 != 0) action["type"] = "place";
    action["at"] = Point{static_cast<int>(random() % 9), static_cast<int>(random() % 9)};
    if (position.value("step", Json()).is_object() && position["step"]["allowed"].is_array()) {
      action["at"] = any(position["step"]["allowed"]);
    }
    if (action["type"] != "place" || random() % 8 == 0)
      action.update({{"color", any({"black", "white"})}, {"count", any({2, 10})}});
    if (random() % 20 == 0) action = {{"type", "offer"}, {"kind", any({"draw", "takeback"})}};
    const auto decision =
        act(match, {seat, action}, {now += Millis{random() % 50}, Millis{random() % 2}});
    if (!decision) continue;

    const Audience audience = match.traits().hides && random() % 3 != 0
                                  ? Audience(static_cast<Seat>(random() % 2))
                                  : std::nullopt;
    const Json before = view(match, audience);
    Patch patch(match, decision->entry, audience);
    apply(match, decision->entry);
    ASSERT_EQ(Json::parse("[" + std::string(std::move(patch).ops(match).items()) + "]"),
              Json::diff(before, view(match, audience)))
        << options << ", seed " << seed;
    ++patches;
    const Entry& entry = decision->entry;
    ASSERT_EQ(write_entry(read_stored(stored_text(entry), entry.seq)), write_entry(entry));
    short_entries += stored_text(entry).starts_with('[') ? 1 : 0;
  }
}

TEST(Patch, IsTheDifferenceOfTwoViewsInEveryKindOfGame) {
  const Json clocks =
      Json::parse(R"([null, {"initial_ms":60000,"increment_ms":500}, {"move_ms":9000}])");
  unsigned seed = 0;
  int patches = 0;
  int short_entries = 0;
  for (const std::string_view rule : gomoku::rule_names.all) {
    for (const std::string_view opening : gomoku::opening_names.all) {
      ++seed;
      expect_patches_are_diffs(
          "gomoku",
          {{"size", 9}, {"rule", rule}, {"opening", opening}, {"clock", clocks[seed % 3]}}, seed,
          patches, short_entries);
    }
  }
  for (int duel = 0; duel < 3; ++duel) {
    expect_patches_are_diffs("match3", {{"mode", "duel"}, {"moves", 6}}, ++seed, patches,
                             short_entries);
  }
  EXPECT_GT(patches, 1000);
  EXPECT_GT(short_entries, 300);
}

}  // namespace
}  // namespace inarow::match
