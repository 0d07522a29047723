#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/host/runtime/limits.hpp"
#include "server/log/log.hpp"
#include "server/settings/addresses.hpp"

namespace inarow::settings {

struct Timeouts {
  Millis ping{20'000};   // Between pings: a third of the 60 s after which nginx cuts a quiet link.
  Millis hello{30'000};  // For an HTTP request to arrive, and then for `hello`.
  Millis idle{60'000};   // For any sign of life, and for a write to be taken.
};

// Half the cores, as the store's writer and the kernel need theirs.
[[nodiscard]] unsigned default_threads();

// table.cpp says what each of these means.
struct Settings {
  std::optional<Endpoint> listen = Endpoint{"127.0.0.1", 8080};  // Never empty.
  std::filesystem::path tls_cert;
  std::filesystem::path tls_key;
  std::string prefix;  // Empty, or with a slash before it and none after.
  std::vector<std::string> origins;
  std::vector<Network> trusted_proxies;
  unsigned threads = default_threads();
  unsigned bot_threads = default_threads();
  Millis drain_delay{0};

  std::filesystem::path data = "data";
  std::string postgres;
  Nats nats;
  Millis lease{5000};
  int retention_days = 0;
  std::filesystem::path levels;
  std::filesystem::path web;

  std::string admin_token;
  std::filesystem::path admin_token_file;
  std::optional<Endpoint> metrics_listen;
  log::Format log_format = log::Format::text;
  log::Level log_level = log::Level::info;

  std::size_t connections = 100'000;
  std::size_t connections_per_address = 1000;
  host::Rate handshakes{1000, Millis{50}};
  host::Limits limits;
  Timeouts timeouts;
  bool test_clock = false;
};

}  // namespace inarow::settings
