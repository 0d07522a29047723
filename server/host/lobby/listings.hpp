#pragma once

#include <map>

#include "server/host/matches/services.hpp"

namespace inarow::host {

// A node's share of the lobby.
struct LobbySummary {
  long online = 0;
  std::size_t playing = 0;
  std::optional<std::vector<Listing>> best;  // Unless they are as last told.
};

// The public matches, tournaments and bots of this node, and what the others have told of theirs.
class Listings {
 public:
  // Returns whether that changes anything.
  bool set(const std::string& id, std::optional<Listing> listing);
  void set_remote_summary(store::Node node, std::optional<LobbySummary> summary);

  [[nodiscard]] LobbySummary summary(long online, bool with_listings) const;
  // The lobby's `online`, `playing`, `games`, `tournaments` and `bots`.
  [[nodiscard]] Json view(long online) const;

 private:
  using Rank = std::tuple<int, Instant, std::string>;

  using Ranked = std::map<Rank, Listing, std::greater<>>;

  std::array<Ranked, 3> own_;  // Games, tournaments and bots.
  std::map<std::string, Rank> ranks_;
  std::map<store::Node, LobbySummary> others_;
};

}  // namespace inarow::host
