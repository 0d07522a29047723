#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/host/executor.hpp"

namespace inarow::host {
class Host;
}

namespace inarow::net {

class Page;

struct HttpRequest {
  std::string path;  // Without the query.
  std::string address;
  std::string if_none_match;
  bool accepts_gzip = false;
};

struct HttpResponse {
  unsigned status = 200;
  std::string body;
  std::string content_type = "text/plain; charset=utf-8";
  std::vector<std::pair<std::string, std::string>> headers;
};

// Answers a GET, on `home`.
void route(const HttpRequest& request, const Page& page, host::Host& host, host::Executor& home,
           const std::function<void(HttpResponse)>& respond);

}  // namespace inarow::net
