#pragma once

#include "server/store/features/players.hpp"

// Ways not to lose what one has played: recovery codes, and a guest's move into an account.
namespace inarow::store {

// In place of the one before. A conflict unless the player has an account.
struct SetRecoveryCode {
  std::string player;
  Bytes32 hash{};
  Instant until;  // Only one that a moderator issues runs out.

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one("UPDATE accounts SET recovery_hash = $2, recovery_until = $3 WHERE player = $1",
                   player, hash, until);
  }
};

// Sets the password. A conflict unless that is the account's code.
struct SpendRecoveryCode {
  std::string player;
  Bytes32 hash{};
  std::string password_hash;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "UPDATE accounts SET password_hash = $3, recovery_hash = NULL"
        " WHERE player = $1 AND recovery_hash = $2",
        player, hash, password_hash);
    // Whoever has the code could download it.
    sql.run("DELETE FROM addresses WHERE player = $1", player);
  }
};

inline bool has_recovery_code(Reader& sql, const std::string& player, const Bytes32& hash,
                              Instant now) {
  return sql.exists(
      "SELECT 1 FROM accounts WHERE player = $1 AND recovery_hash = $2"
      " AND recovery_until NOT BETWEEN 1 AND $3",
      player, hash, now);
}

// Gives the account the guest's matches, but for those between the two, their chat lines and their
// scores on levels, and deletes the guest. Not their dailies: the best of many first tries could be
// picked. A mute, blocks and reports follow the guest. A conflict unless one is a guest and the
// other an account.
struct MergeGuest {
  std::string guest;
  std::string account;

  void perform(Writer& sql) const {
    sql.lock("SELECT FROM players WHERE id = $1 FOR UPDATE", guest);
    lock_player(sql, account);
    sql.change_one(
        "UPDATE players SET name = '' WHERE id = $1 AND NOT deleted"
        " AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = $1)"
        " AND EXISTS (SELECT 1 FROM accounts WHERE player = $2)",
        guest, account);
    for (const char* statement :
         {"UPDATE history SET player = $2 WHERE player = $1 AND NOT EXISTS (SELECT 1"
          " FROM history AS shared WHERE shared.player = $2 AND shared.result = history.result)",
          "UPDATE seats SET player = $2 WHERE player = $1 AND match = ANY (ARRAY(SELECT match"
          " FROM seats AS own WHERE player = $1 AND NOT EXISTS"
          " (SELECT 1 FROM seats AS rival WHERE rival.match = own.match AND rival.player = $2)))",
          "UPDATE chat SET player = $2 WHERE player = $1",
          "INSERT INTO members SELECT topic, $2, at, owner, shown, summary FROM members"
          " WHERE player = $1 AND owner ON CONFLICT (topic, player) DO UPDATE SET owner = true",
          "DELETE FROM members WHERE player = $1 AND player != $2",
          "INSERT INTO puzzle_attempts SELECT $2, puzzle, line, status, counted"
          " FROM puzzle_attempts WHERE player = $1 ON CONFLICT DO NOTHING",
          "INSERT INTO puzzle_ratings SELECT $2, rating, deviation, volatility, count"
          " FROM puzzle_ratings WHERE player = $1 ON CONFLICT DO NOTHING",
          "UPDATE players SET silenced = true, silenced_until = (SELECT silenced_until FROM players"
          " WHERE id = $1) WHERE id = $2 AND NOT silenced"
          " AND (SELECT silenced FROM players WHERE id = $1)",
          "INSERT INTO relations SELECT player, $2, true FROM relations WHERE other = $1"
          " AND blocked AND player != $2 ON CONFLICT (player, other) DO UPDATE SET blocked = true",
          "UPDATE cases SET player = $2 WHERE player = $1 AND NOT flagged AND NOT EXISTS (SELECT 1 "
          "FROM cases AS own"
          " WHERE own.player = $2 AND own.kind = cases.kind AND own.closed_at IS NULL)",
          "INSERT INTO bests AS b SELECT $2, level, score, stars, at, ranked, hinted_score"
          " FROM bests WHERE player = $1 ON CONFLICT (player, level) DO UPDATE"
          " SET at = CASE WHEN excluded.score > b.score THEN excluded.at ELSE b.at END,"
          " score = CASE WHEN excluded.score > b.score THEN excluded.score ELSE b.score END,"
          " stars = CASE WHEN excluded.stars > b.stars THEN excluded.stars ELSE b.stars END,"
          " hinted_score = CASE WHEN excluded.hinted_score > b.hinted_score"
          " THEN excluded.hinted_score ELSE b.hinted_score END"}) {
      sql.run(statement, guest, account);
    }
    update_ranked(sql, account);
    DeletePlayer{guest}.perform(sql);
  }
};

// Of all the player's matches. It stops counting at `most`.
inline std::int64_t count_matches_of(Reader& sql, const std::string& player, int most) {
  return sql
      .one(integer_in,
           "SELECT count(DISTINCT match) FROM"
           " (SELECT match FROM seats WHERE player = $1 LIMIT 2 * $2) AS some_seats",
           player, most)
      .value_or(0);
}

}  // namespace inarow::store
