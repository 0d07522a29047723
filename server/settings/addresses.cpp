#include "server/settings/addresses.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>

#include <algorithm>

#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/url/url.hpp"

namespace inarow::settings {
namespace {

namespace ip = boost::asio::ip;

constexpr auto npos = std::string_view::npos;
constexpr int v4_bits = 32;
constexpr int v6_bits = 128;

}  // namespace

std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(", \t\n"), text.size());
    if (const auto item = stripped(text.substr(0, end)); !item.empty()) items.push_back(item);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return items;
}

Endpoint read_endpoint(std::string_view text) {
  const auto url = parse_url(text);
  if (!url || !url->scheme.empty() || !url->port || !url->is_origin()) {
    throw BadInput("write HOST:PORT, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::1]:8080");
  }
  return {url->host, *url->port};
}

std::string to_string(const Endpoint& endpoint) { return authority(endpoint.host, endpoint.port); }

Ip ip_of(const ip::address& address) {
  // By its bytes, which leave the zone out.
  return address.is_v6() ? Ip(address.to_v6().to_bytes())
                         : make_address_v6(ip::v4_mapped, address.to_v4());
}

std::optional<Ip> parse_ip(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(std::string(text), error);
  return error ? std::nullopt : std::optional(ip_of(address));
}

std::string text_of(const Network& network) {
  const Ip first = network.network();
  const bool v4 = first.is_v4_mapped();
  std::string address = v4 ? make_address_v4(ip::v4_mapped, first).to_string() : first.to_string();
  if (network.is_host()) return address;
  return fmt::format("{}/{}", address, network.prefix_length() - (v4 ? v6_bits - v4_bits : 0));
}

// Not make_network_v4(), which takes no bare address, and /4294967296 for /0.
Network read_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_ip(text.substr(0, slash));
  const int width = text.find(':') == npos ? v4_bits : v6_bits;
  const auto bits = slash == npos ? width : parse_whole(text.substr(slash + 1), 0, width);
  if (!address || !bits) {
    throw BadInput("write addresses or networks, such as 127.0.0.1, 10.0.0.0/8 or fd00::/8");
  }
  return {*address, static_cast<unsigned short>(*bits + v6_bits - width)};
}

std::string read_origin(std::string_view text) {
  if (text == "*") return "*";
  auto url = parse_url(text);
  if (!url || url->scheme.empty() || !url->is_origin()) {
    throw BadInput("write origins with no path, such as https://example.org, or * for all");
  }
  if ((url->scheme == "http" && url->port == 80) || (url->scheme == "https" && url->port == 443)) {
    url->port.reset();
  }
  return url->scheme + "://" + authority(url->host, url->port);
}

std::string read_prefix(std::string_view text) {
  if (text.starts_with('/')) text.remove_prefix(1);
  if (text.ends_with('/')) text.remove_suffix(1);
  if (text.empty()) return "";
  std::string prefix = "/" + std::string(text);
  const std::string closed = prefix + "/";
  const auto has = [&](std::string_view part) { return closed.find(part) != npos; };
  const bool plain = std::ranges::all_of(prefix, [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           std::string_view("/-._~").find(c) != npos;
  });
  if (!plain || has("//") || has("/./") || has("/../")) {
    throw BadInput("write a path of letters, digits and -._~, such as /games/inarow");
  }
  return prefix;
}

std::string read_postgres_url(std::string_view text) {
  std::string url(text);
  bool sound =
      (url.starts_with("postgresql://") || url.starts_with("postgres://")) && printable(url) == url;
  // After a bare @ or / in a password, libpq takes the rest for a host, and quotes it in errors.
  sound = sound && url.find('@', url.find_first_of("@/", url.find("//") + 2) + 1) == npos;
  PQconninfoOption* options = sound ? PQconninfoParse(url.c_str(), nullptr) : nullptr;
  sound = options != nullptr;
  for (const PQconninfoOption* one = options; sound && one->keyword != nullptr; ++one) {
    if (one->val == nullptr || std::string_view(one->keyword) != "port") continue;
    sound = std::string_view(one->val).find_first_not_of("0123456789,") == npos;
  }
  PQconninfoFree(options);
  if (!sound) {
    throw BadInput(
        "write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with only libpq's parameters after "
        "it, and %40, %2F and %25 for any other @, / and %");
  }
  return url;
}

Nats read_nats_urls(std::string_view text) {
  Nats nats;
  std::string login;
  for (const std::string_view item : items_of(text)) {
    // The login is cut out first, as its password may hold a bare @ or /, which no URL can.
    std::string server(item);
    std::string own;
    if (const auto start = item.find("://"), end = item.rfind('@'); start < end && end != npos) {
      own = item.substr(start + 3, end - start - 3);
      server.erase(start + 3, own.size() + 1);
    }
    const auto url = parse_url(server);
    if (!url || (url->scheme != "nats" && url->scheme != "tls") || !url->is_origin() ||
        url->port == 0 || !percent_decoded(own) ||
        (!nats.urls.empty() && !nats.urls[0].starts_with(url->scheme)) ||
        (!login.empty() && !own.empty() && own != login)) {
      throw BadInput(
          "write nats://USER:PASSWORD@HOST:PORT or tls://…, with commas between servers that have "
          "the same scheme and login, and %2C, %20 and %25 for any other comma, space and %");
    }
    if (!own.empty()) login = own;
    nats.urls.push_back(url->scheme + "://" + authority(url->host, url->port));
  }
  const std::size_t colon = login.find(':');
  if (colon != npos) nats.user = *percent_decoded(login.substr(0, colon));
  nats.password = *percent_decoded(login.substr(colon + 1));
  return nats;
}

}  // namespace inarow::settings
