#pragma once

#include "server/store/features/players.hpp"

// Those whom a tournament or a study names, and what else those kinds of topic store. The store
// does not look inside a `summary`.
namespace inarow::store {

// Adds them, or changes whether their own topic shows it.
struct SetMember {
  std::string topic;
  std::string player;
  Instant at;
  bool owner = false;
  bool shown = true;
  std::string summary;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO members VALUES ($1, $2, $3, $4, $5, $6)"
        " ON CONFLICT (topic, player) DO UPDATE SET shown = $5, summary = $6",
        topic, player, at, owner, shown, summary);
  }
  [[nodiscard]] std::size_t stored_size() const { return 2 * row_bytes + summary.size(); }
};

struct MemberRow {
  std::string topic;
  bool owner = false;
  bool finished = false;
  std::string summary;
};

// The newest that are shown.
inline constexpr Lookup<MemberRow> tournaments_of{
    [](const Row& row) {
      return MemberRow{row.text(0), row.as<bool>(1), row.as<bool>(2), row.text(3)};
    },
    "SELECT topic, owner, coalesce((SELECT finished FROM matches WHERE id = topic), true), summary "
    "FROM members"
    " WHERE player = $1 AND shown AND topic LIKE 't-%' ORDER BY at DESC, topic LIMIT 50"};

inline constexpr Lookup<MemberRow> studies_of{
    tournaments_of.read,
    "SELECT topic, owner, true, summary FROM members WHERE player = $1 AND shown"
    " AND topic LIKE 's-%' ORDER BY topic"};

// From now on it needs no timer and no owner, and as it has no result, retention leaves it.
struct KeepTopic {
  std::string topic;

  void perform(Writer& sql) const {
    sql.run("UPDATE matches SET finished = true WHERE id = $1", topic);
  }
};

// Its log is left to TrimLogs.
struct DeleteTopic {
  std::string topic;

  void perform(Writer& sql) const { sql.run("DELETE FROM matches WHERE id = $1", topic); }
};

// Whether the player owns each unfinished one that their own topic shows.
inline constexpr Lookup<bool> open_memberships_of{
    [](const Row& row) { return row.as<bool>(0); },
    "SELECT owner FROM members WHERE player = $1 AND shown"
    " AND NOT (SELECT finished FROM matches WHERE id = topic) ORDER BY topic"};

// The owner first.
inline constexpr Lookup<Player> members_of{
    player_in,
    "SELECT people.* FROM members CROSS JOIN people WHERE topic = $1 AND id = player"
    " ORDER BY owner DESC, player"};

// Retention keeps the match while its parent is unfinished. An embargoed one has no record.
struct SetParent {
  std::string match;
  std::string parent;
  bool embargoed = false;

  void perform(Writer& sql) const {
    sql.run("UPDATE matches SET parent = $2, embargoed = $3 WHERE id = $1", match, parent,
            embargoed);
  }
};

}  // namespace inarow::store
