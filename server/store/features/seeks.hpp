#pragma once

#include "common/core/seat.hpp"
#include "server/store/sql.hpp"

// The store does not look inside a seek's `terms`.
namespace inarow::store {

// What became of a seek that was taken.
struct Pairing {
  std::string match;
  Seat seat = Seat::first;  // The poster's.
  std::string rival;
};

struct SeekRow {
  std::string id;
  std::string player;
  std::string fingerprint;  // A player has one open seek at most with each.
  std::string terms;
  Instant at;
  std::int64_t number = 0;  // Rises with each new seek.
  bool open = true;
  std::optional<Pairing> pairing;
};

// A conflict if the player has an open seek with its fingerprint. It also deletes a few of the
// seeks that closed before `forget_before`, so that they can't pile up.
struct AddSeek {
  SeekRow seek;
  Instant forget_before;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO seeks (id, player, fingerprint, terms, created_at)"
        " VALUES ($1, $2, $3, $4, $5)",
        seek.id, seek.player, seek.fingerprint, seek.terms, seek.at);
    sql.run(
        "DELETE FROM seeks WHERE id = ANY (ARRAY(SELECT id FROM seeks WHERE closed_at < $1"
        " ORDER BY closed_at, number LIMIT 4 FOR UPDATE SKIP LOCKED))",
        forget_before);
  }
  [[nodiscard]] std::size_t stored_size() const { return 4 * row_bytes + seek.terms.size(); }
};

// A conflict if the player has used the key.
struct AddSeekKey {
  std::string player;
  std::string key;
  std::string seek;

  void perform(Writer& sql) const {
    sql.run("INSERT INTO seek_keys VALUES ($1, $2, $3)", player, key, seek);
  }
  [[nodiscard]] std::size_t stored_size() const { return 3 * row_bytes; }
};

// A conflict unless the seek is open.
struct CloseSeek {
  std::string seek;
  Instant at;
  std::optional<Pairing> pairing;

  void perform(Writer& sql) const {
    // Not IS NULL, with which PostgreSQL may read the whole index of open seeks.
    sql.change_one("UPDATE seeks SET closed_at = $2 WHERE id = $1 AND coalesce(closed_at, -1) = -1",
                   seek, at);
    if (!pairing) return;
    sql.run("UPDATE seeks SET match = $2, seat = $3, rival = $4 WHERE id = $1", seek,
            pairing->match, pairing->seat, pairing->rival);
  }
};

struct CloseSeeksOf {
  std::string player;
  Instant at;

  void perform(Writer& sql) const {
    sql.run("UPDATE seeks SET closed_at = $2 WHERE player = $1 AND closed_at IS NULL", player, at);
  }
};

inline SeekRow seek_in(const Row& row) {
  SeekRow seek{row.text(1),    row.text(2),    row.text(3),   row.text(4),
               row.instant(5), row.integer(0), row.is_null(6)};
  if (!row.is_null(7)) seek.pairing = {row.text(7), row.as<Seat>(8), row.text(9)};
  return seek;
}

inline std::optional<SeekRow> find_seek(Reader& sql, const std::string& id) {
  return sql.one(seek_in, "SELECT * FROM seeks WHERE id = $1", id);
}

inline std::optional<SeekRow> find_seek_by_key(Reader& sql, const std::string& player,
                                               const std::string& key) {
  return sql.one(seek_in,
                 "SELECT * FROM seeks"
                 " WHERE id = (SELECT seek FROM seek_keys WHERE player = $1 AND key = $2)",
                 player, key);
}

// Oldest first.
inline constexpr Lookup<SeekRow> open_seeks_of{
    seek_in,
    "SELECT * FROM seeks INDEXED BY open_seeks WHERE player = $1 AND closed_at IS NULL"
    " ORDER BY number"};

// The last few.
inline constexpr Lookup<SeekRow> taken_seeks_of{
    seek_in,
    "SELECT * FROM seeks INDEXED BY taken_seeks WHERE player = $1"
    " AND match IS NOT NULL ORDER BY closed_at DESC, number DESC LIMIT 8"};

// The players with an open seek.
inline std::vector<std::string> seekers(Reader& sql) {
  return sql.all(text_in,
                 "SELECT DISTINCT player FROM seeks WHERE closed_at IS NULL ORDER BY player");
}

}  // namespace inarow::store
