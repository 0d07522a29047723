#pragma once

#include "server/host/players/transact.hpp"
#include "server/match/match.hpp"

// What keeps pairing fair: who is owed which seat, the wait for those who quit, and that nobody is
// drawn into two live games at once.
namespace inarow::host {

// The seat that the first of the two is owed, or either at random.
[[nodiscard]] Seat owed_seat(store::Reader& reader, const PerSeat<std::string>& players,
                             const games::Traits& traits, bool rated);

// Refuses a player who has quit too many paired matches of late.
[[nodiscard]] std::optional<Refusal> check_cooldown(store::Reader& reader,
                                                    const std::string& player, Instant now);

// As a paired match is made, and not later: or many could be taken on one debt.
void count_seats(Plan& plan, std::span<const match::Seated> seated, const games::Traits& traits,
                 bool rated);

// As it ends: notes its quitters, and takes its seats back if it was never under way. `match` has
// the entry applied.
void record_quits(Plan& plan, const std::string& id, const match::Match& match,
                  const match::Entry& entry);

// For a player whose live game is starting.
void close_live_seeks(Plan& plan, store::Reader& reader, const std::string& player, Instant now);
void withdraw_rematch_offers(Plan& plan, store::Reader& reader, const std::string& player);

}  // namespace inarow::host
