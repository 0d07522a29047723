#pragma once

#include <set>

#include "server/host/cluster/change_feed.hpp"
#include "server/host/cluster/lease.hpp"
#include "server/host/cluster/proxies.hpp"
#include "server/host/cluster/remote_peers.hpp"
#include "server/host/topics/placement.hpp"
#include "server/store/features/cluster.hpp"

namespace inarow::host {

struct ClusterWiring {
  Bus& bus;
  Executor& bus_thread;    // Encodes, encrypts and sorts the messages.
  Executor& lease_thread;  // For the lease, on which it waits for the store.
  Millis lease;
};

// This node among the others: who they are, and where their messages go. Any thread may call it,
// and each `done` is called on any.
class Cluster final : public Placement, public OtherNodes, private Transport::Listener {
 public:
  // `threads` are the router's.
  Cluster(const ClusterServices& services, store::Membership& membership,
          const ClusterWiring& wiring, std::span<Executor* const> threads);

  // Takes a lease, and returns the time by the oldest node. Throws std::runtime_error.
  Instant join();
  // `done` is called when every other node has been reached, or after a short while.
  void await_others(std::function<void()> done);
  // Several times a second, from join() to unregister_node().
  void tick();

  // The steps of a stop: see Lease.
  void drain() { lease_.drain(); }
  void hand_over(std::function<void()> done) { lease_.hand_over(std::move(done)); }
  void unregister_node(std::function<void()> done);

  [[nodiscard]] store::Membership& membership() { return membership_; }
  [[nodiscard]] Transport& transport() { return transport_; }
  [[nodiscard]] bool is_draining() const { return lease_.is_draining(); }
  // A node that still owns its topics, and to which there is no link.
  [[nodiscard]] bool is_out_of_reach(store::Node node) const;
  // All that serve.
  [[nodiscard]] bool reaches_all() const;
  // It has not served for a while, and the others go on without it.
  [[nodiscard]] bool is_cut_off() const { return cut_off_; }

  // Asks a node that serves to claim the topic.
  void find_owner_for(const std::string& topic);
  // It is lost if the node is out of reach, which that makes up for when it is linked again.
  void send_progress(store::Node node, const Progress& progress);

  // Placement
  [[nodiscard]] store::Node self() const override { return membership_.self(); }
  [[nodiscard]] bool is_serving() override { return lease_.is_serving(); }
  [[nodiscard]] std::optional<Handover> route(const std::string& topic, Job& job,
                                              bool serving) override {
    return proxies_of(topic).route(topic, job, serving);
  }
  void forward(const std::string& topic, Handover&& handover) override {
    proxies_of(topic).inherit(topic, std::move(handover));
  }

  // OtherNodes
  [[nodiscard]] bool is_leader() const override;
  [[nodiscard]] bool knows_all_seekers() const override;
  void broadcast_presence(const std::string& player, Presence presence) override {
    transport_.broadcast(internode::Announcement{player, presence.online, presence.playing});
  }
  void flush(const std::function<void()>& done) override;
  void settle(const std::function<void(bool)>& done) override;
  void broadcast_summary(const LobbySummary& summary) override { transport_.broadcast(summary); }
  void broadcast_changes(const std::function<void()>& done) override;
  void broadcast_notice(const std::string& text, const std::string& key,
                        const std::function<void(std::size_t)>& done) override;

 private:
  struct Poll {
    std::set<SharedLink> awaited;
    std::size_t sum = 0;
    Instant until;
    std::function<void(std::size_t)> done;
  };

  void linked(const SharedLink& link) override;
  void receive(const SharedLink& link, internode::Message message) override;
  void broken(const SharedLink& link) override;
  void heard_unknown_node() override { lease_.renew_now(); }

  [[nodiscard]] Proxies& proxies_of(const std::string& topic) {
    return proxies_[services_.router.thread_of(topic)];
  }
  void on_each_thread(void (Proxies::*task)());
  void set_members(std::vector<store::Member> members);
  void update_cut_off(bool belongs);
  void poll(std::function<internode::Message(std::uint64_t call)> question,
            std::function<void(std::size_t)> done, Millis more_time = {});
  void end_polls();
  void settle(int rounds, Instant until, const std::function<void(bool)>& done);

  const ClusterServices services_;
  store::Membership& membership_;
  Executor& home_;
  Transport transport_;
  Lease lease_;
  std::vector<Proxies> proxies_;  // One for each of the router's threads.
  std::atomic<bool> tick_posted_{false};
  std::atomic<bool> cut_off_{false};

  mutable std::mutex mutex_;
  std::vector<store::Member> members_;

  // For `home_` alone.
  RemotePeers remote_peers_;
  ChangeFeed feed_;
  std::map<std::uint64_t, Poll> polls_;
  std::uint64_t last_poll_ = 0;
  std::function<void()> others_reached_;
  Instant await_until_;
  std::optional<Instant> apart_since_;
};

}  // namespace inarow::host
