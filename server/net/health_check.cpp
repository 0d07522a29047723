#include "server/net/health_check.hpp"

#include <fmt/core.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "server/net/stream.hpp"

namespace inarow::net {
namespace {

constexpr std::chrono::seconds health_patience{4};
constexpr std::size_t max_health_bytes = 4096;

std::vector<boost::asio::ip::tcp::endpoint> endpoints_to_dial(boost::asio::io_context& context,
                                                              const settings::Endpoint& where) {
  namespace ip = boost::asio::ip;
  std::vector<ip::tcp::endpoint> endpoints;
  for (const auto& found :
       ip::tcp::resolver(context).resolve(where.host, "0", ip::tcp::resolver::passive)) {
    const ip::address address = found.endpoint().address();
    const bool everywhere = address.is_unspecified();
    // [::] takes IPv4 too, and becomes 0.0.0.0 on a machine without IPv6.
    endpoints.emplace_back(everywhere ? ip::address_v4::loopback() : address, where.port);
  }
  return endpoints;
}

std::string ask_readyz(const settings::Endpoint& where, bool tls) {
  namespace asio = boost::asio;
  using boost::system::error_code;
  asio::io_context context;
  Socket socket(context);
  std::optional<Stream> stream;
  const std::string request = fmt::format(
      "GET /readyz HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", to_string(where));
  std::string response;
  error_code outcome = asio::error::timed_out;
  const auto read = [&](error_code, std::size_t) {
    asio::async_read(*stream, asio::dynamic_buffer(response, max_health_bytes),
                     [&](error_code error, std::size_t) { outcome = error; });
  };
  asio::async_connect(
      socket, endpoints_to_dial(context, where), [&](error_code error, const auto&) {
        if (error) throw std::runtime_error(error.message());
        // The certificate names the public host, not the address that is dialled here.
        stream.emplace(std::move(socket), tls ? unverified_client_session() : nullptr);
        asio::async_write(*stream, asio::buffer(request), read);
      });
  context.run_for(health_patience);
  if (outcome == asio::error::timed_out || response.empty()) {
    throw std::runtime_error("it gave no answer: " + outcome.message());
  }
  return response;
}

}  // namespace

void check_health(const settings::Settings& settings) {
  const bool private_port = settings.metrics_listen && settings.metrics_listen->port != 0;
  const settings::Endpoint& where = private_port ? *settings.metrics_listen : *settings.listen;
  try {
    if (where.port == 0) throw std::runtime_error("port 0 does not say which port was picked");
    const std::string response = ask_readyz(where, !private_port && !settings.tls_cert.empty());
    if (response.starts_with("HTTP/1.1 200 ")) return;
    const std::size_t head = response.find("\r\n\r\n");
    throw std::runtime_error(
        excerpt(stripped(std::string_view(response).substr(head == response.npos ? 0 : head)), 80));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{} is not ready: {}", to_string(where), error.what()));
  }
}

}  // namespace inarow::net
