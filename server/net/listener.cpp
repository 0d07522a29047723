#include "server/net/listener.hpp"

#include <fmt/core.h>
#include <netinet/tcp.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>

#include "server/log/out_of_memory.hpp"
#include "server/net/http_date.hpp"
#include "server/net/routes.hpp"

namespace inarow::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr Millis accept_pause{100};
// Else the kernel takes up to 4 MiB for each client that does not read.
constexpr int max_unsent_kernel_bytes = 16 * 1024;

std::string bare_response(const HttpResponse& response) {
  std::string text = fmt::format("HTTP/1.1 {} Busy\r\nConnection: close\r\nDate: {}\r\n",
                                 response.status, http_date());
  for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
  return fmt::format("{}Content-Length: {}\r\n\r\n{}", text, response.body.size(), response.body);
}

error_code bind(tcp::acceptor& acceptor, const tcp::endpoint& endpoint) {
  error_code error;
  error_code ignored;
  if (acceptor.open(endpoint.protocol(), error)) return error;
  acceptor.set_option(tcp::acceptor::reuse_address(true), ignored);
  if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), ignored);
  if (!acceptor.bind(endpoint, error))
    acceptor.listen(tcp::acceptor::max_listen_connections, error);
  return error;
}

// The addresses of `host` that this machine has.
std::vector<tcp::acceptor> bind_all(asio::io_context& context, settings::Endpoint& where) {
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

Listener::Listener(asio::io_context& context, settings::Endpoint where, Port port)
    : where_(std::move(where)), port_(port) {
  try {
    for (tcp::acceptor& acceptor : bind_all(context, where_)) {
      doors_.push_back({std::move(acceptor), asio::steady_timer(context)});
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("can't listen on '{}': {}", to_string(where_), error.what()));
  }
}

void Listener::start(std::vector<Destination> destinations) {
  destinations_ = std::move(destinations);
  for (Door& door : doors_) accept(door);
}

void Listener::close() {
  error_code ignored;
  for (Door& door : doors_) door.acceptor.close(ignored);
}

void Listener::accept(Door& door) {
  const Destination& destination = destinations_[next_++ % destinations_.size()];
  door.acceptor.async_accept(
      destination.context.get_executor(),
      [this, &door, &destination](error_code error, Socket socket) {
        if (!door.acceptor.is_open()) return;
        if (!error) {
          log::runs_out_of_memory([&] { admit(std::move(socket), destination); });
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
  const Ip peer = settings::ip_of(socket.remote_endpoint(error).address());
  if (error) return;
  const Site& site = destination.thread.site;
  const std::string address = counted_as(peer);
  if (certificate_ && !site.admission.admit_handshake(peer)) {
    // An answer would take the handshake.
    return static_cast<void>(deny(Denial::handshakes, address, site));
  }
  Pass pass = port_ == Port::players ? site.admission.admit(peer) : site.admission.admit_operator();
  if (!pass.place) {
    if (!pass.denial) return;
    // No room to wait for the request. With luck, this arrives before the reset does.
    const std::string text = bare_response(deny(*pass.denial, address, site));
    socket.non_blocking(true, error);
    if (!certificate_) socket.write_some(asio::buffer(text), error);
    return;
  }
  socket.set_option(tcp::no_delay(true), error);
  ::setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_kernel_bytes,
               sizeof max_unsent_kernel_bytes);
  Stream stream(std::move(socket), certificate_ ? certificate_->accept() : nullptr, address);
  asio::post(destination.context,
             [accepted = Accepted{std::move(stream), peer, port_, std::move(pass)},
              thread = destination.thread]() mutable { serve_http(std::move(accepted), thread); });
}

}  // namespace inarow::net
