#pragma once

#include "server/store/features/history.hpp"

namespace inarow::store {

// What is remembered of an admin act that had a key.
struct AdminAct {
  Bytes32 request{};
  std::string outcome;
};

// A conflict if the key is taken.
struct AddAdminAct {
  Bytes32 key{};
  AdminAct act;
  Instant keep_until;

  void perform(Writer& sql) const {
    sql.run("INSERT INTO admin_acts VALUES ($1, $2, $3, $4)", key, act.request, act.outcome,
            keep_until);
  }
};

inline std::optional<AdminAct> find_admin_act(Reader& sql, const Bytes32& key) {
  const auto act_in = [](const Row& row) { return AdminAct{row.bytes32(0), row.text(1)}; };
  return sql.one(act_in, "SELECT request, outcome FROM admin_acts WHERE key = $1", key);
}

// The store does not look inside a `body`.
struct AuditRow {
  Instant at;
  std::string moderator;  // Empty for the admin token.
  std::string player;     // Empty if the act was on none.
  std::string body;
  std::int64_t number = 0;
};

struct AddAudit {
  AuditRow row;

  void perform(Writer& sql) const {
    sql.run("INSERT INTO audit (at, moderator, player, body) VALUES ($1, $2, $3, $4)", row.at,
            row.moderator, row.player, row.body);
  }
};

// Newest first. Everybody's, if `player` is empty.
inline std::vector<AuditRow> audit_of(Reader& sql, const std::string& player, Page page) {
  const auto audit_in = [](const Row& row) {
    return AuditRow{row.instant(0), row.text(1), row.text(2), row.text(3), row.integer(4)};
  };
  return sql.all(audit_in,
                 std::string("SELECT at, moderator, player, body, number FROM audit WHERE ") +
                     (player.empty() ? "" : "player = $3 AND ") +
                     "number < $1 ORDER BY number DESC LIMIT $2",
                 page.before, page.limit, player);
}

struct SeatedPlayer {
  std::string match;
  std::string player;
};

// Banned players with a seat in an unfinished match.
inline std::vector<SeatedPlayer> seated_banned_players(Reader& sql, int limit) {
  const auto sitter_in = [](const Row& row) { return SeatedPlayer{row.text(0), row.text(1)}; };
  return sql.all(sitter_in,
                 "SELECT DISTINCT matches.id, players.id FROM players CROSS JOIN seats"
                 " CROSS JOIN matches WHERE banned AND player = players.id AND number = match"
                 " AND seats.finished = false AND NOT set_aside ORDER BY 2, 1 LIMIT $1",
                 limit);
}

}  // namespace inarow::store
