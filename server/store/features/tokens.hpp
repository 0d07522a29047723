#pragma once

#include "server/store/features/players.hpp"

namespace inarow::store {

// A conflict unless this is still the account's password. Only the `keep` newest tokens stay.
struct AddToken {
  std::string player;
  std::string password_hash;
  Bytes32 token_hash{};
  int keep = 0;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "INSERT INTO tokens"
        " SELECT $3, $1, coalesce((SELECT max(number) FROM tokens WHERE player = $1), 0) + 1"
        " FROM accounts WHERE player = $1 AND password_hash = $2",
        player, password_hash, token_hash);
    sql.run(
        "DELETE FROM tokens WHERE player = $1 AND hash NOT IN"
        " (SELECT hash FROM tokens WHERE player = $1 ORDER BY number DESC LIMIT $2)",
        player, keep);
  }
};

struct RemoveToken {
  Bytes32 token_hash{};

  void perform(Writer& sql) const { sql.run("DELETE FROM tokens WHERE hash = $1", token_hash); }
};

struct RemoveTokens {
  std::string player;
  Bytes32 except{};

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.run("DELETE FROM tokens WHERE player = $1 AND hash != $2", player, except);
  }
};

inline std::optional<PlayerRow> find_bearer(Reader& sql, const Bytes32& token_hash) {
  return sql.one(player_row_in,
                 "SELECT * FROM people WHERE id = (SELECT player FROM tokens WHERE hash = $1)",
                 token_hash);
}

inline constexpr Lookup<Bytes32> tokens_of{
    [](const Row& row) { return row.bytes32(0); },
    "SELECT hash FROM tokens WHERE player = $1 ORDER BY number"};

}  // namespace inarow::store
