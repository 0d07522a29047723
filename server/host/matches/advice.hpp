#pragma once

#include "server/host/players/transact.hpp"
#include "server/match/match.hpp"

// The server gives no advice on a position that is live in a rated match, or on a ranked board.
// Those positions are in the store, so this holds on every node and for a match out of memory.
namespace inarow::host {

// Keeps the store's live positions in step. `match` has the entry applied.
void add_live_positions(store::Transaction& transaction, const std::string& id,
                        const match::Match& match, const match::Entry& entry);

struct AdviceRequest {
  Requester by;
  std::vector<Fingerprint> positions;
  Instant until = Instant::max();  // A match that got there later does not count.
  bool noted = true;               // Whether a refusal is written down.
};

// The plan that refuses it as `in_play` and notes who asked, if it must be refused.
[[nodiscard]] std::optional<Plan> refuse_advice(store::Reader& reader, const AdviceRequest& request,
                                                Instant now);

// Gives `advice` to `done`, on `home`, unless that is refused.
void give_advice(const PlayerServices& services, Executor& home, AdviceRequest request, Json advice,
                 Done done);

}  // namespace inarow::host
