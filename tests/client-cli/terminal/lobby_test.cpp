#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/screens/lobby/lobby_screen.hpp"
#include "client-cli/screens/lobby/seek_form.hpp"
#include "client-cli/screens/players/chart.hpp"
#include "client-cli/screens/players/leaders.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "tests/client-cli/terminal/in_lobby.hpp"

namespace inarow::terminal {
namespace {

TEST_F(InLobby, EnterNeverAcceptsASeekThatSlidUnderTheCursor) {
  post(2);
  post(3);
  EXPECT_THAT(shown(), HasSubstr("> player2 (guest)  casual  Renju No clock"));
  state["seeks"].erase("S2");
  publish();
  press({Key::Kind::enter});
  EXPECT_FALSE(screen->closed());
  press({Key::Kind::down});
  press({Key::Kind::enter});
  EXPECT_EQ(screen->command(), LobbyScreen::Command::open);
  EXPECT_EQ(screen->chosen().id, "S3");
}

TEST_F(InLobby, OnesOwnSeekIsCancelledAndNotAccepted) {
  post(1);
  tell_me({{"seeks", {{"S1", seek_by(1)}}}});
  press({Key::Kind::enter});
  EXPECT_FALSE(screen->closed());
  press({.character = 'x'});
  EXPECT_EQ(network.sent.back()["seek"], "S1");
}

TEST_F(InLobby, FiftySeeksScrollAndLeaveRoomForTheGames) {
  for (int poster = 10; poster < 60; ++poster) post(poster);
  press({Key::Kind::end});
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("> player59"), HasSubstr("Open seeks: 50"),
                                      HasSubstr("None is public"), HasSubstr("7 online")));
}

TEST(SeekForm, AsksForARatedGameOnlyForAnAccount) {
  for (const bool account : {false, true}) {
    SeekForm::Picks picks{};
    SeekForm form(picks, SeekForm::Purpose::quick, account);
    form.press({Key::Kind::left}, {});
    form.press({Key::Kind::enter}, {});
    Json wanted{
        {"game", "match3"}, {"options", {{"mode", "duel"}}}, {"quick", true}, {"rated", account}};
    if (account) wanted["or_casual"] = true;
    EXPECT_EQ(*form.terms(), wanted);
  }
}

TEST(SeekForm, AClockCanBeTypedAndIsKeptForTheNextForm) {
  const Speaking english(Language::english);
  SeekForm::Picks picks{};
  SeekForm form(picks, SeekForm::Purpose::seek, false);
  const auto enter = [&](std::string_view text) {
    for (const char key : text) form.press({.character = key}, {});
    form.press({Key::Kind::enter}, {});
    Canvas canvas({80, 24}, plain_look);
    form.draw(canvas, {});
    return canvas.text();
  };
  form.press({Key::Kind::down}, {});
  EXPECT_THAT(enter("7q"), HasSubstr("\"7q\" is not a clock."));
  form.press({Key::Kind::backspace}, {});
  EXPECT_THAT(enter("+2"), HasSubstr("< 7+2 >"));
  enter("2d");
  EXPECT_FALSE(form.closed());
  SeekForm next(picks, SeekForm::Purpose::seek, false);
  next.press({Key::Kind::enter}, {});
  EXPECT_EQ(next.terms().value()["options"]["clock"], R"({"days":2})"_json);
}

TEST(SeekForm, RatedPairingLeavesTheOpeningToTheServerAndSaysWhichItIs) {
  const Speaking english(Language::english);
  for (const auto& [pool, opening] : {std::pair{0U, "Swap2"}, {2U, "Taraguchi-10"}}) {
    SeekForm::Picks picks{{{"game", pool}}};
    SeekForm form(picks, SeekForm::Purpose::quick, true);
    Canvas canvas({80, 24}, plain_look);
    form.draw(canvas, {});
    EXPECT_THAT(canvas.text(), HasSubstr("Opening   < " + std::string(opening) + " >"));
    form.press({Key::Kind::enter}, {});
    EXPECT_FALSE(form.terms()->at("options").contains("opening"));
    EXPECT_THAT(terms_text(Field(*form.terms())), HasSubstr(opening));
  }
}

TEST(SeekForm, OnlyACasualSeekNamesItsSeatAndPairsWithAFreeOpening) {
  const auto terms = [](SeekForm::Purpose purpose, bool casual) {
    SeekForm::Picks picks{};
    picks.places["rated"] = casual ? 1 : 0;
    picks.places["seat"] = 1;
    SeekForm form(picks, purpose, true);
    form.press({Key::Kind::enter}, {});
    return *form.terms();
  };
  EXPECT_FALSE(terms(SeekForm::Purpose::seek, false).contains("seat"));
  EXPECT_EQ(terms(SeekForm::Purpose::seek, true)["seat"], 0);
  EXPECT_EQ(terms(SeekForm::Purpose::quick, true)["options"]["opening"], "free");
}

TEST(SeekForm, SeeksEachPoolInItsOwnGame) {
  for (std::size_t i = 0; i < pools().size(); ++i) {
    SeekForm::Picks picks{{{"game", i}}};
    SeekForm form(picks, SeekForm::Purpose::seek, false);
    form.press({Key::Kind::enter}, {});
    EXPECT_EQ(form.terms()->at("game"), std::string(game_of(pools()[i]).name));
    EXPECT_THAT(terms_text(Field(*form.terms())), HasSubstr(pool_name(pools()[i])));
  }
}

TEST(Terms, AnUnknownGameIsNotTakenForAnother) {
  const Json seek{{"game", "connect4"}, {"options", Json::object()}};
  EXPECT_EQ(terms_text(Field(seek)), "connect4");
  EXPECT_EQ(pool_name("connect4"), "connect4");
  EXPECT_THROW(std::ignore = game_of("connect4"), std::invalid_argument);
}

TEST(Terms, AClockIsLabelledMuchAsItIsTyped) {
  const Speaking english(Language::english);
  for (const auto* text : {"5+3", "90s+2", "1+0.5", "180+0"}) {
    const Json clock = parse_clock(text);
    EXPECT_EQ(clock_label(Field(clock)), text);
  }
}

TEST(Terms, ADayMustBeInTheCalendar) {
  EXPECT_EQ(to_string(parse_day(" 2028-2-29")), "2028-02-29");
  for (const auto* text : {"2026-02-29", "2026-12-25x", "today", ""}) {
    EXPECT_THROW(std::ignore = parse_day(text), std::invalid_argument) << text;
  }
}

TEST(Chart, RunsFromTheLowestToTheHighestAndEndsOnTheLastValue) {
  EXPECT_THAT(chart_lines({1400, 1600, 1500}, {9, 2}, {}),
              testing::ElementsAre("1600 │ █", "1400 │▁██"));
  EXPECT_THAT(chart_lines({1500, 1500, 1600, 1400}, {8, 2}, plain_look),
              testing::ElementsAre("1600 |", "1400 |#_"));
  EXPECT_THAT(chart_lines({1500}, {40, 2}, plain_look),
              testing::ElementsAre("     |", "1500 |____"));
}

TEST(Leaders, OnesOwnRowFollowsTheBest) {
  const Speaking english(Language::english);
  const Json reply = R"({"rows":[{"rank":1, "player":{"id":"P2","name":"player2"}, "score":12000}],
                         "own":{"rank":null, "player":{"id":"P1","name":"player1"}, "score":90}})"_json;
  EXPECT_THAT(
      plain_lines(read_leaders(Field(reply), "Title", "P1").list),
      testing::ElementsAre("Title", " #  Player   Score", " 1  player2   12,000",
                           " -  player1       90  you", HasSubstr("ranked once you register")));
}

TEST(Leaders, OnesRankIsShownOutsideTheBestAndOnlyOnceAmongThem) {
  const Speaking english(Language::english);
  Json reply = R"({"rows":[{"rank":1, "player":{"id":"P2","name":"player2"}, "score":12000}],
                   "own":{"rank":73, "player":{"id":"P1","name":"player1"}, "score":90}})"_json;
  EXPECT_EQ(plain_lines(read_leaders(Field(reply), "", "P1").list).back(),
            "73  player1       90  you");
  reply["own"] = reply["rows"][0];
  EXPECT_EQ(read_leaders(Field(reply), "", "P2").list.size, 1U);
}

}  // namespace
}  // namespace inarow::terminal
