#pragma once

#include <atomic>
#include <map>

#include "protocol/codec/messages.hpp"
#include "server/host/runtime/frame.hpp"
#include "server/host/runtime/requester.hpp"

namespace inarow::host {

// One player on one connection, as other threads may use it. A connection that changes player gets
// a new Peer, and what is sent to the old one is dropped.
class Peer {
 public:
  explicit Peer(Requester who) : player(std::move(who.player)), address(std::move(who.address)) {}
  virtual ~Peer() = default;

  // Frames arrive in the order sent, and before any answer given after them.
  virtual void send(SharedFrame frame) = 0;
  virtual void sign_out(wire::SignOut reason) = 0;

  // For a connection on another node, which must find the topic's new owner itself.
  virtual bool redirect(const std::string& /*topic*/) { return false; }
  // Since when the cluster, and not its player, has kept it from playing.
  [[nodiscard]] virtual std::optional<Instant> cut_off_since() const { return std::nullopt; }

  [[nodiscard]] Requester requester() const { return {address, player}; }

  const std::string player;
  const std::string address;
  // To order peers by: their addresses would make no two runs of a simulation alike.
  const std::uint64_t serial = ++last_serial;
  std::atomic<Millis> round_trip{};

 private:
  static inline std::atomic<std::uint64_t> last_serial{0};
};

}  // namespace inarow::host
