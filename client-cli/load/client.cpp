#include "client-cli/load/client.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"

namespace inarow::load {
namespace {

constexpr std::size_t longest_text = 4096;
constexpr int most_doublings = 5;
constexpr int request_id = 1;
constexpr int probe_id = 0;
constexpr Millis probe_interval{1000};
constexpr Millis shortest_stay{5000};

}  // namespace

Client::Client(RunState& run, Owner& owner, Role role)
    : run_(run),
      owner_(owner),
      number_(run.clients_made++),
      own_server_(role.server % run.settings.servers.size()),
      server_(own_server_),
      keeps_state_(role.keeps_state),
      follows_event_(role.follows_event),
      token_(std::move(role.token)) {
  dial();
}

void Client::request(Json request, Then then) {
  request_ = std::move(request);
  request_["id"] = request_id;
  then_ = std::move(then);
  if (phase_ == Phase::ready) send_next();
}

void Client::close() {
  if (std::exchange(phase_, Phase::offline) != Phase::offline) --run_.stats.connected;
  connection_.reset();
  pause_.reset();
  replies_due_ = 0;
}

void Client::check_silence(bool held_up) {
  if (run_.settings.servers.size() == 1) return;
  const auto quiet = run_.network.now() - quiet_since_;
  if (replies_due_ > 0 && quiet >= run_.settings.silence) {
    ++run_.stats.silences;
    lose("it is silent");
  } else if (held_up && phase_ == Phase::ready && replies_due_ == 0 && quiet >= probe_interval) {
    // It changes nothing, and needs neither the store nor another node.
    send({{"id", probe_id}, {"type", "unwatch"}, {"topic", "lobby"}});
  }
}

void Client::return_to_own_server() {
  if (server_ == own_server_ || run_.network.now() - moved_at_ < shortest_stay) return;
  close();
  server_ = own_server_;
  dial();
}

void Client::dial() {
  replies_due_ = 1;
  quiet_since_ = run_.network.now();
  const auto opened = [this] {
    note("connected", to_string(address()));
    replies_due_ = 0;
    ++run_.stats.connected;
    phase_ = Phase::greeting;
    send_next();
  };
  connection_ =
      run_.network.dial(address(), {.opened = opened,
                                    .received = [this](std::string_view frame) { receive(frame); },
                                    .closed = [this](const std::string& cause) { lose(cause); }});
}

void Client::lose(const std::string& cause) {
  trouble_ = fmt::format("{}: {}", to_string(address()), printable(cause));
  note("lost", trouble_);
  if (cause == "HTTP 429") note_rate_limit();
  if (cause == "HTTP 503") ++run_.stats.unavailable;
  if (phase_ != Phase::offline) {
    ++run_.stats.connections_lost;
    if (phase_ == Phase::ready && then_) ++run_.stats.resent;
    owner_.lost_connection();
  }
  close();
  server_ = (server_ + 1) % run_.settings.servers.size();
  moved_at_ = run_.network.now();
  pause_ = run_.network.after(backoff(), [this] { dial(); });
}

void Client::send_next() {
  if (phase_ == Phase::greeting) {
    const Json token = token_.empty() ? Json() : Json(token_);
    send({{"id", request_id}, {"type", "hello"}, {"token", token}});
  } else if (phase_ == Phase::returning) {
    send({{"id", request_id}, {"type", "watch"}, {"topic", topic_}});
  } else if (then_) {
    send(request_);
  }
}

void Client::send(const Json& request) {
  if (replies_due_++ == 0) quiet_since_ = run_.network.now();
  note("sent", request);
  connection_->send(to_text(request));
}

void Client::receive(std::string_view frame) {
  try {
    const Json json = parse_json(frame);
    note("received", json);
    quiet_since_ = run_.network.now();
    const Field message(json);
    const std::string& type = message["type"].text(1, longest_text);
    if (type == "snapshot" || type == "patch") return take_push(type, message);
    if (type != "ok" && type != "error") return;
    if (replies_due_-- == 0) throw BadInput("A reply came that was not due.");
    if (json.at("id") == probe_id) return;
    type == "ok" ? take_ok(message) : take_refusal(message);
  } catch (const BadInput& error) {
    owner_.failed(error.what());
  } catch (const Json::exception&) {
    owner_.failed("This does not fit the state: " + excerpt(frame, 200));
  }
}

void Client::take_push(const std::string& type, const Field& push) {
  const std::string& topic = push["topic"].text(1, longest_text);
  const std::int64_t seq = push["seq"].integer64(1, Field::max_exact);
  const bool is_patch = type == "patch";
  if (client::is_tournament(topic) && !follows_event_) return;
  // Its seq begins anew with each subscription.
  if (topic == "me" && !is_patch) seq_ = 0;
  if (is_patch && (topic != topic_ || seq != seq_ + 1)) {
    throw BadInput(fmt::format("Patch {} came after seq {}.", seq, seq_));
  }
  if (topic == topic_ && seq < seq_) {
    throw BadInput(fmt::format("It has gone back from seq {} to {}: moves were lost.", seq_, seq));
  }
  if (keeps_state_ && topic == topic_ && seq == seq_ && push["state"].json() != state_) {
    throw BadInput("Its patches do not add up to its snapshot.");
  }
  if (!is_patch) topic_ = topic;
  seq_ = seq;
  if (keeps_state_ && is_patch) state_.patch_inplace(push["ops"].json());
  if (keeps_state_ && !is_patch) state_ = push["state"].json();
  owner_.advanced(*this, is_patch);
}

void Client::take_ok(const Field& reply) {
  failures_ = 0;
  trouble_.clear();
  if (phase_ != Phase::ready) {
    if (phase_ == Phase::greeting) token_ = reply["token"].text(1, longest_text);
    phase_ = phase_ == Phase::greeting && !topic_.empty() ? Phase::returning : Phase::ready;
    return send_next();
  }
  if (!then_) throw BadInput("A reply came that was not due.");
  if (request_["type"] == "unwatch") {
    topic_.clear();
    seq_ = 0;
  }
  std::exchange(then_, nullptr)(reply);
}

void Client::take_refusal(const Field& reply) {
  const std::string& code = reply["code"].text(1, longest_text);
  trouble_ = printable(reply["message"].text(0, longest_text));
  if (!reply["retryable"].boolean()) {
    Json shown = request_;
    if (shown.is_object()) shown.erase("password");
    const std::string asked = phase_ == Phase::ready       ? to_text(shown)
                              : phase_ == Phase::returning ? "Coming back to it"
                              : token_.empty()             ? "A new guest"
                                                           : "A player's token";
    throw BadInput(fmt::format("{} was refused as {}: {}", asked, excerpt(code), trouble_));
  }
  if (code == "rate_limited") {
    note_rate_limit();
  } else {
    ++run_.stats.unavailable;
  }
  const auto told = reply.find("retry_after_ms");
  const Millis wait = std::max(told ? told->millis() : Millis{0}, backoff());
  pause_ = run_.network.after(wait, [this] { send_next(); });
}

void Client::note_rate_limit() {
  if (run_.stats.rate_limited++ == 0) run_.stats.first_rate_limit = trouble_;
}

// From 20 ms to 1.3 s. The jitter spreads out the clients of a server that has just come back.
Millis Client::backoff() {
  const unsigned least = 20U << std::min(failures_++, most_doublings);
  return Millis{least + run_.random() % least};
}

}  // namespace inarow::load
