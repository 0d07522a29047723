#pragma once

#include "server/store/features/matches.hpp"
#include "server/store/sqlite/log.hpp"

namespace inarow::store::sqlite {

class SqliteReader : public Reader {
 public:
  explicit SqliteReader(Database& database) : db_(database) {}

  void select(std::span<const Value> values, std::initializer_list<Select> selects) final {
    // While one statement is open, all read the same snapshot.
    Query snapshot = db_.query("SELECT 1 FROM sqlite_schema");
    if (selects.size() > 1) static_cast<void>(snapshot.step());
    for (const Select& one : selects) {
      for (Query row(db_, one.sql, values); row.step();) one.each_row(row);
    }
  }

  [[nodiscard]] std::string pick(Dialects dialects) const final { return dialects.sqlite; }

  std::optional<MatchRows> find_match(const std::string& id) override {
    return find_match_with(*this, id, entries_newest_first, "0, NULL");
  }

  std::vector<std::string> matches_due(Node /*node*/, Instant by, int limit) override {
    return all(text_in,
               "SELECT id FROM matches INDEXED BY deadlines WHERE due_at <= $1 AND NOT finished"
               " AND NOT set_aside ORDER BY due_at, number LIMIT $2",
               by, limit);
  }

  std::optional<OpenLog> open_log(const std::string& id) {
    Query head = db_.query("SELECT last_entry FROM matches WHERE id = ?", id);
    if (!head.step()) return std::nullopt;
    return open_log_with(*this, id, log_cursor(db_, id, head.integer(0)));
  }

 private:
  Database& db_;
};

}  // namespace inarow::store::sqlite
