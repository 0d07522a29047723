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
  std::string addressee;              // Of a challenge.
  std::optional<Instant> expires_at;  // Of one that outlasts its poster's visit.
  std::string reason;  // Why it was closed for its poster, until they have seen that.
};

// A conflict if the player has an open seek with its fingerprint. It also deletes a few of the
// seeks that closed before `forget_before`, so that they can't pile up. One with a reason stays
// until its poster has been back.
struct AddSeek {
  SeekRow seek;
  Instant forget_before;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO seeks (id, player, fingerprint, terms, created_at, addressee, expires_at)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7)",
        seek.id, seek.player, seek.fingerprint, seek.terms, seek.at, seek.addressee,
        seek.expires_at.value_or(Instant{}));
    sql.run(
        "UPDATE seeks SET reason = '' WHERE player = $1 AND reason != ''"
        " AND (expires_at = 0 OR closed_at < $2)",
        seek.player, forget_before);
    sql.run(
        "DELETE FROM seeks WHERE id = ANY (ARRAY(SELECT id FROM seeks WHERE closed_at < $1"
        " AND reason = '' ORDER BY closed_at, number LIMIT 4 FOR UPDATE SKIP LOCKED))",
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
  std::string reason;

  void perform(Writer& sql) const {
    // Not IS NULL, with which PostgreSQL may read the whole index of open seeks.
    const std::string if_open = " WHERE id = $1 AND coalesce(closed_at, -1) = -1";
    if (!pairing) {
      return sql.change_one("UPDATE seeks SET closed_at = $2, reason = $3" + if_open, seek, at,
                            reason);
    }
    sql.change_one("UPDATE seeks SET closed_at = $2, match = $3, seat = $4, rival = $5" + if_open,
                   seek, at, pairing->match, pairing->seat, pairing->rival);
  }
};

struct CloseSeeksOf {
  std::string player;
  Instant at;
  std::string reason;
  bool spares_lasting = false;

  void perform(Writer& sql) const {
    sql.run(
        "UPDATE seeks SET closed_at = $2, reason = $3"
        " WHERE player = $1 AND closed_at IS NULL AND (expires_at = 0 OR NOT $4)",
        player, at, reason, spares_lasting);
  }
};

inline SeekRow seek_in(const Row& row) {
  SeekRow seek{row.text(1),    row.text(2),    row.text(3),   row.text(4),
               row.instant(5), row.integer(0), row.is_null(6)};
  if (!row.is_null(7)) seek.pairing = {row.text(7), row.as<Seat>(8), row.text(9)};
  seek.addressee = row.text(10);
  if (row.integer(11) != 0) seek.expires_at = row.instant(11);
  seek.reason = row.text(12);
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

// The last few that have a reason.
inline constexpr Lookup<SeekRow> unseen_seeks_of{
    seek_in,
    "SELECT * FROM seeks INDEXED BY unseen_seeks WHERE player = $1 AND reason != ''"
    " ORDER BY number DESC LIMIT 10"};

// The newest of the open ones, unless either player has blocked the other.
inline constexpr Lookup<SeekRow> challenges_to{
    seek_in,
    "SELECT * FROM seeks INDEXED BY challenges WHERE addressee = $1 AND addressee != ''"
    " AND closed_at IS NULL AND NOT EXISTS (SELECT 1 FROM relations"
    " WHERE relations.player = $1 AND other = seeks.player AND blocked) AND NOT EXISTS"
    " (SELECT 1 FROM relations WHERE relations.player = seeks.player AND other = $1 AND blocked)"
    " ORDER BY number DESC LIMIT 20"};

inline std::vector<SeekRow> expired_seeks(Reader& sql, Instant by, int limit) {
  return sql.all(seek_in,
                 "SELECT * FROM seeks INDEXED BY lasting_seeks WHERE closed_at IS NULL"
                 " AND expires_at != 0 AND expires_at <= $1 ORDER BY expires_at, number LIMIT $2",
                 by, limit);
}

// The players with an open seek.
inline std::vector<std::string> seekers(Reader& sql) {
  return sql.all(text_in,
                 "SELECT DISTINCT player FROM seeks WHERE closed_at IS NULL ORDER BY player");
}

}  // namespace inarow::store
