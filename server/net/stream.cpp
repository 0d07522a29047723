#include "server/net/stream.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <boost/asio/post.hpp>

#include "server/net/turns.hpp"

namespace inarow::net {

Stream::Stream(Socket socket, TlsSession tls, std::string_view address)
    : socket_(std::move(socket)),
      tls_(std::move(tls)),
      address_hash_(std::hash<std::string_view>{}(address)) {
  if (!tls_) return;
  boost::system::error_code error;
  socket_.non_blocking(true, error);
  if (error || SSL_set_fd(tls_.get(), socket_.native_handle()) != 1) close();
}

std::size_t Stream::write_at_once(std::string_view bytes) {
  if (tls_) return 0;
  const auto sent =
      ::send(socket_.native_handle(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  return sent > 0 ? static_cast<std::size_t>(sent) : 0;
}

void Stream::shut_down() {
  end_tls();
  boost::system::error_code ignored;
  socket_.shutdown(Socket::shutdown_send, ignored);
}

void Stream::close() {
  boost::system::error_code ignored;
  socket_.close(ignored);
}

void Stream::read_tls(boost::asio::mutable_buffer buffer, Done done) {
  pursue(
      [this, buffer](std::size_t& bytes) {
        return buffer.size() == 0 ? 1
                                  : SSL_read_ex(tls_.get(), buffer.data(), buffer.size(), &bytes);
      },
      std::move(done));
}

void Stream::write_tls(std::shared_ptr<const std::string> record, Done done) {
  pursue(
      [this, record = std::move(record)](std::size_t& bytes) {
        return SSL_write_ex(tls_.get(), record->data(), record->size(), &bytes);
      },
      std::move(done));
}

// A step of a handshake may sign, which costs as much as many moves.
void Stream::pursue(Attempt attempt, Done done) {
  if (SSL_in_init(tls_.get()) == 0) return attempt_now(std::move(attempt), std::move(done));
  Turns::queue(get_executor().context(), address_hash_,
               [this, attempt = std::move(attempt), done = std::move(done)]() mutable {
                 attempt_now(std::move(attempt), std::move(done));
               });
}

void Stream::attempt_now(Attempt attempt, Done done) {
  namespace errors = boost::asio::error;
  const auto complete = [&](boost::system::error_code error, std::size_t bytes = 0) {
    boost::asio::post(get_executor(),
                      [done = std::move(done), error, bytes] { done(error, bytes); });
  };
  // OpenSSL knows only the descriptor's number, which may be another connection's by now.
  if (!is_open()) return complete(errors::operation_aborted);
  ERR_clear_error();
  std::size_t bytes = 0;
  const int status = SSL_get_error(tls_.get(), attempt(bytes));
  if (status == SSL_ERROR_NONE) return complete({}, bytes);
  if (status == SSL_ERROR_ZERO_RETURN) return complete(errors::eof);
  if (status == SSL_ERROR_WANT_READ || status == SSL_ERROR_WANT_WRITE) {
    return socket_.async_wait(
        status == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write,
        [this, attempt = std::move(attempt),
         done = std::move(done)](boost::system::error_code error) mutable {
          error ? done(error, 0) : pursue(std::move(attempt), std::move(done));
        });
  }
  if (ERR_GET_REASON(ERR_peek_error()) == SSL_R_HTTP_REQUEST) {
    tls_.reset();
    return complete(tls_expected);
  }
  close();
  complete(errors::connection_aborted);
}

// Once, and without waiting: HTTP and WebSocket mark their own ends.
void Stream::end_tls() {
  if (tls_ && is_open()) SSL_shutdown(tls_.get());
}

}  // namespace inarow::net
