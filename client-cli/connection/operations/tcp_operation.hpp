#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <deque>

#include "client-cli/connection/address.hpp"
#include "client-cli/connection/operations/operation.hpp"
#include "client-cli/connection/transport.hpp"

namespace inarow::client::operations {

namespace beast = boost::beast;
using Tcp = asio::ip::tcp;

inline constexpr std::chrono::seconds address_timeout{3};

// Opens a connection, trying each address of the host in turn.
class TcpOperation : public Operation {
 public:
  explicit TcpOperation(Reactor& reactor)
      : Operation(reactor), socket_(reactor.io), deadline_(reactor.io), resolver_(reactor.io) {}

 protected:
  void connect(const Address& address) {
    address_ = address;
    // Without address_configured, which hides ::1 on a host that has no other IPv6 address.
    resolver_.async_resolve(address.host, std::to_string(address.port),
                            Tcp::resolver::numeric_service,
                            then<Tcp::resolver::results_type>([this](Error error, auto found) {
                              for (const auto& entry : found) untried_.push_back(entry.endpoint());
                              try_next(error);
                            }));
  }

  void give_up(const std::string& cause) {
    stop();
    failed(cause);
  }

  void cancel() override {
    resolver_.cancel();
    deadline_.cancel();
    close();
  }

  Address address_;
  Tcp::socket socket_;
  Transport transport_{socket_};
  beast::flat_buffer buffer_;

 private:
  virtual void connected() = 0;
  virtual void failed(const std::string& cause) = 0;
  virtual void distrusted(const std::string& fault) = 0;

  void secure() {
    transport_.secure(address_.host, then([this](Error error) {
                        if (!error) return connected();
                        const std::string fault = transport_.certificate_fault();
                        if (fault.empty()) return give_up("TLS failed: " + error.message());
                        stop();
                        distrusted(fault);
                      }));
  }

  void try_next(Error last_error) {
    if (untried_.empty()) return give_up(last_error.message());
    close();
    socket_.async_connect(untried_.front(), then([this](Error error) {
                            deadline_.cancel();
                            if (!socket_.is_open() && !error) error = asio::error::timed_out;
                            if (error) return try_next(error);
                            untried_.clear();
                            socket_.set_option(Tcp::no_delay(true), error);
                            address_.tls ? secure() : connected();
                          }));
    untried_.pop_front();
    if (untried_.empty()) return;
    deadline_.expires_after(address_timeout);
    deadline_.async_wait(then([this](Error error) {
      if (!error && !untried_.empty()) close();
    }));
  }

  void close() {
    Error ignored;
    socket_.close(ignored);
  }

  asio::steady_timer deadline_;
  Tcp::resolver resolver_;
  std::deque<Tcp::endpoint> untried_;
};

inline std::string distrust_text(const std::string& fault) {
  return "its certificate can't be trusted (" + fault + ")";
}

}  // namespace inarow::client::operations
