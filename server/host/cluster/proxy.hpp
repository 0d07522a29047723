#pragma once

#include "server/host/cluster/services.hpp"
#include "server/host/cluster/transport.hpp"
#include "server/store/features/cluster.hpp"

namespace inarow::host {

class Cluster;

// Stands in for a topic that is not known to be this node's, on the thread where its runner would
// be. It finds the owner, or claims the topic; passes jobs on and frames back; and when the topic
// moves or the link breaks, subscribes its subscribers again.
class Proxy : public std::enable_shared_from_this<Proxy> {
 public:
  enum class Needs { nothing, memory, retrying };
  // Not called once it has been closed.
  using OnIdle = std::function<void(Needs)>;

  Proxy(std::string id, const ClusterServices& services, Cluster& cluster, Executor& home,
        OnIdle on_idle)
      : id_(std::move(id)),
        services_(services),
        cluster_(cluster),
        home_(home),
        on_idle_(std::move(on_idle)) {}

  void submit(Job&& job);
  void inherit(Handover handover);
  // Then close() would have to refuse jobs that the old owner is about to answer or send back.
  [[nodiscard]] bool awaits_replies() const { return !sent_.empty(); }
  [[nodiscard]] Handover close();

  // A Reply, a Push or a Moved.
  void receive(const SharedLink& link, internode::Message message);
  // Does all that can be done now.
  void run();

 private:
  struct Call {
    Job job;
    Instant gives_up_at;
    bool own = false;  // A subscriber's `watch`, for which nobody waits.
  };
  struct Subscriber {
    std::shared_ptr<Peer> peer;
    bool confirmed = false;  // Its session has been told that it is subscribed.
    bool stale = false;      // The owner has yet to be asked.
    bool has_snapshot = false;
  };

  [[nodiscard]] Instant now() const { return services_.real_time.now(); }
  void take(Job&& job);
  // The topic may be this node's: a runner finds out, and this proxy is closed.
  void run_here(job::Wake wake) { services_.router.submit_here(id_, {std::move(wake)}); }
  void locate();
  void located(const OrRefusal<std::optional<store::Owner>>& owner);
  void claim(const store::Owner& last);
  void await_owner();
  void send_waiting();
  void send(Call call);
  void finish(Call call, wire::Answer answer);
  void forget(std::uint64_t serial);
  void drop_link();
  void refuse_waiting(const Refusal& why);

  std::string id_;
  const ClusterServices& services_;
  Cluster& cluster_;
  Executor& home_;
  OnIdle on_idle_;

  SharedLink link_;
  bool moved_ = false;             // The answers to what has been sent are still to come.
  std::optional<job::Wake> wake_;  // Held back until they have.
  bool locating_ = false;
  bool closed_ = false;
  Instant retry_at_;
  Millis back_off_{};
  // An owner that can't be reached, and until when the store is not asked again.
  store::Node lost_owner_{};
  Instant lost_until_;

  std::list<Call> waiting_;
  std::map<std::uint64_t, Call> sent_;
  std::map<std::uint64_t, Subscriber> subscribers_;  // By serial.
  bool has_stale_ = false;
};

}  // namespace inarow::host
