#include "client-cli/connection/session.hpp"

#include <algorithm>

#include "client-cli/connection/random.hpp"

namespace inarow::client {
namespace {

constexpr std::size_t max_text = 4096;
constexpr std::size_t max_matches = 100'000;

// Doubles from 100 ms. The jitter spreads out the clients of a server that has just come back.
Millis backoff(int failures) {
  const Millis most = std::min(Millis{100 << std::min(failures, 10)}, Session::longest_backoff);
  return most - Millis{random_below(static_cast<std::uint32_t>(most.count() / 2))};
}

std::string text_or_empty(const Field& object, std::string_view name) {
  const auto member = object.find(name);
  return member ? member->text(0, max_text) : "";
}

}  // namespace

Session::Session(Network& network, Settings settings)
    : network_(network), settings_(std::move(settings)) {
  connect();
}

void Session::request(Json request, OnReply on_reply) {
  const std::string type = request.value("type", "");
  if (type == "create" || type == "act") request.emplace("key", random_word());
  if (const Topic* match = type == "act" ? topic(request.value("match", "")) : nullptr) {
    request.emplace("seen", match->mirror.seq());
  }
  ask(std::move(request), std::move(on_reply), false);
}

bool Session::retrying() const {
  return std::ranges::any_of(pending_, [](const auto& entry) { return entry.second.tries > 0; });
}

const Topic* Session::topic(const std::string& name) const {
  const auto found = topics_.find(name);
  return found == topics_.end() ? nullptr : &found->second;
}

void Session::connect() {
  const auto address = settings_.locate();
  if (!address) return lose(Outage::Kind::unreachable, address.error());
  wire_ = network_.dial(
      *address, {.opened = [this] { greet(0); },
                 .received = [this](std::string_view frame) { receive(frame); },
                 .closed =
                     [this](const std::string& cause) {
                       lose(online_ ? Outage::Kind::lost : Outage::Kind::unreachable, cause);
                     }});
  expect_frame();
}

void Session::greet(std::size_t token) {
  const bool returning = token < settings_.tokens.size();
  Json hello{{"type", "hello"}};
  if (returning) hello["token"] = settings_.tokens[token];
  if (!returning && !settings_.name.empty()) hello["name"] = settings_.name;
  const auto on_reply = [this, token, returning](const Reply& reply) {
    if (reply) return resume(Field(*reply));
    const std::string& code = reply.error().code;
    if (returning && (code == "unauthorized" || code == "bad_request")) return greet(token + 1);
    lose(Outage::Kind::refused, reply.error().message);
  };
  ask(std::move(hello), on_reply, true);
}

void Session::resume(const Field& welcome) {
  player_ = {welcome["player"]["id"].text(1, max_text), welcome["player"]["name"].text(0, max_text),
             welcome["token"].text(1, max_text)};
  for (const Field& match : welcome["matches"].items(max_matches)) {
    player_.matches.push_back(match.text(1, max_text));
  }
  std::erase(settings_.tokens, player_.token);
  settings_.tokens.insert(settings_.tokens.begin(), player_.token);
  online_ = true;
  outage_.reset();
  if (settings_.welcomed) settings_.welcomed(player_);

  for (const auto& [name, known] : topics_) subscribe(name, known.seated);
  for (const auto& [id, pending] : pending_) {
    if (!pending.own) wire_->send(to_text(pending.request));
  }
  if (observer_ != nullptr) observer_->reconnected();
}

void Session::lose(Outage::Kind kind, std::string detail) {
  wire_.reset();
  online_ = false;
  std::erase_if(pending_, [](const auto& entry) { return entry.second.own; });
  for (auto& entry : pending_) entry.second.retry.reset();
  outage_ = Outage{kind, std::move(detail)};
  alarm_ = network_.after(backoff(failures_++), [this] { connect(); });
}

void Session::expect_frame() {
  const auto waits = [](const auto& entry) { return entry.second.retry != nullptr; };
  // Until `hello` is answered, it is the only request that has been sent.
  const bool owed =
      online_ ? !std::ranges::all_of(pending_, waits) : std::ranges::none_of(pending_, waits);
  alarm_ = network_.after(owed ? reply_patience : idle_patience,
                          [this] { lose(Outage::Kind::silent, ""); });
}

void Session::ask(Json request, OnReply on_reply, bool own) {
  request["id"] = ++last_id_;
  const bool sendable = online_ || own;
  if (sendable) wire_->send(to_text(request));
  pending_[last_id_] = {std::move(request), std::move(on_reply), own};
  if (sendable && pending_.size() == 1) expect_frame();
}

void Session::subscribe(const std::string& name, bool join) {
  topics_.at(name).resyncing = true;
  const auto on_reply = [this, name](const Reply& reply) {
    if (reply) return;
    topics_.erase(name);
    if (observer_ != nullptr) observer_->dropped(name, reply.error());
  };
  ask({{"type", join ? "join" : "watch"}, {join ? "match" : "topic", name}}, on_reply, true);
}

void Session::receive(std::string_view frame) {
  try {
    const Json json = parse_json(frame);
    const Field message(json);
    if (const auto id = message.find("id")) {
      take_reply(id->integer64(1, Field::max_exact), message);
    } else if (take_push(message) && observer_ != nullptr) {
      observer_->pushed(message);
    }
  } catch (const BadInput& error) {
    return lose(Outage::Kind::garbled, error.what());
  }
  if (!wire_) return;
  // Not at `hello`: a server that drops us over the next request would be hammered.
  if (online_ && pending_.empty()) failures_ = 0;
  expect_frame();
}

void Session::take_reply(std::int64_t id, const Field& reply) {
  const auto found = pending_.find(id);
  if (found == pending_.end()) return;
  Pending& pending = found->second;
  Reply result = reply.json();
  if (reply["type"].json() == "ok") {
    note_subscription(pending.request, reply);
  } else {
    const auto retryable = reply.find("retryable");
    if (retryable && retryable->boolean() && ++pending.tries < max_tries) {
      const auto told = reply.find("retry_after_ms");
      pending.retry = network_.after(told ? told->millis() : backoff(pending.tries), [this, id] {
        Pending& due = pending_.at(id);
        due.retry.reset();
        wire_->send(to_text(due.request));
        expect_frame();
      });
      return;
    }
    result = fail(Refused{text_or_empty(reply, "code"), text_or_empty(reply, "message"),
                          text_or_empty(reply, "reason")});
  }
  const OnReply on_reply = std::move(pending.on_reply);
  pending_.erase(found);
  if (on_reply) on_reply(result);
}

void Session::note_subscription(const Json& request, const Field& reply) {
  const std::string type = request.value("type", "");
  if (type == "unwatch") topics_.erase(request.value("topic", ""));
  if (type != "create" && type != "join") return;
  const auto found = topics_.find(type == "create" ? reply["match"].text(1, max_text)
                                                   : request.value("match", ""));
  if (found != topics_.end()) found->second.seated = true;
}

// False for a push that changed nothing.
bool Session::take_push(const Field& push) {
  const std::string& type = push["type"].text(1, max_text);
  if (type == "heartbeat") {
    for (const auto& [name, known] : topics_) {
      const auto seq = push["topics"].find(name);
      const bool ahead = seq && seq->integer64(0, Field::max_exact) > known.mirror.seq();
      if (ahead && !known.resyncing) subscribe(name, false);
    }
  }
  if (type != "snapshot" && type != "patch" && type != "presence") return true;

  const std::string& name = push["topic"].text(1, max_text);
  if (type != "snapshot" && !topics_.contains(name)) return false;
  Topic& known = topics_[name];
  if (type == "snapshot") {
    known.mirror.take_snapshot(push, now());
    known.resyncing = false;
  } else if (type == "presence") {
    known.presence = push.json();
    known.presence_at = now();
  } else {
    const auto fit = known.mirror.take_patch(push, now());
    if (fit == Mirror::Fit::gap && !known.resyncing) subscribe(name, false);
    return fit == Mirror::Fit::applied;
  }
  return true;
}

}  // namespace inarow::client
