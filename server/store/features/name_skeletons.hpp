#pragma once

#include "server/store/features/players.hpp"

// Hashes of what accounts' names look like, so that no name can pass for another.
namespace inarow::store {

// A conflict unless the player has an account, and no other name has that skeleton.
struct AddNameSkeleton {
  std::string player;
  Bytes32 hash{};
  Instant at;

  void perform(Writer& sql) const {
    sql.run("DELETE FROM name_skeletons WHERE hash = $1 AND held_until <= $2", hash, at);
    sql.change_one(
        "INSERT INTO name_skeletons SELECT $1, player, NULL FROM accounts WHERE player = $2", hash,
        player);
  }
};

// Before DeletePlayer: keeps the skeletons of their name, with nothing that says whose they were.
struct HoldName {
  std::string player;
  Instant until;

  void perform(Writer& sql) const {
    sql.run("UPDATE name_skeletons SET player = NULL, held_until = $2 WHERE player = $1", player,
            until);
  }
};

// Keeps a guest's name from everybody until then.
struct HoldSkeleton {
  Bytes32 hash{};
  Instant until;

  void perform(Writer& sql) const {
    sql.run("INSERT INTO name_skeletons VALUES ($1, NULL, $2) ON CONFLICT DO NOTHING", hash, until);
  }
};

// Also that of a deleted account, for as long as it is held.
inline bool has_name_skeleton(Reader& sql, const Bytes32& hash, Instant now) {
  return sql.exists(
      "SELECT 1 FROM name_skeletons WHERE hash = $1 AND (held_until IS NULL OR held_until > $2)",
      hash, now);
}

inline std::vector<Player> accounts_without_skeleton(Reader& sql) {
  return sql.all(player_in,
                 "SELECT people.* FROM accounts JOIN people ON id = player WHERE NOT EXISTS"
                 " (SELECT 1 FROM name_skeletons WHERE player = accounts.player) ORDER BY id");
}

}  // namespace inarow::store
