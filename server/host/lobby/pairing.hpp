#pragma once

#include "server/host/lobby/seek_book.hpp"
#include "server/host/lobby/services.hpp"
#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/seek_terms.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/players/transact.hpp"
#include "server/store/features/seeks.hpp"

// A seek is claimed in the transaction that makes its match, so it can't make two.
namespace inarow::host {

struct Taker {
  PlayerStatus status;
  Candidate candidate;
  std::string nonce;
  std::optional<Seat> seat;
  std::string seek;              // Their own, if the server is pairing two.
  std::optional<Secret> secret;  // Of that seek.
};

// The match of an open seek. The reply has `match`, and the taker's `seat`.
[[nodiscard]] OrRefusal<Plan> plan_pairing(store::Reader& reader, const LobbyServices& services,
                                           const store::SeekRow& seek, const Candidate& seeker,
                                           const Taker& taker);

// The match of two seeks, if both are still open.
[[nodiscard]] Plan plan_quick_pairing(store::Reader& reader, const LobbyServices& services,
                                      const Seek& one, const Seek& another);

}  // namespace inarow::host
