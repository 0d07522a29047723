#pragma once

#include <set>
#include <string>
#include <vector>

#include "protocol/codec/json.hpp"
#include "server/store/features/history.hpp"

#include "server/host/matches/services.hpp"

namespace inarow::host {

// What the store says of a player's own topic.
struct OwnRows {
  Json state;  // With no `matches`, and all whom they follow offline.
  std::vector<store::MatchListing> matches;
  std::optional<Listing> listing;  // Of a bot's account that takes challenges.
  std::set<std::string> others;    // Every other player whom it names.
  std::set<std::string> hiding;    // Those followed who have blocked the player, and stay offline.
};

[[nodiscard]] OwnRows read_own(store::Reader& reader, const std::string& player, Instant now);

// Gives a match's overview the members that the store knows best.
void complete_overview(Json& overview, const store::MatchListing& row, const std::string& player);

}  // namespace inarow::host
