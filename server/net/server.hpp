#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/host/limits.hpp"

namespace inarow::net {

struct Timeouts {
  Millis ping{20'000};   // Between pings: a third of the 60 s after which nginx cuts a quiet link.
  Millis hello{30'000};  // For an HTTP request to arrive, and then for `hello`.
  Millis idle{60'000};   // For any sign of life, and for a write to be taken.
};

struct Settings {
  std::string listen = "127.0.0.1:8080";
  std::filesystem::path data = "data";
  std::filesystem::path levels;
  std::filesystem::path web;
  unsigned threads = 1;
  bool test_clock = false;
  host::Limits limits;
  Timeouts timeouts;
};

// Serves until SIGINT or SIGTERM. `ready` gets "HOST:PORT" once every match is back.
// Throws, naming the cause, if the server can't start.
void serve(const Settings& settings, const std::function<void(const std::string&)>& ready);

}  // namespace inarow::net
