#include "client-cli/connection/session.hpp"

#include <algorithm>

#include <optional>
#include "client-cli/connection/frames.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/connection/retries.hpp"

namespace inarow::client {
namespace {

constexpr int restart_attempts = 8;  // Which take about 15 s.

// Doubles from 100 ms. The jitter spreads out the clients of a server that has just come back.
Millis backoff(int failures) {
  const Millis most = std::min(Millis{100 << std::min(failures, 10)}, Session::longest_backoff);
  return most - Millis{random_below(static_cast<std::uint32_t>(most.count() / 2))};
}

}  // namespace

Session::Session(Network& network, Settings settings)
    : network_(network), settings_(std::move(settings)) {
  connect();
}

void Session::request(Json request, OnReply on_reply) {
  const std::string type = request.value("type", "");
  if (takes_key(request)) request.emplace("key", random_word());
  if (const Topic* match = type == "act" ? topic(request.value("match", "")) : nullptr) {
    request.emplace("seen", match->replica.seq());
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

const Json& Session::own(const char* list) const {
  static const Json none = Json::object();
  const Topic* me = topic("me");
  if (me == nullptr) return none;
  const auto found = me->replica.state().find(list);
  return found != me->replica.state().end() && found->is_object() ? *found : none;
}

void Session::connect() {
  using Kind = Outage::Kind;
  const auto address = settings_.locate();
  if (!address) return lose(Kind::unreachable, address.error());
  const auto closed = [this](const std::string& cause) {
    // While it starts, the server's port refuses us: that is still the restart.
    const bool restart = cause == restart_cause || (outage_ && outage_->kind == Kind::restarting &&
                                                    failures_ < restart_attempts);
    if (restart) return lose(Kind::restarting, cause);
    lose(online_ ? Kind::lost : Kind::unreachable, cause);
  };
  const auto opened = [this] {
    reply_due_.reset();
    settings_.login ? log_in(*settings_.login) : greet(0);
  };
  connection_ = network_.dial(
      *address,
      {.opened = opened,
       .received = [this](std::string_view frame) { receive(frame); },
       .closed = closed,
       .distrusted = [this](const std::string& fault) { lose(Kind::distrusted, fault); }});
  expect_frame();
}

void Session::greet(std::size_t token) {
  const bool returning = token < settings_.tokens.size();
  if (!returning && !settings_.may_be_new) return lose(Outage::Kind::stranger, "");
  Json hello{{"type", "hello"}};
  if (returning) hello["token"] = settings_.tokens[token];
  if (!returning && !settings_.name.empty()) hello["name"] = settings_.name;
  if (!returning && settings_.bot) hello["bot"] = true;
  if (!returning && !settings_.invitation.empty()) hello["invitation"] = settings_.invitation;
  const auto on_reply = [this, token, returning](const Reply& reply) {
    if (reply) return resume(Field(*reply));
    const std::string& code = reply.error().code;
    if (returning && (code == "unauthorized" || code == "bad_request")) return greet(token + 1);
    const std::string& reason = reply.error().reason;
    const bool bad_name = reason == "name_taken" || reason == "name_reserved";
    if (bad_name && !std::exchange(settings_.name, "").empty()) return greet(token);
    on_refused(reply.error(), Outage::Kind::refused);
  };
  ask(std::move(hello), on_reply, true);
}

void Session::log_in(const Credentials& credentials) {
  const auto on_reply = [this, recovers = !credentials.code.empty()](const Reply& reply) {
    settings_.login.reset();
    if (recovers && !reply && reply.error().code == "unauthorized")
      return lose(Outage::Kind::wrong_code, "");
    reply ? resume(Field(*reply)) : on_refused(reply.error(), Outage::Kind::login_refused);
  };
  Json login{{"type", "login"}, {"name", credentials.name}, {"password", credentials.password}};
  if (!credentials.code.empty()) login.update({{"type", "recover"}, {"code", credentials.code}});
  // So that a neighbour's wrong passwords are not counted against this device.
  if (!settings_.tokens.empty()) login["token"] = settings_.tokens.front();
  ask(std::move(login), on_reply, true);
}

void Session::on_refused(const Refused& why, Outage::Kind kind) {
  if (why.reason == "banned") return lose(Outage::Kind::signed_out, why.reason);
  if (why.reason == "address_banned") return lose(Outage::Kind::address_banned, "");
  if (why.reason == "invitation_needed") return lose(Outage::Kind::invitation_needed, "");
  const bool wrong_password = kind == Outage::Kind::login_refused && why.code == "unauthorized";
  lose(kind, wrong_password ? "" : why.message);
}

void Session::resume(const Field& welcome) {
  player_ = read_welcome(welcome);
  welcomed_at_ = now();
  std::erase(settings_.tokens, player_.token);
  settings_.tokens.insert(settings_.tokens.begin(), player_.token);
  online_ = true;
  outage_.reset();
  if (settings_.welcomed) settings_.welcomed(player_);

  for (const auto& [name, known] : topics_) subscribe(name, known.seated);
  for (auto& [id, pending] : pending_) {
    if (!pending.own) transmit(pending);
  }
  for (Observer* observer : observers_) observer->reconnected();
}

void Session::lose(Outage::Kind kind, std::string detail) {
  connection_.reset();
  alarm_.reset();
  reply_due_.reset();
  online_ = false;
  outage_ = Outage{kind, std::move(detail)};
  if (!outage_->final()) alarm_ = network_.after(backoff(failures_++), [this] { connect(); });

  std::vector<OnReply> interrupted;
  for (auto entry = pending_.begin(); entry != pending_.end();) {
    Pending& pending = entry->second;
    pending.retry.reset();
    const bool doubtful = pending.in_flight && !is_idempotent(pending.request);
    const bool ends = pending.own || doubtful || outage_->final();
    if (ends && !pending.own && pending.on_reply)
      interrupted.push_back(std::move(pending.on_reply));
    entry = ends ? pending_.erase(entry) : std::next(entry);
  }
  for (const OnReply& on_reply : interrupted) {
    on_reply(fail(Refused{"interrupted", "The connection ended before the server answered."}));
  }
}

void Session::expect_frame() {
  const auto waits = [](const auto& entry) { return entry.second.retry != nullptr; };
  // Until `hello` is answered, it is the only request that has been sent.
  const bool owed =
      online_ ? !std::ranges::all_of(pending_, waits) : std::ranges::none_of(pending_, waits);
  // Only a reply puts it off: heartbeats and patches may go on from a server that answers nothing.
  reply_due_ = owed ? std::optional(reply_due_.value_or(now() + reply_timeout)) : std::nullopt;
  alarm_ = network_.after(owed ? *reply_due_ - now() : idle_timeout,
                          [this] { lose(Outage::Kind::silent, ""); });
}

void Session::ask(Json request, OnReply on_reply, bool own) {
  request["id"] = ++last_id_;
  const bool sendable = online_ || own;
  const std::string topic = topic_of(request);
  const bool behind = request.contains("match") && std::ranges::any_of(pending_, [&](auto& entry) {
                        return entry.second.retry && topic_of(entry.second.request) == topic;
                      });
  Pending& pending = pending_[last_id_] = {std::move(request), std::move(on_reply), own};
  if (behind) return repeat_after(longest_backoff, last_id_);
  if (!sendable) return;
  transmit(pending);
  expect_frame();
}

void Session::transmit(Pending& pending) {
  pending.in_flight = true;
  connection_->send(to_text(pending.request));
}

void Session::repeat_after(Millis wait, std::int64_t id) {
  pending_.at(id).retry = network_.after(wait, [this, id] { repeat(id); });
}

// With all that waits on the same topic. On timers of their own, chat lines would change places,
// and a move could be answered before the subscription that is to show it.
void Session::repeat(std::int64_t id) {
  const std::string topic = topic_of(pending_.at(id).request);
  for (const bool own : {true, false}) {
    for (auto& [each, pending] : pending_) {
      const bool due = each == id || (!topic.empty() && topic_of(pending.request) == topic);
      if (!due || !pending.retry || pending.own != own) continue;
      pending.retry.reset();
      transmit(pending);
    }
  }
  expect_frame();
}

void Session::subscribe(const std::string& name, bool join) {
  Topic& known = topics_.at(name);
  known.resyncing = true;
  const auto on_reply = [this, name](const Reply& reply) {
    if (reply) return;
    topics_.erase(name);
    for (Observer* observer : observers_) observer->dropped(name, reply.error());
  };
  Json request{{"type", join ? "join" : "watch"}, {join ? "match" : "topic", name}};
  if (!known.passcode.is_null()) request["passcode"] = known.passcode;
  ask(std::move(request), on_reply, true);
}

void Session::receive(std::string_view frame) {
  try {
    const Json json = parse_json(frame);
    const Field message(json);
    if (const auto id = message.find("id")) {
      take_reply(id->integer64(1, Field::max_exact), message);
    } else if (take_push(message)) {
      for (Observer* observer : observers_) observer->pushed(message);
    }
  } catch (const BadInput& error) {
    return lose(Outage::Kind::garbled, error.what());
  }
  if (!connection_) return;
  // Not at `hello`: a server that drops us over the next request would be hammered.
  if (online_ && pending_.empty()) failures_ = 0;
  expect_frame();
}

void Session::take_reply(std::int64_t id, const Field& reply) {
  const auto found = pending_.find(id);
  if (found == pending_.end()) return;
  reply_due_.reset();
  Pending& pending = found->second;
  Reply result = reply.json();
  if (reply["type"].json() == "ok") {
    note_effect(pending.request, reply);
  } else {
    result = fail(read_refusal(reply));
    // Only a rate limit says for certain that the request had no effect.
    const bool repeatable = result.error().code == "rate_limited"
                                ? waits_out_limits(pending.request)
                                : pending.own || is_idempotent(pending.request);
    const auto retryable = reply.find("retryable");
    // That wait may be hours, and the player is to know of it.
    const bool cooldown = result.error().reason == "cooldown";
    pending.in_flight = false;
    const bool stalled = result.error().code == "unavailable" && !topic_of(pending.request).empty();
    const bool patient = ++pending.tries < (stalled ? max_stalled_tries : max_tries);
    // To give up a subscription would be to call the match gone.
    if (repeatable && !cooldown && retryable && retryable->boolean() &&
        (patient || (stalled && pending.own))) {
      const auto told = reply.find("retry_after_ms");
      return repeat_after(told ? told->millis() : backoff(pending.tries), id);
    }
  }
  const OnReply on_reply = std::move(pending.on_reply);
  pending_.erase(found);
  if (on_reply) on_reply(result);
}

void Session::note_effect(const Json& request, const Field& reply) {
  const std::string type = request.value("type", "");
  if (type == "unwatch") {
    const std::string name = topic_of(request);
    topics_.erase(name);
    std::erase_if(pending_, [&](const auto& entry) {
      return entry.second.own && topic_of(entry.second.request) == name;
    });
  }
  if (const auto known = topics_.find(topic_of(request));
      known != topics_.end() && request.contains("passcode")) {
    known->second.passcode = request["passcode"];
  }
  if (type != "create" && type != "join" && type != "accept_seek") return;
  const auto found = topics_.find(type != "join" ? reply["match"].text(1, max_frame_text)
                                                 : request.value("match", ""));
  if (found != topics_.end()) found->second.seated = true;
}

// False for a push that changed nothing.
bool Session::take_push(const Field& push) {
  const std::string& type = push["type"].text(1, max_frame_text);
  if (type == "heartbeat") {
    for (const auto& [name, known] : topics_) {
      const auto seq = push["topics"].find(name);
      const bool ahead = seq && seq->integer64(0, Field::max_exact) > known.replica.seq();
      if (ahead && !known.resyncing) subscribe(name, false);
    }
  }
  if (type == "signed_out") lose(Outage::Kind::signed_out, push["reason"].text(0, max_frame_text));
  if (type != "snapshot" && type != "patch" && type != "presence" && type != "chat" &&
      type != "standing")
    return true;

  const std::string& name = push["topic"].text(1, max_frame_text);
  if (type != "snapshot" && !topics_.contains(name)) return false;
  Topic& known = topics_[name];
  if (type == "snapshot") {
    known.replica.take_snapshot(push, now());
    known.resyncing = false;
    known.chat.clear();
  } else if (type == "chat") {
    take_chat(known.chat, push);
  } else if (type == "standing") {
    known.standing = push["standing"].json();
  } else if (type == "presence") {
    known.presence = push.json();
    known.presence_at = now();
  } else {
    const auto fit = known.replica.take_patch(push, now());
    if (fit == Replica::Fit::gap && !known.resyncing) subscribe(name, false);
    return fit == Replica::Fit::applied;
  }
  return true;
}

}  // namespace inarow::client
