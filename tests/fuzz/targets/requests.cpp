// An input is one connection's requests, a line each. Acts go to the match last created.
#include <sstream>

#include "common/core/overloaded.hpp"
#include "protocol/codec/request.hpp"
#include "server/accounts/player_name.hpp"
#include "tests/fuzz/targets/table.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {
namespace {

void check_name(std::string_view typed) {
  for (const auto& name :
       {accounts::guest_name(typed, "0123456789abcdef"), accounts::account_name(typed)}) {
    require_readable(name ? name->shown : name.error().message);
    require(!name || accounts::name_key(name->shown) == name->key,
            "a name is found as it is shown");
  }
  const auto name = accounts::account_name(typed);
  if (!name) return;
  require(accounts::name_key(typed) == name->key,
          "an account is found by the name as it was typed");
  const auto again = accounts::account_name(name->shown);
  require(again && again->shown == name->shown, "a clean name stays as it is", name->shown);
}

class Conversation {
 public:
  explicit Conversation(std::string_view input) {
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) serve(wire::parse_request(line));
    leave_table();
  }

  Inputs records;
  bool understood = false;

 private:
  void serve(const wire::Request& request) {
    require(request.id.is_null() || request.id.is_string() || request.id.is_number_integer(),
            "a reply's id is a whole number, a string or null");
    if (!request.body) return require_readable(request.body.error().message);
    require(!request.id.is_null(), "a request that is served has an id");
    understood = true;
    std::visit(
        Overloaded{[&](const wire::Create& create) { sit_down(create); },
                   [&](const wire::Act& act) {
                     if (table_) table_->act(act.action.json(), act.seen, request.id.is_string());
                   },
                   [&](const wire::Hint&) {
                     if (table_) table_->follow_hint();
                   },
                   [&](const wire::AdvanceClock& advance) {
                     if (table_) table_->advance(advance.by);
                   },
                   [](const wire::Hello& hello) { check_name(hello.name); },
                   [](const wire::Register& account) { check_name(account.name); },
                   [](const wire::Chat& chat) { require_readable(chat.text); }, [](const auto&) {}},
        *request.body);
  }

  void sit_down(const wire::Create& create) {
    auto spec = plan(create.terms.game, create.terms.options);
    if (!spec) return require_readable(spec.error().message);
    const auto again = plan(create.terms.game, spec->options);
    require(again && again->options == spec->options, "a rematch can have the same options",
            to_text(spec->options));
    leave_table();
    table_.emplace(std::move(*spec));
  }

  void leave_table() {
    if (table_) records.push_back(table_->finish());
  }

  std::optional<Table> table_;
};

}  // namespace

bool run_requests(std::string_view input) { return Conversation(input).understood; }

Inputs example_requests() {
  Inputs conversations;
  for (const std::string& example : files_in("protocol/examples", ".txt")) {
    std::string& requests = conversations.emplace_back();
    std::istringstream lines(example);
    for (std::string line; std::getline(lines, line);) {
      if (line.find(" > {") == 1) requests += line.substr(4) + '\n';
    }
  }
  return conversations;
}

Inputs example_match_records() {
  Inputs records;
  for (const std::string& requests : seeds_of({"requests", run_requests, example_requests})) {
    for (auto& record : Conversation(requests).records) records.push_back(std::move(record));
  }
  return records;
}

}  // namespace inarow::fuzz
