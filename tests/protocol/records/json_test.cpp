#include <fmt/core.h>

#include "common/gomoku/judge.hpp"
#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/json_record.hpp"
#include "protocol/records/json_size.hpp"
#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using namespace std::chrono_literals;

// A server's record, whose match starts at 1000 ms.
class MatchRecord : public ::testing::Test {
 protected:
  void log(int at, std::string_view action, std::string_view event) {
    record["log"].push_back(
        parse_json(fmt::format(R"({{"seq":{},"at":{},"action":{},"events":[{}]}})",
                               record["log"].size() + 1, at, action, event)));
  }
  void play(int at, int seat, std::string_view action) {
    log(at, action, fmt::format(R"({{"type":"played","seat":{},"event":{}}})", seat, action));
  }
  void place(int at, int seat, std::string_view point, std::string_view verb = "place") {
    play(at, seat, fmt::format(R"({{"type":"{}","at":"{}"}})", verb, point));
  }

  Json record = parse_json(R"({
    "format":"inarow-record","version":1,"game":"gomoku","match":"M","created_at":1706659200000,
    "options":{"rule":"standard","size":15,"opening":"swap2","setup":[],
               "clock":{"initial_ms":300000,"increment_ms":1500}},
    "seats":[{"player":{"id":"A","name":"player1"}},{"player":{"id":"B","name":"player2"}}],
    "result":{"winner":0,"reason":"resigned"},
    "position":{"moves":[],"colors":["black","white"]},
    "log":[{"seq":1,"at":0,"action":{"type":"create"},"events":[{"type":"created"}]},
           {"seq":2,"at":1000,"action":{"type":"join"},"events":[{"type":"started"}]}]})");
};

std::vector<std::optional<Millis>> times_of(const GameRecord& game) {
  std::vector<std::optional<Millis>> times;
  times.reserve(game.moves.size());
  for (const Move& move : game.moves) times.push_back(move.time);
  return times;
}

TEST_F(MatchRecord, AfterASwapNamesAndResultGoByColour) {
  place(1100, 0, "h8");
  place(1300, 0, "i9");
  place(1600, 0, "j8");
  play(5600, 1, R"({"type":"choose","color":"black"})");
  place(6100, 0, "a1");
  place(6200, 1, "a2");
  record["position"] = {{"moves", {"h8", "i9", "j8", "a1", "a2"}}, {"colors", {"white", "black"}}};

  const auto game = game_from_json(record);

  EXPECT_THAT(game.choices, ElementsAre(Choice{3, Seat::second, Color::black}));
  EXPECT_THAT(times_of(game), ElementsAre(100ms, 200ms, 300ms, 500ms, 4100ms));
  EXPECT_THAT(*write_game(game, Format::sgf),
              HasSubstr("RU[Standard, Swap2]PB[player2]PW[player1]RE[W+R]DT[2024-01-31]GN[M]"
                        "OT[1.5 fischer]TM[300]"));
}

TEST_F(MatchRecord, ATakebackDropsItsStepsAndRestartsTheTime) {
  place(1100, 0, "h8");
  place(1300, 1, "i9");
  log(2000, R"({"type":"offer"})", R"({"type":"offered"})");
  log(3000, R"({"type":"accept"})", R"({"type":"took_back","keep":1})");
  log(3500, R"({"type":"offer"})", R"({"type":"offered"})");
  play(3700, 1, R"({"type":"pass"})");
  record["position"]["moves"] = {"h8", "pass"};

  EXPECT_THAT(times_of(game_from_json(record)), ElementsAre(100ms, 700ms));
}

TEST_F(MatchRecord, DowntimeIsNobodysThinkingTime) {
  const auto* clock = R"({"type":"clock","adjustment":{"reason":"restart","downtime_ms":60000}})";
  log(62'000, R"({"type":"resume"})", clock);
  log(62'100, R"({"type":"offer"})", clock);
  place(62'500, 0, "h8");
  record["position"]["moves"] = {"h8"};

  EXPECT_THAT(times_of(game_from_json(record)), ElementsAre(1500ms));
}

TEST_F(MatchRecord, SetUpStonesTakeNoTimeAndProposalsBecomeCandidates) {
  record["options"]["setup"] = {"h8", "pass"};
  place(1100, 0, "a1", "propose");
  place(1300, 0, "a2", "propose");
  place(2000, 1, "a2", "keep");
  place(2050, 1, "a3");
  record["position"]["moves"] = {"h8", "pass", "a2", "a3"};

  const auto game = game_from_json(record);

  EXPECT_EQ(game.setup, 2U);
  EXPECT_THAT(game.candidates, ElementsAre(Point{0, 0}));
  EXPECT_THAT(times_of(game), ElementsAre(std::nullopt, std::nullopt, 300ms, 750ms));
}

TEST_F(MatchRecord, AnAbortedMatchIsNoDraw) {
  record["result"] = {{"winner", nullptr}, {"reason", "aborted"}};
  const auto game = game_from_json(record);

  EXPECT_THAT(*write_game(game, Format::sgf), HasSubstr("RE[Void]"));
  EXPECT_THAT(*write_game(game, Format::psq), ::testing::EndsWith("player2\r\n-1\r\n"));
  EXPECT_THAT(*write_game(game, Format::rif), HasSubstr(R"(bresult="")"));
}

TEST_F(MatchRecord, JsonToJsonKeepsItWholeWhateverTheGame) {
  record["from_a_later_version"] = true;
  EXPECT_EQ(parse_json(*write_game(game_in(record.dump(2)), Format::json)), record);

  record["game"] = "match3";
  EXPECT_THAT(fault_in(record.dump()), HasSubstr("a record of 'match3', not of five in a row"));
  EXPECT_EQ(parse_json(*write_game(game_in(record.dump(), {.any_game = true}), Format::json)),
            record);
}

TEST_F(MatchRecord, PartsThatDisagreeAreFaults) {
  place(1100, 0, "h8");
  record["position"]["moves"] = {"h9"};
  EXPECT_THAT(fault_in(record.dump()), HasSubstr("'log[2].events[0].event' is not the next of"));

  record["position"]["moves"] = {"h8", "h9"};
  EXPECT_THAT(fault_in(record.dump()), HasSubstr("'log' has fewer moves"));

  record["options"]["setup"] = {"a1"};
  EXPECT_THAT(fault_in(record.dump()), HasSubstr("'options.setup[0]' must be the same"));

  record["position"]["moves"] = {"h8", "h8"};
  EXPECT_THAT(fault_in(record.dump()),
              HasSubstr("'position.moves[1]' can't be played: h8 already"));
}

TEST(ImportedRecord, GoesBySeatAndLeavesOutWhatTheSourceDoesNotSay) {
  const auto game = game_in("[Black \"player1\"]\n1. h8 i9 2. j8 black 3. a1 1-0");

  EXPECT_EQ(imported_record(game), parse_json(R"({
    "format":"inarow-record","version":1,"game":"gomoku",
    "options":{"size":15,"opening":"swap2","setup":[]},
    "seats":[{"player":{"name":"player1"}},{"player":null}],
    "result":{"winner":0,"reason":"unknown"},
    "position":{"moves":["h8","i9","j8","a1"],"colors":["white","black"]},
    "choices":[{"after":3,"seat":1,"color":"black"}]})"));
}

TEST(ImportedRecord, SeveralMayFormAListOrFollowEachOther) {
  const auto one = *write_game(game_in("h8"), Format::json);

  EXPECT_THAT(moves_in(one + one), ElementsAre("h8", "h8"));
  EXPECT_THAT(moves_in("[" + one + "," + one + "]"), ElementsAre("h8", "h8"));
  EXPECT_EQ(fault_in("[" + one + ",{\n\"a\" 1}]"), "Line 3 (game 2): this is not valid JSON.");
  EXPECT_THAT(fault_in("[" + one), HasSubstr("the file ends before the ']'"));
}

TEST(JsonSize, CountsWhatARecordHoldsAndNotHowItIsIndented) {
  const auto list_of = [](std::size_t count, const std::string& item) {
    std::string text = "[" + item;
    for (std::size_t i = 1; i < count; ++i) text.append(",").append(item);
    return text + "]";
  };
  const std::string hundred_values = list_of(33, R"({"\",[{":[ ],"":0})");
  EXPECT_NO_THROW(check_json_size(list_of(29'999, hundred_values)));
  EXPECT_THROW(check_json_size(list_of(30'000, hundred_values)), BadInput);
  EXPECT_NO_THROW(check_json_size(list_of(30'000, std::string(1200, ' ') + R"("")")));
  EXPECT_THROW(check_json_size(list_of(30'000, '"' + std::string(1200, ' ') + '"')), BadInput);
  EXPECT_THROW(check_json_size(list_of(30'001, "0")), BadInput);
  EXPECT_THAT(fault_in("{" + std::string(5 << 20, '\n') + R"("x"})"),
              HasSubstr("4 MiB in one text or gap"));
}

TEST(ImportedRecord, KnowsEveryRuleAndOpeningOfTheGame) {
  const auto options_of = [](const auto& titles) {
    std::vector<std::string_view> options;
    options.reserve(titles.size());
    for (const Title& title : titles) options.push_back(title.option);
    return options;
  };

  EXPECT_THAT(options_of(rule_titles),
              ::testing::UnorderedElementsAreArray(gomoku::rule_names.all));
  EXPECT_THAT(options_of(opening_titles),
              ::testing::UnorderedElementsAreArray(gomoku::opening_names.all));
}

}  // namespace
}  // namespace inarow::records
