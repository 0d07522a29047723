#pragma once

#include "server/store/features/players.hpp"

// Deleting what is no longer needed, a little at a time.
namespace inarow::store {

// Matches

// Deletes the matches that ended before then: the oldest, and at most `most`. Their logs, which
// nothing reads any more, are left to TrimLogs. The sender of an untaken note stays.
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

// Deletes what has run out by then: at most `most` each of held names, guesses and admin acts.
struct ForgetExpired {
  Instant by;
  int most = 0;

  void perform(Writer& sql) const {
    // Each tests the time twice: PostgreSQL repeats only the outer test on a row that has changed.
    for (const char* statement :
         {"DELETE FROM name_skeletons WHERE held_until <= $1 AND hash IN (SELECT hash"
          " FROM name_skeletons WHERE held_until <= $1 ORDER BY held_until LIMIT $2)",
          "DELETE FROM guesses WHERE full_at <= $1 AND bucket IN"
          " (SELECT bucket FROM guesses WHERE full_at <= $1 ORDER BY full_at LIMIT $2)",
          "DELETE FROM admin_acts WHERE kept_until <= $1 AND key IN"
          " (SELECT key FROM admin_acts WHERE kept_until <= $1 ORDER BY kept_until LIMIT $2)"}) {
      sql.run(statement, by, most);
    }
  }
};

// Whether ForgetExpired would delete anything.
inline bool has_expired(Reader& sql, Instant by) {
  return sql.exists(
      "SELECT held_until FROM name_skeletons WHERE held_until <= $1"
      " UNION ALL SELECT full_at FROM guesses WHERE full_at <= $1"
      " UNION ALL SELECT kept_until FROM admin_acts WHERE kept_until <= $1 LIMIT 1",
      by);
}

}  // namespace inarow::store
