#pragma once

#include "server/games/catalog/catalog.hpp"
#include "server/host/matches/bot_pool.hpp"
#include "server/host/matches/progress.hpp"
#include "server/host/players/services.hpp"
#include "server/host/topics/downtimes.hpp"

namespace inarow::host {

// A public match in play, or a public tournament that has not finished.
struct Listing {
  std::string id;  // Of a match, a tournament or a bot.
  int rating = 0;  // Higher is shown first,
  Instant at;      // and then later.
  Json shown;

  bool operator==(const Listing&) const = default;
};

struct MatchServices : PlayerServices {
  const games::Catalog& catalog;
  Downtimes& downtimes;
  BotPool& bots;
  // Puts a match in the lobby or, without a listing, takes it out.
  std::function<void(const std::string& match, std::optional<Listing> listing)> list;
  // Tells the player's own topic on that node. The default node is this one.
  std::function<void(store::Node node, const Progress& progress)> tell_progress;
};

}  // namespace inarow::host
