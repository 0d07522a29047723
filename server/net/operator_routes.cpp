#include "server/host/host.hpp"
#include "server/host/requests/requests.hpp"
#include "server/log/log.hpp"
#include "server/net/routes.hpp"

namespace inarow::net {
namespace {

HttpResponse uncached(unsigned status, std::string body) {
  HttpResponse response{status, std::move(body)};
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

HttpResponse try_later(unsigned status, std::string body, int seconds) {
  HttpResponse response{status, std::move(body)};
  response.headers.emplace_back("Retry-After", std::to_string(seconds));
  return response;
}

std::optional<HttpResponse> demand_admin_token(const HttpRequest& request,
                                               const host::requests::Services& services) {
  if (!request.bearer_token.empty()) {
    const auto refusal =
        host::requests::check_admin(services, request.address, request.bearer_token);
    if (!refusal) return std::nullopt;
    if (refusal->retry_after) {
      const auto wait = std::chrono::ceil<std::chrono::seconds>(*refusal->retry_after);
      return try_later(429, refusal->message + "\n", static_cast<int>(wait.count()));
    }
  }
  HttpResponse response = uncached(
      401, "Ask from the server's own machine, or with 'Authorization: Bearer ADMIN_TOKEN'.\n");
  response.headers.emplace_back("WWW-Authenticate", "Bearer realm=\"metrics\"");
  return response;
}

HttpResponse show_metrics(const HttpRequest& request, Port port, const Site& site) {
  if (port == Port::players && !request.local) {
    if (auto refusal = demand_admin_token(request, site.host.services()))
      return std::move(*refusal);
  }
  const metrics::Traffic traffic{site.admission.connections(), site.admission.most_connections(),
                                 site.draining, site.host.store_is_damaged()};
  HttpResponse response = uncached(200, site.metrics.text(site.host.services().gauges, traffic));
  response.content_type = "text/plain; version=0.0.4; charset=utf-8";
  return response;
}

}  // namespace

bool route_probe(const HttpRequest& request, Port port, const Site& site, host::Executor& home,
                 const Respond& respond) {
  std::string_view path = request.path;
  if (path.starts_with(site.settings.prefix + "/")) path.remove_prefix(site.settings.prefix.size());
  host::Cluster* cluster = site.host.cluster();
  if (path == "/healthz") {
    respond(uncached(200, "ok\n"));
  } else if (path == "/readyz" && site.draining) {
    respond(uncached(503, "draining\n"));
  } else if (path == "/readyz" && cluster != nullptr && !cluster->is_serving()) {
    respond(uncached(503, "cut off from the cluster\n"));
  } else if (path == "/readyz" && site.host.store_is_damaged()) {
    // The nodes of a cluster share their store, so a balancer would drop them all.
    respond(uncached(cluster == nullptr ? 503 : 200, "the store is damaged\n"));
  } else if (path == "/readyz") {
    site.host.check_store(home, [respond](bool writes) {
      respond(writes ? uncached(200, "ok\n") : uncached(503, "the store can't write\n"));
    });
  } else if (path == "/metrics" && (port == Port::operators || !site.settings.metrics_listen)) {
    respond(show_metrics(request, port, site));
  } else {
    return false;
  }
  return true;
}

HttpResponse deny(Denial denial, const std::string& address, const Site& site) {
  site.metrics.denied(denial);
  switch (denial) {
    case Denial::server_full:
      log::seldom("the server is full; see max-connections and the descriptor limit",
                  {{"connections", site.admission.most_connections()}});
      return try_later(503, "The server is full.\n", 5);
    case Denial::address_full:
      log::seldom(
          "an address has all the connections it may; if it is a proxy, see trusted-proxies",
          {{"address", address}});
      return try_later(429, "Too many connections are open from this address.\n", 5);
    case Denial::handshakes:
      log::seldom("an address makes too many TLS handshakes; see handshake-rate",
                  {{"address", address}});
      return try_later(429, "Too many connections have come from this address.\n", 1);
    case Denial::origin: return {403, "Pages of that site may not connect to this server.\n"};
    case Denial::stopping: return try_later(503, "The server is restarting.\n", 1);
    case Denial::downloads: break;
  }
  return try_later(503, "Too many long downloads are under way.\n", 5);
}

}  // namespace inarow::net
