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

}  // namespace inarow::store::sqlite
