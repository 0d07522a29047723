#include "server/net/listener.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <charconv>

#include "common/core/text.hpp"
#include "server/log/log.hpp"

namespace inarow::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr rlim_t most_connections = 100'000;
constexpr rlim_t spare_descriptors = 64;
constexpr Millis accept_pause{100};

constexpr std::string_view server_full =
    "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n"
    "Content-Length: 20\r\n\r\nThe server is full.\n";

long raise_connection_limit() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::min(limit.rlim_max, 2 * most_connections), limit.rlim_max};
  if (raised.rlim_cur > limit.rlim_cur && ::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  const rlim_t spare = std::min(spare_descriptors, limit.rlim_cur / 2);
  return static_cast<long>(std::min(most_connections, limit.rlim_cur - spare));
}

struct HostAndPort {
  std::string host;
  unsigned short port = 0;
};

HostAndPort split(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const std::string_view digits = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  unsigned short port = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  if (host.empty() || error != std::errc{} || end != digits.data() + digits.size() ||
      (!bracketed && host.find(':') != std::string_view::npos)) {
    throw std::runtime_error("write HOST:PORT, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::1]:8080");
  }
  return {std::string(host), port};
}

error_code bind(tcp::acceptor& acceptor, const tcp::endpoint& endpoint) {
  error_code error;
  error_code ignored;
  if (acceptor.open(endpoint.protocol(), error)) return error;
  acceptor.set_option(tcp::acceptor::reuse_address(true), ignored);
  if (!acceptor.bind(endpoint, error))
    acceptor.listen(tcp::acceptor::max_listen_connections, error);
  return error;
}

// The addresses of `host` that this machine has.
std::vector<tcp::acceptor> bind_all(asio::io_context& context, HostAndPort& where) {
  std::vector<tcp::acceptor> acceptors;
  std::vector<asio::ip::address> tried;
  error_code error;
  tcp::resolver resolver(context);
  for (const auto& found : resolver.resolve(where.host, "0", tcp::resolver::passive, error)) {
    const asio::ip::address address = found.endpoint().address();
    if (std::ranges::count(tried, address) > 0) continue;
    tried.push_back(address);
    tcp::acceptor acceptor(context);
    error = bind(acceptor, {address, where.port});
    if (error == asio::error::address_in_use) throw std::runtime_error(error.message());
    if (error) continue;
    where.port = acceptor.local_endpoint().port();
    acceptors.push_back(std::move(acceptor));
  }
  if (!acceptors.empty()) return acceptors;
  if (error == asio::error::access_denied || (where.host != "::" && where.host != "::1")) {
    throw std::runtime_error(error.message());
  }
  where.host = where.host == "::" ? "0.0.0.0" : "127.0.0.1";
  log::warning("this machine has no IPv6, so the server listens on IPv4", {{"host", where.host}});
  return bind_all(context, where);
}

}  // namespace

Listener::Listener(asio::io_context& context, const std::string& host_and_port) try
    : max_connections_(raise_connection_limit()) {
  HostAndPort where = split(host_and_port);
  for (tcp::acceptor& acceptor : bind_all(context, where)) {
    doors_.push_back({std::move(acceptor), asio::steady_timer(context)});
  }
  const bool v6 = where.host.find(':') != std::string::npos;
  address_ = fmt::format("{}:{}", v6 ? "[" + where.host + "]" : where.host, where.port);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(
      fmt::format("can't listen on '{}': {}", printable(host_and_port), error.what()));
}

void Listener::start(std::vector<Destination> destinations) {
  destinations_ = std::move(destinations);
  for (Door& door : doors_) accept(door);
}

void Listener::accept(Door& door) {
  const Destination& destination = destinations_[next_++ % destinations_.size()];
  door.acceptor.async_accept(
      destination.context.get_executor(),
      [this, &door, &destination](error_code error, Socket socket) {
        if (!error) {
          admit(std::move(socket), destination);
          return accept(door);
        }
        // Out of descriptors, most likely. Trying again at once would spin.
        log::warning("can't accept a connection", {{"cause", error.message()}});
        door.pause.expires_after(accept_pause);
        door.pause.async_wait([this, &door](error_code cancelled) {
          if (!cancelled) accept(door);
        });
      });
}

void Listener::admit(Socket socket, const Destination& destination) {
  error_code error;
  if (ticket_.use_count() > max_connections_) {
    socket.non_blocking(true, error);
    socket.write_some(asio::buffer(server_full), error);
    return;
  }
  const tcp::endpoint peer = socket.remote_endpoint(error);
  if (error) return;
  socket.set_option(tcp::no_delay(true), error);
  asio::post(destination.context,
             [accepted = Accepted{std::move(socket), peer.address().to_string(), ticket_},
              thread = destination.thread]() mutable { serve_http(std::move(accepted), thread); });
}

}  // namespace inarow::net
