#include "server/net/tls.hpp"

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::net {
namespace {

constexpr std::size_t max_pem_bytes = std::size_t{256} * 1024;

template <class Object>
Object* allocated(Object* object) {
  if (object == nullptr) throw std::bad_alloc();
  return object;
}

// Read here rather than by OpenSSL, which takes no UTF-16 and would prompt for a passphrase.
class PemFile {
 public:
  explicit PemFile(const std::filesystem::path& path)
      : path_(path),
        text_(read_text(path, max_pem_bytes)),
        input_(allocated(BIO_new_mem_buf(text_.data(), static_cast<int>(text_.size()))), BIO_free) {
  }

  std::unique_ptr<X509, decltype(&X509_free)> next_certificate() {
    return {PEM_read_bio_X509(input_.get(), nullptr, no_passphrase, nullptr), X509_free};
  }

  std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key() {
    return {PEM_read_bio_PrivateKey(input_.get(), nullptr, no_passphrase, nullptr), EVP_PKEY_free};
  }

  [[noreturn]] void reject(std::string_view why) const {
    ERR_clear_error();
    throw std::runtime_error(
        fmt::format("can't use '{}' for TLS: {}", printable(path_.string()), why));
  }

  void check(long status) const {
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    if (status != 1) reject(reason != nullptr ? reason : "OpenSSL refuses it");
  }

 private:
  static int no_passphrase(char*, int, int, void*) { return -1; }

  std::filesystem::path path_;
  std::string text_;
  std::unique_ptr<BIO, decltype(&BIO_free)> input_;
};

void limit_silence(const SSL* session, int event, int /*value*/) {
  if (event != SSL_CB_HANDSHAKE_START || SSL_is_server(session) != 0) return;
  constexpr timeval patience{2, 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    ::setsockopt(SSL_get_fd(session), SOL_SOCKET, option, &patience, sizeof patience);
  }
}

}  // namespace

void FreeTls::operator()(ssl_st* session) const { SSL_free(session); }
void FreeTls::operator()(ssl_ctx_st* context) const { SSL_CTX_free(context); }

Certificate::Certificate(const std::filesystem::path& chain, const std::filesystem::path& key)
    : context_(allocated(SSL_CTX_new(TLS_server_method()))) {
  SSL_CTX* context = context_.get();
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20");
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
  // A quiet connection then holds no buffer, and a resumed session lives in the client's ticket.
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);

  PemFile certificates(chain);
  const auto leaf = certificates.next_certificate();
  if (!leaf) certificates.reject("it holds no PEM certificate, or one that is damaged or indented");
  certificates.check(SSL_CTX_use_certificate(context, leaf.get()));
  while (const auto issuer = certificates.next_certificate()) {
    certificates.check(SSL_CTX_add1_chain_cert(context, issuer.get()));
  }
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) {
    certificates.reject("a certificate after the first is damaged");
  }

  PemFile keys(key);
  const auto secret = keys.key();
  if (!secret)
    keys.reject("it holds no PEM private key, or one that is indented or needs a passphrase");
  if (X509_check_private_key(leaf.get(), secret.get()) != 1) {
    keys.reject("it is not the key of the chain's first certificate");
  }
  keys.check(SSL_CTX_use_PrivateKey(context, secret.get()));
  ERR_clear_error();

  std::tm end{};
  ASN1_TIME_to_tm(X509_get0_notAfter(leaf.get()), &end);
  last_day_ = fmt::format("{}-{:02}-{:02}", end.tm_year + 1900, end.tm_mon + 1, end.tm_mday);
}

TlsSession Certificate::accept() const {
  TlsSession session(allocated(SSL_new(context_.get())));
  SSL_set_accept_state(session.get());
  return session;
}

bool Certificate::has_expired() const {
  return X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(context_.get()))) < 0;
}

TlsSession unverified_client_session() {
  const std::unique_ptr<SSL_CTX, FreeTls> context(allocated(SSL_CTX_new(TLS_client_method())));
  TlsSession session(allocated(SSL_new(context.get())));
  SSL_set_connect_state(session.get());
  return session;
}

void limit_blocking_handshakes() {
  // OpenSSL calls this for every session that the process makes.
  const auto made = [](void* session, void*, CRYPTO_EX_DATA*, int, long, void*) {
    SSL_set_info_callback(static_cast<SSL*>(session), limit_silence);
  };
  static const int index = SSL_get_ex_new_index(0, nullptr, made, nullptr, nullptr);
  if (index < 0) throw std::bad_alloc();
}

}  // namespace inarow::net
