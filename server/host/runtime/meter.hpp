#pragma once

#include <atomic>
#include <chrono>
#include <string_view>
#include <utility>

#include "protocol/codec/refusal.hpp"

// What the host shows of itself. Nothing that it decides depends on a measured time.
namespace inarow::host {

struct Gauges {
  std::atomic<long> players{0};  // Online.
  std::atomic<long> topics{0};   // In memory.
  std::atomic<long> subscriptions{0};
  std::atomic<long> seeks{0};
  std::atomic<long> lasting_seeks{0};  // Of those.
  std::atomic<long> ticking{0};        // Matches with a clock running.
  std::atomic<long> unresumed{0};      // Matches whose clocks are yet to be excused a downtime.

  // In the whole store. Only a cluster's leader counts them.
  std::atomic<long> reviews{0};
  std::atomic<long> open_cases{0};

  // In a cluster.
  std::atomic<long> nodes{0};
  std::atomic<long> nodes_reached{0};
  std::atomic<long> serving{0};
  std::atomic<long> proxies{0};
  std::atomic<long> leases{0};   // Taken so far,
  std::atomic<long> adopted{0};  // and matches.

  // Waiting, or under way.
  std::atomic<long> writes{0};
  std::atomic<long> reads{0};
  std::atomic<long> long_logs{0};
  std::atomic<long> exports{0};
  std::atomic<long> hashes{0};
  std::atomic<long> bot_searches{0};
  std::atomic<long> analyses{0};
  std::atomic<long> pairings{0};
  std::atomic<long> engine{0};
  std::atomic<long> upload_bytes{0};
  std::atomic<long> topic_jobs{0};
  std::atomic<long> unsent_bytes{0};
};

// One object's part of a gauge.
class GaugeShare {
 public:
  void set(std::atomic<long>& gauge, long share) {
    if (share != share_) gauge += share - std::exchange(share_, share);
  }

 private:
  long share_ = 0;
};

// Hears of events, on any thread. This one ignores them.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;

  virtual ~Meter() = default;

  virtual void refused(Code /*code*/) {}
  // From the request's arrival until the move is on disk and its patches are on their way.
  virtual void moved(std::string_view /*game*/, Clock::duration /*took*/) {}
  virtual void ended(std::string_view /*game*/, std::string_view /*reason*/) {}
  // One batch, and so one sync.
  virtual void committed(std::size_t /*transactions*/, bool /*failed*/, Clock::duration /*took*/) {}
};

}  // namespace inarow::host
