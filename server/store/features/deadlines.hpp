#pragma once

#include "server/store/log.hpp"

// When a match that has left memory must next be loaded, and the times that its clocks are excused.
namespace inarow::store {

// It holds until something is appended to the match.
struct Deadline {
  Instant at;       // Nothing falls due before then.
  Instant left_at;  // Nobody has followed it since then.

  bool operator==(const Deadline&) const = default;
};

// A conflict unless the match is at this epoch and its log ends at `seq`.
struct SetDeadline {
  std::string match;
  Epoch epoch{};
  Seq seq{};
  Deadline deadline;

  void perform(Writer& sql) const {
    sql.change_one(
        "UPDATE matches SET due_at = $4, left_at = $5, set_aside = false"
        " WHERE id = $1 AND epoch = $2 AND head_seq = $3",
        match, epoch, seq, deadline.at, deadline.left_at);
  }
};

// The unfinished matches that have none, or are set aside.
inline std::vector<std::string> matches_without_deadline(Reader& sql) {
  return sql.all(text_in,
                 "SELECT id FROM matches WHERE NOT finished AND (due_at IS NULL OR set_aside)"
                 " ORDER BY number DESC");
}

inline std::optional<Instant> first_deadline(Reader& sql) {
  return sql.one(instant_in,
                 "SELECT due_at FROM matches WHERE due_at IS NOT NULL AND NOT finished"
                 " AND NOT set_aside ORDER BY due_at LIMIT 1");
}

// A time when nobody could play.
struct Downtime {
  Instant until;
  Instant since;
  bool restart = false;

  auto operator<=>(const Downtime&) const = default;
};

struct AddDowntime {
  Downtime downtime;
  Instant forget_before;

  void perform(Writer& sql) const {
    sql.run("DELETE FROM downtimes WHERE until < $1", forget_before);
    sql.run("INSERT INTO downtimes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", downtime.until,
            downtime.since, downtime.restart);
  }
};

// Those that ended later.
inline std::vector<Downtime> downtimes_after(Reader& sql, Instant then) {
  const auto downtime_in = [](const Row& row) {
    return Downtime{row.instant(0), row.instant(1), row.as<bool>(2)};
  };
  return sql.all(downtime_in, "SELECT * FROM downtimes WHERE until > $1 ORDER BY until, since",
                 then);
}

}  // namespace inarow::store
