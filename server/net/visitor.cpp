#include "server/net/visitor.hpp"

#include <algorithm>

#include "protocol/codec/json.hpp"
#include "protocol/url/url.hpp"

namespace inarow::net {
namespace {

// Some proxies add the port: "192.0.2.1:4711", "[2001:db8::1]:4711".
std::optional<Ip> parse_hop(std::string_view hop) {
  const auto url = parse_url(hop);
  return settings::parse_ip(url ? std::string_view(url->host) : hop);
}

}  // namespace

bool is_among(const Ip& ip, const std::vector<settings::Network>& networks) {
  return std::ranges::any_of(networks, [&](const auto& network) {
    return settings::Network(ip, network.prefix_length()).network() == network.network();
  });
}

Ip client_of(const Ip& peer, std::string_view forwarded_for,
             const std::vector<settings::Network>& trusted) {
  Ip client = peer;
  auto hops = settings::items_of(forwarded_for);
  for (; !hops.empty() && is_among(client, trusted); hops.pop_back()) {
    const auto hop = parse_hop(hops.back());
    if (!hop) break;
    client = *hop;
  }
  return client;
}

std::string counted_as(const Ip& ip) {
  return settings::text_of(settings::Network(ip, ip.is_v4_mapped() ? 128 : 64));
}

bool allows_origin(std::string_view origin, std::string_view host,
                   const std::vector<std::string>& others) try {
  if (origin.empty() || std::ranges::count(others, "*") > 0) return true;
  const std::string page = settings::read_origin(origin);
  return std::ranges::count(others, page) > 0 ||
         page == settings::read_origin(page.substr(0, page.find(':')) + "://" + std::string(host));
} catch (const BadInput&) {
  return false;
}

}  // namespace inarow::net
