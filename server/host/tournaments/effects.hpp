#pragma once

#include "server/host/matches/services.hpp"
#include "server/host/players/transact.hpp"
#include "server/host/topics/idempotency_keys.hpp"
#include "server/store/features/field.hpp"
#include "server/tournament/decide.hpp"

// What a tournament writes beside its log, in the same transactions.
namespace inarow::host {

[[nodiscard]] std::string new_tournament_id();

// Adds the writes that make a tournament from its `created` event.
void add_tournament(Plan& plan, const store::Creation& creation, const IdempotencyKey& key,
                    const Json& created, Instant now);

// Adds what follows from an event, given the tournament with that event applied.
void add_effects(Plan& plan, const std::string& id, const tournament::Tournament& tournament,
                 const Json& event, Instant now);

// An entry that pairs, with its matches.
struct PairedRound {
  tournament::Events events;
  Plan effects;
};

// Pairs those of `available` who may still play. It may take a second.
[[nodiscard]] PairedRound pair_round(const games::Catalog& catalog, const std::string& id,
                                     const tournament::Tournament& tournament,
                                     std::span<const tournament::Entrant> available,
                                     const store::FieldRows& field, Instant now);

}  // namespace inarow::host
