#include "server/store/sqlite/log.hpp"

namespace inarow::store::sqlite {
namespace {

constexpr std::size_t links_per_stretch = 256;

std::pair<std::int64_t, std::int64_t> pair_in(const Row& row) {
  return {row.integer(0), row.integer(1)};
}

// Entries link backwards. So it first walks to the start, a stretch at a time, and notes where each
// stretch ends. Then it reads the stretches in turn.
class LogCursor {
 public:
  LogCursor(Database& database, std::string id, std::int64_t last_entry)
      : db_(database), id_(std::move(id)), ends_{last_entry} {}

  std::optional<std::vector<std::string>> operator()(std::size_t bytes) {
    // By its id each time, as the numbers of a deleted match may be used again.
    Query head = db_.query("SELECT number FROM matches WHERE id = ?", id_);
    if (!head.step() || (ends_.empty() && unread_.empty())) return std::nullopt;
    const std::int64_t match = head.integer(0);
    if (unread_.empty()) walk_stretch(match);
    std::vector<std::string> bodies;
    for (std::size_t read = 0; read < bytes && !unread_.empty(); unread_.pop_back()) {
      Query row = db_.query("SELECT body FROM entries WHERE number = ? AND match = ?",
                            unread_.back(), match);
      if (!row.step()) return std::nullopt;
      read += cost_of_reading(bodies.emplace_back(row.text(0)));
    }
    return bodies;
  }

 private:
  // A link that is damaged ends the walk, and the caller finds entries missing.
  void walk_stretch(std::int64_t match) {
    std::int64_t number = ends_.back();
    while (number != 0 && unread_.size() < links_per_stretch) {
      Query row = db_.query(
          "SELECT previous FROM entries WHERE number = ? AND match = ? AND previous < number",
          number, match);
      const bool found = row.step();
      if (found) unread_.push_back(number);
      number = found ? row.integer(0) : 0;
    }
    found_start_ = found_start_ || number == 0;
    if (found_start_) return ends_.pop_back();
    ends_.push_back(number);
    unread_.clear();
  }

  Database& db_;
  std::string id_;
  // Entries' numbers, with the earliest last.
  std::vector<std::int64_t> ends_;
  std::vector<std::int64_t> unread_;
  bool found_start_ = false;
};

}  // namespace

void append_entry(Database& db, const Append& append) {
  const auto& [id, epoch, seq, entry] = append;
  const auto head = db.query(
                          "SELECT number, last_entry FROM matches"
                          " WHERE id = ? AND epoch = ? AND head_seq = ? - 1",
                          id, epoch, seq)
                        .first(pair_in);
  if (!head) throw Conflict("the match is not as expected");
  const auto [match, previous] = *head;
  db.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?)", previous, match, seq, entry.body,
         entry.player, entry.key);
  db.run(
      "UPDATE matches SET head_seq = ?, last_entry = last_insert_rowid(), set_aside = 0,"
      " due_at = NULL WHERE number = ?",
      seq, match);
}

void trim_entries(Database& db, const TrimLogs& trim) {
  for (std::int64_t left = trim.bytes; left > 0;) {
    const auto log = db.query("SELECT * FROM forgotten_logs LIMIT 1").first(pair_in);
    if (!log) return;
    auto [number, match] = *log;
    db.run("DELETE FROM forgotten_logs WHERE last_entry = ?", number);
    while (number != 0 && left > 0) {
      // A link that is damaged ends the log.
      const auto [previous, size] =
          db.query("SELECT previous, length(body) FROM entries WHERE number = ? AND match = ?",
                   number, match)
              .first(pair_in)
              .value_or(std::pair<std::int64_t, std::int64_t>());
      db.run("DELETE FROM entries WHERE number = ? AND match = ?", number, match);
      number = previous;
      left -= size + TrimLogs::entry_bytes;
    }
    if (number != 0) db.run("INSERT OR IGNORE INTO forgotten_logs VALUES (?, ?)", number, match);
  }
}

OpenLog::Next log_cursor(Database& db, const std::string& match, std::int64_t last_entry) {
  return LogCursor(db, match, last_entry);
}

}  // namespace inarow::store::sqlite
