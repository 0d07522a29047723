#pragma once

#include "server/store/sql.hpp"

// Secrets whose hash has been published, or may be.
namespace inarow::store {

// Keeps a secret under a name. A conflict if the name holds another.
struct PinSecret {
  std::string name;
  Secret secret;

  void perform(Writer& sql) const {
    sql.change_one(
        "INSERT INTO secrets VALUES ($1, $2)"
        " ON CONFLICT (name) DO UPDATE SET secret = $2 WHERE secrets.secret = $2",
        name, secret.bytes);
  }
};

// Removes it. A conflict if the name does not hold it.
struct SpendSecret {
  std::string name;
  Secret secret;

  void perform(Writer& sql) const {
    sql.change_one("DELETE FROM secrets WHERE name = $1 AND secret = $2", name, secret.bytes);
  }
};

inline Secret secret_in(const Row& row) { return {row.bytes32(0)}; }

inline std::optional<Secret> find_secret(Reader& sql, const std::string& name) {
  return sql.one(secret_in, "SELECT secret FROM secrets WHERE name = $1", name);
}

// That which the player's next match will use.
inline std::string secret_name_of(const std::string& player) { return "player:" + player; }
inline constexpr Lookup<Secret> secret_of{
    secret_in, "SELECT secret FROM secrets WHERE name = 'player:' || $1"};

}  // namespace inarow::store
