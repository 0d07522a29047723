#include "server/net/request_head.hpp"

#include <boost/beast/http/rfc7230.hpp>

#include "common/core/text.hpp"
#include "server/log/log.hpp"

namespace inarow::net {
namespace {

bool accepts_gzip(const RequestHead& head) {
  for (const auto& [coding, parameters] : boost::beast::http::ext_list(head["Accept-Encoding"])) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    const auto weight = parameters.begin();
    return weight == parameters.end() ||
           weight->second.find_first_not_of("0.") != boost::beast::string_view::npos;
  }
  return false;
}

// Some proxies add a line of their own below the client's, rather than add to it.
std::string all_lines(const RequestHead& head, const char* name) {
  std::string joined;
  for (auto [line, end] = head.equal_range(name); line != end; ++line) {
    joined.append(joined.empty() ? "" : ",").append(std::string(line->value()));
  }
  return joined;
}

bool is_local(const RequestHead& head, const Ip& peer) {
  static const std::vector loopback{settings::read_network("127.0.0.0/8"),
                                    settings::read_network("::1")};
  constexpr std::array forwarding{
      "Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"};
  return is_among(peer, loopback) &&
         std::ranges::none_of(forwarding, [&](const char* name) { return head.count(name) > 0; });
}

std::string bearer_token(const RequestHead& head) {
  constexpr std::string_view scheme = "Bearer ";
  const std::string value(head["Authorization"]);
  return boost::beast::iequals(value.substr(0, scheme.size()), scheme) ? value.substr(scheme.size())
                                                                       : "";
}

}  // namespace

HttpRequest read_request(const RequestHead& head, const Ip& peer,
                         const settings::Settings& settings) {
  const std::string forwarded = all_lines(head, "X-Forwarded-For");
  if (!forwarded.empty() && settings.limits.rates && !is_among(peer, settings.trusted_proxies)) {
    log::seldom("X-Forwarded-For was ignored; if this is your proxy, add it to trusted-proxies",
                {{"address", settings::text_of({peer, 128})}});
  }
  const std::string target(head.target());
  return {target.substr(0, target.find('?')),
          counted_as(client_of(peer, forwarded, settings.trusted_proxies)),
          std::string(head["If-None-Match"]),
          accepts_gzip(head),
          is_local(head, peer),
          bearer_token(head),
          all_lines(head, "Cookie"),
          std::string(head["Host"]),
          !settings.tls_cert.empty() || head["X-Forwarded-Proto"] == "https"};
}

bool check_origin(const RequestHead& head, const Ip& peer, const settings::Settings& settings) {
  const std::string origin = all_lines(head, "Origin");
  const std::string host(head["Host"]);
  if (allows_origin(origin, host, settings.origins)) return true;
  if (is_among(peer, settings.trusted_proxies)) {
    const std::string asked_for(head["X-Forwarded-Host"]);
    if (allows_origin(origin, asked_for.substr(0, asked_for.find(',')), {})) return true;
  }
  log::seldom(
      "a page's origin is not this host; a proxy must pass Host on with its port (nginx: "
      "proxy_set_header Host $http_host), and another site must be listed in origins",
      {{"origin", excerpt(origin, 100)}, {"host", excerpt(host, 100)}});
  return false;
}

}  // namespace inarow::net
