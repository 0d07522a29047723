#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/core/result.hpp"

namespace inarow::client {

struct Address {
  std::string host;  // In lower case. An IPv6 address has no brackets.
  std::uint16_t port = 80;
  std::string prefix;  // "" or "/games/x": the path under which a proxy shows the server.
  bool tls = false;

  bool operator==(const Address&) const = default;
};

struct Link {
  std::optional<Address> server;  // Empty for a bare match id.
  std::string match;              // Or a tournament, or a study.

  bool operator==(const Link&) const = default;
};

enum class BadLink { syntax, scheme, port, no_match };

// Reads http://HOST/PREFIX, ws://HOST/PREFIX/ws, the same with https and wss, or HOST:PORT. A bare
// HOST has the server's default port, 8080.
[[nodiscard]] Result<Address, BadLink> parse_address(std::string_view text);

[[nodiscard]] inline bool is_tournament(std::string_view id) { return id.starts_with("t-"); }
[[nodiscard]] inline bool is_study(std::string_view id) { return id.starts_with("s-"); }

// Reads SERVER/m/ID, SERVER/t/ID, SERVER/s/ID, SERVER/#ID, SERVER/matches/ID.json or ID.
[[nodiscard]] Result<Link, BadLink> parse_link(std::string_view text);

// "[::1]:8080", as in a Host header.
[[nodiscard]] std::string authority(const Address& address);

// "http://[::1]:8080/games/x".
[[nodiscard]] std::string to_string(const Address& address);

// Whether what is sent there may cross a network unencrypted.
[[nodiscard]] bool is_exposed(const Address& address);

[[nodiscard]] std::string invite_link(const Address& address, std::string_view match);

}  // namespace inarow::client
