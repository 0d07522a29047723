#include "server/host/lobby/listings.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

constexpr std::size_t shown_of_a_kind = 20;

auto rank_of(const Listing& listing) { return std::tie(listing.rating, listing.at, listing.match); }

}  // namespace

void Listings::set(const std::string& match, std::optional<Listing> listing) {
  Ranked& own = store::is_match_id(match) ? games_ : tournaments_;
  if (const auto old = ranks_.extract(match)) own.erase(old.mapped());
  if (!listing) return;
  const Rank& rank = ranks_[match] = rank_of(*listing);
  own[rank] = std::move(*listing);
}

void Listings::set_remote_summary(store::Node node, std::optional<LobbySummary> summary) {
  auto old = others_.extract(node);
  if (!summary) return;
  if (!summary->best) summary->best = old ? std::move(old.mapped().best) : std::vector<Listing>();
  others_[node] = std::move(*summary);
}

std::vector<Listing> Listings::own_best() const {
  std::vector<Listing> best;
  for (const Ranked* own : {&games_, &tournaments_}) {
    auto next = own->begin();
    for (std::size_t i = 0; i < std::min(own->size(), shown_of_a_kind); ++i, ++next)
      best.push_back(next->second);
  }
  return best;
}

Json Listings::view(long online) const {
  std::vector<Listing> best = own_best();
  std::size_t playing = games_.size();
  for (const auto& [node, summary] : others_) {
    online += summary.online;
    playing += summary.playing;
    best.insert(best.end(), summary.best->begin(), summary.best->end());
  }
  std::ranges::sort(best, std::greater<>(), rank_of);
  Json view{{"online", online},
            {"playing", playing},
            {"games", Json::object()},
            {"tournaments", Json::object()}};
  for (Listing& listing : best) {
    Json& list = view[store::is_match_id(listing.match) ? "games" : "tournaments"];
    if (list.size() < shown_of_a_kind) list[listing.match] = std::move(listing.shown);
  }
  return view;
}

}  // namespace inarow::host
