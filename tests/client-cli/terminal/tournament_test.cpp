#include <gtest/gtest.h>

#include "client-cli/screens/tournament/tables.hpp"
#include "client-cli/terminal/words/time_flags.hpp"

namespace inarow::terminal {
namespace {

TEST(TournamentStart, ATimeWithNoDayIsTheNextSuch) {
  const Instant noon = parse_start("2030-01-15 12:00", {});

  EXPECT_EQ(parse_start("19:30", noon), noon + std::chrono::minutes{450});
  EXPECT_EQ(parse_start("11:00", noon), noon + std::chrono::hours{23});
}

TEST(TournamentStart, ADayThatDoesNotExistIsRefused) {
  EXPECT_THROW(std::ignore = parse_start("2030-02-30 12:00", {}), std::invalid_argument);
}

TEST(TournamentResult, IsWrittenAsOnAPairingSheet) {
  EXPECT_EQ(parse_result("1-0"), R"({"winner":0,"forfeit":false})"_json);
  EXPECT_EQ(parse_result("0-1F"), R"({"winner":1,"forfeit":true})"_json);
  EXPECT_EQ(parse_result("draw"), R"({"winner":null,"forfeit":false})"_json);
  EXPECT_EQ(parse_result("0-0"), R"({"winner":null,"forfeit":true})"_json);
}

TEST(TournamentPairings, NameThoseWhoHaveNoRowInALargeField) {
  const Json state = R"({"system":"swiss","players":{},"games":{"M":{"round":1,"number":60,
                         "seats":["A","B"],"names":["player1","player2"],"result":null}}})"_json;

  EXPECT_EQ(pairings_table(Field(state), Json::object(), "").rows.at(0).cells,
            (std::vector<std::string>{"60", "1", "player1", "*", "player2", ""}));
}

TEST(TournamentLog, HasTheNewestActFirstPastTheNinth) {
  const Json state = R"({"log":{"9":{"type":"announced","at":0,"text":"old"},
                               "10":{"type":"announced","at":0,"text":"new"}}})"_json;

  EXPECT_TRUE(last_announcement(Field(state)).ends_with("new"));
}

}  // namespace
}  // namespace inarow::terminal
