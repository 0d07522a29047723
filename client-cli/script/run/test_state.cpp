#include "client-cli/script/run/test_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <string>
#include "client-cli/connection/random.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

constexpr std::size_t unique_length = 10;

std::string describe_topic(const std::string& topic) {
  if (is_match(topic)) return "current match";
  if (client::is_tournament(topic)) return "current tournament";
  if (client::is_study(topic)) return "current study";
  return topic == lobby_topic ? "lobby" : "topic 'me'";
}

}  // namespace

TestState::TestState(Environment& environment) : environment_(environment) {
  set("unique", client::random_word().substr(0, unique_length));
}

void TestState::add(const std::string& name, Role role) {
  const auto& servers = environment_.config().servers;
  Member& member =
      members_.emplace_back(environment_, name, servers[members_.size() % servers.size()], role);
  member.connect();
  if (role == Role::visitor) return;
  Json reply = member.ask({{"type", "hello"}, {"name", name}});
  // On a shared server anyone may have registered it, and names such as `admin` are reserved.
  const Json reason = reply.value("reason", Json());
  if (reason == "name_taken" || reason == "name_reserved") reply = member.ask({{"type", "hello"}});
  if (reply["type"] != "ok") throw Failure{name + " could not say hello.", "ok", shown(reply)};
}

TestState::Member& TestState::named(const std::string& name) {
  return *std::ranges::find(members_, name, &Client::name);
}

std::vector<TestState::Member*> TestState::following(const std::string& topic) {
  std::vector<Member*> found;
  for (Member& member : members_) {
    if (member.connected() && member.topic(topic) != nullptr) found.push_back(&member);
  }
  if (found.empty()) {
    throw Failure{fmt::format("No client follows the {}. One must join or watch it first.",
                              describe_topic(topic))};
  }
  return found;
}

void TestState::gather_spectators() {
  if (!variables_.contains("match")) return;
  for (Member& member : members_) {
    if (member.role != Role::spectator || !member.connected()) continue;
    if (member.attended.insert(match()).second && member.topic(match()) == nullptr) {
      Json request{{"type", "watch"}, {"topic", match()}};
      if (!passcode_.is_null()) request["passcode"] = passcode_;
      member.ask(request);
    }
  }
}

Json TestState::value_of(const Template& value, const Client* viewer) const {
  Json seq;
  return resolve(value, [&](const std::string& name) -> const Json& {
    if (name == "state") return view(viewer, match()).replica.state();
    if (name == "seq") return seq = view(viewer, match()).replica.seq();
    if (name == "presence") return view(viewer, match()).presence;
    if (name == "chat") return view(viewer, match()).chat;
    if (name == "lobby") return view(viewer, lobby_topic).replica.state();
    if (variables_.contains(name)) return variables_.at(name);
    const auto member = std::ranges::find(members_, name, &Client::name);
    if (member != members_.end()) return member->identity();
    if (name == "me") return view(viewer, own_topic).replica.state();
    if (name == "event") return view(viewer, tournament()).replica.state();
    if (name == "study_state") return view(viewer, study()).replica.state();
    throw Failure{fmt::format("There is no ${} yet.", name)};
  });
}

std::string TestState::match() const { return plain_text(value_of("${match}", nullptr)); }

std::string TestState::tournament() const { return plain_text(value_of("${tournament}", nullptr)); }

std::string TestState::study() const { return plain_text(value_of("${study}", nullptr)); }

void TestState::note_reply(const Json& request, const Json& reply) {
  set("reply", reply);
  if (reply.at("type") != "ok") return;
  const auto asked = [&](const char* name) {
    return request.is_object() ? request.value(name, Json()) : Json();
  };
  if (reply.contains("match")) set("match", reply["match"]);
  if (reply.contains("seek")) set("seek", reply["seek"]);
  if (!asked("passcode").is_null()) passcode_ = asked("passcode");
  const Json type = asked("type");
  if (type == "join") set("match", asked("match"));
  if (type == "watch" && is_match(plain_text(asked("topic")))) set("match", asked("topic"));
  if (type == "create_tournament") set("tournament", reply.at("tournament"));
  if (type == "enter") set("tournament", asked("tournament"));
  if (type == "watch" && client::is_tournament(plain_text(asked("topic"))))
    set("tournament", asked("topic"));
  if (type == "create_study") set("study", reply.at("study"));
  if (type == "watch" && client::is_study(plain_text(asked("topic")))) set("study", asked("topic"));
  if (type == "puzzle") set("puzzle", Field(reply)["puzzle"]["id"].json());
}

const Client::Topic& TestState::view(const Client* viewer, const std::string& topic) const {
  if (const auto* known = viewer->topic(topic)) return *known;
  throw Failure{fmt::format("{} does not follow the {}. It must join or watch it first.",
                            viewer->name(), describe_topic(topic))};
}

}  // namespace inarow::script
