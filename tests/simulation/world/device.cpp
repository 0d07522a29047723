#include "tests/simulation/world/device.hpp"

#include <algorithm>

namespace inarow::simulation {
namespace {

// Well below the number of tokens that an account keeps.
constexpr int most_logins = 4;

bool is_greeting(const Wish& wish) { return wish.type() == "hello" || wish.type() == "login"; }

}  // namespace

Device::Device(Town& town, Person& person, std::string name, bool is_first)
    : town_(town),
      dice_(town.stage.dice),
      person_(person),
      name_(std::move(name)),
      is_first_(is_first) {
  speed = dice_.pick({1, 2, 4});
}

bool Device::is_ready() const {
  if (offline_ || !town_.machine->is_listening()) return false;
  if (!is_connected()) return is_first_ || !person_.token.empty();
  return !waiting_ && town_.stage.time.now() >= resting_until_ &&
         (!agenda_.empty() || town_.wishes_left > 0);
}

bool Device::is_idle() const { return offline_ || (is_connected() && agenda_.empty()); }

std::vector<std::string> Device::open_seeks() const {
  std::vector<std::string> seeks;
  for (const auto& [seek, open] : seek_is_open_) {
    if (open) seeks.push_back(seek);
  }
  return seeks;
}

void Device::step() {
  if (!is_connected()) return connect();
  if (agenda_.empty()) {
    --town_.wishes_left;
    return wish();
  }
  Wish& next = agenda_.front();
  town_.witness.sent(next, person_.id);
  next.request["id"] = next.copies;
  link_->send(to_text(next.request));
  waiting_ = true;
}

void Device::drop_connection() {
  if (!is_connected()) return;
  town_.stage.note(name_, "leaves");
  town_.stage.reach("dropped connection");
  std::exchange(link_, nullptr)->abandon();
}

void Device::go_offline() {
  drop_connection();
  offline_ = true;
  topics_.clear();
  seek_is_open_.clear();
}

void Device::connect() {
  link_ = &town_.links.emplace_back(town_.stage, *town_.machine, town_.witness, name_,
                                    [this](const Json& message) { receive(message); });
  waiting_ = false;
  seek_is_open_.clear();
  std::erase_if(agenda_, is_greeting);
  for (const auto& [topic, unused] : std::exchange(topics_, {})) {
    if (dice_.one_in(2)) agenda_.push_front({{{"type", "watch"}, {"topic", topic}}});
  }
  Json greeting{{"type", "hello"}};
  if (person_.account && person_.logins < most_logins && dice_.one_in(4)) {
    ++person_.logins;
    greeting = {{"type", "login"}, {"name", person_.name}, {"password", person_.id}};
  } else if (!person_.token.empty()) {
    greeting["token"] = person_.token;
  }
  agenda_.push_front({std::move(greeting)});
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
  expect(waiting_ && reply.at("id") == agenda_.front().copies, Promise::once,
         "{} gets a reply that it did not ask for.", name_);
  waiting_ = false;
  last_reply_ = reply;
  town_.witness.answered(agenda_.front(), reply, person_.id);
  const std::string code = reply.value("code", "ok");
  if (code == "unavailable" || (code == "rate_limited" && is_greeting(agenda_.front()))) {
    resting_until_ = town_.stage.time.now() + Millis{dice_.pick({0, 0, 100, 1000})};
    return;
  }
  Wish wish = std::move(agenda_.front());
  agenda_.pop_front();
  if (reply.value("reason", "") == "name_taken") person_.name = name_;
  if (reply.value("reason", "") == "has_account") drop_connection();
  if (code == "unauthorized" || (code == "ok" && wish.type() == "delete_account"))
    return go_offline();
  if (code != "ok") return;
  follow_up(wish, reply);
  if (!wish.tag().empty() && dice_.one_in(town_.stage.weather.duplicate)) {
    agenda_.push_back(std::move(wish));
  }
}

void Device::follow_up(const Wish& wish, const Json& reply) {
  const std::string& type = wish.type();
  if (is_greeting(wish)) take_welcome(reply);
  if (type == "register") person_.account = true;
  if (type == "unwatch") topics_.erase(wish.request.at("topic").get<std::string>());
  if (type == "seek") {
    person_.seeks.push_back(reply.at("seek").get<std::string>());
    seek_is_open_.try_emplace(person_.seeks.back(),
                              !reply.contains("match") && !reply.contains("closed"));
  }
  if (type == "hint") {
    act(wish.request.at("match").get<std::string>(),
        {{"type", "swap"}, {"from", reply.at("from")}, {"to", reply.at("to")}});
  }
  if (reply.contains("match")) town_.matches.push_back(reply.at("match").get<std::string>());
  if (type == "act") {
    const auto topic = topics_.find(wish.request.at("match").get<std::string>());
    expect(topic == topics_.end() || wish.copies > 1 || reply.at("seq") <= topic->second.seq,
           Promise::in_step, "{} gets the reply to {} before its patch.", name_, wish.tag());
  }
}

void Device::take_welcome(const Json& reply) {
  const Json& player = reply.at("player");
  if (person_.id.empty()) person_.id = player.at("id").get<std::string>();
  expect(player.at("id") == person_.id, Promise::durable, "{} comes back as {}.", name_,
         to_text(player));
  person_.token = reply.at("token").get<std::string>();
  if (player.contains("account")) {
    person_.account = true;
    person_.name = player.at("name").get<std::string>();
  }
  for (const Json& match : reply.at("matches")) {
    town_.matches.push_back(match.get<std::string>());
    if (town_.wishes_left > 0 && !dice_.one_in(3)) ask({{"type", "join"}, {"match", match}});
  }
}

void Device::take_state(const Json& push) {
  const auto& name = push.at("topic").get_ref<const std::string&>();
  const auto seq = push.at("seq").get<std::size_t>();
  Topic& topic = topics_[name];
  if (push.contains("state")) {
    expect(seq >= topic.seq, Promise::in_step, "{} is taken back from {} to {} of {}.", name_,
           topic.seq, seq, name);
    if (seq > topic.seq + 1 && topic.seq > 0) town_.stage.reach("gap healed by a snapshot");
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
  town_.witness.shown(name, seq, topic.state, person_.id);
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
