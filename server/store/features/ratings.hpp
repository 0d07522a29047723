#pragma once

#include <cmath>

#include "common/rating/glicko.hpp"
#include "server/store/features/players.hpp"

namespace inarow::store {

struct RatingRow {
  std::string pool;
  rating::Rating rating;
  int wins = 0;
  int losses = 0;
  int draws = 0;
  Instant at;  // Of the last game.

  [[nodiscard]] int games() const { return wins + losses + draws; }
  bool operator==(const RatingRow&) const = default;
};

struct RatingPoint {
  Instant at;
  int value = 0;
};

// A line of a leaderboard, which shows only accounts that are not banned or flagged.
struct Leader {
  Player player;
  RatingRow rating;
  std::int64_t score = 0;
};

// A conflict unless the player has an account, and had one game fewer in this pool.
struct SaveRating {
  std::string player;
  RatingRow rating;
  std::optional<double> value_before;  // Also a conflict if a correction has changed that.

  void perform(Writer& sql) const {
    const auto& [pool, glicko, wins, losses, draws, at] = rating;
    lock_player(sql, player);
    sql.change_one(
        std::string("INSERT INTO ratings SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, ") +
            is_ranked_sql +
            " FROM people WHERE id = $1 AND account AND $6 + $7 + $8 - 1 ="
            " coalesce((SELECT wins + losses + draws FROM ratings WHERE player = $1 AND pool = "
            "$2), 0)"
            " ON CONFLICT (player, pool) DO UPDATE SET value = $3, deviation = $4, volatility = $5,"
            " wins = $6, losses = $7, draws = $8, at = $9, provisional = $10"
            " WHERE NOT $11 OR ratings.value = $12",
        player, pool, glicko.value, glicko.deviation, glicko.volatility, wins, losses, draws, at,
        glicko.provisional(), value_before.has_value(), value_before.value_or(0));
    sql.run("INSERT INTO rating_points VALUES ($1, $2, $3, $4, $5)", player, pool, rating.games(),
            at, std::lround(glicko.value));
  }
};

// From the columns of `ratings`, which begin at `first`.
inline RatingRow rating_at(const Row& row, int first) {
  return {row.text(first + 1),    {row.real(first + 2), row.real(first + 3), row.real(first + 4)},
          row.as<int>(first + 5), row.as<int>(first + 6),
          row.as<int>(first + 7), row.instant(first + 8)};
}

inline constexpr Lookup<RatingRow> ratings_of{
    [](const Row& row) { return rating_at(row, 0); },
    "SELECT * FROM ratings WHERE player = $1 ORDER BY pool"};

// The last `limit`, oldest first.
inline std::vector<RatingPoint> chart_of(Reader& sql, const std::string& player,
                                         const std::string& pool, int limit) {
  const auto point_in = [](const Row& row) { return RatingPoint{row.instant(0), row.as<int>(1)}; };
  return sql.all(point_in,
                 "SELECT at, value FROM (SELECT * FROM rating_points WHERE player = $1"
                 " AND pool = $2 ORDER BY games DESC LIMIT $3) AS latest ORDER BY games",
                 player, pool, limit);
}

// The ratings of the pool $1 that are not provisional at the time $2, as rating::rested() has it.
// $3 and $4 are rating::scale and rating::provisional_deviation.
inline std::string still_ranked_sql() {
  return " WHERE pool = $1 AND ranked AND provisional = false AND deviation * deviation +"
         " ($2 - at) / 86400000 * ($3 * volatility) * ($3 * volatility) <= $4 * $4";
}

// Best first.
inline std::vector<Leader> rating_leaders(Reader& sql, const std::string& pool, Instant now,
                                          int limit) {
  const auto leader_in = [](const Row& row) { return Leader{player_in(row), rating_at(row, 4)}; };
  return sql.all(leader_in,
                 "SELECT id, name, account, deleted, best.* FROM (SELECT * FROM ratings" +
                     still_ranked_sql() +
                     " ORDER BY value DESC, player LIMIT $5) AS best"
                     " JOIN people ON id = player ORDER BY value DESC, player",
                 pool, now, rating::scale, rating::provisional_deviation, limit);
}

// It counts those who are ahead.
inline std::optional<std::int64_t> rating_rank(Reader& sql, const std::string& player,
                                               const std::string& pool, Instant now) {
  return sql.one(integer_in,
                 "SELECT (SELECT count(*) FROM ratings" + still_ranked_sql() +
                     " AND value >= own.value AND (value > own.value OR player <= own.player))"
                     " FROM ratings AS own" +
                     still_ranked_sql() + " AND player = $5",
                 pool, now, rating::scale, rating::provisional_deviation, player);
}

}  // namespace inarow::store
