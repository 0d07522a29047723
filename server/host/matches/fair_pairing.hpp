#pragma once

#include "server/host/players/transact.hpp"
#include "server/match/match.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/seeks.hpp"

// What keeps pairing fair: who is owed which seat, the wait for those who quit, and that nobody is
// drawn into two live games at once.
namespace inarow::host {

// All that pairing needs of a player besides their status. It is read in one round trip.
struct Candidate {
  std::vector<store::SeekRow> seeks;  // The open ones.
  std::vector<std::string> blocked;
  std::vector<std::string> rematch_offers;
  std::vector<std::pair<std::string, store::SeatBalance>> balances;
  std::optional<Refusal> cooldown;  // For one who has quit too many paired matches of late.

  [[nodiscard]] bool blocks(const std::string& player) const {
    return std::ranges::binary_search(blocked, player);
  }
};
[[nodiscard]] Candidate read_candidate(store::Reader& reader, const std::string& player,
                                       Instant now);

// The seat that `one` is owed, or either at random.
[[nodiscard]] Seat owed_seat(const Candidate& one, const Candidate& rival,
                             const games::Traits& traits, bool rated);

// As a paired match is made, and not later: or many could be taken on one debt.
void count_seats(Plan& plan, std::span<const match::Seated> seated, const games::Traits& traits,
                 bool rated);

// As it ends: notes its quitters, and takes its seats back if it was never under way. `match` has
// the entry applied.
void record_quits(Plan& plan, const std::string& id, const match::Match& match,
                  const match::Entry& entry);

// For a player whose live game is starting.
void close_live_seeks(Plan& plan, const std::string& player, std::span<const store::SeekRow> open,
                      Instant now);
void withdraw_rematch_offers(Plan& plan, const std::string& player,
                             std::span<const std::string> matches);

}  // namespace inarow::host
