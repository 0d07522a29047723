#pragma once

#include "server/host/lobby/lobby_view.hpp"
#include "server/host/runtime/runtime.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// The lobby's subscribers. Changes gather until the rate allows a patch, so what a viewer is sent
// does not grow with how much is happening.
class LobbyTopic {
 public:
  LobbyTopic(const Runtime& services, std::function<LobbyView()> view)
      : services_(services), view_(std::move(view)) {}

  void serve(const Job& job);
  void changed();
  // Sends what had to wait, if it may now.
  void catch_up();

 private:
  void publish();
  [[nodiscard]] SharedFrame snapshot_for(const std::string& viewer) const;

  const Runtime& services_;
  std::function<LobbyView()> view_;
  std::map<std::uint64_t, std::shared_ptr<Peer>> viewers_;  // By serial.

  LobbyView shown_;
  Seq seq_{};
  SharedFrame snapshot_;  // Of `shown_`, once somebody has needed it.
  bool behind_ = true;
  Postponed unpublished_;
  Throttle patches_;
};

}  // namespace inarow::host
