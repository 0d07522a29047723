#include "client-cli/commands/admin_call.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "client-cli/connection/event_loop.hpp"
#include "client-cli/connection/random.hpp"
#include "common/core/stripped.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::cli::admin {
namespace {

constexpr std::size_t max_token_bytes = 256;
constexpr std::size_t max_token_file_bytes = 4096;
constexpr std::chrono::seconds reply_timeout{10};
constexpr std::chrono::seconds retry_pause{1};
constexpr int max_tries = 4;

std::string only_line(std::string_view saved, const std::string& source) {
  std::string text(stripped(saved));
  if (text.empty() || text.size() > max_token_bytes ||
      text.find_first_of("\r\n") != std::string::npos) {
    throw BadInput(fmt::format("{} must hold the admin token alone: one line of 1 to {} bytes.",
                               source, max_token_bytes));
  }
  return text;
}

// Sets `sent` once the request has gone out.
Result<Json, std::string> try_once(client::EventLoop& loop, const client::Address& server,
                                   const Json& request, const std::string& login, bool& sent) {
  std::unique_ptr<client::Connection> connection;
  std::optional<Json> reply;
  std::optional<std::string> cause;
  bool greeting = !login.empty();
  const auto send_next = [&] {
    const Json hello{{"id", 2}, {"type", "hello"}, {"token", login}};
    connection->send(to_text(greeting ? hello : request));
    sent = sent || !greeting;
  };

  client::ConnectionEvents events;
  events.opened = send_next;
  events.received = [&](std::string_view frame) {
    try {
      Json message = parse_json(frame);
      if (!message.contains("id")) return;
      if (std::exchange(greeting, false) && message["type"] == "ok") return send_next();
      reply = std::move(message);
    } catch (const BadInput&) {
      cause = "what it sent is not JSON";
    }
  };
  events.closed = [&](const std::string& why) { cause = why; };
  connection = loop.dial(server, std::move(events));
  if (!loop.run_until([&] { return reply || cause; }, reply_timeout)) {
    return fail(fmt::format("it was silent for {} s", reply_timeout.count()));
  }
  if (reply) return std::move(*reply);
  return fail(*cause);
}

}  // namespace

std::string read_token(const std::string& file) {
  if (!file.empty()) return only_line(read_text(file, max_token_file_bytes), file);
  const char* value = std::getenv("INAROW_ADMIN_TOKEN");
  if (value == nullptr || *value == '\0') return "";
  return only_line(value, "INAROW_ADMIN_TOKEN");
}

// Not through a Session, whose hello would leave a guest behind.
Result<Json, std::string> send_request(const client::Address& server, Json request,
                                       const std::string& login) {
  request.update({{"id", 1}, {"key", client::random_word()}});
  client::EventLoop loop;
  bool sent = false;
  for (int tries = 1;; ++tries) {
    auto reply = try_once(loop, server, request, login, sent);
    if (reply && reply->value("code", Json()) != "unavailable") return reply;
    const std::string cause = reply ? "it is too busy, or can't reach its store" : reply.error();
    if (!sent) {
      return fail(fmt::format("No inarow server answers at {}: {}.", to_string(server), cause));
    }
    if (tries == max_tries) {
      return fail(fmt::format("{} tries at {} failed: {}. It may still have done what was asked.",
                              tries, to_string(server), cause));
    }
    loop.run_until([] { return false; }, tries * retry_pause);
  }
}

}  // namespace inarow::cli::admin
