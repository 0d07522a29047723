#pragma once

#include "server/host/runtime/runtime.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// The lobby's subscribers. Changes gather until the rate allows a patch, so what a viewer is sent
// does not grow with how much is happening.
class LobbyTopic {
 public:
  LobbyTopic(const Runtime& services, std::function<Json()> view)
      : services_(services), view_(std::move(view)) {}

  void serve(const Job& job);
  void changed();
  // Sends what had to wait, if it may now.
  void catch_up();

 private:
  void publish();

  const Runtime& services_;
  std::function<Json()> view_;
  std::map<std::uint64_t, std::shared_ptr<Peer>> viewers_;  // By serial.

  Json state_;
  Seq seq_{};
  SharedFrame snapshot_;  // Of `state_`, once somebody has needed it.
  bool behind_ = true;
  Throttle patches_;
};

}  // namespace inarow::host
