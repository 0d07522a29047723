#pragma once

#include <vector>

#include "server/settings/addresses.hpp"

// Who is asking, going by a request's headers.
namespace inarow::net {

using settings::Ip;

[[nodiscard]] bool is_among(const Ip& ip, const std::vector<settings::Network>& networks);

// The nearest hop of X-Forwarded-For that is no trusted proxy. What stands before it is only
// that hop's own claim.
[[nodiscard]] Ip client_of(const Ip& peer, std::string_view forwarded_for,
                           const std::vector<settings::Network>& trusted);

// What limits count by: an IPv4 address, or an IPv6 /64, since every household has one.
[[nodiscard]] std::string counted_as(const Ip& ip);

// Whether a page from `origin` may connect to the site that was asked for as `host`. The scheme
// is not compared, as TLS may end at a proxy.
[[nodiscard]] bool allows_origin(std::string_view origin, std::string_view host,
                                 const std::vector<std::string>& others);

}  // namespace inarow::net
