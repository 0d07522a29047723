#pragma once

#include <functional>
#include <list>
#include <variant>

#include "protocol/codec/request.hpp"
#include "server/host/desk/standing.hpp"
#include "server/host/meter.hpp"
#include "server/host/peer.hpp"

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

// What may be asked of a match. The lobby takes Watch, Leave and Resync.
namespace job {

struct Join {
  wire::Join request;
  Standing standing;
};

struct Act {
  wire::Act request;
  std::optional<Standing> standing;  // Only with an action that may lead to a rematch.
};

struct Chat {
  wire::Chat request;
  Player author;
};

struct Watch {
  std::string passcode;
  bool admitted = false;  // Before, by the match's last owner.
};
struct Hint {};
struct Leave {};
// A fresh snapshot for a subscriber who has fallen behind.
struct Resync {};

// The rest have no peer.

// Loads the match, and is answered when all that is due has been done.
struct Wake {
  std::optional<Requester> creator;  // Of a match that has just been made.
  bool adopted = false;              // From another node. The store knows when that was last alive.
};

// Aborts or resigns for a player. Once the match is over, withdraws their rematch offer.
struct Forfeit {
  std::string player;
};

// What a built-in bot has thought of, in the match as it was at `seen`.
struct BotAct {
  Seat seat = Seat::first;
  Json action;
  Seq seen{};
};

// An operator's.
struct Inspect {};
struct Stop {};

}  // namespace job

struct Job {
  // These travel between nodes: see cluster/mail.hpp before changing one.
  using What =
      std::variant<job::Join, job::Act, job::Chat, job::Watch, job::Hint, job::Leave, job::Resync,
                   job::Wake, job::Forfeit, job::BotAct, job::Inspect, job::Stop>;

  What what;
  std::shared_ptr<Peer> peer;
  Done done = [](const wire::Answer&) {};  // Called once, on the match's thread.
  // Both are set by the router. Clocks are judged as of `received`.
  Instant received;
  Meter::Clock::time_point metered_from;
  bool relayed = false;  // By another node.
  bool excused = false;  // The room has made up for the time that its player was cut off.
};

[[nodiscard]] inline bool subscribes(const Job::What& what) {
  return std::holds_alternative<job::Join>(what) || std::holds_alternative<job::Watch>(what);
}

// Of no use to a match that is on another node.
[[nodiscard]] inline bool is_a_rooms_own(const Job::What& what) {
  return std::holds_alternative<job::Wake>(what) || std::holds_alternative<job::BotAct>(what);
}

// What passes between a room and a proxy, when a match leaves this node or comes to it.
struct Estate {
  std::vector<std::shared_ptr<Peer>> viewers;
  std::list<Job> jobs;
};

}  // namespace inarow::host
