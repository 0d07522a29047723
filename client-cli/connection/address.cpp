#include "client-cli/connection/address.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>

#include "protocol/url/url.hpp"

namespace inarow::client {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
constexpr std::uint16_t server_port = 8080;

bool is_match_id(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_';
  });
}

// A link copied out of a message often brings its quotes or the sentence's full stop along.
std::string_view unwrapped(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n<(\"'"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n>)\"'.,") + 1);
}

// The whole path goes into `prefix`.
Result<Address, BadLink> address_in(const Result<Url, BadUrl>& url) {
  if (!url) return fail(url.error() == BadUrl::port ? BadLink::port : BadLink::syntax);
  if (url->port == 0) return fail(BadLink::port);
  const bool tls = url->scheme == "https" || url->scheme == "wss";
  const bool plain = url->scheme == "http" || url->scheme == "ws";
  if (!tls && !plain && !url->scheme.empty()) return fail(BadLink::scheme);
  const std::uint16_t usual_port = tls ? https_port : plain ? http_port : server_port;
  return Address{url->host, url->port.value_or(usual_port),
                 url->path.substr(0, url->path.find_last_not_of('/') + 1), tls};
}

// Cuts "/FOLDER/ID" or "/FOLDER/ID.EXTENSION" off the end of `path`, and returns the id.
std::optional<std::string> cut_match(std::string& path, std::string_view folder) {
  const auto start = path.rfind(folder);
  if (start == npos) return std::nullopt;
  const std::string file = path.substr(start + folder.size());
  std::string id = file.substr(0, file.find('.'));
  if (!is_match_id(id) || (folder.starts_with("/t") && !is_tournament(id)) ||
      (folder.starts_with("/s") && !is_study(id)) || file.find('/') != npos)
    return std::nullopt;
  path.resize(start);
  return id;
}

}  // namespace

Result<Address, BadLink> parse_address(std::string_view text) {
  auto address = address_in(parse_url(unwrapped(text)));
  if (address && address->prefix.ends_with("/ws")) {
    address->prefix.resize(address->prefix.size() - 3);
  }
  return address;
}

Result<Link, BadLink> parse_link(std::string_view text) {
  text = unwrapped(text);
  if (is_match_id(text)) return Link{std::nullopt, std::string(text)};
  const auto url = parse_url(text);
  auto address = address_in(url);
  if (!address) return fail(address.error());
  const std::string& fragment = url->fragment;
  if (is_match_id(fragment) && url->path.ends_with('/')) return Link{*address, fragment};
  for (const std::string_view folder :
       {"/m/", "/matches/", "/t/", "/tournaments/", "/s/", "/studies/"}) {
    if (const auto id = cut_match(address->prefix, folder)) return Link{*address, *id};
  }
  if (!is_match_id(fragment)) return fail(BadLink::no_match);
  return Link{*address, fragment};
}

std::string authority(const Address& address) {
  const bool usual = address.port == (address.tls ? https_port : http_port);
  return inarow::authority(address.host, usual ? std::nullopt : std::optional(address.port));
}

std::string to_string(const Address& address) {
  return (address.tls ? "https://" : "http://") + authority(address) + address.prefix;
}

bool is_exposed(const Address& address) {
  boost::system::error_code not_numeric;
  return !address.tls && address.host != "localhost" &&
         !boost::asio::ip::make_address(address.host, not_numeric).is_loopback();
}

std::string invite_link(const Address& address, std::string_view match) {
  return to_string(address) + (is_tournament(match) ? "/t/" : "/m/") + std::string(match);
}

}  // namespace inarow::client
