#pragma once

#include "server/host/runtime/fair_queue.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// Which topics run on this node. As written here it is a lone server's, which runs them all; a
// cluster overrides it.
class Placement {
 public:
  virtual ~Placement() = default;

  // These two from any thread.
  [[nodiscard]] virtual store::Node self() const { return {}; }
  // While this is false, the node must run no topic.
  [[nodiscard]] virtual bool is_serving() { return true; }

  // For a job whose topic has no runner: either takes the job, and returns nothing, or returns what
  // a new runner is to start with. On the topic's thread.
  [[nodiscard]] virtual std::optional<Handover> route(const std::string& /*topic*/, Job& /*job*/,
                                                      bool /*serving*/) {
    return Handover{};
  }
  // Takes what is left of a runner whose topic is not this node's. On the topic's thread.
  virtual void forward(const std::string& /*topic*/, Handover&& handover) {
    for (const Job& job : handover.jobs) job.done(fail(unavailable()));
  }
};

}  // namespace inarow::host
