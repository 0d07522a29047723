#pragma once

#include "server/store/features/history.hpp"
#include "server/store/features/players.hpp"

// What a moderator has to judge. The store does not look inside the `body` of evidence.
namespace inarow::store {

struct CaseRow {
  std::string id;
  std::string player;
  std::string kind;
  bool flagged =
      false;  // By the review: it keeps the player off the leaderboards while it is open.
  Instant opened_at;
  std::optional<Instant> closed_at;
  std::int64_t number = 0;  // Rises with each new case.
  int pieces = 0;           // Of evidence.
  std::string name;         // The player's, in the newest of them.
};

struct EvidenceRow {
  std::string body;
  std::int64_t number = 0;
};

// Has the player's games reviewed before any that is not reported.
inline constexpr int reported_priority = 100'000;

// A conflict if the player has an open case of that kind.
struct OpenCase {
  CaseRow row;

  void perform(Writer& sql) const {
    lock_player(sql, row.player);
    sql.run(
        "INSERT INTO cases (id, player, kind, flagged, opened_at, kept_until)"
        " VALUES ($1, $2, $3, $4, $5, $5)",
        row.id, row.player, row.kind, row.flagged, row.opened_at);
    sql.run("DELETE FROM idle_guests WHERE player = $1", row.player);
    sql.run("UPDATE rated_games SET priority = $2 WHERE player = $1 AND review IS NULL", row.player,
            reported_priority);
    update_ranked(sql, row.player);
  }
};

// The case is kept for as long as its newest evidence. A conflict unless it is open. Evidence whose
// `hash` the case has already is not added.
struct AddEvidence {
  std::string case_id;
  Bytes32 hash{};
  std::string name;
  std::string body;
  Instant keep_until;

  void perform(Writer& sql) const {
    sql.change_one("UPDATE cases SET kept_until = $2 WHERE id = $1 AND closed_at IS NULL", case_id,
                   keep_until);
    sql.run(
        "INSERT INTO evidence (case_id, hash, name, body, kept_until) VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT (case_id, hash) DO UPDATE SET kept_until = $5",
        case_id, hash, name, body, keep_until);
  }
  [[nodiscard]] std::size_t stored_size() const { return 8 * row_bytes + body.size(); }
};

// Keeps it no longer than until then. A conflict unless it is open.
struct CloseCase {
  std::string id;
  std::string player;
  Instant at;
  Instant keep_until;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "UPDATE cases SET closed_at = $2, kept_until = CASE WHEN kept_until < $3"
        " THEN kept_until ELSE $3 END WHERE id = $1 AND closed_at IS NULL",
        id, at, keep_until);
    update_ranked(sql, player);
  }
};

inline std::vector<CaseRow> cases_where(Reader& sql, const std::string& rest,
                                        const auto&... values) {
  const auto case_in = [](const Row& row) {
    return CaseRow{row.text(0),    row.text(1),
                   row.text(2),    row.as<bool>(3),
                   row.instant(4), row.is_null(5) ? std::nullopt : std::optional(row.instant(5)),
                   row.integer(6), row.as<int>(7),
                   row.text(8)};
  };
  return sql.all(case_in,
                 "SELECT id, player, kind, flagged, opened_at, closed_at, number,"
                 " (SELECT count(*) FROM evidence WHERE case_id = id), coalesce((SELECT name"
                 " FROM evidence WHERE case_id = id ORDER BY number DESC LIMIT 1), '')"
                 " FROM cases WHERE " +
                     rest,
                 values...);
}

inline std::optional<CaseRow> find_case(Reader& sql, const std::string& id) {
  const auto found = cases_where(sql, "id = $1", id);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

// The newest, open or not.
inline std::optional<CaseRow> last_case_of(Reader& sql, const std::string& player,
                                           const std::string& kind) {
  const auto found =
      cases_where(sql, "player = $1 AND kind = $2 ORDER BY number DESC LIMIT 1", player, kind);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

// Newest first, as are those below.
inline std::vector<CaseRow> cases_of(Reader& sql, const std::string& player, int limit) {
  return cases_where(sql, "player = $1 ORDER BY number DESC LIMIT $2", player, limit);
}

// All but those of one player.
inline std::vector<CaseRow> list_cases(Reader& sql, bool closed, const std::string& but_of,
                                       Page page) {
  return cases_where(sql,
                     std::string(closed ? "closed_at IS NOT NULL" : "closed_at IS NULL") +
                         " AND player != $1 AND number < $2 ORDER BY number DESC LIMIT $3",
                     but_of, page.before, page.limit);
}

inline std::vector<EvidenceRow> evidence_of(Reader& sql, const std::string& case_id, Page page) {
  const auto evidence_in = [](const Row& row) { return EvidenceRow{row.text(0), row.integer(1)}; };
  return sql.all(evidence_in,
                 "SELECT body, number FROM evidence WHERE case_id = $1 AND number < $2"
                 " ORDER BY number DESC LIMIT $3",
                 case_id, page.before, page.limit);
}

}  // namespace inarow::store
