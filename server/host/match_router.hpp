#pragma once

#include <span>

#include "server/host/cluster/exchange.hpp"
#include "server/host/services.hpp"

namespace inarow::host {

class Shard;

// Carries a job to the thread that owns its match, or to the lobby. Any thread may call it.
class MatchRouter {
 public:
  MatchRouter(const Services& services, std::span<Executor* const> threads);
  ~MatchRouter();

  // Jobs submitted for one match from one thread are served in that order.
  void submit(const std::string& match, Job job);

  // Wakes every match whose timer is due. `done` is called, on any thread, when all have acted.
  void run_timers(std::function<void()> done);

  // Wakes the matches a few hundred at a time, so that no queue overflows. `done` is as above.
  void wake_all(std::vector<std::string> matches, job::Wake wake, std::function<void()> done);

  // After their deletion: every match in memory that has their names or chat is read again.
  void forget_players(const std::vector<std::string>& players);

  // In a cluster

  // Mail from a match's owner.
  void deliver(std::string match, SharedTie tie, mail::Message message);
  // Often: lets the proxies try again what has failed.
  void prod();
  // After a tie has broken.
  void prod_all();
  // After this node has ceased to serve. `done` is called, on any thread, when it has no room left.
  void vacate(std::function<void()> done);

 private:
  struct Round;
  [[nodiscard]] Shard& shard_of(const std::string& match) const;
  void on_each_shard(const std::function<void(Shard&)>& task);
  void wake_next(const std::shared_ptr<Round>& round);

  const Services& services_;
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace inarow::host
