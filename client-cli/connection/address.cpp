#include "client-cli/connection/address.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "common/core/ascii.hpp"

namespace inarow::client {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
constexpr std::uint16_t server_port = 8080;

bool made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [&](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           punctuation.find(c) != npos;
  });
}

bool is_match_id(std::string_view text) { return !text.empty() && made_of(text, "-_"); }

// A link copied out of a message often brings its quotes or the sentence's full stop along.
std::string_view unwrapped(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n<(\"'"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n>)\"'.,") + 1);
}

Result<Address, BadLink> parse_authority(std::string_view text, std::uint16_t default_port) {
  Address address{.port = default_port};
  const bool bracketed = text.starts_with('[');
  const auto host_end = bracketed ? text.find(']') : std::min(text.find(':'), text.size());
  if (host_end == npos) return fail(BadLink::host);
  address.host = lower_case(bracketed ? text.substr(1, host_end - 1) : text.substr(0, host_end));
  if (address.host.empty() || !made_of(address.host, bracketed ? ":.%" : "-._")) {
    return fail(BadLink::host);
  }
  text.remove_prefix(host_end + (bracketed ? 1 : 0));
  if (text.empty()) return address;
  if (!text.starts_with(':') || text.find(':', 1) != npos) return fail(BadLink::host);
  const auto port = parse_whole(text.substr(1), 1, UINT16_MAX);
  if (!port) return fail(BadLink::port);
  address.port = static_cast<std::uint16_t>(*port);
  return address;
}

// The whole path goes into `prefix`.
Result<Address, BadLink> parse_url(std::string_view text) {
  text = text.substr(0, text.find_first_of("?#"));
  const bool has_scheme = text.find("://") != npos;
  std::string scheme;
  if (const auto end = text.find("://"); end != npos) {
    scheme = lower_case(text.substr(0, end));
    text.remove_prefix(end + 3);
  }
  const bool tls = scheme == "https" || scheme == "wss";
  if (has_scheme && !tls && scheme != "http" && scheme != "ws") return fail(BadLink::scheme);
  const std::uint16_t scheme_port = tls ? https_port : http_port;
  text = text.substr(0, text.find_last_not_of('/') + 1);
  const auto slash = std::min(text.find('/'), text.size());
  auto address = parse_authority(text.substr(0, slash), has_scheme ? scheme_port : server_port);
  if (!address) return address;
  address->tls = tls;
  address->prefix = text.substr(slash);
  if (!made_of(address->prefix, "/-._~%!$&'()*+,;=:@")) return fail(BadLink::path);
  return address;
}

// Cuts "/FOLDER/ID" or "/FOLDER/ID.EXTENSION" off the end of `path`, and returns the id.
std::optional<std::string> cut_match(std::string& path, std::string_view folder) {
  const auto start = path.rfind(folder);
  if (start == npos) return std::nullopt;
  const std::string file = path.substr(start + folder.size());
  std::string id = file.substr(0, file.find('.'));
  if (!is_match_id(id) || file.find('/') != npos) return std::nullopt;
  path.resize(start);
  return id;
}

}  // namespace

Result<Address, BadLink> parse_address(std::string_view text) {
  auto address = parse_url(unwrapped(text));
  if (address && address->prefix.ends_with("/ws")) {
    address->prefix.resize(address->prefix.size() - 3);
  }
  return address;
}

Result<Link, BadLink> parse_link(std::string_view text) {
  text = unwrapped(text);
  if (is_match_id(text)) return Link{std::nullopt, std::string(text)};
  auto address = parse_url(text);
  if (!address) return fail(address.error());
  const auto hash = text.find('#');
  const std::string fragment(hash == npos ? "" : text.substr(hash + 1));
  if (is_match_id(fragment) && text[hash - 1] == '/') return Link{*address, fragment};
  for (const std::string_view folder : {"/m/", "/matches/"}) {
    if (const auto id = cut_match(address->prefix, folder)) return Link{*address, *id};
  }
  if (!is_match_id(fragment)) return fail(BadLink::no_match);
  return Link{*address, fragment};
}

std::string authority(const Address& address) {
  const std::string host = address.host.find(':') == npos ? address.host : "[" + address.host + "]";
  const bool usual = address.port == (address.tls ? https_port : http_port);
  return usual ? host : host + ":" + std::to_string(address.port);
}

std::string to_string(const Address& address) {
  return (address.tls ? "https://" : "http://") + authority(address) + address.prefix;
}

bool is_exposed(const Address& address) {
  in_addr number{};
  const bool loopback =
      address.host == "localhost" || address.host == "::1" ||
      (inet_pton(AF_INET, address.host.c_str(), &number) == 1 && address.host.starts_with("127."));
  return !address.tls && !loopback;
}

std::string invite_link(const Address& address, std::string_view match) {
  return to_string(address) + "/m/" + std::string(match);
}

}  // namespace inarow::client
