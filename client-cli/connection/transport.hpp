#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/role.hpp>
#include <functional>
#include <memory>

namespace inarow::client {

// A TCP socket, with TLS on top once secure() is called. It is one type for both, because Beast
// is compiled anew for each type of stream. A plain one costs two pointers more than its socket.
class Transport {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using Error = boost::system::error_code;
  using executor_type = Socket::executor_type;

  explicit Transport(Socket& socket);
  ~Transport();

  // Shakes hands, and checks that the certificate is trusted, current and for `host`.
  void secure(std::string host, std::function<void(Error)> done);
  // After a failed handshake: what is wrong with the certificate, if that was the cause.
  [[nodiscard]] std::string certificate_fault() const;

  // What Beast asks of a stream.
  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const boost::asio::mutable_buffer first = first_of(buffers);
    if (!tls_) return socket_.async_read_some(first, std::forward<Handler>(handler));
    read_secured(first, erased(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    // In one piece, or a frame's head and its payload would be a record and a packet each.
    std::string bytes(std::min(boost::asio::buffer_size(buffers), max_record_bytes), '\0');
    boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
    write_secured(std::move(bytes), erased(std::forward<Handler>(handler)));
  }

  // The close frames have been exchanged. Waiting for more would only delay the reconnect.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Transport& self, Handler&& handler) {
    Error ignored;
    self.socket_.close(ignored);
    boost::asio::post(self.get_executor(),
                      boost::beast::bind_front_handler(std::forward<Handler>(handler), Error{}));
  }

 private:
  using Done = std::function<void(Error, std::size_t)>;
  struct Tls;

  static constexpr std::size_t max_record_bytes = 16'384;

  template <class Buffers>
  static boost::asio::mutable_buffer first_of(const Buffers& buffers) {
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto part = boost::asio::buffer_sequence_begin(buffers); part != end; ++part) {
      if (const boost::asio::mutable_buffer buffer = *part; buffer.size() > 0) return buffer;
    }
    return {};
  }

  // Beast's handlers can't be copied, as std::function demands.
  template <class Handler>
  static Done erased(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               Error error, std::size_t size) { (*held)(error, size); };
  }

  void read_secured(boost::asio::mutable_buffer buffer, Done done);
  void write_secured(std::string bytes, Done done);

  Socket& socket_;
  std::unique_ptr<Tls> tls_;
};

}  // namespace inarow::client
