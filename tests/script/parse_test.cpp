#include "client-cli/script/language/parse.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

namespace inarow::script {
namespace {

using ::testing::HasSubstr;

Script parsed(const std::string& text) {
  auto script = parse(text);
  if (!script) throw std::runtime_error(script.error().message);
  return std::move(*script);
}

template <class Kind>
Kind last_step(const std::string& lines) {
  return std::get<Kind>(parsed("players a b\n" + lines).tests.at(0).steps.back().what);
}

Json request_of(const std::string& line) { return last_step<step::Ask>("a: " + line).request; }

// "line:column: message", with the lines counted from 1.
std::string fault_in(const std::string& lines) {
  const auto script = parse("players a b\n" + lines);
  if (script) return "none";
  const auto& [line, column, message] = script.error();
  return std::to_string(line - 1) + ":" + std::to_string(column) + ": " + message;
}

TEST(ScriptParse, AnActionBecomesAnActInTheCurrentMatch) {
  EXPECT_EQ(request_of("swap a1 b1 seen=3 key=k"), R"({"type":"act","match":"${match}","seen":3,
      "key":"k","action":{"type":"swap","from":"a1","to":"b1"}})"_json);
  EXPECT_EQ(request_of("accept")["action"]["offer"], "${state/offer/id}");
  EXPECT_EQ(request_of("resign match=M")["match"], "M");
}

TEST(ScriptParse, WhatCreateDoesNotKnowIsAnOption) {
  EXPECT_EQ(request_of("create gomoku rule = renju seat=1 clock={move_ms: 1.5s}"),
            R"({"type":"create","game":"gomoku","seat":1,
                "options":{"rule":"renju","clock":{"move_ms":1500}}})"_json);
}

TEST(ScriptParse, AChallengesAddresseeIsNoOption) {
  EXPECT_EQ(request_of("seek gomoku to=player2 size=9"),
            R"({"type":"seek","game":"gomoku","to":"player2","options":{"size":9}})"_json);
}

TEST(ScriptParse, ACheckOnMeWaitsUnlessTheScriptHasThatNameForItsOwn) {
  EXPECT_TRUE(last_step<step::Expect>("a: expect $me/seeks count 0").waits);
  EXPECT_FALSE(last_step<step::Expect>("let me = 1\na: expect $me == 1").waits);
  EXPECT_FALSE(last_step<step::Expect>("players me\na: expect $me/id exists").waits);
}

TEST(ScriptParse, AScriptMayHaveTheNamesOfATournamentForItsOwn) {
  EXPECT_TRUE(last_step<step::Expect>("a: expect $event/round == 1").waits);
  EXPECT_FALSE(last_step<step::Expect>("let event = 1\na: expect $event == 1").waits);
  EXPECT_EQ(fault_in("players event tournament"), "none");
  EXPECT_EQ(fault_in("let tournament = 1"), "none");
}

TEST(ScriptParse, AnyRequestCanBeWritten) {
  EXPECT_EQ(request_of("request future a=[1 {\n \"b\":\n null}] # why"),
            R"({"type":"future","a":[1,{"b":null}]})"_json);
  EXPECT_EQ(request_of(R"(frame "{not json # $5")"), "{not json # $$5");
}

TEST(ScriptParse, AnOutcomeHasACodeAReasonAndFields) {
  const Outcome outcome =
      last_step<step::Ask>("a: pass -> forbidden rated retryable=false").outcome;
  EXPECT_EQ(outcome.code, "forbidden");
  EXPECT_EQ(outcome.fields, R"({"reason":"rated","retryable":false})"_json);
  EXPECT_EQ(last_step<step::Ask>("a: pass").outcome.code, "ok");
}

TEST(ScriptParse, ADiagramBelowStartIsThePosition) {
  const auto setup = [](const std::string& flags) {
    return last_step<step::Start>("start gomoku " + flags + "\n  g h\n9 X .\n8 x o").request;
  };
  EXPECT_EQ(setup("")["options"], R"({"setup":["g8","h8","g9","pass"]})"_json);
  EXPECT_EQ(setup("to_move=white")["options"], R"({"setup":["g8","h8","g9"]})"_json);
  EXPECT_EQ(last_step<step::Start>("start match3\n a b\n2 # 3| # note\n1 * #2").request["options"],
            R"({"tiles":"# 3|/* #2"})"_json);
}

TEST(ScriptParse, EachTestBeginsWithTheLinesBeforeTheFirst) {
  const Script script =
      parsed("players a\ntest one, two\n advance 1s\n\ntest three\n a: admin matches\n");
  ASSERT_EQ(script.tests.size(), 2);
  const auto summary = [](const script::Test& test) {
    return std::tuple(test.title, test.line, test.steps.size(), test.needs_test_clock,
                      test.needs_admin);
  };
  EXPECT_EQ(summary(script.tests[0]), std::tuple("one, two", 2, 2, true, false));
  EXPECT_EQ(summary(script.tests[1]), std::tuple("three", 5, 2, false, true));
}

TEST(ScriptParse, LoopsNestAndKeepTheirLineNumbers) {
  const Script script = parsed("players a\nrepeat 2\nrepeat 2\na: pass\nend\na: hint\nend");
  std::vector<int> lines;
  for (const Step& step : script.tests[0].steps) lines.push_back(step.line);
  EXPECT_THAT(lines, ::testing::ElementsAre(1, 4, 4, 6, 4, 4, 6));
}

TEST(ScriptParse, AClientMayHaveTheNameOfAKeyword) {
  const Script script =
      parsed("players test end 黑 h\ntest: pass\nend : pass\n黑: create gomoku\nh: pass");
  EXPECT_EQ(script.tests.at(0).steps.size(), 5);
}

TEST(ScriptParse, KillRestartAndSyncAreStepsAndStillNames) {
  EXPECT_NO_THROW(last_step<step::Kill>("a: send pass\nkill"));
  EXPECT_NO_THROW(last_step<step::Restart>("start gomoku\nrestart"));
  EXPECT_NO_THROW(last_step<step::Sync>("a: sync"));
  EXPECT_EQ(fault_in("players kill sync\nlet restart = 1\nkill: pass\nsync: sync"), "none");
}

TEST(ScriptParse, ChecksOfWhatTimersChangeWait) {
  EXPECT_FALSE(last_step<step::Expect>("expect /status == playing").waits);
  EXPECT_TRUE(last_step<step::Expect>("await /status == playing").waits);
  EXPECT_TRUE(last_step<step::Expect>("expect $lobby/seeks/$seek absent").waits);
}

TEST(ScriptParse, LineEndsAndBlanksOfAnyKindReadAlike) {
  for (const char* end : {"\n", "\r\n", "\r", " \t\n"}) {
    for (const char* blank : {" ", "\t", "\u00A0", "\u3000", ", "}) {
      const auto text = fmt::format("players{0}a{1}{1}{0}a:{0}swap{0}a1{0}b1{1}", blank, end);
      const Step step = parsed(text).tests[0].steps.at(1);
      EXPECT_EQ(step.line, 3);
      EXPECT_EQ(std::get<step::Ask>(step.what).request, request_of("swap a1 b1"));
    }
  }
}

TEST(ScriptParse, AMistakeIsNamedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"c: pass", "1:1: 'c' is not among the players"},
      {"a place h8", "1:1: No line begins with 'a'"},
      {"a: plaec h8", "1:4: A client can't 'plaec'"},
      {"a: play h8", "1:4: 'play' stands alone"},
      {"a: kill", "1:4: 'kill' stands alone"},
      {"a: send pass\nrestart\nreplies", "No 'send' is waiting"},
      {"a: sync\na: retry", "no request that it could retry"},
      {"a: chat good game", "1:14: 'game' is one word too many"},
      {"a: chat “good game”", "1:9: Only the straight double quote"},
      {"a: chat 'good game'", "1:9: Only the straight double quote"},
      {"a: chat \"good game”", "1:9: This text has no closing straight quote"},
      {R"(a: chat "C:\dir")", "1:9: This text has a control character, or an escape"},
      {"a: place h8 at=h9", "'at' is given twice"},
      {"a: pass -> ocupied", "1:12: 'ocupied' is no outcome"},
      {"a: rename x-$unique", "1:11: Inside a word, write a variable as ${name}"},
      {"a: rename $unique-x", "1:11: 'unique-x' is no variable"},
      {"a: join $other", "1:9: There is no variable $other"},
      {"let x = $x", "1:9: There is no variable $x"},
      {"let state = 1", "1:5: The name 'state' is taken"},
      {"spectators a", "1:12: The name 'a' is taken"},
      {"expect status == playing", "1:8: A check begins with a pointer"},
      {"expect /status = playing", "1:16: One of these goes here"},
      {"expect /status ==", "1:18: A value is missing"},
      {"let x = [1 2\na: pass", "1:9: This has no closing ]"},
      {"let x = {a 1}", "1:12: In the { of line 2"},
      {"advance 5", "1:9: A time with its unit"},
      {"play h8 h", "1:9: 'h' is not a point"},
      {"a: retry", "no request that it could retry"},
      {"a: send pass\nb: pass", "1:1: No 'replies' checks"},
      {"a: send pass\nb: send pass\nreplies ok", "each 'send': 2, not 1"},
      {"a: send pass\na: drop\nreplies", "No 'send' is waiting"},
      {"repeat 2\na: pass", "1:8: This 'repeat' has no 'end'"},
      {"end", "1:1: This 'end' has no 'repeat'"},
      {"test x\ntest y\na: pass", "1:1: This test is empty"},
      {"test x\na: pass\ntest x\na: pass", "3:6: Another test has this title"},
      {"board\na: pass", "A diagram must follow"},
      {"board\n h j\n8 . .", "2:4: A diagram begins with its column letters in order"},
      {"board\n h i\n8 . .\n9 . .", "4:1: A diagram's rows begin with their numbers"},
      {"board\n h i\n8 .", "3:4: This row needs 2 cells"},
      {"board\n h i\n8 . . .", "3:7: This row has more than 2"},
      {"board\n h i\n8 .x", "3:3: '.x' is no cell"},
      {"start match3\n b c\n1 1 2", "a1 at the bottom left"},
      {std::string("a: pass\0", 8), "1:8: There is a control character"},
  };
  for (const auto& [text, fault] : mistakes) EXPECT_THAT(fault_in(text), HasSubstr(fault)) << text;
  EXPECT_EQ(parse("# nothing\n").error().message, "The script is empty.");
}

TEST(ScriptParse, EverySizeHasALimit) {
  EXPECT_THAT(fault_in("let x = " + std::string(100'000, '[')), HasSubstr("32 levels"));
  EXPECT_THAT(fault_in(std::string(max_script_bytes, ' ')), HasSubstr("1 MiB"));
  EXPECT_THAT(fault_in("repeat 50000\nrepeat 50000\n#" + std::string(999, '.') + "\nend\nend"),
              HasSubstr("in full"));
  EXPECT_THAT(fault_in("repeat 50000\na: drop\nend"), HasSubstr("in full"));
  std::string crowd = "players";
  for (std::size_t i = 0; i < max_clients; ++i) crowd += " p" + std::to_string(i);
  EXPECT_THAT(fault_in(crowd), HasSubstr("200 clients"));
}

TEST(ScriptParse, ADamagedScriptIsReadOrRefusedWithAPlace) {
  const std::string whole =
      "players a b\nstart gomoku x={a: [1s \"${a/id}\\n\"]}\n g h\n8 x o\ntest t\nrepeat 2\n"
      "a: send chat $a/name\nend\nreplies ok any\nplay h8 -> forbidden x y=1\nexpect /a has 1\n";
  ASSERT_TRUE(parse(whole));
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = whole.substr(0, whole.size() - random() % 2 * (random() % whole.size()));
    text[random() % text.size()] = whole[random() % whole.size()];
    const auto script = parse(text);
    EXPECT_TRUE(script || (script.error().line > 0 && script.error().column > 0)) << text;
  }
}

}  // namespace
}  // namespace inarow::script
