#include "server/host/lobby/listings.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

constexpr std::size_t games_shown = 20;

auto rank_of(const Listing& listing) { return std::tie(listing.rating, listing.at, listing.match); }

}  // namespace

void Listings::set(const std::string& match, std::optional<Listing> listing) {
  if (const auto old = ranks_.extract(match)) own_.erase(old.mapped());
  if (!listing) return;
  const Rank& rank = ranks_[match] = rank_of(*listing);
  own_[rank] = std::move(*listing);
}

void Listings::set_remote_summary(store::Node node, std::optional<LobbySummary> summary) {
  auto old = others_.extract(node);
  if (!summary) return;
  if (!summary->best) summary->best = old ? std::move(old.mapped().best) : std::vector<Listing>();
  others_[node] = std::move(*summary);
}

std::vector<Listing> Listings::own_best() const {
  std::vector<Listing> best;
  for (auto next = own_.begin(); next != own_.end() && best.size() < games_shown; ++next) {
    best.push_back(next->second);
  }
  return best;
}

Json Listings::view(long online) const {
  std::vector<Listing> best = own_best();
  std::size_t playing = own_.size();
  for (const auto& [node, summary] : others_) {
    online += summary.online;
    playing += summary.playing;
    best.insert(best.end(), summary.best->begin(), summary.best->end());
  }
  std::ranges::sort(best, std::greater<>(), rank_of);
  best.resize(std::min(best.size(), games_shown));
  Json games = Json::object();
  for (Listing& listing : best) games[listing.match] = std::move(listing.shown);
  return {{"online", online}, {"playing", playing}, {"games", std::move(games)}};
}

}  // namespace inarow::host
