#pragma once

#include "server/host/cluster/services.hpp"
#include "server/store/features/cluster.hpp"

namespace inarow::host {

// Has the lobby read again each player whom another node has changed. It learns of them from the
// store, so no ban depends on the bus, or on its node living to tell of it. Used only on `home`.
class ChangeFeed {
 public:
  ChangeFeed(const ClusterServices& services, store::Membership& membership, Executor& home)
      : services_(services), membership_(membership), home_(home) {}

  // `done` is called when all that is committed by now has been acted on, or can't be read.
  void catch_up(std::function<void()> done);
  // The same if it is idle, and has been for a while.
  void tick();

 private:
  void read();
  void refresh(const store::Changes& changes, const std::function<void()>& done);

  const ClusterServices& services_;
  store::Membership& membership_;
  Executor& home_;
  std::vector<std::function<void()>> waiting_;
  bool busy_ = false;
  Instant read_at_;
};

}  // namespace inarow::host
