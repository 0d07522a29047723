#pragma once

#include "server/store/features/players.hpp"

// Whom a player follows or has blocked, and whether they take challenges.
namespace inarow::store {

// A player has one relation to another at most, so a block ends a follow.
struct SetRelation {
  std::string player;
  std::string other;
  bool blocked = false;  // Otherwise followed.
  bool holds = true;

  void perform(Writer& sql) const {
    sql.run(holds ? "INSERT INTO relations VALUES ($1, $2, $3)"
                    " ON CONFLICT (player, other) DO UPDATE SET blocked = $3"
                  : "DELETE FROM relations WHERE player = $1 AND other = $2 AND blocked = $3",
            player, other, blocked);
  }
  [[nodiscard]] std::size_t stored_size() const { return holds ? 2 * row_bytes : 0; }
};

struct Relation {
  Player other;
  bool blocked = false;
  bool blocks_back = false;  // The other has blocked this player.
};

inline constexpr Lookup<Relation> relations_of{
    [](const Row& row) {
      return Relation{player_in(row), row.as<bool>(4), row.as<bool>(5)};
    },
    "SELECT id, name, account, deleted, blocked, EXISTS (SELECT 1 FROM relations AS back"
    " WHERE back.player = own.other AND back.other = $1 AND back.blocked)"
    " FROM relations AS own CROSS JOIN people WHERE id = other AND player = $1 ORDER BY other"};

// In order.
inline constexpr Lookup<std::string> blocked_by{
    text_in, "SELECT other FROM relations WHERE player = $1 AND blocked ORDER BY other"};

// Some of those who have blocked the player.
inline constexpr Lookup<std::string> blockers_of{
    text_in, "SELECT player FROM relations WHERE other = $1 AND blocked ORDER BY player LIMIT 200"};

struct Preferences {
  bool challenges = true;
  std::string games;  // In which, with spaces between. Empty for all.

  [[nodiscard]] bool plays(std::string_view game) const {
    return games.empty() ||
           (" " + games + " ").find(" " + std::string(game) + " ") != std::string::npos;
  }
};

struct SetPreferences {
  std::string player;
  Preferences preferences;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO preferences VALUES ($1, $2, $3)"
        " ON CONFLICT (player) DO UPDATE SET challenges = $2, games = $3",
        player, preferences.challenges, preferences.games);
  }
};

// Always one row.
inline constexpr Lookup<Preferences> preferences_of{
    [](const Row& row) {
      return Preferences{row.as<bool>(0), row.text(1)};
    },
    "SELECT coalesce(challenges, true), coalesce(games, '') FROM (SELECT 1) AS one"
    " LEFT JOIN preferences ON player = $1"};

}  // namespace inarow::store
