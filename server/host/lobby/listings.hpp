#pragma once

#include <map>

#include "protocol/codec/json.hpp"
#include "server/store/rows.hpp"

namespace inarow::host {

// A public match in play.
struct Listing {
  std::string match;
  int rating = 0;  // Higher is shown first,
  Instant at;      // and then later.
  Json shown;
};

// A node's share of the lobby.
struct Digest {
  long online = 0;
  std::size_t playing = 0;
  std::optional<std::vector<Listing>> best;  // Unless they are as last told.
};

// The public matches of this node, and what the others have told of theirs.
class Listings {
 public:
  void set(const std::string& match, std::optional<Listing> listing);
  void hear(store::Node node, std::optional<Digest> digest);

  [[nodiscard]] bool has_heard(store::Node node) const { return others_.contains(node); }
  [[nodiscard]] std::size_t own_count() const { return own_.size(); }
  [[nodiscard]] std::vector<Listing> own_best() const;
  // The lobby's `online`, `playing` and `games`.
  [[nodiscard]] Json view(long online) const;

 private:
  using Rank = std::tuple<int, Instant, std::string>;

  std::map<Rank, Listing, std::greater<>> own_;
  std::map<std::string, Rank> ranks_;
  std::map<store::Node, Digest> others_;
};

}  // namespace inarow::host
