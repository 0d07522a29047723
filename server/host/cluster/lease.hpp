#pragma once

#include "server/host/cluster/services.hpp"
#include "server/host/cluster/transport.hpp"
#include "server/store/features/cluster.hpp"

namespace inarow::host {

// This node's right to own topics. It renews the lease, adopts the topics of nodes that are gone,
// and gives all of its own up when it must not keep them. Any thread may call it; it talks to the
// store, and calls back, on `home`.
class Lease {
 public:
  using OnMembers = std::function<void(std::vector<store::Member>)>;

  Lease(const ClusterServices& services, store::Membership& membership, Transport& transport,
        Executor& home, Millis term, OnMembers on_members);

  // Call it first. Returns the time by the oldest node. Throws store::Error.
  Instant take();
  // Often.
  void tick();
  // Does not wait for the next renewal to learn what has changed.
  void renew_now();

  // Once this has been false, it is true again only after every runner has been given up.
  [[nodiscard]] bool is_serving();
  [[nodiscard]] bool is_draining() const { return draining_; }
  // Hands over for good, as soon as there is a node to take the topics.
  void drain();
  // The same whether or not there is one. Each calls `done` also if the store can't be reached.
  void hand_over(std::function<void()> done);
  void unregister_node(std::function<void()> done);

 private:
  enum class Stage { serving, releasing, released, relaying, unregistered };

  void keep();
  void renew();
  void judge(const store::Roster& roster, bool bus_is_up);
  void adopt();
  void release_all();

  const ClusterServices& services_;
  store::Membership& membership_;
  Transport& transport_;
  Executor& home_;
  Millis term_;
  OnMembers on_members_;

  std::atomic<bool> serving_{false};
  std::atomic<bool> draining_{false};
  std::atomic<bool> posted_{false};
  std::atomic<Instant> good_until_{};
  std::atomic<Instant> due_at_{};

  // For `home` alone.
  Stage stage_ = Stage::relaying;
  bool held_ = false;
  Instant alive_at_;  // Up to when the clocks of this lease's topics are charged.
  bool has_successor_ = false;
  std::optional<Instant> alone_without_bus_since_;
  bool isolated_ = false;
  bool waking_ = false;
  bool unsure_ = false;  // It may own topics that it has not woken.
  std::function<void()> handed_over_;
};

}  // namespace inarow::host
