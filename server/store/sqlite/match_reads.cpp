#include <algorithm>

#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store::sqlite {
namespace {

const char* listing_sql(bool of_player, bool finished) {
  if (of_player) {
    return "SELECT number, id, game, head_seq, created_at FROM seats CROSS JOIN matches"
           " ON number = match WHERE player = ?3 AND seats.finished = ?4 AND match < ?1"
           " GROUP BY match ORDER BY match DESC LIMIT ?2";
  }
  if (finished) {
    return "SELECT number, id, game, head_seq, created_at FROM matches"
           " WHERE finished AND number < ? ORDER BY number DESC LIMIT ?";
  }
  return "SELECT number, id, game, head_seq, created_at FROM matches INDEXED BY unfinished_matches"
         " WHERE NOT finished AND number < ? ORDER BY number DESC LIMIT ?";
}

}  // namespace

Seating SqliteReader::seating_of(std::int64_t match) {
  Query row = db_.query(
      "SELECT id, name, account, deleted, seat FROM seats CROSS JOIN people ON id = player"
      " WHERE match = ?",
      match);
  Seating seating;
  while (row.step()) seating[static_cast<Seat>(row.integer(4))] = player_in(row);
  return seating;
}

// A link that is damaged ends the walk, and the caller finds the log too short.
std::vector<EntryRow> SqliteReader::entries_of(std::int64_t match, std::int64_t last) {
  std::vector<EntryRow> entries;
  for (std::int64_t number = last; number != 0;) {
    Query row = db_.query(
        "SELECT body, player, key, previous FROM entries"
        " WHERE number = ? AND match = ? AND previous < number",
        number, match);
    if (!row.step()) break;
    entries.push_back({row.text(0), row.text(1), row.text(2)});
    number = row.integer(3);
  }
  std::ranges::reverse(entries);
  return entries;
}

std::optional<MatchRows> SqliteReader::find_match(const std::string& id) {
  Query head = db_.query(
      "SELECT number, format, epoch, head_seq, last_entry, due_at, left_at FROM matches WHERE id = "
      "?",
      id);
  if (!head.step()) return std::nullopt;
  // While `head` is open, every statement reads the same snapshot.
  const std::int64_t number = head.integer(0);
  MatchRows match{head.small(1), static_cast<Epoch>(head.integer(2)),
                  static_cast<Seq>(head.integer(3)), seating_of(number)};
  match.deadline = deadline_at(head, 5);
  match.entries = entries_of(number, head.integer(4));
  match.chat = db_.query(
                      "SELECT id, name, account, deleted, channel, line, text, at, key FROM chat"
                      " CROSS JOIN people ON id = player WHERE match = ? ORDER BY number",
                      number)
                   .all(chat_in);
  return match;
}

std::optional<Creation> SqliteReader::find_creation(const std::string& player,
                                                    const std::string& key) {
  return db_
      .query(
          "SELECT id, seat, fingerprint FROM creation_keys JOIN matches ON number = match"
          " WHERE player = ? AND key = ?",
          player, key)
      .first([](const Query& row) {
        return Creation{row.text(0), static_cast<Seat>(row.integer(1)), row.text(2)};
      });
}

std::vector<std::string> SqliteReader::open_matches_of(const std::string& player) {
  return db_
      .query(
          "SELECT id FROM seats JOIN matches ON number = match"
          " WHERE player = ? AND seats.finished = 0 AND NOT set_aside"
          " GROUP BY match ORDER BY match DESC",
          player)
      .all(text_in);
}

std::vector<std::string> SqliteReader::unfinished_matches() {
  return db_.query("SELECT id FROM matches WHERE NOT finished").all(text_in);
}

std::vector<std::string> SqliteReader::matches_due(Node /*node*/, Instant by, int limit) {
  return db_
      .query(
          "SELECT id FROM matches INDEXED BY deadlines WHERE due_at <= ? AND NOT finished"
          " AND NOT set_aside ORDER BY due_at, number LIMIT ?",
          by, limit)
      .all(text_in);
}

std::vector<MatchListing> SqliteReader::list_matches(const std::string& player, bool finished,
                                                     Page page) {
  const char* sql = listing_sql(!player.empty(), finished);
  Query rows = player.empty() ? db_.query(sql, page.before, page.limit)
                              : db_.query(sql, page.before, page.limit, player, finished);
  return rows.all([this](const Query& row) {
    return MatchListing{row.integer(0), row.text(1),
                        row.text(2),    static_cast<Seq>(row.integer(3)),
                        row.instant(4), seating_of(row.integer(0))};
  });
}

std::vector<ResultRow> SqliteReader::history_of(const std::string& player, Shown shown, Page page) {
  constexpr const char* of_all =
      "SELECT result, id, ended_at, summary, match FROM history"
      " CROSS JOIN results ON results.number = result CROSS JOIN matches ON matches.number = match"
      " WHERE player = ? AND result < ? ORDER BY result DESC LIMIT ?";
  constexpr const char* of_public =
      "SELECT result, id, ended_at, summary, match FROM history INDEXED BY public_history"
      " CROSS JOIN results ON results.number = result CROSS JOIN matches ON matches.number = match"
      " WHERE player = ? AND result < ? AND public ORDER BY result DESC LIMIT ?";
  return db_.query(shown == Shown::to_all ? of_public : of_all, player, page.before, page.limit)
      .all([this](const Query& row) {
        return ResultRow{row.integer(0), row.text(1), row.instant(2), row.text(3),
                         seating_of(row.integer(4))};
      });
}

std::vector<std::string> SqliteReader::live_matches_with(std::span<const Fingerprint> positions,
                                                         Instant by, int limit) {
  return db_
      .query(
          "SELECT DISTINCT match FROM live_positions INDEXED BY live_fingerprints"
          " CROSS JOIN matches ON id = match WHERE NOT finished AND at <= ?2"
          " AND fingerprint IN (SELECT value FROM json_each(?1)) ORDER BY match LIMIT ?3",
          list_of(positions), by, limit)
      .all(text_in);
}

std::optional<Instant> SqliteReader::oldest_result() {
  return db_.query("SELECT ended_at FROM deletable_results ORDER BY number LIMIT 1")
      .first([](const Query& row) { return row.instant(0); });
}

std::optional<Secret> SqliteReader::find_secret(const std::string& name) {
  return db_.query("SELECT secret FROM secrets WHERE name = ?", name).first([](const Query& row) {
    return Secret{row.bytes32(0)};
  });
}

Instant SqliteReader::last_heartbeat() {
  Query row = db_.query("SELECT at FROM heartbeat WHERE node = 0");
  return row.step() ? row.instant(0) : Instant{};
}

}  // namespace inarow::store::sqlite
