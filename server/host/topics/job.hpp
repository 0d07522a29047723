#pragma once

#include <any>
#include <list>
#include <variant>

#include "server/host/runtime/executor.hpp"
#include "server/host/runtime/meter.hpp"
#include "server/host/runtime/peer.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

using Done = std::function<void(wire::Answer)>;

// `done`, to be run on `home` whichever thread calls it. Call it once.
[[nodiscard]] inline Done on(Executor& home, Done done) {
  return [&home, done = std::move(done)](wire::Answer answer) mutable {
    home.post([done = std::move(done), answer = std::move(answer)]() mutable {
      done(std::move(answer));
    });
  };
}

// What may be asked of any topic. These travel between nodes, so add fields only at the end.
namespace job {

struct Watch {
  std::string passcode;
  bool admitted = false;  // Before, by the topic's last owner.
};

struct Leave {};
// A fresh snapshot for a subscriber who has fallen behind.
struct Resync {};

// Loads the topic, and is answered when all that is due has been done.
struct Wake {
  std::optional<Requester> creator;  // Of a topic that has just been made.
  bool adopted = false;              // From another node.
};

// What only one kind of topic understands.
struct Command {
  std::any body;
  bool subscribes = false;
  bool local = false;  // Of no use to a topic that has moved to another node.
};

}  // namespace job

struct Job {
  using What =
      std::variant<job::Watch, job::Leave, job::Resync, job::Wake, store::Note, job::Command>;

  What what;
  std::shared_ptr<Peer> peer;              // Null for the server's own.
  Done done = [](const wire::Answer&) {};  // Called once, on the topic's thread.
  // Both are set by the router. Timers are judged as of `received`.
  Instant received;
  Meter::Clock::time_point metered_from;
  bool relayed = false;   // By another node.
  bool credited = false;  // The topic has made up for the time that the peer was cut off.
  Cause cause = Cause::current();

  template <class Kind>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Kind>(what);
  }
  [[nodiscard]] bool subscribes() const {
    return is<job::Watch>() || (is<job::Command>() && std::get<job::Command>(what).subscribes);
  }
  [[nodiscard]] bool is_local() const {
    return is<job::Wake>() || (is<job::Command>() && std::get<job::Command>(what).local);
  }
};

// What passes between a runner and a proxy, when a topic leaves this node or comes to it.
struct Handover {
  std::vector<std::shared_ptr<Peer>> subscribers;
  std::list<Job> jobs;
};

}  // namespace inarow::host
