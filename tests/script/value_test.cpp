#include <gmock/gmock.h>

#include "client-cli/script/language/check.hpp"
#include "client-cli/script/language/diagram.hpp"
#include "client-cli/script/language/value.hpp"

namespace inarow::script {
namespace {

Json value_of(const std::string& text, const Json& variables = R"({
    "n": 7, "key": "a/b", "state": {"moves": ["h8", "i9"], "a/b": true}})"_json) {
  std::set<std::string> known;
  for (const auto& variable : variables.items()) known.insert(variable.key());
  Cursor cursor(text);
  return resolve(ValueReader(cursor, known).value(),
                 [&](const std::string& name) -> const Json& { return variables.at(name); });
}

Diagram diagram_of(const std::string& text) {
  Cursor cursor(text);
  return read_diagram(cursor).value();
}

TEST(ScriptValue, JsonMeansWhatItAlwaysDoes) {
  const std::string text = R"({"a":[1,-2.5e3,true,null,"5s","$n","/x","\u4e94\n"],"":{},"b":[]})";
  EXPECT_EQ(value_of(text), Json::parse(text));
}

TEST(ScriptValue, QuotesAndCommasMayBeLeftOut) {
  EXPECT_EQ(value_of("{at: h8 list=[007 1e2x 2026-12-25]}"),
            R"({"at":"h8","list":["007","1e2x","2026-12-25"]})"_json);
  EXPECT_EQ(value_of("[5ms 5s 2m 1h 1d]"), "[5,5000,120000,3600000,86400000]"_json);
}

TEST(ScriptValue, AVariableAloneKeepsItsTypeAndInAWordIsText) {
  EXPECT_EQ(value_of(R"([$n p${n} "${n} ${/moves/0}" "$${n}" {$key: ${n}}])"),
            R"([7,"p7","7 h8","${n}",{"a/b":7}])"_json);
}

TEST(ScriptValue, APathCountsFromEitherEndAndMayHoldVariables) {
  EXPECT_EQ(value_of("[/moves/0 $state/moves/-1 /a~1b /$key]"), R"(["h8","i9",true,true])"_json);
  for (const char* nowhere : {"/moves/2", "/moves/-3", "/moves/x", "/none", "$n/0", "/moves/"}) {
    EXPECT_THROW(std::ignore = value_of(nowhere), Absent) << nowhere;
  }
}

TEST(ScriptValue, AVariableCannotGrowWithoutEnd) {
  for (const char* growth : {"[$x]", "\"${x}${x}${x}${x}\""}) {
    Json variables{{"x", std::string(50'000, '.')}};
    const auto grow = [&] {
      for (int i = 0; i < 100; ++i) variables["x"] = value_of(growth, variables);
    };
    EXPECT_THROW(grow(), BadInput);
  }
}

TEST(ScriptCheck, EachRelationHoldsAndFails) {
  const std::vector<std::array<const char*, 4>> cases{
      // Subject, relation, an operand for which it holds, and one for which it does not.
      {"{a: 1, b: 2}", "==", "{b: 2.0, a: 1}", "{a: 1}"},
      {"1", "!=", "\"1\"", "1"},
      {"1", "<", "1.5", "1"},
      {"1", "<=", "1", "x"},
      {"1", ">", "-1", "null"},
      {"1", ">=", "1", "2"},
      {"{a: {b: 1, c: 2}}", "has", "{a: {b: 1}}", "{a: {d: null}}"},
      {"{a: [{b: 1, c: 2} 3]}", "has", "{a: [{b: 1} 3]}", "{a: [{b: 1}]}"},
      {"[{b: 1, c: 2}]", "has", "{c: 2}", "{c: 1}"},
      {"{a: null}", "has", "a", "b"},
      {"hello", "has", "ell", "le"},
      {"[1 2]", "lacks", "3", "2"},
      {"hello", "lacks", "x", "3"},
      {"[1 2]", "count", "2", "1"},
  };
  for (const auto& [subject, name, good, bad] : cases) {
    const Relation relation = relation_names.find(name).value();
    EXPECT_TRUE(holds(value_of(subject), relation, value_of(good))) << subject << name << good;
    EXPECT_FALSE(holds(value_of(subject), relation, value_of(bad))) << subject << name << bad;
  }
}

TEST(ScriptCheck, OfAPathThatLeadsNowhereOnlyAbsentHolds) {
  for (const std::string_view name : relation_names.all) {
    EXPECT_EQ(holds(std::nullopt, *relation_names.find(name), 1), name == "absent") << name;
  }
  EXPECT_TRUE(holds(Json(), Relation::exists, {}));
  EXPECT_FALSE(holds(Json(), Relation::absent, {}));
  EXPECT_FALSE(holds(Json(), Relation::lacks, "x"));
  EXPECT_FALSE(holds(Json(), Relation::count, 0));
}

TEST(ScriptDiagram, NamesTheFirstPointThatDiffers) {
  const Json state = R"({"game":"gomoku","position":{"rows":["...",".xo","..."]}})"_json;
  const Diagram board = board_in(Field(state), 0);
  EXPECT_EQ(difference(diagram_of("b c\n2 x o\n1 . ?"), board), std::nullopt);
  EXPECT_EQ(difference(diagram_of("b c\n2 x x"), board), "c2 holds 'o', not 'x'.");
  EXPECT_EQ(difference(diagram_of("a b\n2 . x"), board), "c2, outside the diagram, holds 'o'.");
  EXPECT_EQ(difference(diagram_of("c d\n2 o ?"), board), "d2 is off the board.");
}

TEST(ScriptDiagram, WhatIsDrawnCanBePastedIntoAScript) {
  const Json state = R"({"game":"match3",
      "position":{"boards":[{"tiles":null},{"tiles":"1 #2/3| *"}]}})"_json;
  const Diagram board = board_in(Field(state), 1);
  EXPECT_EQ(draw(board), "   a  b\n 2 1  #2\n 1 3| *");
  EXPECT_EQ(diagram_of(draw(board)), board);
  EXPECT_THROW(std::ignore = board_in(Field(state), 0), BadInput);
}

}  // namespace
}  // namespace inarow::script
