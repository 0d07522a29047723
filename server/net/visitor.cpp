#include "server/net/visitor.hpp"

#include <algorithm>

#include "protocol/codec/json.hpp"
#include "server/settings/spelling.hpp"

namespace inarow::net {
namespace {

// Some proxies add the port: "192.0.2.1:4711", "[2001:db8::1]:4711".
std::optional<Ip> parse_hop(std::string_view hop) {
  if (hop.starts_with('[')) return settings::parse_ip(hop.substr(1, hop.find(']') - 1));
  return settings::parse_ip(std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop);
}

}  // namespace

bool is_among(const Ip& ip, const std::vector<settings::Network>& networks) {
  return std::ranges::any_of(networks, [&](const auto& network) { return network.contains(ip); });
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
  return settings::Network(ip, settings::is_v4(ip) ? 128 : 64).text();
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
