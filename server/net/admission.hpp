#pragma once

#include "server/metrics/metrics.hpp"
#include "server/net/quota.hpp"
#include "server/net/visitor.hpp"
#include "server/settings/settings.hpp"

namespace inarow::net {

using metrics::Denial;

// What a connection holds for as long as it is open, or a response while it is sent in pieces.
struct Pass {
  Quota::Ticket place;
  Quota::Ticket address_place;
  // If set, the connection may stay only to be told so, or for a health check.
  std::optional<Denial> denial;
};

// Counts connections, in all and by address, and TLS handshakes. Threads may share it.
class Admission {
 public:
  // Raises the process's descriptor limit as far as is needed and allowed.
  explicit Admission(const settings::Settings& settings);

  // With no `place`, there is not even room to say why.
  [[nodiscard]] Pass admit(const Ip& peer);
  [[nodiscard]] bool admit_handshake(const Ip& peer);
  [[nodiscard]] Pass admit_operator() { return {operators_.take()}; }
  // A proxy's connection is counted once it is one client's, as a WebSocket.
  [[nodiscard]] bool assign(Pass& pass, const std::string& address);
  // For a response so large that slow readers could fill the memory with copies of it.
  [[nodiscard]] Quota::Ticket take_bulk() { return bulk_.take(); }
  // With no `place`, there are too many.
  [[nodiscard]] Pass admit_download(const std::string& address);

  [[nodiscard]] std::size_t connections() const { return all_.taken(); }
  [[nodiscard]] std::size_t most_connections() const { return all_.most(); }

 private:
  Admission(const settings::Settings& settings, std::size_t descriptors);

  const settings::Settings& settings_;
  Quota all_;
  Quota by_address_;
  Quota denied_;
  Quota operators_;
  Quota bulk_;
  Quota downloads_;
  Quota downloads_by_address_;
  host::Throttles handshakes_;
};

}  // namespace inarow::net
