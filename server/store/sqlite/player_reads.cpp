#include <algorithm>

#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store::sqlite {

std::optional<PlayerRow> SqliteReader::find_player(const std::string& id) {
  return db_.query("SELECT * FROM people WHERE id = ?", id).first(player_row_in);
}

std::optional<PlayerRow> SqliteReader::find_bearer(const Bytes32& token_hash) {
  return db_
      .query("SELECT * FROM people WHERE id = (SELECT player FROM tokens WHERE hash = ?)",
             token_hash)
      .first(player_row_in);
}

std::optional<PlayerRow> SqliteReader::find_account(const std::string& name_key) {
  return db_
      .query("SELECT * FROM people WHERE id = (SELECT player FROM accounts WHERE name_key = ?)",
             name_key)
      .first(player_row_in);
}

std::vector<Bytes32> SqliteReader::tokens_of(const std::string& player) {
  return db_.query("SELECT hash FROM tokens WHERE player = ?", player).all([](const Query& row) {
    return row.bytes32(0);
  });
}

std::vector<Player> SqliteReader::muted_by(const std::string& player) {
  return db_
      .query("SELECT people.* FROM mutes CROSS JOIN people ON id = author WHERE reader = ?", player)
      .all(player_in);
}

std::vector<RatingRow> SqliteReader::ratings_of(const std::string& player) {
  return db_.query("SELECT * FROM ratings WHERE player = ?", player).all([](const Query& row) {
    return rating_at(row, 0);
  });
}

std::vector<RatingPoint> SqliteReader::chart_of(const std::string& player, const std::string& pool,
                                                int limit) {
  auto points = db_.query(
                       "SELECT at, value FROM rating_points WHERE player = ? AND pool = ?"
                       " ORDER BY games DESC LIMIT ?",
                       player, pool, limit)
                    .all([](const Query& row) {
                      return RatingPoint{row.instant(0), row.small(1)};
                    });
  std::ranges::reverse(points);
  return points;
}

std::vector<Best> SqliteReader::bests_of(const std::string& player) {
  return db_.query("SELECT level, score, stars FROM bests WHERE player = ?", player)
      .all([](const Query& row) {
        return Best{row.text(0), row.integer(1), row.small(2)};
      });
}

std::optional<std::int64_t> SqliteReader::daily_of(const std::string& player, Day day) {
  return db_
      .query("SELECT score FROM dailies WHERE player = ? AND day = ? AND score IS NOT NULL", player,
             Instant{day})
      .first([](const Query& row) { return row.integer(0); });
}

// INDEXED BY makes it an error, not a slow query, if a change ever keeps SQLite from the index.

std::vector<Leader> SqliteReader::rating_leaders(const std::string& pool, int limit) {
  return db_
      .query(
          "SELECT id, name, account, deleted, ratings.* FROM ratings INDEXED BY rating_leaders"
          " CROSS JOIN people ON id = player WHERE pool = ? AND ranked"
          " ORDER BY provisional, value DESC LIMIT ?",
          pool, limit)
      .all([](const Query& row) {
        return Leader{player_in(row), rating_at(row, 4)};
      });
}

std::vector<Leader> SqliteReader::level_leaders(const std::string& level, int limit) {
  return db_
      .query(
          "SELECT id, name, account, deleted, score FROM bests INDEXED BY level_leaders"
          " CROSS JOIN people ON id = player WHERE level = ? AND ranked"
          " ORDER BY score DESC, at LIMIT ?",
          level, limit)
      .all(scorer_in);
}

std::vector<Leader> SqliteReader::daily_leaders(Day day, int limit) {
  return db_
      .query(
          "SELECT id, name, account, deleted, score FROM dailies INDEXED BY daily_leaders"
          " CROSS JOIN people ON id = player WHERE day = ? AND ranked AND score IS NOT NULL"
          " ORDER BY score DESC, at LIMIT ?",
          Instant{day}, limit)
      .all(scorer_in);
}

}  // namespace inarow::store::sqlite
