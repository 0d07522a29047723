#include <chrono>
#include <string>

#include "client-cli/screens/players/search_screen.hpp"
#include "tests/client-cli/terminal/in_lobby.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;
using testing::ContainsRegex;

class OwnTopic : public InLobby {
 protected:
  OwnTopic() { tell_me(Json::object()); }

  // The match "M2" is against player2, at days per move unless `more` says otherwise.
  void play(int rival, const Json& more = Json::object()) {
    Json match = R"({"game":"gomoku", "options":{}, "rated":false, "correspondence":true,
                     "status":"playing", "seat":0, "your_turn":false, "created_at":1})"_json;
    match["opponent"] = player_seat(rival)["player"];
    match.update(more);
    tell_me({{"matches", {{"M" + std::to_string(rival), match}}}});
  }
  void sit_at(const std::string& match) {
    session.request({{"type", "join"}, {"match", match}}, {});
    network.push({{"type", "snapshot"}, {"topic", match}, {"seq", 1}, {"state", Json::object()}});
    network.ok();
  }
  static Json due_in(Millis time) { return {{"your_turn", true}, {"deadline", time.count()}}; }
};

TEST_F(OwnTopic, GamesAreListedWithWhoseTurnItIsAndTheNearestDeadlineFirst) {
  play(2);
  play(3, due_in(50h));
  play(4, due_in(6min));
  network.pass(2s);
  EXPECT_THAT(shown(), ContainsRegex("Your games: 3\n.*player4 .guest. +your turn +5:58 left.*\n"
                                     ".*player3 .guest. +your turn +2d 1h left.*\n"
                                     ".*player2 .guest. +their turn"));
}

TEST_F(OwnTopic, TheNextKeyGoesRoundTheGamesInWhichItIsOnesTurn) {
  play(2, due_in(1h));
  play(3, due_in(2h));
  play(4, due_in(3h));
  play(5);
  sit_at("M3");
  press({.character = ']'});
  EXPECT_EQ(alerts.take_destination().value().match, "M4");
}

TEST_F(OwnTopic, ALiveGameThatBeginsRingsOnceAndIsAnnouncedUntilOneGoesThere) {
  play(2, {{"correspondence", false}});
  tell_me({{"challenges", {{"S", seek_by(3)}}}});
  EXPECT_THAT(shown(), HasSubstr("Your game with player2 (guest) has begun. Press ] to play."));
  EXPECT_TRUE(screen->take_bell());
  network.pass(Alerts::shown_for);
  EXPECT_THAT(shown(), HasSubstr("has begun"));
  EXPECT_FALSE(screen->take_bell());
  sit_at("M2");
  EXPECT_THAT(shown(), HasSubstr("player3 (guest) challenges you: Renju No clock. Press [ to"));
}

TEST_F(OwnTopic, AnOfferAndAnEndingAreAnnouncedButNotOnesOwnOffer) {
  play(2);
  EXPECT_THAT(shown(), HasSubstr("has begun. Press [ to see."));
  network.pass(Alerts::shown_for);
  play(2, {{"offer", {{"id", 5}, {"kind", "draw"}, {"by", 0}}}});
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("you offered a draw"), Not(HasSubstr("Press ["))));
  play(2, {{"offer", {{"id", 6}, {"kind", "draw"}, {"by", 1}}}});
  EXPECT_THAT(shown(), HasSubstr("player2 (guest) offers a draw."));
  play(2, R"({"status":"finished", "offer":null, "result":{"winner":0,"reason":"timeout"}})"_json);
  EXPECT_THAT(shown(), HasSubstr("Your game with player2 (guest) is over: won."));
  press({.character = '['});
  EXPECT_EQ(alerts.take_destination().value().row, "M2");
}

TEST_F(OwnTopic, AClosedChallengeSaysWhyAndCanBeDismissed) {
  Json seek = seek_by(1);
  seek.update({{"to", player_seat(2)["player"]}, {"reason", "declined"}});
  tell_me({{"closed_seeks", {{"S", seek}}}});
  EXPECT_THAT(shown(), HasSubstr("Your challenge to player2 is closed (declined)."));
  press({.character = 'x'});
  EXPECT_EQ(network.sent.back()["type"], "dismiss");
  EXPECT_EQ(network.sent.back()["seek"], "S");
}

TEST_F(OwnTopic, NoticesStayUntilEachIsDismissedTheNewestFirst) {
  tell_me(R"({"notices": {"A": {"kind":"refund", "at":2, "pool":"renju", "games":3, "points":41},
                          "B": {"kind":"warning", "at":1, "message":"Be\u001b\u202e kind"},
                          "C": {"kind":"of a newer server", "at":3}}})"_json);
  EXPECT_THAT(shown(), HasSubstr("are back: Renju +41 (games: 3)."));
  EXPECT_EQ(alerts.seen_notices().size(), 1U);
  network.pass(Alerts::shown_for);
  EXPECT_THAT(shown(), HasSubstr("[ dismiss"));
  press({.character = '['});
  EXPECT_EQ(network.sent.back()["notice"], "A");
  EXPECT_FALSE(screen->closed());
  tell_me({{"notices", {{"A", nullptr}}}});
  EXPECT_THAT(shown(), HasSubstr("A moderator warns you: Be kind"));
  tell_me(R"({"notices": {"D": {"kind":"recovery_code", "at":4}}})"_json);
  EXPECT_THAT(shown(), HasSubstr("issued a recovery code"));
}

TEST_F(OwnTopic, AChallengeStandsInFrontOfANoticeAndDoesNotTakeItAway) {
  tell_me(R"({"notices": {"A": {"kind":"muted", "at":1, "until":7200000}}})"_json);
  tell_me({{"challenges", {{"S", seek_by(2)}}}});
  EXPECT_THAT(shown(), HasSubstr("challenges you"));
  press({.character = '['});
  EXPECT_THAT(shown(), HasSubstr("your chat until 1970-01-01 02:00 UTC."));
}

TEST_F(OwnTopic, AWithdrawnChallengeIsNoLongerAnnounced) {
  tell_me({{"challenges", {{"S", seek_by(2)}}}});
  EXPECT_THAT(shown(), HasSubstr("challenges you"));
  tell_me({{"challenges", {{"S", nullptr}}}});
  EXPECT_THAT(shown(), Not(HasSubstr("player2")));
}

TEST_F(OwnTopic, ABlockedPlayersSeekIsNotListed) {
  post(2);
  post(3);
  tell_me({{"blocked", {{"P2", player_seat(2)["player"]}}}});
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("Open seeks: 1"), Not(HasSubstr("player2"))));
}

TEST_F(OwnTopic, EverySectionFitsTheScreenAndNoNameEscapesIntoIt) {
  Json hostile = seek_by(9);
  hostile["player"]["name"] = "\x1b[2J\n{0}";
  for (int rival = 10; rival < 40; ++rival) play(rival);
  post(2);
  tell_me(
      {{"challenges", {{"C", hostile}}},
       {"seeks", {{"S1", seek_by(1)}}},
       {"following",
        {{"P3", {{"player", player_seat(3)["player"]}, {"online", true}, {"playing", true}}}}}});
  for (const auto* part : {"Challenges to you: 1", "[2J{0} (guest) challenges you", "Your seeks: 1",
                           "Your games: 30", "playing", "Open seeks: 1", "Games in play: 0"}) {
    EXPECT_THAT(shown(), HasSubstr(part));
  }
}

TEST_F(OwnTopic, EnterInASearchWaitsForTheAnswerToWhatWasTyped) {
  const auto answer = [this](int player) {
    network.ok({{"players", Json::array({player_seat(player)["player"]})}});
  };
  SearchScreen search(session, "player");
  search.press({.character = '3'}, {});
  search.press({Key::Kind::enter}, {});
  answer(2);
  EXPECT_FALSE(search.picked());
  EXPECT_EQ(network.sent.back()["name"], "player3");
  answer(3);
  EXPECT_EQ(search.picked().value().id, "P3");
}

using Arriving = InLobby;

TEST_F(Arriving, AChallengeIsAnnouncedButNotASeekThatClosedLongAgo) {
  Json closed = seek_by(1);
  closed["reason"] = "away";
  tell_me({{"challenges", {{"C", seek_by(2)}}}, {"closed_seeks", {{"S", closed}}}});
  EXPECT_THAT(shown(), HasSubstr("challenges you"));
  network.pass(Alerts::shown_for);
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("you were away"), Not(HasSubstr("Press ["))));
}

}  // namespace
}  // namespace inarow::terminal
