#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/tls.hpp"

namespace inarow::net {

// With a concrete executor, which spares every operation the default one's type erasure.
using Socket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

// A socket, with or without TLS, as one type, so that Beast is compiled once. Without TLS it adds
// a branch. With it, OpenSSL works on the socket itself: asio::ssl::stream would keep four 17 KiB
// buffers for every quiet connection. The first read or write does the handshake.
// One read and one write may be in flight; their handlers must keep the stream alive and in place.
class Stream {
 public:
  using executor_type = Socket::executor_type;
  using Done = std::function<void(boost::system::error_code, std::size_t)>;

  // How a read fails if the peer speaks plain HTTP. The stream is then plain too, for the answer.
  static constexpr auto tls_expected = boost::asio::error::no_protocol_option;

  // The handshakes of one `address` wait behind each other, and take turns with those of others.
  Stream(Socket socket, TlsSession tls, std::string_view address = {});

  [[nodiscard]] executor_type get_executor() { return socket_.get_executor(); }
  [[nodiscard]] Socket& next_layer() { return socket_; }
  [[nodiscard]] bool is_open() const { return socket_.is_open(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    boost::asio::mutable_buffer first;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto at = boost::asio::buffer_sequence_begin(buffers); at != end && first.size() == 0;
         ++at) {
      first = *at;
    }
    read_tls(first, erased(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    // Joined, so that a frame's head and body make one record and one packet.
    auto record = std::make_shared<std::string>(
        std::min(boost::asio::buffer_size(buffers), max_record_bytes), '\0');
    boost::asio::buffer_copy(boost::asio::buffer(*record), buffers);
    write_tls(std::move(record), erased(std::forward<Handler>(handler)));
  }

  // How many bytes the socket takes without waiting: none under TLS, or if it has failed.
  [[nodiscard]] std::size_t write_at_once(std::string_view bytes);

  template <class Handler>
  static Done erased(Handler&& handler) {
    auto held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
    return [held](boost::system::error_code error, std::size_t bytes) {
      std::move (*held)(error, bytes);
    };
  }

  // Tells the peer that nothing more will be written.
  void shut_down();
  void close();

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
    stream.end_tls();
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  using Attempt = std::function<int(std::size_t& bytes)>;

  static constexpr std::size_t max_record_bytes = 16384;

  void read_tls(boost::asio::mutable_buffer buffer, Done done);
  void write_tls(std::shared_ptr<const std::string> record, Done done);
  void pursue(Attempt attempt, Done done);
  void attempt_now(Attempt attempt, Done done);
  void end_tls();

  Socket socket_;
  TlsSession tls_;
  std::size_t address_hash_;
};

}  // namespace inarow::net
