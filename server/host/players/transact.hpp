#pragma once

#include "server/host/players/services.hpp"

namespace inarow::host {

// What a request comes to, as decided from the store alone.
struct Plan {
  Json reply;
  store::Transaction writes;
  std::vector<std::string> new_topics;  // To be woken: their timers must run, whoever is there.
  // Players whose tokens, name, seeks or lists the writes change.
  std::vector<std::string> changed;
  // For their connections whose token is gone. With none, only seeks have changed, and less is
  // read.
  std::optional<wire::SignOut> reason = wire::SignOut::logout;
  std::vector<std::pair<std::string, Job::What>> jobs;  // For these topics, after the commit.
  std::optional<Refusal> refusal;  // In place of the reply, where even a refusal is written down.
};

using Planner = std::function<OrRefusal<Plan>(store::Reader&)>;

// The plan's writes, and the notes from which other nodes learn of them.
void add_writes(store::Transaction& transaction, const Plan& plan);

// Lets the rest of the host know, also where the outcome of the writes is unknown: what follows
// reads the store, so it is right either way. `done` is called on any thread.
void follow_up(const PlayerServices& services, const Plan& plan, const Requester& by,
               std::function<void()> done);

// Plans on the reading thread, commits, and lets the rest of the host know. A conflict means that
// another request came first, and planning again finds what it did. `done` is called on `home`.
void transact(const PlayerServices& services, Executor& home, Planner planner, Done done,
              Requester by = {});

}  // namespace inarow::host
