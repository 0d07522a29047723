#pragma once

#include "server/host/job.hpp"

namespace inarow::host {

// What a request comes to, as decided from the store alone.
struct Plan {
  Json reply;
  store::Transaction writes;
  std::string new_match;  // To be woken: its timers must run, whoever is there.
  std::vector<std::string>
      changed;  // Players whose tokens, mutes, name or seeks the writes change.
  wire::SignOut reason = wire::SignOut::logout;  // For their connections whose token is gone.
};

using Planner = std::function<OrRefusal<Plan>(store::Reader&)>;

// Plans on the reading thread, commits, and lets the rest of the host know. A conflict means that
// another request came first, and planning again finds what it did. `done` is called on `home`.
void transact(const Services& services, Executor& home, Planner planner, Done done);

}  // namespace inarow::host
