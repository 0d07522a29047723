#include <gmock/gmock.h>

#include "server/games/catalog/catalog.hpp"
#include "tests/server/games/match3/session.hpp"

namespace inarow::games {
namespace {

using testing::HasSubstr;

Json filled(std::string_view options) { return spec_for(parse_json(options)).options; }

TEST(Match3Options, DefaultsAreFilledIn) {
  EXPECT_EQ(filled("{}"), parse_json(R"({"mode":"solo","width":8,"height":8,"colors":6,
      "specials":true,"moves":20,"target":null,"seed":null,"tiles":null})"));
  EXPECT_EQ(filled(R"({"mode":"duel","level":7})"),
            parse_json(R"({"mode":"duel","level":"7","time_limit_ms":300000})"));
  EXPECT_EQ(filled(R"({"mode":"daily","level":null})"), parse_json(R"({"mode":"daily"})"));
  EXPECT_EQ(filled(R"({"moves":null})").at("moves"), nullptr);
}

TEST(Match3Options, TilesSetTheSizeAndAreTidied) {
  const Json options = filled(
      R"({"tiles":" 1 2  3 4 7 1 / 2 3- * 1 2 2\r\n1 2 3 4 5 1/#2 1 2 3 4 #/1 2 3 4 5 1/"})");

  EXPECT_EQ(options.at("tiles"), "1 2 3 4 7 1/2 3- * 1 2 2/1 2 3 4 5 1/#2 1 2 3 4 #/1 2 3 4 5 1");
  EXPECT_EQ(options.at("width"), 6);
  EXPECT_EQ(options.at("height"), 5);
  EXPECT_EQ(options.at("colors"), 7);
  EXPECT_EQ(spec_for(options).options, options);
  EXPECT_EQ(Session(options).board().at("tiles"), options.at("tiles"));
}

TEST(Match3Options, ABadOptionIsRefusedByName) {
  const std::string rows = "/2 3 4 5 1/3 4 5 1 2/4 5 1 2 3/5 1 2 3 4";
  const std::string walls = "/# # # # #/# # # # #/# # # # #/# # # # #";
  const std::vector<std::pair<Json, std::string>> cases{
      {{{"mode", "team"}}, "'options.mode' must be one of: solo, duel, daily"},
      {{{"size", 8}}, "'options.size' is not known"},
      {{{"width", 4}}, "'options.width' must be a whole number from 5 to 12"},
      {{{"height", 13}}, "'options.height' must be a whole number from 5 to 12"},
      {{{"colors", 3}}, "'options.colors' must be a whole number from 4 to 7"},
      {{{"moves", 0}}, "'options.moves' must be a whole number from 1 to 1000"},
      {{{"target", 1.5}}, "'options.target' must be a whole number"},
      {{{"specials", 1}}, "'options.specials' must be true or false"},
      {{{"seed", 5}}, "'options.seed' must be a string"},
      {{{"level", -1}}, "'options.level' must be a whole number"},
      {{{"level", "../1"}}, "'options.level' must hold only"},
      {{{"level", 1}, {"width", 8}}, "'options.width' can't be set with a level"},
      {{{"level", 1}, {"moves", nullptr}}, "'options.moves' can't be set with a level"},
      {{{"level", 1}, {"seed", "easy"}}, "'options.seed' can't be set with a level"},
      {{{"mode", "daily"}, {"seed", "easy"}}, "'options.seed' can't be set in a daily"},
      {{{"mode", "daily"}, {"level", 1}}, "'options.level' can't be set in a daily"},
      {{{"time_limit_ms", 60000}}, "'options.time_limit_ms' is for duels only"},
      {{{"mode", "duel"}, {"time_limit_ms", 9999}}, "from 10000 to 3600000"},
      {{{"tiles", ""}}, "'options.tiles' is 0 wide and 0 high"},
      {{{"tiles", "1 2 3 4 5 6" + rows}}, "has 5 tiles in row 2 from the top, but 6"},
      {{{"tiles", "1 2 8 4 5" + rows}}, "has \"8\" at c5, which is no tile"},
      {{{"tiles", "1 2 2 2+ 5" + rows}}, "has a line standing at b5"},
      {{{"tiles", "1 2 3 4 5" + rows}, {"colors", 4}}, "has colour 5 at a1, but 'colors' is 4"},
      {{{"tiles", "1 2 3 4 5" + rows}, {"width", 8}}, "'options.width' must be 5, as in 'tiles'"},
      {{{"tiles", "1 2 3 # 5" + walls}}, "must leave four cells side by side"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT(complaint_of([&] { return spec_for(each.first); }), HasSubstr(each.second));
  }
}

TEST(Match3Options, AnUnknownLevelIsNotFound) {
  const Json options{{"level", 999}};

  EXPECT_EQ(plan_match3(Field(options), {}, built_in_levels()).error().code, Code::not_found);
}

TEST(Match3Spec, OneThatCouldNotHaveBeenPlannedIsRefused) {
  const auto damaged = [](const Json& options, const char* pointer, const Json& value) {
    const Spec sound = spec_for(options);
    Json parts{{"rules", sound.rules}, {"options", sound.options}, {"sealed", sound.sealed}};
    parts[Json::json_pointer(pointer)] = value;
    return complaint_of([&] {
      return build({"match3", parts["rules"].get<int>(), parts["options"], parts["sealed"]});
    });
  };
  const Json level{{"level", 3}};
  const Json daily{{"mode", "daily"}};

  EXPECT_THAT(damaged(level, "/rules", 3), HasSubstr("version 3 of the rules"));
  EXPECT_THAT(damaged(level, "/sealed", nullptr), HasSubstr("'sealed' must be an object"));
  EXPECT_THAT(damaged(level, "/sealed/secret", std::string(64, 'x')), HasSubstr("hexadecimal"));
  EXPECT_THAT(damaged(level, "/sealed/level/width", 99), HasSubstr("'sealed.level.width'"));
  EXPECT_THAT(damaged(level, "/options/level", "4"), HasSubstr("not the level of the options"));
  EXPECT_THAT(damaged(level, "/options/mode", nullptr), HasSubstr("defaults filled in"));
  EXPECT_THAT(damaged(daily, "/sealed/day", "2026-02-30"), HasSubstr("'sealed.day' must be a day"));
  EXPECT_THAT(damaged(daily, "/sealed/day_secret", nullptr), HasSubstr("'sealed.day_secret'"));
  EXPECT_THAT(damaged({{"seed", "s"}}, "/sealed/secret", "x"), HasSubstr("'sealed.secret'"));
}

TEST(Match3Spec, ADamagedEventIsRefusedAndChangesNothing) {
  Session session(Json{{"level", 3}});
  const Json before = session.board();
  const auto swap = session.moves().front();
  const Json sound = session.judge(Seat::first, swap_action(swap.from, swap.to))->event.json();
  const std::vector<std::pair<std::string, Json>> damages{
      {"/resting/tiles", "1 2 3 4 5/2 3 4 5 1/3 4 5 1 2/4 5 1 2 3/5 1 2 3 4"},
      {"/resting/jelly/z9", 1},
      {"/resting/jelly/a1", 3},
      {"/resting/score", -1},
      {"/resting/moves_left", nullptr},
      {"/resting/goals", Json::array()},
      {"/streams/refill", Json::array()},
      {"/streams/bonus", 1LL << 32},
  };
  for (const auto& [pointer, value] : damages) {
    Json event = sound;
    event[Json::json_pointer(pointer)] = value;
    EXPECT_THROW(session.game->apply(Seat::first, event), BadInput) << pointer;
  }
  EXPECT_THROW(session.game->apply(Seat::second, sound), BadInput);
  EXPECT_THROW(session.game->apply(std::nullopt, sound), BadInput);
  EXPECT_EQ(session.board(), before);
}

}  // namespace
}  // namespace inarow::games
