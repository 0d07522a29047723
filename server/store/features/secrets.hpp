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

inline std::optional<Secret> find_secret(Reader& sql, const std::string& name) {
  return sql.one([](const Row& row) { return Secret{row.bytes32(0)}; },
                 "SELECT secret FROM secrets WHERE name = $1", name);
}

}  // namespace inarow::store
