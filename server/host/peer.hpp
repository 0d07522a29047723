#pragma once

#include "server/host/frame.hpp"
#include "server/match/event.hpp"

namespace inarow::host {

// A greeted connection, as a match on another thread may use it.
class Peer {
 public:
  virtual ~Peer() = default;
  [[nodiscard]] virtual const match::Player& player() const = 0;
  [[nodiscard]] virtual Millis round_trip() const = 0;
  // Frames arrive in the order sent, and before any answer given after them.
  virtual void send(SharedFrame frame) = 0;
};

}  // namespace inarow::host
