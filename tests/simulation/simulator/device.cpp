#include "tests/simulation/simulator/device.hpp"

#include <algorithm>

namespace inarow::simulation {
namespace {

// Well below the number of tokens that an account keeps.
constexpr int most_logins = 4;

bool is_greeting(const Request& request) {
  return request.type() == "hello" || request.type() == "login";
}

bool listens(const std::unique_ptr<Server>& server) { return server && server->is_listening(); }

}  // namespace

Device::Device(Network& network, Person& person, std::string name, bool is_first)
    : network_(network),
      random_(network.env.random),
      person_(person),
      name_(std::move(name)),
      is_first_(is_first) {
  speed = random_.pick({1, 2, 4});
}

bool Device::is_ready() const {
  if (offline_) return false;
  if (!is_connected())
    return (is_first_ || !person_.token.empty()) && std::ranges::any_of(network_.servers, listens);
  return !waiting_ && network_.env.time.now() >= resting_until_ &&
         (!requests_.empty() || network_.actions_left > 0);
}

bool Device::is_idle() const { return offline_ || (is_connected() && requests_.empty()); }

std::vector<std::string> Device::open_seeks() const {
  std::vector<std::string> seeks;
  for (const auto& [seek, open] : seek_is_open_) {
    if (open) seeks.push_back(seek);
  }
  return seeks;
}

void Device::step() {
  if (!is_connected()) return connect();
  if (requests_.empty()) {
    --network_.actions_left;
    resting_until_ =
        network_.env.time.now() + Millis{random_.between(0, network_.longest_thought_ms)};
    return choose_action();
  }
  Request& next = requests_.front();
  network_.checker.sent(next, person_.id);
  next.body["id"] = next.copies;
  connection_->send(to_text(next.body));
  waiting_ = true;
}

void Device::drop_connection() {
  if (!is_connected()) return;
  network_.env.trace(name_, "leaves");
  network_.env.count("dropped connection");
  std::exchange(connection_, nullptr)->abandon();
}

void Device::go_offline() {
  drop_connection();
  offline_ = true;
  topics_.clear();
  seek_is_open_.clear();
}

void Device::connect() {
  std::vector<Server*> servers;
  for (const auto& server : network_.servers) {
    if (listens(server)) servers.push_back(server.get());
  }
  connection_ =
      &network_.connections.emplace_back(network_.env, *random_.pick(servers), network_.checker,
                                         name_, [this](const Json& message) { receive(message); });
  waiting_ = false;
  seek_is_open_.clear();
  std::erase_if(requests_, is_greeting);
  for (const auto& [topic, unused] : std::exchange(topics_, {})) {
    if (random_.one_in(2)) requests_.push_front({{{"type", "watch"}, {"topic", topic}}});
  }
  Json greeting{{"type", "hello"}};
  if (person_.account && person_.logins < most_logins && random_.one_in(4)) {
    ++person_.logins;
    greeting = {{"type", "login"}, {"name", person_.name}, {"password", person_.id}};
  } else if (!person_.token.empty()) {
    greeting["token"] = person_.token;
  }
  requests_.push_front({std::move(greeting)});
}

void Device::receive(const Json& message) {
  const Json& type = message.at("type");
  if (message.contains("id")) return take_reply(message);
  if (type == "snapshot" || type == "patch") return take_state(message);
  if (type == "chat") return take_chat(message);
  if (type == "signed_out") return drop_connection();
  if (type == "paired" || type == "seek_closed")
    seek_is_open_[message.at("seek").get<std::string>()] = false;
  if (type == "paired") ask({{"type", "join"}, {"match", message.at("match")}});
}

void Device::take_reply(const Json& reply) {
  expect(waiting_ && reply.at("id") == requests_.front().copies, Promise::once,
         "{} gets a reply that it did not ask for.", name_);
  waiting_ = false;
  last_reply_ = reply;
  network_.checker.answered(requests_.front(), reply, person_.id);
  const std::string code = reply.value("code", "ok");
  if (code == "unavailable" || (code == "rate_limited" && is_greeting(requests_.front()))) {
    resting_until_ = network_.env.time.now() + Millis{random_.pick({0, 0, 100, 1000})};
    return;
  }
  Request request = std::move(requests_.front());
  requests_.pop_front();
  if (reply.value("reason", "") == "name_taken") person_.name = name_;
  if (reply.value("reason", "") == "has_account") drop_connection();
  if (code == "unauthorized" || (code == "ok" && request.type() == "delete_account"))
    return go_offline();
  if (code != "ok") return;
  follow_up(request, reply);
  if (!request.tag().empty() && random_.one_in(network_.env.faults.duplicate)) {
    requests_.push_back(std::move(request));
  }
}

void Device::follow_up(const Request& request, const Json& reply) {
  const std::string& type = request.type();
  if (is_greeting(request)) take_welcome(reply);
  if (type == "register") person_.account = true;
  if (type == "unwatch") topics_.erase(request.body.at("topic").get<std::string>());
  if (type == "seek" && !request.body.contains("to")) {
    person_.seeks.push_back(reply.at("seek").get<std::string>());
    seek_is_open_.try_emplace(person_.seeks.back(),
                              !reply.contains("match") && !reply.contains("closed"));
  }
  if (type == "hint") {
    act(request.body.at("match").get<std::string>(),
        {{"type", "swap"}, {"from", reply.at("from")}, {"to", reply.at("to")}});
  }
  if (reply.contains("match")) network_.matches.push_back(reply.at("match").get<std::string>());
  if (type == "create_tournament" &&
      std::ranges::count(network_.tournaments, reply.value("tournament", "")) == 0)
    network_.tournaments.push_back(reply.value("tournament", ""));
  if (type == "act") {
    const auto topic = topics_.find(request.body.at("match").get<std::string>());
    // A deleted player whose patch was shed is sent no snapshot in its place.
    const bool exempt = request.copies > 1 || network_.checker.model().is_deleted(person_.id);
    expect(topic == topics_.end() || exempt || reply.at("seq") <= topic->second.seq,
           Promise::in_step, "{} gets the reply to {} before its patch.", name_, request.tag());
  }
}

void Device::take_welcome(const Json& reply) {
  const Json& player = reply.at("player");
  if (person_.id.empty()) person_.id = player.at("id").get<std::string>();
  expect(player.at("id") == person_.id, Promise::durable, "{} comes back as {}.", name_,
         to_text(player));
  person_.token = reply.at("token").get<std::string>();
  network_.players.insert(person_.id);
  if (network_.actions_left > 0 && random_.one_in(2)) ask({{"type", "watch"}, {"topic", "me"}});
  if (player.contains("account")) {
    person_.account = true;
    person_.name = player.at("name").get<std::string>();
  }
  for (const Json& match : reply.at("matches")) {
    network_.matches.push_back(match.get<std::string>());
    if (network_.actions_left > 0 && !random_.one_in(3)) ask({{"type", "join"}, {"match", match}});
  }
}

void Device::take_state(const Json& push) {
  const auto& name = push.at("topic").get_ref<const std::string&>();
  const auto seq = push.at("seq").get<std::size_t>();
  Topic& topic = topics_[name];
  if (push.contains("state")) {
    // A tournament's `seq` counts patches, and begins anew where it is loaded.
    expect(seq >= topic.seq || !store::is_match_id(name), Promise::in_step,
           "{} is taken back from {} to {} of {}.", name_, topic.seq, seq, name);
    if (seq > topic.seq + 1 && topic.seq > 0) network_.env.count("gap healed by a snapshot");
    topic = {push.at("state"), seq};
  } else {
    expect(!topic.state.is_null() && seq == ++topic.seq, Promise::in_step,
           "{} gets patch {} of {} out of turn.", name_, seq, name);
    try {
      topic.state.patch_inplace(push.at("ops"));
    } catch (const Json::exception& error) {
      expect(false, Promise::in_step, "Patch {} of {} does not fit: {}", seq, name, error.what());
    }
  }
  network_.checker.shown(name, seq, topic.state, person_.id, connection_->server_number());
}

void Device::take_chat(const Json& push) {
  auto& chat = topics_.at(push.at("topic").get<std::string>()).chat;
  if (push.value("replace", false)) chat.clear();
  for (const Json& line : push.at("lines")) {
    const auto text = line.at("text").get<std::string>();
    expect(std::ranges::count(chat, text) == 0, Promise::once, "{} gets the line {} twice.", name_,
           text);
    chat.push_back(text);
  }
}

}  // namespace inarow::simulation
