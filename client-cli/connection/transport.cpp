#include "client-cli/connection/transport.hpp"

#include <boost/asio/ssl/stream.hpp>

#include "client-cli/connection/trust.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::client {
namespace {

namespace ssl = boost::asio::ssl;

constexpr std::size_t max_ca_file_bytes = std::size_t{4} << 20;

// Made at first use: reading the system's roots takes longer than a whole plain connection.
ssl::context& tls_context() {
  static ssl::context shared = [] {
    ssl::context context(ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    context.set_default_verify_paths();
    context.set_verify_mode(ssl::verify_peer);
    X509_VERIFY_PARAM* checks = SSL_CTX_get0_param(context.native_handle());
    X509_VERIFY_PARAM_set_hostflags(checks, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    // A CA file may then hold an intermediate, or the server's own certificate.
    X509_VERIFY_PARAM_set_flags(checks, X509_V_FLAG_PARTIAL_CHAIN);
    return context;
  }();
  return shared;
}

}  // namespace

void trust_ca_file(const std::filesystem::path& file) {
  const std::string pem = read_text(file, max_ca_file_bytes);
  Transport::Error error;
  tls_context().add_certificate_authority(boost::asio::buffer(pem), error);
  if (pem.empty() || error) {
    throw BadInput(file.string() +
                   " holds no certificate in PEM form, or one that is damaged or indented.");
  }
}

struct Transport::Tls {
  explicit Tls(Socket& socket) : stream(socket, tls_context()) {}

  ssl::stream<Socket&> stream;
  std::string writing;
};

Transport::Transport(Socket& socket) : socket_(socket) {}
Transport::~Transport() = default;

void Transport::secure(std::string host, std::function<void(Error)> done) {
  tls_ = std::make_unique<Tls>(socket_);
  SSL* session = tls_->stream.native_handle();
  // The root's dot is no part of what a certificate names.
  if (host.ends_with('.')) host.pop_back();
  // An IP address is never sent as the server's name (RFC 6066).
  const bool named = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1 ||
                     (!host.empty() && SSL_set1_host(session, host.c_str()) == 1 &&
                      SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                               host.data()) == 1);
  if (!named) {
    return boost::asio::post(
        get_executor(), [done = std::move(done)] { done(boost::asio::error::host_not_found); });
  }
  tls_->stream.async_handshake(ssl::stream_base::client, std::move(done));
}

std::string Transport::certificate_fault() const {
  const auto verdict = SSL_get_verify_result(tls_->stream.native_handle());
  return verdict == X509_V_OK ? "" : X509_verify_cert_error_string(verdict);
}

void Transport::read_secured(boost::asio::mutable_buffer buffer, Done done) {
  tls_->stream.async_read_some(buffer, std::move(done));
}

void Transport::write_secured(std::string bytes, Done done) {
  tls_->writing = std::move(bytes);
  tls_->stream.async_write_some(boost::asio::buffer(tls_->writing), std::move(done));
}

}  // namespace inarow::client
