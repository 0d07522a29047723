#pragma once

#include <fmt/format.h>

#include "server/store/features/players.hpp"

// Deleting what is no longer needed, a little at a time.
namespace inarow::store {

// Matches

// Deletes the matches that ended before then: the oldest, and at most `most`. Their logs, which
// nothing reads any more, are left to TrimLogs. The sender of an untaken note stays, as
// does a game of a tournament that goes on.
struct ForgetMatches {
  Instant ended_before;
  int most = 0;

  void perform(Writer& sql) const {
    // The limit comes before the test, so that this never reads on through the recent ones.
    sql.run(
        "DELETE FROM matches WHERE number = ANY (ARRAY(SELECT match FROM"
        " (SELECT match, ended_at FROM deletable_results ORDER BY number LIMIT $1) AS oldest"
        " WHERE ended_at < $2))",
        most, ended_before);
  }
};

// Of the matches that ForgetMatches may delete.
inline std::optional<Instant> oldest_result(Reader& sql) {
  return sql.one(instant_in, "SELECT ended_at FROM deletable_results ORDER BY number LIMIT 1");
}

inline bool has_logs_to_trim(Reader& sql) {
  return sql.exists("SELECT match FROM forgotten_logs LIMIT 1");
}

// Idle guests: those who have never had a seat

// Does nothing unless they are one.
struct SeeGuest {
  std::string player;
  Instant at;

  void perform(Writer& sql) const {
    sql.run("UPDATE idle_guests SET seen_at = $2 WHERE player = $1 AND seen_at < $2", player, at);
  }
};

// Leaves nothing of them. A conflict unless they are one, and were last seen before then.
struct ForgetGuest {
  std::string player;
  Instant seen_before;

  void perform(Writer& sql) const {
    sql.change_one("DELETE FROM idle_guests WHERE player = $1 AND seen_at < $2", player,
                   seen_before);
    DeletePlayer{player}.perform(sql);
    sql.run("DELETE FROM players WHERE id = $1", player);
  }
};

// When they were last seen, if they are one.
inline std::optional<Instant> idle_since(Reader& sql, const std::string& player) {
  return sql.one(instant_in, "SELECT seen_at FROM idle_guests WHERE player = $1", player);
}

// Longest unseen first.
inline std::vector<std::string> idle_guests(Reader& sql, Instant seen_before, int limit) {
  return sql.all(
      text_in,
      "SELECT player FROM idle_guests WHERE seen_at < $1 ORDER BY seen_at, player LIMIT $2",
      seen_before, limit);
}

// Rows that expire

struct Expiring {
  std::string_view table;
  std::string_view key;
  std::string_view until;
};

inline constexpr std::array<Expiring, 7> expiring{{{"name_skeletons", "hash", "held_until"},
                                                   {"guesses", "bucket", "full_at"},
                                                   {"admin_acts", "key", "kept_until"},
                                                   {"evidence", "number", "kept_until"},
                                                   {"cases", "number", "kept_until"},
                                                   {"addresses", "player", "kept_until"},
                                                   {"banned_addresses", "player", "kept_until"}}};

// Deletes what has run out by then: at most `most` rows of each table.
struct ForgetExpired {
  Instant by;
  int most = 0;

  void perform(Writer& sql) const {
    // Each tests the time twice: PostgreSQL repeats only the outer test on a row that has changed.
    for (const auto& [table, key, until] : expiring) {
      sql.run(fmt::format("DELETE FROM {0} WHERE {2} <= $1 AND {1} IN"
                          " (SELECT {1} FROM {0} WHERE {2} <= $1 ORDER BY {2} LIMIT $2)",
                          table, key, until),
              by, most);
    }
  }
};

// Whether ForgetExpired would delete anything.
inline bool has_expired(Reader& sql, Instant by) {
  std::string any;
  for (const auto& [table, key, until] : expiring) {
    any += fmt::format("{}SELECT 1 FROM {} WHERE {} <= $1", any.empty() ? "" : " UNION ALL ", table,
                       until);
  }
  return sql.exists(any + " LIMIT 1", by);
}

}  // namespace inarow::store
