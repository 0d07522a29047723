#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client-cli/connection/address.hpp"
#include "client-cli/connection/moment.hpp"

namespace inarow::client {

// Something that will call back. Destroying it, also from inside the callback, cancels that.
class AsyncHandle {
 public:
  virtual ~AsyncHandle() = default;
};

// One WebSocket.
class Connection : public AsyncHandle {
 public:
  // Only once it has opened.
  virtual void send(std::string frame) = 0;
};

// The cause that `closed` gives for close code 1012.
inline constexpr std::string_view restart_cause = "the server is restarting";

struct ConnectionEvents {
  std::function<void()> opened;
  std::function<void(std::string_view frame)> received;
  std::function<void(const std::string& cause)> closed;  // The last event, opened or not.
  // If set, stands in for `closed` when the certificate is bad, which trying again won't mend.
  std::function<void(const std::string& fault)> distrusted;
};

// All that a Session needs of the outside world. No callback runs inside the call that set it up.
class Network {
 public:
  virtual ~Network() = default;

  [[nodiscard]] virtual Moment now() const = 0;
  [[nodiscard]] virtual std::unique_ptr<AsyncHandle> after(Millis delay,
                                                           std::function<void()> due) = 0;
  [[nodiscard]] virtual std::unique_ptr<Connection> dial(const Address& address,
                                                         ConnectionEvents events) = 0;
};

}  // namespace inarow::client
