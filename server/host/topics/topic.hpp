#pragma once

#include "server/host/topics/idempotency_keys.hpp"
#include "server/host/topics/job.hpp"
#include "server/host/topics/subscribers.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/notes.hpp"

namespace inarow::host {

class Runner;

// What a kind of topic, such as a match, gives its Runner. The runner calls it on one thread, while
// it is loaded and has nothing in flight. A method that says otherwise may be called at any time.
class Topic {
 public:
  using Written = std::function<void(store::Outcome)>;

  struct Schedule {
    std::optional<Instant> due;  // When catch_up() will next have something to do.
    bool finished = false;       // It needs no timer once it has left memory.
    bool working = false;        // It stays in memory even with no subscriber.
    Millis linger{};             // How long it stays after its last use.
    Instant left_at;             // When its last participant left. Stored with its deadline.
  };

  virtual ~Topic() = default;

  // What refusals call it. At any time.
  [[nodiscard]] virtual std::string_view noun() const = 0;

  // Rebuilds the state and `keys` from the log, and returns the task that puts that state in place.
  // It runs on a store thread, so only that task may touch a member. Throws BadInput.
  [[nodiscard]] virtual std::function<void()> replay(const store::MatchRows& log,
                                                     IdempotencyKeys& keys) = 0;

  // Before every job, and when a timer wakes it: appends the first thing that is due, if any. So
  // the order in which timers fire decides nothing. `next` is null if no job waits.
  virtual void catch_up(Job* next) = 0;
  // Answers a job::Command, now or after the reads and writes that it starts.
  virtual void serve(std::any& command, Job& job) = 0;
  // Commits `delete_note`, which deletes the note, with all that it makes of the note, and answers.
  // Returns false, having started nothing, if it has no use for it.
  [[nodiscard]] virtual bool take(const store::Note& /*note*/,
                                  const store::Transaction& /*delete_note*/, const Done& /*done*/) {
    return false;
  }

  // Why the peer may not watch.
  [[nodiscard]] virtual std::optional<Refusal> admit(const Peer& /*peer*/,
                                                     const std::string& /*passcode*/) {
    return std::nullopt;
  }
  // Sends a snapshot.
  virtual void show(Subscribers::Member& subscriber, bool is_new) = 0;
  // At any time.
  virtual void unsubscribed(const Peer& /*peer*/) {}
  // Whether it holds that player's name or words, and so must be loaded again after their deletion.
  [[nodiscard]] virtual bool shows(const std::string& /*player*/) const { return false; }

  // When no job is left. It may start work of its own, such as a bot's search.
  [[nodiscard]] virtual Schedule idle() = 0;
  // After that, and also when it can't be loaded. `active` is false if it is leaving memory, or
  // will never load.
  virtual void report(bool /*active*/) {}
  // It was not found in the store, where it may have been before. It is not loaded.
  virtual void vanished() {}
  // Nobody has been able to reach it since then. At any time.
  virtual void record_outage(Instant /*since*/) {}
};

// Makes the topic that has the runner's id.
using TopicFactory = std::function<std::unique_ptr<Topic>(Runner&)>;

}  // namespace inarow::host
