#include "client-cli/script/language/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/script/language/parse.hpp"
#include "client-cli/script/language/request.hpp"
#include "common/core/ascii.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/refusal.hpp"

namespace inarow::script {
namespace {

constexpr auto role_names = names<Role>("players", "spectators", "visitors");
constexpr std::size_t longest_source = 200;
constexpr int most_swaps = 10'000;
constexpr std::array lone_verbs{"start", "play", "advance", "kill", "restart"};

// Released scripts may have a client or a variable with one of these names, which it then hides.
constexpr std::array newer_views{"me", "event", "study_state"};
constexpr std::array newer_ids{"tournament", "study", "puzzle"};

class StepReader {
 public:
  StepReader(Cursor& cursor, Scope& scope)
      : cursor_(cursor), scope_(scope), values_(cursor, scope.variables) {}

  Step read() {
    Step step{cursor_.line(), excerpt(Cursor(cursor_).title(), longest_source)};
    std::vector<std::string> hidden(newer_views.begin(), newer_views.end());
    std::erase_if(hidden, [this](const std::string& view) { return !is_declared(view); });
    if (const auto name = cursor_.label(':')) {
      if (!scope_.clients.contains(*name)) {
        cursor_.reject(fmt::format("'{}' is not among the players, spectators or visitors above.",
                                   excerpt(*name)));
      }
      step.client = *name;
      client_ = &scope_.clients[*name];
    }
    step.what = statement(cursor_.word());
    cursor_.end_line();
    step.variables = values_.used();
    for (const std::string& view : hidden) step.variables.erase(view);
    return step;
  }

 private:
  [[nodiscard]] bool is_declared(const std::string& name) const {
    return scope_.clients.contains(name) || scope_.assignable.contains(name);
  }

  Step::What statement(std::string_view verb) {
    if (verb == "expect" || verb == "await") return expect(verb == "await");
    if (verb == "board") return board();
    if (verb == "let") return let();
    if (verb == "print") return step::Print{values_.value()};
    if (verb == "replies") return replies();
    return client_ != nullptr ? of_client(verb) : of_nobody(verb);
  }

  Step::What of_nobody(std::string_view verb) {
    if (const auto role = role_names.find(verb)) return connect(*role);
    if (verb == "start") return start();
    if (verb == "play") return play();
    if (verb == "advance") return advance();
    if (verb == "kill" || verb == "restart") {
      for (auto& entry : scope_.clients) entry.second.unclaimed = 0;
      return verb == "kill" ? Step::What(step::Kill{}) : step::Restart{};
    }
    cursor_.reject(fmt::format(
        "No line begins with '{}'. A client's line has its name and a colon: black: place h8",
        excerpt(verb)));
  }

  Step::What of_client(std::string_view verb) {
    if (verb.empty()) cursor_.reject("Say what this client does.");
    if (role_names.find(verb) || std::ranges::count(lone_verbs, verb) > 0) {
      cursor_.reject(fmt::format("'{}' stands alone, with no client before it.", verb));
    }
    if (verb == "receive") return receive();
    if (verb == "sync") return step::Sync{};
    if (verb == "drop" || verb == "reconnect") client_->unclaimed = 0;
    if (verb == "drop") return step::Drop{};
    if (verb == "reconnect") return step::Reconnect{outcome()};
    if (verb == "retry") {
      if (!client_->has_asked)
        cursor_.reject("This client has sent no request that it could retry.");
      return step::Retry{outcome()};
    }
    client_->has_asked = true;
    if (verb == "autoplay") {
      if (cursor_.at_line_end()) return step::Autoplay{};
      return step::Autoplay{read_count(cursor_, 1, most_swaps)};
    }
    if (verb == "join_game") return step::JoinGame{};
    if (verb == "send") return send();
    step::Ask ask{read_request(verb, values_), outcome()};
    position(ask.request);
    return ask;
  }

  step::Connect connect(Role role) {
    step::Connect step{role};
    do {
      step.names.push_back(new_name());
      scope_.variables.insert(step.names.back());
      scope_.clients[step.names.back()] = {};
      if (scope_.clients.size() > max_clients) {
        cursor_.reject(fmt::format("A test may have {} clients.", max_clients));
      }
    } while (!cursor_.at_line_end());
    if (role == Role::player) scope_.has_players = true;
    return step;
  }

  std::string new_name() {
    std::string name(cursor_.word("="));
    if (name.empty() || name_length(name) != name.size() || printable(name) != name) {
      cursor_.reject(
          fmt::format("'{}' is no name. One has letters, digits and _, and begins with a letter.",
                      excerpt(name)));
    }
    const bool taken = std::ranges::count(newer_views, name) > 0 ? is_declared(name)
                       : std::ranges::count(newer_ids, name) > 0 ? scope_.clients.contains(name)
                                                                 : scope_.variables.contains(name);
    if (taken) {
      cursor_.reject(fmt::format("The name '{}' is taken.", excerpt(name)));
    }
    return name;
  }

  step::Start start() {
    if (!scope_.has_players) cursor_.reject("'start' needs a 'players' line above it.");
    step::Start step{read_request("create", values_)};
    if (!step.request.contains("game")) {
      std::vector<std::string_view> games;
      for (const auto* game : terminal::all_games()) games.push_back(game->name);
      cursor_.reject(fmt::format("Name the game: {}.", fmt::join(games, " or ")));
    }
    step.request.emplace("seat", 0);
    position(step.request);
    return step;
  }

  void position(Template& request) {
    cursor_.end_line();
    read_position(request, cursor_);
  }

  step::Play play() {
    step::Play step;
    do {
      step.points.push_back(values_.value());
      const std::string word = plain_text(step.points.back());
      if (word != "pass" && !word.starts_with("${") && !parse_point(word)) {
        cursor_.reject(fmt::format("'{}' is not a point such as h8, nor 'pass'.", excerpt(word)));
      }
    } while (!cursor_.at_line_end() && !Cursor(cursor_).take("->"));
    step.last = outcome();
    return step;
  }

  step::Advance advance() {
    const std::string_view word = Cursor(cursor_).word();
    Template time = values_.value();
    const bool has_unit = time.is_number() && time >= 0 && word.back() > '9';
    if (!has_unit && !word.starts_with('$') && !word.starts_with('/')) {
      cursor_.reject("A time with its unit goes here, such as 500ms, 5s, 2m, 1h or 7d.");
    }
    return {std::move(time)};
  }

  step::Send send() {
    ++client_->unclaimed;
    step::Send step{read_request(cursor_.word(), values_)};
    if (cursor_.take("->")) cursor_.reject("'send' does not wait. Check its reply with 'replies'.");
    position(step.request);
    return step;
  }

  step::Replies replies() {
    std::size_t due = 0;
    for (auto& entry : scope_.clients) {
      if (client_ == nullptr || client_ == &entry.second) {
        due += std::exchange(entry.second.unclaimed, 0);
      }
    }
    if (due == 0) cursor_.reject("No 'send' is waiting for its reply here.");
    step::Replies step;
    while (!cursor_.at_line_end()) step.codes.push_back(code());
    if (step.codes.empty()) step.codes.assign(due, "ok");
    if (step.codes.size() != due) {
      cursor_.reject(
          fmt::format("Give one outcome for each 'send': {}, not {}.", due, step.codes.size()));
    }
    return step;
  }

  step::Receive receive() {
    const bool none = cursor_.take_word("no");
    std::string type(cursor_.name());
    if (type.empty()) cursor_.reject("The type of a push goes here, such as paired or chat.");
    return {std::move(type), values_.fields(), none};
  }

  step::Expect expect(bool waits) {
    Template subject = values_.value();
    if (values_.used().empty()) {
      cursor_.reject("A check begins with a pointer such as /status, or a $variable.");
    }
    const auto relation = relation_names.find(cursor_.word());
    if (!relation) {
      cursor_.reject(fmt::format("One of these goes here, between spaces: {}",
                                 fmt::join(relation_names.all, " ")));
    }
    Template operand = takes_operand(*relation) ? values_.value() : Json();
    // These also follow timers and lost connections, which `sync` does not wait for.
    for (const char* view : {"lobby", "presence", "chat"}) waits |= values_.used().contains(view);
    for (const char* view : newer_views)
      waits |= values_.used().contains(view) && !is_declared(view);
    return {std::move(subject), *relation, std::move(operand), waits};
  }

  step::Board board() {
    std::ignore = values_.reference("state");
    std::optional<int> seat;
    if (!cursor_.at_line_end()) seat = read_count(cursor_, 0, 1);
    cursor_.end_line();
    auto diagram = read_diagram(cursor_);
    if (!diagram) cursor_.reject("A diagram must follow, beginning with its column letters.");
    return {std::move(*diagram), seat};
  }

  step::Let let() {
    const bool again = scope_.assignable.contains(std::string(Cursor(cursor_).word("=")));
    const std::string name = again ? std::string(cursor_.word("=")) : new_name();
    if (!cursor_.take("=")) cursor_.reject("Write: let name = value");
    step::Let step{name, values_.value()};
    scope_.variables.insert(name);
    scope_.assignable.insert(name);
    return step;
  }

  std::string code() {
    std::string word(cursor_.word());
    if (word != "ok" && word != "any" && !code_names.find(word)) {
      cursor_.reject(fmt::format("'{}' is no outcome. There are: ok, any, {}.", excerpt(word),
                                 fmt::join(code_names.all, ", ")));
    }
    return word;
  }

  Outcome outcome() {
    if (!cursor_.take("->")) return {};
    Outcome expected{code()};
    const bool has_reason = expected.code == "forbidden" && !Cursor(cursor_).label('=');
    const std::string_view reason = has_reason ? cursor_.name() : "";
    expected.fields = values_.fields();
    if (!reason.empty()) expected.fields["reason"] = reason;
    return expected;
  }

  Cursor& cursor_;
  Scope& scope_;
  ValueReader values_;
  Scope::Client* client_ = nullptr;
};

}  // namespace

Step read_step(Cursor& cursor, Scope& scope) { return StepReader(cursor, scope).read(); }

int read_count(Cursor& cursor, int least, int most) {
  const auto count = parse_whole(cursor.word(), least, most);
  if (!count) cursor.reject(fmt::format("A whole number from {} to {} goes here.", least, most));
  return static_cast<int>(*count);
}

}  // namespace inarow::script
