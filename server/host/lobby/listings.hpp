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

// The public matches and tournaments of this node, and what the others have told of theirs.
class Listings {
 public:
  void set(const std::string& match, std::optional<Listing> listing);
  void set_remote_summary(store::Node node, std::optional<LobbySummary> summary);

  [[nodiscard]] std::size_t own_count() const { return games_.size(); }
  [[nodiscard]] std::vector<Listing> own_best() const;
  // The lobby's `online`, `playing`, `games` and `tournaments`.
  [[nodiscard]] Json view(long online) const;

 private:
  using Rank = std::tuple<int, Instant, std::string>;

  using Ranked = std::map<Rank, Listing, std::greater<>>;

  Ranked games_;
  Ranked tournaments_;
  std::map<std::string, Rank> ranks_;
  std::map<store::Node, LobbySummary> others_;
};

}  // namespace inarow::host
