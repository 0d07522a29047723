#include "client-cli/script/run/client.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <optional>
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

constexpr std::size_t longest_shown = 2000;
constexpr std::size_t longest_word = 4096;
constexpr Millis sync_pause{100};

// A deletion takes a player's name off their seats with no patch, and at the same seq.
Json with_deletions(Json patched, const Json& snapshot) {
  if (!snapshot.contains("seats")) return patched;
  for (std::size_t seat = 0; seat < snapshot["seats"].size(); ++seat) {
    const auto player = Json::json_pointer("/seats") / seat / "player";
    if (snapshot.contains(player / "deleted") && patched.contains(player))
      patched[player] = snapshot[player];
  }
  return patched;
}

}  // namespace

std::string shown(const Json& value) { return excerpt(to_text(value), longest_shown); }

void Client::connect() {
  why_closed_.clear();
  topics_.clear();
  const auto closed = [this](const std::string& cause) {
    open_ = false;
    why_closed_ = cause;
    environment_.note_change();
    environment_.transcribe(fmt::format("# {} lost its connection: {}", name_, cause));
  };
  connection_ = environment_.loop().dial(
      server_, {.opened = [this] { open_ = true; },
                .received = [this](std::string_view text) { receive(text); },
                .closed = closed});
  const bool settled = environment_.until([this] { return open_ || !why_closed_.empty(); });
  if (open_) return;
  throw NoServer(fmt::format("Can't connect to {}: {}", to_string(server_),
                             settled ? why_closed_ : "no answer " + environment_.within()));
}

void Client::drop() {
  connection_.reset();
  open_ = false;
  why_closed_ = "the script dropped it";
  unanswered_.clear();
  environment_.note_change();
}

std::shared_ptr<const Exchange> Client::send(Json request, bool unscripted) {
  std::ignore = until([] { return true; });
  if (request.is_object()) request.emplace("id", ++last_id_);
  std::string frame = request.is_string() ? request.get<std::string>() : to_text(request);
  environment_.transcribe(fmt::format("{} > {}", name_, frame));
  // Added last, so that no transcript or report shows it.
  if (request.is_object() && request.value("type", Json()) == "admin") {
    Json whole = request;
    whole.emplace("token", environment_.config().admin_token);
    frame = to_text(whole);
  }
  connection_->send(std::move(frame));
  return unanswered_.emplace_back(
      std::make_shared<Exchange>(Exchange{std::move(request), std::nullopt, unscripted}));
}

Json Client::reply_to(const Exchange& exchange) {
  if (exchange.reply || until([&] { return exchange.reply.has_value(); })) return *exchange.reply;
  throw Failure{fmt::format("{} got no reply {}.", name_, environment_.within()),
                "a reply to " + shown(exchange.request), "nothing"};
}

Json Client::ask(const Json& request, bool unscripted) {
  for (Millis waited{0};;) {
    Json reply = reply_to(*send(request, unscripted));
    const auto told = Field(reply).find("retry_after_ms");
    if (reply.value("code", Json()) != "rate_limited" || !told) return reply;
    const Millis pause = told->millis() + Millis{1};
    if ((waited += pause) > environment_.config().timeout) return reply;
    environment_.pause(pause);
  }
}

void Client::sync() {
  const auto deadline = environment_.loop().now() + environment_.config().timeout;
  for (;;) {
    const std::int64_t changes = environment_.changes();
    const Json reply = reply_to(*send({{"type", "sync"}}));
    if (reply.at("type") == "ok") {
      changes_synced_ = changes;
      return;
    }
    const auto told = Field(reply).find("retry_after_ms");
    const Millis pause = told ? told->millis() + Millis{1} : sync_pause;
    const bool may_pass = reply.at("code") == "rate_limited" || reply.at("code") == "unavailable";
    if (!may_pass || environment_.loop().now() + pause > deadline) {
      throw Failure{name_ + " could not sync, so its view may be stale.", "ok", shown(reply)};
    }
    environment_.pause(pause);
  }
}

void Client::catch_up() {
  if (changes_synced_ != environment_.changes()) sync();
}

std::vector<std::string> Client::matches() const {
  std::vector<std::string> all;
  for (const auto& entry : topics_) {
    if (is_match(entry.first)) all.push_back(entry.first);
  }
  return all;
}

std::vector<std::string> Client::tournaments_and_studies() const {
  std::vector<std::string> all;
  for (const auto& entry : topics_) {
    if (client::is_tournament(entry.first) || client::is_study(entry.first))
      all.push_back(entry.first);
  }
  return all;
}

const Client::Topic* Client::topic(const std::string& name) const {
  const auto found = topics_.find(name);
  return found == topics_.end() ? nullptr : &found->second;
}

std::optional<int> Client::seat_in(const std::string& match) const {
  const Topic* known = topic(match);
  if (known == nullptr || !is_match(match)) return std::nullopt;
  for (int number = 0; const Field& seat : Field(known->replica.state())["seats"].items(2)) {
    const auto player = seat.find("player");
    if (player && (*player)["id"].json() == identity_.value("id", Json())) return number;
    ++number;
  }
  return std::nullopt;
}

Json Client::watching(const std::string& match) const {
  Json request{{"type", "watch"}, {"topic", match}};
  const Json& passcode = topics_.at(match).passcode;
  if (!passcode.is_null()) request["passcode"] = passcode;
  return request;
}

void Client::refresh(const std::string& match) { ask(watching(match), true); }

std::optional<Json> Client::take_push(const std::function<bool(const Json&)>& wanted) {
  const auto found = std::ranges::find_if(pushes_, wanted);
  if (found == pushes_.end()) return std::nullopt;
  std::optional<Json> push(std::in_place, std::move(*found));
  pushes_.erase(found);
  return push;
}

bool Client::until(const std::function<bool()>& done) {
  bool reached = false;
  if (open_ && !environment_.until([&] { return (reached = done()) || !open_; })) return false;
  if (reached) return true;
  throw Failure{fmt::format("{} has no connection: {}.", name_, printable(why_closed_))};
}

void Client::receive(std::string_view frame) {
  environment_.transcribe(fmt::format("{} < {}", name_, frame));
  try {
    const Json json = parse_json(frame);
    const Field message(json);
    message.has("id") ? receive_reply(message) : receive_push(message);
  } catch (const BadInput& error) {
    environment_.note_violation(
        {fmt::format("What {} was sent breaks the protocol. {}", name_, error.what()), "",
         excerpt(frame, longest_shown)});
  }
}

void Client::receive_reply(const Field& reply) {
  if (unanswered_.empty()) throw BadInput("No reply was due.");
  const std::shared_ptr<Exchange> exchange = std::move(unanswered_.front());
  unanswered_.pop_front();
  const bool accepted = reply["type"].json() == "ok";
  if (!accepted) std::ignore = reply["code"].text(1, longest_word);
  exchange->reply = reply.json();
  const Json& request = exchange->request;
  if (!request.is_object()) return environment_.note_change();
  if (const auto id = reply.find("id"); id && id->json() != request.at("id")) {
    throw BadInput(fmt::format("The reply to request {} was due.", shown(request.at("id"))));
  }
  const Json type = request.value("type", Json());
  if (type != "sync") environment_.note_change();
  if (!accepted) return;
  const bool logs_in = type == "login" || type == "recover";
  if (logs_in || type == "logout" || type == "delete_account") topics_.clear();
  if (type == "unwatch") topics_.erase(Field(request)["topic"].text(0, longest_word));
  if (type == "watch" && request.contains("passcode")) {
    const auto known = topics_.find(Field(request)["topic"].text(0, longest_word));
    if (known != topics_.end()) known->second.passcode = request["passcode"];
  }
  if (type == "hello" || logs_in) identity_ = {{"token", reply["token"].json()}};
  if (type == "hello" || logs_in || type == "register" || type == "rename") {
    std::ignore = reply["player"]["id"].text(1, longest_word);
    identity_.update(reply["player"].json());
  }
}

void Client::receive_push(const Field& push) {
  const std::string& type = push["type"].text(1, longest_word);
  const bool replaces = type == "chat" && push.find("replace") && push["replace"].boolean();
  const auto name = push.find("topic");
  const bool unscripted =
      !unanswered_.empty() && unanswered_.front()->unscripted && name &&
      unanswered_.front()->request.at("topic") == name->json() &&
      (type == "snapshot" || type == "presence" || type == "standing" || replaces);
  if (!unscripted) pushes_.push_back(push.json());
  if (pushes_.size() > max_pushes_kept) pushes_.pop_front();

  if (type == "signed_out") topics_.clear();
  if (type == "snapshot") return receive_snapshot(push, unscripted);
  if (type != "patch" && type != "presence" && type != "chat") return;
  const auto found = topics_.find(push["topic"].text(1, longest_word));
  if (found == topics_.end()) throw BadInput("It does not follow that topic.");
  Topic& known = found->second;
  if (type == "presence") known.presence = push.json();
  if (replaces) known.chat = Json::array();
  if (type == "chat") {
    for (const Field& line : push["lines"].items(max_pushes_kept))
      known.chat.push_back(line.json());
  }
  if (type == "patch" &&
      known.replica.take_patch(push, environment_.loop().now()) != client::Replica::Fit::applied) {
    throw BadInput(fmt::format("The patch does not fit the state at seq {}.", known.replica.seq()));
  }
}

void Client::receive_snapshot(const Field& push, bool unscripted) {
  Topic& known = topics_[push["topic"].text(1, longest_word)];
  const Json& state = push["state"].json();
  // Only one that we asked for: after `join`, the same seq may be seen from a seat.
  if (unscripted && push["seq"].json() == known.replica.seq() &&
      state != with_deletions(known.replica.state(), state)) {
    environment_.note_violation(
        {fmt::format("The patches that {} was sent do not add up to the snapshot at seq {}.", name_,
                     known.replica.seq()),
         "no difference", shown(Json::diff(known.replica.state(), state))});
  }
  known.replica.take_snapshot(push, environment_.loop().now());
  known.chat = Json::array();
}

}  // namespace inarow::script
