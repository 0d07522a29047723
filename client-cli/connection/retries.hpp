#pragma once

#include <algorithm>

#include "protocol/codec/json.hpp"

// What may be done about a request whose first try came to nothing.
namespace inarow::client {

[[nodiscard]] inline bool has_type(const Json& request,
                                   std::initializer_list<std::string_view> types) {
  const auto type = request.find("type");
  return type != request.end() && type->is_string() &&
         std::ranges::count(types, type->get<std::string>()) > 0;
}

// The match or the lobby that it is about. Empty if neither.
[[nodiscard]] inline std::string topic_of(const Json& request) {
  const auto found = request.find(request.contains("match") ? "match" : "topic");
  return found != request.end() && found->is_string() ? found->get<std::string>() : "";
}

[[nodiscard]] inline bool takes_key(const Json& request) {
  return has_type(request, {"create", "act", "seek", "chat", "create_tournament", "enter", "leave",
                            "direct", "create_study", "edit"});
}

// Whether it does no harm to send it again when the first may have taken effect.
[[nodiscard]] inline bool is_idempotent(const Json& request) {
  return takes_key(request) ||
         has_type(request,
                  {"join",       "watch",   "unwatch",         "hint",         "levels",
                   "commitment", "mute",    "rename",          "cancel_seek",  "accept_seek",
                   "profile",    "history", "leaderboard",     "decline_seek", "dismiss",
                   "follow",     "block",   "set_preferences", "search",       "report",
                   "standings",  "puzzle",  "answer",          "sync"});
}

// False where the user should hear of a rate limit at once: waiting it out would send a chat line
// out of its time, or spend their attempts at a password or a code.
[[nodiscard]] inline bool waits_out_limits(const Json& request) {
  return !has_type(request, {"chat", "report"}) && !request.contains("password") &&
         !request.contains("invitation");
}

}  // namespace inarow::client
