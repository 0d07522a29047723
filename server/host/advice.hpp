#pragma once

#include "server/host/services.hpp"
#include "server/match/match.hpp"

// The server gives no advice on a position that is live in a rated match, or on a ranked board.
// Those positions are in the store, so this holds on every node and for a match out of memory.
namespace inarow::host {

// Keeps the store's live positions in step. `match` has the entry applied.
void add_live_positions(store::Transaction& transaction, const std::string& id,
                        const match::Match& match, const match::Entry& entry);

struct AdviceRequest {
  std::string player;
  std::vector<Fingerprint> positions;
  Instant by = Instant::max();  // A match that got there later does not count.
};

// Refuses it as `in_play`, and then notes who asked.
[[nodiscard]] std::optional<Refusal> check_advice(store::Reader& reader, const Services& services,
                                                  Executor& home, const AdviceRequest& request);

// Gives `advice` to `done`, on `home`, unless that is refused.
void give_advice(const Services& services, Executor& home, AdviceRequest request, Json advice,
                 std::function<void(OrRefusal<Json>)> done);

}  // namespace inarow::host
