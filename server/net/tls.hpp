#pragma once

#include <filesystem>
#include <memory>

struct ssl_st;
struct ssl_ctx_st;

namespace inarow::net {

struct FreeTls {
  void operator()(ssl_st* session) const;
  void operator()(ssl_ctx_st* context) const;
};
using TlsSession = std::unique_ptr<ssl_st, FreeTls>;

// A certificate and its key, as they were on disk. A session may outlive this.
class Certificate {
 public:
  // Throws, naming the file and the cause.
  Certificate(const std::filesystem::path& chain, const std::filesystem::path& key);

  [[nodiscard]] TlsSession accept() const;
  // "2027-03-01".
  [[nodiscard]] const std::string& last_day() const { return last_day_; }
  [[nodiscard]] bool has_expired() const;

 private:
  std::unique_ptr<ssl_ctx_st, FreeTls> context_;
  std::string last_day_;
};

// A client's session that accepts any certificate. Only for what is no secret.
[[nodiscard]] TlsSession unverified_client_session();

// From now on a library's handshake, as a client on a blocking socket, fails if the server is
// silent for 2 s. The NATS library offers no such limit, nor its socket.
void limit_blocking_handshakes();

}  // namespace inarow::net
