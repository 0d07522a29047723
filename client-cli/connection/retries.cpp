#include "client-cli/connection/retries.hpp"

#include <algorithm>

namespace inarow::client {
namespace {

bool has_type(const Json& request, std::initializer_list<std::string_view> types) {
  const auto type = request.find("type");
  return type != request.end() && type->is_string() &&
         std::ranges::count(types, type->get<std::string>()) > 0;
}

}  // namespace

std::string topic_of(const Json& request) {
  const auto found = request.find(request.contains("match") ? "match" : "topic");
  return found != request.end() && found->is_string() ? found->get<std::string>() : "";
}

bool takes_key(const Json& request) { return has_type(request, {"create", "act", "seek", "chat"}); }

bool is_idempotent(const Json& request) {
  return takes_key(request) ||
         has_type(request,
                  {"join", "watch", "unwatch", "hint", "levels", "commitment", "mute", "rename",
                   "cancel_seek", "accept_seek", "profile", "history", "leaderboard"});
}

bool waits_out_limits(const Json& request) {
  return !has_type(request, {"chat"}) && !request.contains("password");
}

}  // namespace inarow::client
