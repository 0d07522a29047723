#include "server/settings/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <libpq-fe.h>

#include <algorithm>
#include <regex>

#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"
#include "server/settings/spelling.hpp"

namespace inarow::settings {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr Ip v4_base{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr int v4_offset = 12;
constexpr int ip_bits = 128;

bool made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || punctuation.find(c) != npos;
  });
}

// Each % must have its two digits.
std::string percent_decoded(std::string text) {
  for (std::size_t at = 0; (at = text.find('%', at)) != npos; ++at) {
    text.replace(at, 3, 1, static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16)));
  }
  return text;
}

}  // namespace

Endpoint read_endpoint(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const auto port = parse_whole(colon == npos ? "" : text.substr(colon + 1), 0, UINT16_MAX);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  if (host.empty() || !port || !made_of(host, bracketed ? ":.%" : "-._")) {
    throw BadInput("write HOST:PORT, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::1]:8080");
  }
  return {std::string(host), static_cast<std::uint16_t>(*port)};
}

std::string to_string(const Endpoint& endpoint) {
  const bool v6 = endpoint.host.find(':') != npos;
  return fmt::format("{}:{}", v6 ? "[" + endpoint.host + "]" : endpoint.host, endpoint.port);
}

std::optional<Ip> parse_ip(std::string_view text) {
  if (!made_of(text, ":.")) return std::nullopt;
  const std::string terminated(text);
  Ip ip = v4_base;
  if (::inet_pton(AF_INET, terminated.c_str(), &ip[v4_offset]) == 1) return ip;
  if (::inet_pton(AF_INET6, terminated.c_str(), ip.data()) == 1) return ip;
  return std::nullopt;
}

bool is_v4(const Ip& ip) { return std::equal(ip.begin(), ip.begin() + v4_offset, v4_base.begin()); }

Network::Network(const Ip& ip, int bits) : first_(ip), bits_(bits) {
  for (unsigned char& byte : first_) {
    byte &= static_cast<unsigned char>(0xFF00 >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
}

std::string Network::text() const {
  const int offset = is_v4(first_) ? v4_offset : 0;
  std::array<char, INET6_ADDRSTRLEN> address{};
  ::inet_ntop(offset > 0 ? AF_INET : AF_INET6, &first_[offset], address.data(), address.size());
  if (bits_ == ip_bits) return address.data();
  return fmt::format("{}/{}", address.data(), bits_ - 8 * offset);
}

Network read_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto ip = parse_ip(text.substr(0, slash));
  const int width = text.find(':') == npos ? 32 : ip_bits;
  const auto bits = slash == npos ? width : parse_whole(text.substr(slash + 1), 0, width);
  if (!ip || !bits) {
    throw BadInput("write addresses or networks, such as 127.0.0.1, 10.0.0.0/8 or fd00::/8");
  }
  return {*ip, static_cast<int>(*bits) + ip_bits - width};
}

std::string read_origin(std::string_view text) {
  if (text == "*") return "*";
  if (text.ends_with('/')) text.remove_suffix(1);
  std::string origin = lower_case(text);
  const std::size_t split = origin.find("://");
  if (split == 0 || split == npos || split + 3 == origin.size() ||
      !made_of(origin.substr(0, split), "+-.") || !made_of(origin.substr(split + 3), "-._:[]")) {
    throw BadInput("write origins with no path, such as https://example.org, or * for all");
  }
  if ((origin.starts_with("http:") && origin.ends_with(":80")) ||
      (origin.starts_with("https:") && origin.ends_with(":443"))) {
    origin.erase(origin.rfind(':'));
  }
  return origin;
}

std::string read_prefix(std::string_view text) {
  if (text.starts_with('/')) text.remove_prefix(1);
  if (text.ends_with('/')) text.remove_suffix(1);
  if (text.empty()) return "";
  std::string prefix = "/" + std::string(text);
  const std::string closed = prefix + "/";
  const auto has = [&](std::string_view part) { return closed.find(part) != npos; };
  if (!made_of(prefix, "/-._~") || has("//") || has("/./") || has("/../")) {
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
  static const std::regex form(
      R"((nats|tls)://(?:((?:[^%]|%[0-9A-Fa-f]{2})+)@)?((?:[-.\w]+|\[[:.\w]+\])(?::(\d+))?)/?)");
  constexpr std::size_t longest_url = 1024;
  Nats nats;
  std::string login;
  for (const std::string_view item : items_of(text)) {
    const std::string url(item);
    std::smatch parts;
    const bool sound = url.size() <= longest_url && std::regex_match(url, parts, form) &&
                       (!parts[4].matched || parse_whole(parts.str(4), 1, UINT16_MAX)) &&
                       (nats.urls.empty() || url[0] == nats.urls[0][0]) &&
                       (login.empty() || !parts[2].matched || parts[2] == login);
    if (!sound) {
      throw BadInput(
          "write nats://USER:PASSWORD@HOST:PORT or tls://…, with commas between servers that have "
          "the same scheme and login, and %2C, %20 and %25 for any other comma, space and %");
    }
    if (parts[2].matched) login = parts[2];
    nats.urls.push_back(parts.str(1) + "://" + parts.str(3));
  }
  const std::size_t colon = login.find(':');
  if (colon != npos) nats.user = percent_decoded(login.substr(0, colon));
  nats.password = percent_decoded(login.substr(colon + 1));
  return nats;
}

}  // namespace inarow::settings
