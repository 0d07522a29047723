#pragma once

#include "server/store/sql.hpp"

// Token buckets for wrong passwords.
namespace inarow::store {

// Takes `cost` from a bucket. A conflict if it would then be full later than `latest`.
struct CountGuess {
  Bytes32 bucket{};
  Instant at;
  Millis cost{};
  Instant latest;

  void perform(Writer& sql) const {
    sql.change_one(
        "INSERT INTO guesses VALUES ($1, $2 + $3) ON CONFLICT (bucket) DO UPDATE"
        " SET full_at = CASE WHEN guesses.full_at > $2 THEN guesses.full_at ELSE $2 END + $3"
        " WHERE guesses.full_at + $3 <= $4",
        bucket, at, cost.count(), latest);
  }
};

struct RefundGuess {
  Bytes32 bucket{};
  Millis cost{};

  void perform(Writer& sql) const {
    sql.run("UPDATE guesses SET full_at = full_at - $2 WHERE bucket = $1", bucket, cost.count());
  }
};

inline std::optional<Instant> guesses_full_at(Reader& sql, const Bytes32& bucket) {
  return sql.one(instant_in, "SELECT full_at FROM guesses WHERE bucket = $1", bucket);
}

}  // namespace inarow::store
