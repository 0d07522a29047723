#pragma once

#include "common/core/player.hpp"
#include "server/store/sql.hpp"

// Guests and accounts. The view `people` shows players as they are called now.
namespace inarow::store {

struct PlayerRow {
  Player player;
  Instant created_at;
  bool banned = false;
  bool silenced = false;      // By an admin.
  std::string password_hash;  // Empty for a guest.
  Instant banned_until;       // Each is the epoch unless the sanction ends by itself.
  Instant silenced_until;
  bool moderator = false;
};

// From a row that begins with the columns of `people`.
inline Player player_in(const Row& row) {
  return {row.text(0), row.text(1), row.as<bool>(2), row.as<bool>(3)};
}
inline PlayerRow player_row_in(const Row& row) {
  return {player_in(row), row.instant(4), row.as<bool>(5), row.as<bool>(6),
          row.text(7),    row.instant(8), row.instant(9),  row.as<bool>(10)};
}

inline void lock_player(Writer& sql, const std::string& player) {
  sql.lock("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player);
}

// Whether the player $1 may stand on a leaderboard.
inline constexpr const char* is_ranked_sql =
    "EXISTS (SELECT 1 FROM people WHERE id = $1 AND account AND NOT banned"
    " AND substr(id, length(id) - 3) != '-bot' AND NOT EXISTS"
    " (SELECT 1 FROM cases WHERE player = $1 AND closed_at IS NULL AND flagged))";

inline void update_ranked(Writer& sql, const std::string& player) {
  for (const std::string table : {"ratings", "bests", "dailies"})
    sql.run("UPDATE " + table + " SET ranked = " + is_ranked_sql + " WHERE player = $1", player);
}

// Voids a recovery code that a moderator issued, and so may know.
inline void void_issued_code(Writer& sql, const std::string& player) {
  sql.run("UPDATE accounts SET recovery_hash = NULL WHERE player = $1 AND recovery_until != 0",
          player);
}

// A conflict if the id or the token is taken, or an account has that name's key.
struct AddGuest {
  std::string id;
  std::string name;
  std::string name_key;
  Bytes32 token_hash{};
  Instant at;

  // A name that is registered at the same moment needs no lock: it is as if the guest came first.
  void perform(Writer& sql) const {
    sql.change_one(
        "INSERT INTO players (id, name, name_key, created_at) SELECT $1, $2, $3, $4"
        " WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE name_key = $3)",
        id, name, name_key, at);
    sql.run("INSERT INTO tokens VALUES ($1, $2, 0)", token_hash, id);
    sql.run("INSERT INTO idle_guests VALUES ($1, $2)", id, at);
  }
};

// With a password it makes the guest an account. A conflict unless the player is a guest and no
// account has that name's key.
struct NameGuest {
  std::string player;
  std::string name;
  std::string name_key;
  std::string password_hash;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND NOT deleted"
        " AND NOT EXISTS (SELECT 1 FROM accounts WHERE name_key = $3 OR player = $1)",
        player, name, name_key);
    if (password_hash.empty()) return;
    sql.run("INSERT INTO accounts (name_key, player, password_hash) VALUES ($1, $2, $3)", name_key,
            player, password_hash);
    update_ranked(sql, player);
  }
};

// A conflict unless `old_hash` is still the account's.
struct SetPassword {
  std::string player;
  std::string old_hash;
  std::string new_hash;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "UPDATE accounts SET password_hash = $3 WHERE player = $1 AND password_hash = $2", player,
        old_hash, new_hash);
    void_issued_code(sql, player);
  }
};

// Leaves the id, the seats and the matches. Triggers on `players.deleted` delete the player's rows.
struct DeletePlayer {
  std::string player;

  void perform(Writer& sql) const {
    // The strongest lock, which also holds up a Finish.
    sql.lock("SELECT FROM players WHERE id = $1 FOR UPDATE", player);
    // Guests who had the name first would get it back.
    sql.run(
        "UPDATE players SET name = 'guest-' || substr(id, 1, 4), name_key = ''"
        " WHERE name_key = (SELECT name_key FROM accounts WHERE player = $1)",
        player);
    sql.run("UPDATE players SET name = '', name_key = '', deleted = true WHERE id = $1", player);
  }
};

inline constexpr Lookup<PlayerRow> player_with_id{player_row_in,
                                                  "SELECT * FROM people WHERE id = $1"};

inline std::optional<PlayerRow> find_player(Reader& sql, const std::string& id) {
  return sql.one(player_with_id.read, player_with_id.sql, id);
}

inline std::optional<PlayerRow> find_account(Reader& sql, const std::string& name_key) {
  return sql.one(
      player_row_in,
      "SELECT * FROM people WHERE id = (SELECT player FROM accounts WHERE name_key = $1)",
      name_key);
}

// Also by a name that a moderator has taken from the account.
inline std::optional<PlayerRow> find_login(Reader& sql, const std::string& name_key) {
  if (auto row = find_account(sql, name_key)) return row;
  return sql.one(player_row_in,
                 "SELECT * FROM people WHERE id = (SELECT player FROM accounts"
                 " WHERE former_key = $1 AND former_key != '' ORDER BY player LIMIT 1)",
                 name_key);
}

// The first few whose name's key begins so.
inline std::vector<Player> search_accounts(Reader& sql, const std::string& start, int limit) {
  return sql.all(player_in,
                 "SELECT people.* FROM (SELECT player, name_key FROM accounts WHERE name_key >= $1"
                 " AND name_key < $2 ORDER BY name_key LIMIT $3) AS matching"
                 " JOIN people ON id = player ORDER BY name_key",
                 start, start + "\U0010FFFF", limit);
}

// The same of guests and accounts.
inline std::vector<Player> search_players(Reader& sql, const std::string& start, int limit) {
  return sql.all(player_in,
                 "SELECT people.* FROM (SELECT id, name_key FROM players WHERE name_key >= $1"
                 " AND name_key < $2 ORDER BY name_key, id LIMIT $3) AS matching"
                 " JOIN people USING (id) ORDER BY name_key, id",
                 start, start + "\U0010FFFF", limit);
}

}  // namespace inarow::store
