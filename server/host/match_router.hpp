#pragma once

#include <span>

#include "server/host/job.hpp"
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

 private:
  struct Round;
  void wake_next(const std::shared_ptr<Round>& round);

  const Services& services_;
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace inarow::host
