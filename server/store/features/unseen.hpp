#pragma once

#include "server/store/features/history.hpp"

// What has happened to a player, and stays in their own topic until they dismiss it.
namespace inarow::store {

enum class Unseen { result = 1, rematch_offer = 2 };

struct SetUnseen {
  static constexpr bool never_conflicts = true;

  std::string match;
  Seat seat = Seat::first;
  Unseen what = Unseen::result;
  bool unseen = true;

  void perform(Writer& sql) const {
    const int bit = static_cast<int>(what);
    sql.run(
        "UPDATE seats SET unseen = (unseen & $3) | $4"
        " WHERE match = (SELECT number FROM matches WHERE id = $1) AND seat = $2",
        match, seat, ~bit, unseen ? bit : 0);
  }
};

// Of one match or closed seek, or of all if `id` is empty.
struct Dismiss {
  std::string player;
  std::string id;

  void perform(Writer& sql) const {
    const std::string seats = "UPDATE seats SET unseen = 0 WHERE player = $1 AND unseen != 0";
    const std::string seeks = "UPDATE seeks SET reason = '' WHERE player = $1 AND reason != ''";
    sql.run(id.empty() ? seats : seats + " AND match = (SELECT number FROM matches WHERE id = $2)",
            player, id);
    sql.run(id.empty() ? seeks : seeks + " AND id = $2", player, id);
  }
};

// The newest `open` of the player's unfinished matches, and `ended` of those with something unseen,
// unless they have blocked the opponent.
inline std::vector<MatchListing> current_matches_of(Reader& sql, const std::string& player,
                                                    int open, int ended) {
  return with_seatings(
      sql, listing_in,
      "SELECT number AS match, id, game, head_seq, created_at FROM matches WHERE NOT set_aside"
      " AND number = ANY (ARRAY(SELECT match FROM (SELECT DISTINCT match FROM seats"
      " WHERE player = $1 AND seats.finished = false ORDER BY match DESC LIMIT $2) AS unfinished"
      " UNION ALL SELECT match FROM (SELECT match FROM seats INDEXED BY unseen_seats"
      " WHERE player = $1 AND unseen != 0 AND NOT EXISTS (SELECT 1 FROM seats AS rival"
      " CROSS JOIN relations WHERE rival.match = seats.match AND relations.player = $1"
      " AND other = rival.player AND blocked) ORDER BY match DESC LIMIT $3) AS ended))"
      " ORDER BY number DESC",
      player, open, ended);
}

}  // namespace inarow::store
