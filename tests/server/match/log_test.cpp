#include <gmock/gmock.h>

#include "server/games/catalog/catalog.hpp"
#include "server/match/decide.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/view.hpp"

namespace inarow::match {
namespace {

Match self_play(const Json& options) {
  const auto spec = games::Catalog().plan("gomoku", options, {}).value();
  Match match;
  apply(match, create({spec}, {{Seat::first, {"p", "p"}}, {Seat::second, {"p", "p"}}}, {}));
  return match;
}

void apply_events(Match& match, const std::string& events) {
  const Json entry{
      {"seq", next(match.seq)}, {"at", 0}, {"action", nullptr}, {"events", parse_json(events)}};
  apply(match, read_entry(Field(entry)));
}

TEST(Log, AStoredMoveLoadsThoughTheRulesNowForbidIt) {
  Match match =
      self_play({{"rule", "renju"}, {"setup", {"g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7"}}});
  ASSERT_FALSE(act(match, {Seat::first, {{"type", "place"}, {"at", "h8"}}}, {}));
  apply_events(match, R"([{"type":"played", "seat":0, "event":{"type":"place", "at":"h8"}}])");
  EXPECT_EQ(view(match, {})["position"]["moves"].back(), "h8");
}

TEST(Log, AnEntryThatCannotFollowIsReportedAndBreaksNoInvariant) {
  for (const char* events : {
           "[]",
           R"([{"type":"dance"}])",
           R"([{"type":"started", "event":null}])",
           R"([{"type":"took_back", "keep":5}])",
           R"([{"type":"offered", "kind":"takeback", "by":0}])",
           R"([{"type":"seated", "seat":0, "player":{"id":"q", "name":"q"}, "nonce":""}])",
           R"([{"type":"played", "seat":0, "event":{"type":"place", "at":"z99"}}])",
           R"([{"type":"played", "seat":0, "event":{"type":"pass"}}])",
       }) {
    Match match = self_play({{"opening", "soosyrv8"}});
    EXPECT_THROW(apply_events(match, events), BadInput) << events;
  }
}

TEST(Log, AMatchEndsWhenItsEventsHaveGrownTooLarge) {
  Match match = self_play(Json::object());
  match.weight = max_weight - 3;
  EXPECT_FALSE(tick(match, {}));
  apply(match, act(match, {Seat::first, {{"type", "place"}, {"at", "h8"}}}, {})->entry);
  apply(match, tick(match, {}).value());
  EXPECT_EQ(match.result->reason, "too_long");
}

TEST(Log, AMatchEndsWithItsLastAllowedEntry) {
  Match match = self_play(Json::object());
  match.seq = Seq{max_entries - 2};
  EXPECT_FALSE(tick(match, {}));
  apply(match, act(match, {Seat::first, {{"type", "place"}, {"at", "h8"}}}, {})->entry);
  EXPECT_LE(next_due(match, {}, Instant::max()).value(), Instant{});
  apply(match, tick(match, {}).value());
  EXPECT_EQ(match.result, (games::Outcome{std::nullopt, "too_long"}));
  EXPECT_EQ(number_of(match.seq), max_entries);
}

}  // namespace
}  // namespace inarow::match
