#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store::sqlite {
namespace {

constexpr std::size_t links_per_stretch = 256;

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
      read += bodies.emplace_back(row.text(0)).size();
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

std::optional<OpenLog> SqliteReader::open_log(const std::string& id) {
  return db_
      .query("SELECT number, format, finished, set_aside, last_entry FROM matches WHERE id = ?", id)
      .first([&](const Query& row) {
        return OpenLog{row.small(1), row.integer(2) != 0, row.integer(3) != 0,
                       seating_of(row.integer(0)), LogCursor(db_, id, row.integer(4))};
      });
}

}  // namespace inarow::store::sqlite
