#pragma once

#include <variant>

#include "server/store/sqlite/database.hpp"

namespace inarow::store::sqlite {

// Reads through every table and index, a part at a time. SQLite's own checks would hold one
// snapshot throughout, and the WAL could not be emptied for that long.
class DamageScan {
 public:
  explicit DamageScan(Database& database);

  // Reads about a thousand rows. False when it has read the last, and will start over.
  // Throws Error.
  bool advance();
  // Any thread may ask.
  [[nodiscard]] bool has_seen_damage() const { return disorder_ || db_.has_seen_damage(); }

 private:
  using Key = std::variant<std::int64_t, std::string, Bytes32>;
  struct Tree {
    std::string from_start;
    std::string from_key;
  };

  Database& db_;
  std::vector<Tree> trees_;
  std::size_t tree_ = 0;
  std::optional<Key> next_;
  std::atomic<bool> disorder_{false};
};

}  // namespace inarow::store::sqlite
