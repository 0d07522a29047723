#include "client-cli/commands/admin_call.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "client-cli/connection/event_loop.hpp"
#include "common/core/stripped.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::cli::admin {
namespace {

constexpr std::size_t max_token_bytes = 256;
constexpr std::size_t max_token_file_bytes = 4096;
constexpr std::chrono::seconds reply_patience{30};

std::string only_line(std::string_view saved, const std::string& source) {
  std::string text(stripped(saved));
  if (text.empty() || text.size() > max_token_bytes ||
      text.find_first_of("\r\n") != std::string::npos) {
    throw BadInput(fmt::format("{} must hold the admin token alone: one line of 1 to {} bytes.",
                               source, max_token_bytes));
  }
  return text;
}

}  // namespace

std::string read_token(const std::string& file) {
  if (!file.empty()) return only_line(to_utf8(read_file(file, max_token_file_bytes)), file);
  const char* value = std::getenv("INAROW_ADMIN_TOKEN");
  if (value == nullptr || *value == '\0') {
    throw BadInput("Give the server's admin token in INAROW_ADMIN_TOKEN, or with --token-file.");
  }
  return only_line(value, "INAROW_ADMIN_TOKEN");
}

// Not through a Session, whose hello would leave a guest behind, and whose retries would send a
// notice twice.
Result<Json, std::string> send_request(const client::Address& server, Json request) {
  request["id"] = 1;
  client::EventLoop loop;
  std::unique_ptr<client::Wire> wire;
  std::optional<Json> reply;
  std::optional<std::string> cause;
  bool sent = false;

  client::WireEvents events;
  events.opened = [&] {
    wire->send(to_text(request));
    sent = true;
  };
  events.received = [&](std::string_view frame) {
    try {
      if (Json message = parse_json(frame); message.contains("id")) reply = std::move(message);
    } catch (const BadInput&) {
      cause = "what it sent is not JSON";
    }
  };
  events.closed = [&](const std::string& why) { cause = why; };
  wire = loop.dial(server, std::move(events));
  const auto deadline = loop.after(reply_patience, [&] {
    cause = fmt::format("it was silent for {} s", reply_patience.count());
  });
  while (!reply && !cause) loop.run_once();

  if (reply) return std::move(*reply);
  if (!sent)
    return fail(fmt::format("No inarow server answers at {}: {}.", to_string(server), *cause));
  return fail(fmt::format("{} did not reply: {}. It may still have done what was asked.",
                          to_string(server), *cause));
}

}  // namespace inarow::cli::admin
