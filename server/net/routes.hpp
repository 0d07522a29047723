#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/net/site.hpp"

namespace inarow::net {

struct HttpRequest {
  std::string path;  // Without the query.
  std::string address;
  std::string if_none_match;
  bool accepts_gzip = false;
  bool local = false;  // From this machine, and no header says that a proxy passed it on.
  std::string bearer_token;
  std::string cookies;
  std::string host;
  bool https = false;  // Here, or at a proxy.
};

struct BodyPiece {
  std::string text;
  bool is_last = false;
};
// Gets a body's next piece, or nothing if the rest can't be had.
using MoreBody = std::function<void(std::function<void(std::optional<BodyPiece>)>)>;

struct HttpResponse {
  unsigned status = 200;
  std::string body;
  std::string content_type = "text/plain; charset=utf-8";
  std::vector<std::pair<std::string, std::string>> headers;
  MoreBody more;  // If set, `body` is only the first piece.
};
using Respond = std::function<void(HttpResponse)>;

// Answers a GET, on `home`.
void route(HttpRequest request, const Site& site, host::Executor& home, const Respond& respond);

// The same for /healthz, /readyz and /metrics, with or without the prefix. False for other paths.
[[nodiscard]] bool route_probe(const HttpRequest& request, Port port, const Site& site,
                               host::Executor& home, const Respond& respond);

// The same for the cookie that keeps a guest's token. Nothing for other paths.
[[nodiscard]] std::optional<HttpResponse> route_guest_cookie(const HttpRequest& request);

// Counts and logs a denial, and gives what to answer.
[[nodiscard]] HttpResponse deny(Denial denial, const std::string& address, const Site& site);

}  // namespace inarow::net
