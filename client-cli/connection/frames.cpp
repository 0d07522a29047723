#include "client-cli/connection/frames.hpp"

namespace inarow::client {
namespace {

constexpr std::size_t max_listed = 100'000;

std::string text_or_empty(const Field& object, std::string_view name) {
  const auto member = object.find(name);
  return member ? member->text(0, max_frame_text) : "";
}

}  // namespace

Welcome read_welcome(const Field& reply) {
  const Field player = reply["player"];
  const auto now = reply.find("now");
  return {.id = player["id"].text(1, max_frame_text),
          .name = player["name"].text(0, max_frame_text),
          .token = reply["token"].text(1, max_frame_text),
          .account = player.json().value("account", Json()) == true,
          .now = Instant{now ? now->millis() : Millis{0}},
          .recovery_code = text_or_empty(reply, "recovery_code"),
          .guests_play = reply.json().value("guests", Json()) != false,
          .has_chat = reply.json().value("chat", Json()) != false};
}

Refused read_refusal(const Field& reply) {
  const auto wait = reply.find("retry_after_ms");
  return {text_or_empty(reply, "code"), text_or_empty(reply, "message"),
          text_or_empty(reply, "reason"), wait ? wait->millis() : Millis{0}};
}

void take_chat(std::vector<Json>& lines, const Field& push) {
  if (const auto replace = push.find("replace"); replace && replace->boolean()) lines.clear();
  for (const Field& line : push["lines"].items(max_listed)) lines.push_back(line.json());
  if (lines.size() > Session::max_chat_lines) {
    lines.erase(lines.begin(), lines.end() - Session::max_chat_lines);
  }
}

}  // namespace inarow::client
