#pragma once

#include "server/host/cluster/exchange.hpp"
#include "server/store/membership.hpp"

namespace inarow::host {

// Stands in for a match that is not known to be this node's, on the thread where its room would be.
// It finds the owner, or claims the match; passes jobs on and frames back; and when the match moves
// or the tie breaks, subscribes its followers again.
class Proxy : public std::enable_shared_from_this<Proxy> {
 public:
  enum class Needs { nothing, memory, prodding };
  // Neither is called once it has been dissolved.
  struct Hooks {
    std::function<void(Needs)> at_rest;
    std::function<void(job::Wake)> is_ours;
  };

  Proxy(std::string id, const Services& services, Executor& home, Hooks hooks)
      : id_(std::move(id)), services_(services), home_(home), hooks_(std::move(hooks)) {}

  void submit(Job&& job);
  void inherit(Estate estate);
  // Then dissolve() would have to refuse jobs that the old owner is about to answer or send back.
  [[nodiscard]] bool awaits_replies() const { return !sent_.empty(); }
  [[nodiscard]] Estate dissolve();

  // A Reply, a Push or a Moved.
  void receive(const SharedTie& tie, mail::Message message);
  // Does all that can be done now.
  void run();

 private:
  struct Call {
    Job job;
    Instant gives_up_at;
    bool own = false;  // A follower's `watch`, for which nobody waits.
  };
  struct Follower {
    std::shared_ptr<Peer> peer;
    bool confirmed = false;  // Its session has been told that it is subscribed.
    bool stale = false;      // The owner has yet to be asked.
    bool has_snapshot = false;
  };

  [[nodiscard]] Instant now() const { return services_.real_time.now(); }
  void take(Job&& job);
  void locate();
  void located(const OrRefusal<std::optional<store::Owner>>& owner);
  void claim(const store::Owner& last);
  void await_owner();
  void send_waiting();
  void send(Call call);
  void finish(Call call, wire::Answer answer);
  void forget(std::uint64_t serial);
  void untie();
  void refuse_waiting(const Refusal& why);

  std::string id_;
  const Services& services_;
  Executor& home_;
  Hooks hooks_;

  SharedTie tie_;
  bool moved_ = false;             // The answers to what has been sent are still to come.
  std::optional<job::Wake> wake_;  // Held back until they have.
  bool locating_ = false;
  bool dissolved_ = false;
  Instant retry_at_;
  Millis back_off_{};
  // An owner that can't be reached, and until when the store is not asked again.
  store::Node lost_owner_{};
  Instant lost_until_;

  std::list<Call> waiting_;
  std::map<std::uint64_t, Call> sent_;
  std::map<std::uint64_t, Follower> followers_;  // By serial.
  bool has_stale_ = false;
};

}  // namespace inarow::host
