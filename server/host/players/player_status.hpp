#pragma once

#include "server/host/players/secrets.hpp"
#include "server/host/runtime/runtime.hpp"
#include "server/match/event.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"

namespace inarow::host {

// What a player brings to a match.
struct PlayerStatus {
  Player player;
  bool silenced = false;
  std::vector<store::RatingRow> ratings;
  NamedSecret next_secret;
  std::optional<Refusal> over_limit;  // Why they may take no new seat.

  // Them at a seat of a match that counts for `pool`, or with an empty one for nothing.
  [[nodiscard]] OrRefusal<match::Seated> seated(Seat seat, std::string nonce,
                                                std::string_view pool) const;
};

// Why no match against a bot may start just now.
[[nodiscard]] std::optional<Refusal> check_bots(const Runtime& services);

// Both refuse a player who is banned or deleted: their connections may not know it yet.
[[nodiscard]] OrRefusal<store::PlayerRow> acting_player(std::optional<store::PlayerRow> row);
[[nodiscard]] OrRefusal<PlayerStatus> status_of(store::Reader& reader, const Runtime& services,
                                                const std::string& player);

}  // namespace inarow::host
