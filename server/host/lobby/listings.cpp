#include "server/host/lobby/listings.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

constexpr std::size_t shown_of_a_kind = 20;
constexpr std::array list_names{"games", "tournaments", "bots"};

std::size_t list_of(const std::string& id) {
  if (store::is_match_id(id)) return 0;
  return is_bot(id) ? 2 : 1;
}

auto rank_of(const Listing& listing) { return std::tie(listing.rating, listing.at, listing.id); }

}  // namespace

bool Listings::set(const std::string& id, std::optional<Listing> listing) {
  Ranked& own = own_.at(list_of(id));
  std::optional<Listing> old;
  if (const auto rank = ranks_.extract(id)) old = std::move(own.extract(rank.mapped()).mapped());
  const bool changes = old != listing;
  if (listing) {
    const Rank& rank = ranks_[id] = rank_of(*listing);
    own[rank] = std::move(*listing);
  }
  return changes;
}

void Listings::set_remote_summary(store::Node node, std::optional<LobbySummary> summary) {
  auto old = others_.extract(node);
  if (!summary) return;
  if (!summary->best) summary->best = old ? std::move(old.mapped().best) : std::vector<Listing>();
  others_[node] = std::move(*summary);
}

LobbySummary Listings::summary(long online, bool with_listings) const {
  LobbySummary summary{online, own_.front().size()};
  if (!with_listings) return summary;
  std::vector<Listing>& best = summary.best.emplace();
  for (const Ranked& own : own_) {
    auto next = own.begin();
    for (std::size_t i = 0; i < std::min(own.size(), shown_of_a_kind); ++i, ++next)
      best.push_back(next->second);
  }
  return summary;
}

Json Listings::view(long online) const {
  LobbySummary all = summary(online, true);
  for (const auto& [node, part] : others_) {
    all.online += part.online;
    all.playing += part.playing;
    all.best->insert(all.best->end(), part.best->begin(), part.best->end());
  }

  Json view{{"online", all.online}, {"playing", all.playing}};
  for (const char* name : list_names) view[name] = Json::object();
  std::ranges::sort(*all.best, std::greater<>(), rank_of);
  for (Listing& listing : *all.best) {
    Json& list = view[list_names.at(list_of(listing.id))];
    if (list.size() < shown_of_a_kind) list[listing.id] = std::move(listing.shown);
  }
  return view;
}

}  // namespace inarow::host
