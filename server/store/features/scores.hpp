#pragma once

#include "server/store/features/ratings.hpp"

// Match-3's best scores, by level and by day.
namespace inarow::store {

struct Best {
  std::string level;
  std::int64_t score = 0;
  int stars = 0;

  bool operator==(const Best&) const = default;
};

// A player's own line of a leaderboard.
struct Placing {
  std::int64_t score = 0;
  std::optional<std::int64_t> rank;  // Only for an account that is not banned.
};

struct FirstDaily {
  std::string match;
  bool unfinished = false;
};

// Raises a player's best score and most stars on a level, each on its own.
struct SaveBest {
  std::string player;
  Best best;
  Instant at;
  bool hinted = false;  // Then the score is for no leaderboard.

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.run(std::string("INSERT INTO bests AS b VALUES ($1, $2, $3, $4, $5, ") + is_ranked_sql +
                ", $6) ON CONFLICT (player, level) DO UPDATE"
                " SET at = CASE WHEN $3 > b.score THEN $5 ELSE b.at END,"
                " score = CASE WHEN $3 > b.score THEN $3 ELSE b.score END,"
                " stars = CASE WHEN $4 > b.stars THEN $4 ELSE b.stars END,"
                " hinted_score = CASE WHEN $6 > b.hinted_score THEN $6 ELSE b.hinted_score END",
            player, best.level, hinted ? 0 : best.score, best.stars, at, hinted ? best.score : 0);
  }
};

// Makes this match the player's first of the day. A conflict if they have one.
struct TryDaily {
  Day day;
  std::string player;
  std::string match;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.run(
        std::string("INSERT INTO dailies VALUES ($1, $2, $3, NULL, NULL, ") + is_ranked_sql + ")",
        player, Instant{day}, match);
  }
};

// Does nothing unless this is that match.
struct SaveDaily {
  TryDaily attempt;
  std::int64_t score = 0;
  Instant at;

  void perform(Writer& sql) const {
    sql.run("UPDATE dailies SET score = $4, at = $5 WHERE player = $1 AND day = $2 AND match = $3",
            attempt.player, Instant{attempt.day}, attempt.match, score, at);
  }
};

inline std::vector<Best> bests_of(Reader& sql, const std::string& player) {
  const auto best_in = [](const Row& row) {
    return Best{row.text(0), std::max(row.integer(1), row.integer(2)), row.as<int>(3)};
  };
  return sql.all(
      best_in,
      "SELECT level, score, hinted_score, stars FROM bests WHERE player = $1 ORDER BY level",
      player);
}

inline std::optional<FirstDaily> first_daily_of(Reader& sql, const std::string& player, Day day) {
  const auto daily_in = [](const Row& row) { return FirstDaily{row.text(0), row.as<bool>(1)}; };
  return sql.one(daily_in,
                 "SELECT match, EXISTS (SELECT 1 FROM matches WHERE id = match AND NOT finished"
                 " AND NOT set_aside) FROM dailies WHERE player = $1 AND day = $2",
                 player, Instant{day});
}

// Two parts, as SQLite would bound a count of those who are ahead by `scored` alone.
struct Leaderboard {
  std::string rows;  // With the level or the day as $1.
  std::string scored;
};
inline Leaderboard level_board() { return {"bests WHERE level = $1", " AND score > 0"}; }
inline Leaderboard daily_board() { return {"dailies WHERE day = $1", " AND score IS NOT NULL"}; }

std::vector<Leader> leaders_of(Reader& sql, const Leaderboard& board, const auto& key, int limit) {
  const auto leader_in = [](const Row& row) { return Leader{player_in(row), {}, row.integer(4)}; };
  return sql.all(leader_in,
                 "SELECT id, name, account, deleted, score FROM (SELECT * FROM " + board.rows +
                     board.scored +
                     " AND ranked ORDER BY score DESC, at, player LIMIT $2) AS best"
                     " JOIN people ON id = player ORDER BY score DESC, at, player",
                 key, limit);
}

// It counts those who are ahead.
std::optional<Placing> placing_on(Reader& sql, const Leaderboard& board, const auto& key,
                                  const std::string& player) {
  const auto placing_in = [](const Row& row) {
    return Placing{row.integer(0), row.is_null(1) ? std::nullopt : std::optional(row.integer(1))};
  };
  return sql.one(placing_in,
                 "SELECT score, CASE WHEN ranked THEN (SELECT count(*) FROM " + board.rows +
                     " AND ranked AND score >= own.score"
                     " AND (score > own.score OR (at, player) <= (own.at, own.player))) END"
                     " FROM (SELECT * FROM " +
                     board.rows + board.scored + " AND player = $2) AS own",
                 key, player);
}

// Best first.
inline std::vector<Leader> level_leaders(Reader& sql, const std::string& level, int limit) {
  return leaders_of(sql, level_board(), level, limit);
}
inline std::vector<Leader> daily_leaders(Reader& sql, Day day, int limit) {
  return leaders_of(sql, daily_board(), Instant{day}, limit);
}

inline std::optional<Placing> level_placing(Reader& sql, const std::string& player,
                                            const std::string& level) {
  return placing_on(sql, level_board(), level, player);
}
inline std::optional<Placing> daily_placing(Reader& sql, const std::string& player, Day day) {
  return placing_on(sql, daily_board(), Instant{day}, player);
}

}  // namespace inarow::store
