#pragma once

#include <cstddef>

#include "server/lobby/throttle.hpp"

namespace inarow::host {

// docs/server.md lists these, with what happens past each.
struct Limits {
  // Lifted by --rate-limits off.
  bool rates = true;
  lobby::Rate requests{500, Millis{10}};  // Per connection.
  lobby::Rate guests{200, Millis{1000}};  // Per address.
  lobby::Rate records{100, Millis{100}};  // Per address.
  std::size_t open_matches = 100;         // Per player.
  std::size_t subscriptions = 256;        // Per connection.

  lobby::Rate passcodes{20, Millis{5000}};  // Per match.
  std::size_t outbox_bytes = std::size_t{256} * 1024;
  std::size_t room_queue = 8192;
  std::size_t store_queue = 32'768;

  // A seat's lag allowance comes out of a quota, so that feigning a slow link earns little.
  Millis lag_allowance{250};  // For one move.
  Millis lag_quota{1000};
  Millis lag_refill{100};  // With each move.
  // A thread that has not run for longer was frozen or starved, which is downtime.
  Millis longest_pause{2000};
};

}  // namespace inarow::host
