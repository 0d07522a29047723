// Safari clears what a page has stored after seven days without a visit, but not a cookie that the
// server has set. So the page keeps a copy of a guest's token in one. It authenticates nothing.

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "common/core/digest.hpp"
#include "protocol/codec/request.hpp"
#include "server/net/routes.hpp"

namespace inarow::net {
namespace {

// The most that browsers allow. Each visit renews it.
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days{400};

bool is_token(std::string_view text) {
  return !text.empty() && text.size() <= wire::max_word_bytes &&
         std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
}

}  // namespace

std::optional<HttpResponse> route_guest_cookie(const HttpRequest& request) {
  const bool forgets = request.path == "/guest/forget";
  if (!forgets && request.path != "/guest/token") return std::nullopt;
  // Cookies know no ports, and two servers may share a host.
  const std::string start = "inarow_" + to_hex(sha256(request.host)).substr(0, 8) + "=";
  HttpResponse response{.headers = {{"Cache-Control", "no-store"}}};
  // Only a script of this origin can send that header, so no other site can set or clear the
  // cookie.
  if (is_token(request.bearer_token)) {
    // With no Path it goes to this folder alone, whatever prefix a proxy has added.
    response.headers.emplace_back(
        "Set-Cookie",
        fmt::format("{}{}; Max-Age={}; HttpOnly; SameSite=Strict{}", start,
                    forgets ? "" : request.bearer_token, forgets ? 0 : cookie_lifetime.count(),
                    request.https ? "; Secure" : ""));
  } else if (const auto at = request.cookies.find(start); at != std::string::npos && !forgets) {
    const std::string rest = request.cookies.substr(at + start.size());
    const std::string token = rest.substr(0, rest.find_first_of(";,"));
    // As JSON, which no other site can load as a script.
    if (is_token(token)) response.body = to_text({{"token", token}});
  }
  if (response.body.empty()) response.body = "{}";
  response.content_type = "application/json";
  return response;
}

}  // namespace inarow::net
