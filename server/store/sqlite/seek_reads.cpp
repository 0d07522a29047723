#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store::sqlite {

std::optional<SeekRow> SqliteReader::find_seek(const std::string& id) {
  return db_.query("SELECT * FROM seeks WHERE id = ?", id).first(seek_in);
}

std::optional<SeekRow> SqliteReader::find_seek_by_key(const std::string& player,
                                                      const std::string& key) {
  return db_
      .query(
          "SELECT * FROM seeks WHERE id = (SELECT seek FROM seek_keys WHERE player = ? AND key = "
          "?)",
          player, key)
      .first(seek_in);
}

std::vector<SeekRow> SqliteReader::open_seeks_of(const std::string& player) {
  return db_
      .query(
          "SELECT * FROM seeks INDEXED BY open_seeks WHERE player = ? AND closed_at IS NULL"
          " ORDER BY number",
          player)
      .all(seek_in);
}

std::vector<SeekRow> SqliteReader::taken_seeks_of(const std::string& player, int limit) {
  return db_
      .query(
          "SELECT * FROM seeks INDEXED BY taken_seeks WHERE player = ? AND match IS NOT NULL"
          " ORDER BY closed_at DESC, number DESC LIMIT ?",
          player, limit)
      .all(seek_in);
}

std::vector<std::string> SqliteReader::seekers() {
  return db_.query("SELECT DISTINCT player FROM seeks WHERE closed_at IS NULL").all(text_in);
}

}  // namespace inarow::store::sqlite
