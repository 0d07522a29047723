#pragma once

#include <functional>
#include <variant>

#include "protocol/codec/messages.hpp"
#include "protocol/codec/request.hpp"
#include "server/host/peer.hpp"
#include "server/host/secrets.hpp"

namespace inarow::host {

using Done = std::function<void(wire::Answer)>;

// What may be asked of a match.
namespace job {

struct Join {
  wire::Join request;
  std::optional<Refusal> over_limit;  // Why this player may take no new seat.
};

struct Act {
  wire::Act request;
  // Only with an action that may lead to a rematch.
  std::optional<NamedSecret> next_secret;
  std::optional<Refusal> over_limit;
};

struct Watch {};
struct Hint {};
struct Leave {};
// A fresh snapshot for a subscriber who has fallen behind.
struct Resync {};
// Loads the match, and is answered when all that is due has been done. It has no peer.
struct Wake {
  std::optional<Instant> down_since;  // After a restart: when the last server was last alive.
};

}  // namespace job

struct Job {
  using What =
      std::variant<job::Join, job::Act, job::Watch, job::Hint, job::Leave, job::Resync, job::Wake>;

  What what;
  std::shared_ptr<Peer> peer;
  Done done = [](const wire::Answer&) {};  // Called once, on the match's thread.
  Instant received;                        // Set by the router. Clocks are judged as of then.
};

}  // namespace inarow::host
