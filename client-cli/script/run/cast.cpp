#include "client-cli/script/run/cast.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client-cli/connection/random.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

constexpr std::size_t unique_length = 10;

}  // namespace

Cast::Cast(Stage& stage) : stage_(stage) {
  set("unique", client::random_word().substr(0, unique_length));
}

void Cast::add(const std::string& name, Role role) {
  const auto& servers = stage_.venue().servers;
  Member& member =
      members_.emplace_back(stage_, name, servers[members_.size() % servers.size()], role);
  member.connect();
  if (role == Role::visitor) return;
  Json reply = member.ask({{"type", "hello"}, {"name", name}});
  // On a shared server anyone may have registered it, and names such as `admin` are reserved.
  const Json reason = reply.value("reason", Json());
  if (reason == "name_taken" || reason == "name_reserved") reply = member.ask({{"type", "hello"}});
  if (reply["type"] != "ok") throw Failure{name + " could not say hello.", "ok", shown(reply)};
}

Cast::Member& Cast::named(const std::string& name) {
  return *std::ranges::find(members_, name, &Actor::name);
}

std::vector<Cast::Member*> Cast::following(const std::string& topic) {
  std::vector<Member*> found;
  for (Member& member : members_) {
    if (member.connected() && member.topic(topic) != nullptr) found.push_back(&member);
  }
  if (found.empty()) {
    throw Failure{fmt::format("No client follows the {}. One must join or watch it first.",
                              topic == lobby_topic ? "lobby" : "current match")};
  }
  return found;
}

void Cast::gather_spectators() {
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

Json Cast::value_of(const Template& value, const Actor* viewer) const {
  Json seq;
  return resolve(value, [&](const std::string& name) -> const Json& {
    if (name == "state") return view(viewer, match()).mirror.state();
    if (name == "seq") return seq = view(viewer, match()).mirror.seq();
    if (name == "presence") return view(viewer, match()).presence;
    if (name == "chat") return view(viewer, match()).chat;
    if (name == "lobby") return view(viewer, lobby_topic).mirror.state();
    if (variables_.contains(name)) return variables_.at(name);
    const auto member = std::ranges::find(members_, name, &Actor::name);
    if (member == members_.end()) throw Failure{fmt::format("There is no ${} yet.", name)};
    return member->identity();
  });
}

std::string Cast::match() const { return plain_text(value_of("${match}", nullptr)); }

void Cast::note_reply(const Json& request, const Json& reply) {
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
  if (type == "watch" && asked("topic") != lobby_topic) set("match", asked("topic"));
  if (type == "act") {
    std::int64_t& latest = latest_seq_[plain_text(asked("match"))];
    latest = std::max(latest, Field(reply)["seq"].integer64(0, Field::max_exact));
  } else {
    lose_track();
  }
}

void Cast::catch_up(Actor& viewer) {
  const std::string topic = match();
  std::ignore = view(&viewer, topic);
  if (tracked_.insert(topic).second) viewer.refresh(topic);
  std::int64_t& latest = latest_seq_[topic];
  for (const Member& member : members_) {
    if (const auto* known = member.topic(topic)) latest = std::max(latest, known->mirror.seq());
  }
  if (viewer.until([&] { return view(&viewer, topic).mirror.seq() >= latest; })) return;
  throw Failure{fmt::format("{} was not sent the latest state {}.", viewer.name(), stage_.within()),
                fmt::format("seq {}", latest),
                fmt::format("seq {}", view(&viewer, topic).mirror.seq())};
}

const Actor::Topic& Cast::view(const Actor* viewer, const std::string& topic) const {
  if (const auto* known = viewer->topic(topic)) return *known;
  throw Failure{fmt::format("{} does not follow the {}. It must join or watch it first.",
                            viewer->name(), topic == lobby_topic ? "lobby" : "current match")};
}

}  // namespace inarow::script
