#pragma once

#include "server/host/cluster/exchange.hpp"
#include "server/store/membership.hpp"

namespace inarow::host {

// This node's right to own matches. It renews the lease, adopts the matches of nodes that are gone,
// and gives all of its own up when it must not keep them. Any thread may call it; it talks to the
// store, and calls back, on `home`.
class Lease {
 public:
  using Met = std::function<void(std::vector<store::Member>)>;

  Lease(const Services& services, store::Membership& membership, Exchange& exchange, Executor& home,
        Millis term, Met met);

  // Call it first. Returns the time by the oldest node. Throws store::Error.
  Instant take();
  // Often.
  void pulse();
  // Does not wait for the next renewal to learn what has changed.
  void hurry();

  // Once this has been false, it is true again only after every room has been given up.
  [[nodiscard]] bool is_serving();
  [[nodiscard]] bool is_retiring() const { return retiring_; }
  // Hands over for good, as soon as there is a node to take the matches.
  void retire();
  // The same whether or not there is one. Each calls `done` also if the store can't be reached.
  void hand_over(std::function<void()> done);
  void resign(std::function<void()> done);

 private:
  enum class Stage { serving, vacating, vacated, relaying, resigned };

  void keep();
  void renew();
  void judge(const store::Roster& roster, bool hears);
  void adopt();
  void vacate();

  const Services& services_;
  store::Membership& membership_;
  Exchange& exchange_;
  Executor& home_;
  Millis term_;
  Met met_;

  std::atomic<bool> serving_{false};
  std::atomic<bool> retiring_{false};
  std::atomic<bool> posted_{false};
  std::atomic<Instant> good_until_{};
  std::atomic<Instant> due_at_{};

  // For `home` alone.
  Stage stage_ = Stage::relaying;
  bool held_ = false;
  Instant alive_at_;  // Up to when the clocks of this lease's matches are charged.
  bool has_heir_ = false;
  std::optional<Instant> alone_deaf_since_;
  bool isolated_ = false;
  bool waking_ = false;
  bool unsure_ = false;  // It may own matches that it has not woken.
  std::function<void()> handed_over_;
};

}  // namespace inarow::host
