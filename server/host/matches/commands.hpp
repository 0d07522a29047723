#pragma once

#include "protocol/codec/request.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// What may be asked of a match. These travel between nodes, so add fields only at the end.
namespace job {

struct Join {
  wire::Join request;
  PlayerStatus status;
};

struct Act {
  wire::Act request;
  std::optional<PlayerStatus> status;  // Only with an action that may lead to a rematch.
};

struct Chat {
  wire::Chat request;
  Player author;
};

struct Hint {};
// For the peer's own topic.
struct Overview {};

// The rest have no peer.

// Aborts or resigns for a player. Once the match is over, withdraws their rematch offer.
struct Forfeit {
  std::string player;
};

// What a built-in bot has chosen, in the match as it was at `seen`.
struct BotAct {
  Seat seat = Seat::first;
  Json action;
  Seq seen{};
};

// An operator's.
struct Inspect {};
struct Stop {};

}  // namespace job

using MatchCommand = std::variant<job::Join, job::Act, job::Chat, job::Hint, job::Forfeit,
                                  job::BotAct, job::Inspect, job::Stop, job::Overview>;

[[nodiscard]] inline job::Command match_command(MatchCommand&& command) {
  const bool subscribes = std::holds_alternative<job::Join>(command);
  const bool local = std::holds_alternative<job::BotAct>(command);
  return {std::move(command), subscribes, local};
}

}  // namespace inarow::host
