#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "client-cli/script/language/check.hpp"
#include "client-cli/script/language/diagram.hpp"
#include "client-cli/script/language/value.hpp"

// A script once it is parsed. docs/clients/scripting.md defines the language.
namespace inarow::script {

// What a reply must be.
struct Outcome {
  std::string code = "ok";  // Or "any", or the code of a refusal.
  Template fields = Json::object();
};

enum class Role { player, spectator, visitor };

namespace step {

struct Connect {
  Role role;
  std::vector<std::string> names;
};
struct Start {
  Template request;
};
struct Play {
  std::vector<Template> points;
  Outcome last;
};
struct Autoplay {
  std::optional<int> swaps;  // Empty: until the board is done.
};
struct JoinGame {};
struct Ask {
  Template request;  // With no id. A string is sent as it is.
  Outcome outcome;
};
struct Send {
  Template request;
};
struct Replies {
  std::vector<std::string> codes;
};
struct Retry {
  Outcome outcome;
};
struct Drop {};
struct Reconnect {
  Outcome outcome;
};
struct Sync {};
struct Kill {};
struct Restart {};
struct Receive {
  std::string type;
  Template fields;
  bool none = false;
};
struct Expect {
  Template subject;
  Relation relation;
  Template operand;
  bool waits = false;
};
struct Board {
  Diagram diagram;
  std::optional<int> seat;
};
struct Let {
  std::string name;
  Template value;
};
struct Print {
  Template value;
};
struct Advance {
  Template millis;
};

}  // namespace step

struct Step {
  using What = std::variant<step::Connect, step::Start, step::Play, step::Autoplay, step::JoinGame,
                            step::Ask, step::Send, step::Replies, step::Retry, step::Drop,
                            step::Reconnect, step::Sync, step::Kill, step::Restart, step::Receive,
                            step::Expect, step::Board, step::Let, step::Print, step::Advance>;

  int line = 0;
  std::string source;  // Its first line, safe to show.
  std::string client;  // Empty if it names none.
  std::set<std::string> variables;
  What what;
};

struct Test {
  std::string title;  // Empty in a script with no `test` line.
  int line = 1;
  std::vector<Step> steps;  // With those that stand before the first `test`, and loops unrolled.
  bool needs_test_clock = false;
  bool needs_admin = false;
};

struct Script {
  std::vector<Test> tests;
};

}  // namespace inarow::script
