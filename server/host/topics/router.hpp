#pragma once

#include "server/host/runtime/runtime.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

class Shard;
struct TopicServices;

// Carries a job to the thread that runs its topic. Any thread may call it, and each `done` is
// called on any.
class Router {
 public:
  // Serves a topic that is a view of the store and has no log, such as the lobby.
  using Projection = std::function<void(Job)>;

  Router(const TopicServices& services, std::span<Executor* const> threads,
         std::map<std::string, Projection, std::less<>> projections);
  ~Router();

  // Jobs submitted for one topic from one thread are served in that order.
  void submit(const std::string& topic, Job job);
  // For a caller that no topic has called: at once, if this is the topic's thread. It may overtake
  // jobs that were submitted before.
  void dispatch(const std::string& topic, Job&& job);
  // The same, at once, from the topic's own thread.
  void submit_here(const std::string& topic, Job job);
  // Its index among the threads.
  [[nodiscard]] std::size_t thread_of(const std::string& topic) const;

  // Wakes every topic whose timer is due. `done` is called when all have acted.
  void run_timers(std::function<void()> done);
  // A few dozen at a time, so that no queue overflows.
  void wake_all(std::vector<std::string> topics, job::Wake wake, std::function<void()> done);
  // After their deletion: every topic in memory that shows one of them is loaded again.
  void forget_players(const std::vector<std::string>& players);
  // After this node has ceased to serve. `done` is called when it has no runner left.
  void release_all(std::function<void()> done);

 private:
  struct Round;

  void on_each_shard(const std::function<void(Shard&)>& task);
  void wake_next(const std::shared_ptr<Round>& round);

  const TopicServices& services_;
  std::map<std::string, Projection, std::less<>> projections_;
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace inarow::host
