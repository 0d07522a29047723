#pragma once

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The kinds of address that an operator writes. Each read_* throws BadInput, saying what to write.
namespace inarow::settings {

// Of a list, parted by commas or spaces.
[[nodiscard]] std::vector<std::string_view> items_of(std::string_view text);

struct Endpoint {
  std::string host;  // Without brackets.
  std::uint16_t port = 0;
};
[[nodiscard]] Endpoint read_endpoint(std::string_view text);
[[nodiscard]] std::string to_string(const Endpoint& endpoint);

// IPv6, or IPv4 as ::ffff:a.b.c.d, which is also how a socket for both reports it.
using Ip = boost::asio::ip::address_v6;
[[nodiscard]] Ip ip_of(const boost::asio::ip::address& address);
[[nodiscard]] std::optional<Ip> parse_ip(std::string_view text);

using Network = boost::asio::ip::network_v6;
// "10.0.0.0/8"; a single address has no slash.
[[nodiscard]] std::string text_of(const Network& network);
[[nodiscard]] Network read_network(std::string_view text);

// As a browser would send it: in lower case, and without the scheme's default port. Or "*".
[[nodiscard]] std::string read_origin(std::string_view text);
[[nodiscard]] std::string read_prefix(std::string_view text);
// Its complaints quote none of it, as it may hold a password.
[[nodiscard]] std::string read_postgres_url(std::string_view text);

struct Nats {
  std::vector<std::string> urls;  // Without their login, which the library would not decode.
  std::string user;
  std::string password;  // Without a user, a token.
};

// Its refusal does not quote them either.
[[nodiscard]] Nats read_nats_urls(std::string_view text);

}  // namespace inarow::settings
