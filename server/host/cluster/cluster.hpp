#pragma once

#include <set>

#include "server/host/cluster/change_feed.hpp"
#include "server/host/cluster/lease.hpp"
#include "server/host/cluster/visitors.hpp"

namespace inarow::host {

struct ClusterWiring {
  Bus& bus;
  Executor& courier;  // For mail.
  Executor& keeper;   // For the lease, on which it waits for the store.
  Millis lease;
};

// This node among the others: who they are, and where their mail goes. Any thread may call it, and
// each `done` is called on any.
class Cluster final : private Exchange::Listener {
 public:
  Cluster(const Services& services, store::Membership& membership, const ClusterWiring& wiring);

  // Takes a lease, and returns the time by the oldest node. Throws std::runtime_error.
  Instant join();
  // `done` is called when every other node has been reached, or after a short while.
  void await_others(std::function<void()> done);
  // Several times a second, from join() to resign().
  void pulse();

  // The steps of a stop: see Lease.
  void retire() { lease_.retire(); }
  void hand_over(std::function<void()> done) { lease_.hand_over(std::move(done)); }
  void resign(std::function<void()> done);

  [[nodiscard]] store::Node self() const { return membership_.self(); }
  [[nodiscard]] store::Membership& membership() { return membership_; }
  [[nodiscard]] Exchange& exchange() { return exchange_; }
  [[nodiscard]] bool is_serving() { return lease_.is_serving(); }
  [[nodiscard]] bool is_retiring() const { return lease_.is_retiring(); }
  // A node that still owns its matches, and to which there is no tie.
  [[nodiscard]] bool is_out_of_reach(store::Node node) const;
  // All that serve.
  [[nodiscard]] bool reaches_all() const;
  // A seeker who is not known to be online is then on no node.
  [[nodiscard]] bool knows_all_seekers() const;
  // It has not served for a while, and the others go on without it.
  [[nodiscard]] bool is_outcast() const { return outcast_; }
  // True on one node, if it reaches all that serve: for work that needs doing only once.
  [[nodiscard]] bool does_chores() const;

  // Asks a node that serves to claim the match.
  void find_home_for(const std::string& match);

  // After a commit with a NoteChange. `done` is called when the nodes in reach have acted on it, so
  // that whoever is then told can't find a node that does not know.
  void spread_changes(std::function<void()> done);
  // `done` gets the number of the other nodes' connections that were sent it.
  void spread_notice(std::string text, std::string key, std::function<void(std::size_t)> done);

 private:
  struct Survey {
    std::set<SharedTie> awaited;
    std::size_t sum = 0;
    Instant until;
    std::function<void(std::size_t)> done;
  };

  void tied(const SharedTie& tie) override;
  void receive(const SharedTie& tie, mail::Message message) override;
  void broken(const SharedTie& tie) override;
  void heard_stranger() override { lease_.hurry(); }

  void meet(std::vector<store::Member> members);
  void judge_belonging(bool belongs);
  void survey(std::function<mail::Message(std::uint64_t call)> question,
              std::function<void(std::size_t)> done);
  void end_surveys();

  const Services& services_;
  store::Membership& membership_;
  Executor& home_;
  Exchange exchange_;
  Lease lease_;
  std::atomic<bool> pulse_posted_{false};
  std::atomic<bool> outcast_{false};

  mutable std::mutex mutex_;
  std::vector<store::Member> members_;

  // For `home_` alone.
  Visitors visitors_;
  ChangeFeed feed_;
  std::map<std::uint64_t, Survey> surveys_;
  std::uint64_t last_survey_ = 0;
  std::function<void()> others_reached_;
  Instant await_until_;
  std::optional<Instant> apart_since_;
};

}  // namespace inarow::host
