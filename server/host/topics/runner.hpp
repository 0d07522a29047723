#pragma once

#include "server/host/runtime/runtime.hpp"
#include "server/host/topics/downtimes.hpp"
#include "server/host/topics/placement.hpp"
#include "server/host/topics/topic.hpp"
#include "server/log/out_of_memory.hpp"
#include "server/store/features/deadlines.hpp"
#include "server/store/features/notes.hpp"

namespace inarow::host {

struct TopicServices : Runtime {
  Downtimes& downtimes;
  Placement& placement;
  TopicFactory make_topic;
};

// Runs one topic, on one thread. It takes jobs in order and has at most one read or write in
// flight, during which no job is served: so nothing is seen before it is durable.
class Runner : public std::enable_shared_from_this<Runner> {
 public:
  // What it needs of its shard whenever it becomes idle.
  struct Needs {
    bool memory = false;  // Otherwise it may be dropped: the store has all of it.
    std::optional<Instant> wake_at;
    std::optional<Handover> handover;  // The topic is not this node's, and the runner has ended.
  };
  using OnIdle = std::function<void(const std::string& id, Needs needs)>;

  Runner(std::string id, const TopicServices& services, Executor& home, Handover inherited,
         OnIdle on_idle);

  // For its shard

  void submit(Job&& job);
  void record_outage(Instant since) { topic_->record_outage(since); }
  // Loads the topic again if it shows any of them, now or once the work in hand is done.
  void forget_players(const std::vector<std::string>& players);
  // Ends the runner as soon as nothing is in flight.
  void release();
  // Does all that can be done now.
  void run();

  // For its topic

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] Executor& home() const { return home_; }
  [[nodiscard]] bool is_loaded() const { return loaded_; }
  // The last entry that is committed.
  [[nodiscard]] Seq head() const { return head_; }
  // A topic adds the key of each entry that it appends. They are loaded again with it.
  [[nodiscard]] IdempotencyKeys& keys() { return keys_; }
  // Why catch_up() could not commit. A command that would write gets this answer instead.
  [[nodiscard]] const std::optional<Refusal>& stalled() const { return stalled_; }
  [[nodiscard]] std::optional<Instant> adopted_at() const { return adopted_at_; }
  [[nodiscard]] Instant used_at() const { return used_at_; }
  void mark_used() { used_at_ = now(); }

  [[nodiscard]] Subscribers& subscribers() { return subscribers_; }
  // Adds the peer if need be, and has the topic show it a snapshot.
  void subscribe(const std::shared_ptr<Peer>& peer);
  // Sees that deferred frames go out. Needed only outside a call from the runner.
  void keep_relaying();

  // Each of these four holds the queue until `then`, which may start another. After a write that
  // was not committed, the topic is loaded again unless `then` does.
  template <class Value>
  void read(std::function<OrRefusal<Value>(store::Reader&)> query,
            std::function<void(OrRefusal<Value>)> then, const Requester& by = {}) {
    services_.store.read<Value>(std::move(query), home_, resuming(std::move(then)), by);
    busy_ = true;
  }
  // `work` may read the topic's state, which nothing changes meanwhile.
  template <class Value>
  void compute(FairQueue& queue, std::function<OrRefusal<Value>()> work,
               std::function<void(OrRefusal<Value>)> then) {
    queue.run<Value>(std::move(work), home_, resuming(std::move(then)), {});
    busy_ = true;
  }
  void write(store::Transaction writes, const Requester& payer, Topic::Written then);
  // The log's next entry, which the topic has applied, in one transaction with its effects.
  void append(store::EntryRow entry, store::Transaction effects, const Requester& payer,
              Topic::Written then);
  // The state in memory may differ from the store's: load it again.
  void discard();

 private:
  struct Loaded;

  [[nodiscard]] Instant now() const { return services_.time.now(); }
  [[nodiscard]] bool shows_any_of(const std::vector<std::string>& players) const;

  // A topic that has run out of memory may be half changed.
  void guarded(const auto& call_to_topic) {
    if (log::runs_out_of_memory(call_to_topic) && !busy_) discard();
  }

  template <class Value>
  [[nodiscard]] std::function<void(Value)> resuming(std::function<void(Value)> then) {
    return [this, self = shared_from_this(), then = std::move(then)](Value value) {
      busy_ = false;
      guarded([&] { then(std::move(value)); });
      run();
    };
  }

  void load();
  [[nodiscard]] Loaded replay(const StoreQueue::Log& log, store::Node self) const;
  void install(OrRefusal<Loaded> loaded);

  void serve(Job& job);
  void serve(const job::Watch& watch, Job& job);
  void serve(job::Leave, Job& job);
  void serve(job::Resync, Job& job);
  void serve(const job::Wake& wake, Job& job);
  void serve(const store::Note& note, Job& job);
  void serve(job::Command& command, Job& job);

  void become_idle();
  // Nothing, if it has begun to store its deadline.
  [[nodiscard]] std::optional<Needs> needs_when_loaded();
  void store_deadline(store::Deadline deadline);
  void report(Needs needs, bool active);
  void hand_over();

  std::string id_;
  const TopicServices& services_;
  Executor& home_;
  OnIdle on_idle_;

  std::list<Job> jobs_;
  Subscribers subscribers_;
  std::vector<std::shared_ptr<Peer>> inherited_subscribers_;  // Yet to be shown the topic.
  std::vector<std::string> deleted_players_;                  // Whom it may yet show.
  Requester requester_;                                       // Whom the next load is for.

  // As in the store, while it is loaded.
  store::Epoch epoch_{};
  Seq head_{};
  IdempotencyKeys keys_;
  std::optional<store::Deadline> deadline_;

  Topic::Written then_;  // Of the write in flight.
  Postponed idle_work_;  // A topic tells the lobby and its bot only when it becomes idle.
  // Why a load or catch_up() has just failed. It is tried again with the next job or timer.
  std::optional<Refusal> stalled_;
  std::optional<Instant> adopted_at_;
  Instant used_at_;
  Instant stays_until_;  // After its deadline could not be stored.
  GaugeShare counted_;
  GaugeShare counted_subscribers_;

  bool busy_ = false;
  bool loaded_ = false;
  bool load_failed_ = false;
  bool appending_ = false;
  bool catching_up_ = false;
  bool released_ = false;
  bool woken_ = false;              // Since the last load began.
  bool expected_to_exist_ = false;  // The server has reason to think that the topic exists.
  bool relaying_ = false;

  std::unique_ptr<Topic> topic_;
};

}  // namespace inarow::host
