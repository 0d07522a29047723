#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "server/store/store.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace inarow::store::sqlite {

// A UNIQUE or NOT NULL constraint refused a write.
class Conflict : public Error {
 public:
  using Error::Error;
};

class Database;

// A statement in use. Every failure throws Error.
class Query {
 public:
  template <class... Values>
  Query(Database& database, sqlite3_stmt* statement, const Values&... values)
      : database_(&database), statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  // Moves to the next row, if there is one.
  [[nodiscard]] bool step();

  // What `read` makes of the first row, and of every row.
  template <class Read>
  [[nodiscard]] std::optional<std::invoke_result_t<Read, Query&>> first(Read read) {
    if (!step()) return std::nullopt;
    return read(*this);
  }
  template <class Read>
  [[nodiscard]] std::vector<std::invoke_result_t<Read, Query&>> all(Read read) {
    std::vector<std::invoke_result_t<Read, Query&>> values;
    while (step()) values.push_back(read(*this));
    return values;
  }

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] int small(int column) const { return static_cast<int>(integer(column)); }
  [[nodiscard]] Instant instant(int column) const { return Instant{Millis{integer(column)}}; }
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] Bytes32 bytes32(int column) const;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int index, std::int64_t value);
  void bind(int index, const std::string& value);
  void bind(int index, const Bytes32& value);
  void bind(int index, double value);
  void bind(int index, Instant value) { bind(index, millis_of(value)); }
  template <class Whole>
  requires std::is_enum_v<Whole> || std::is_integral_v<Whole>
  void bind(int index, Whole value) { bind(index, static_cast<std::int64_t>(value)); }
  void check(int status) const;

  Database* database_;
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// A connection for one thread at a time. `sql` is always a literal, prepared once and then found
// by its address. Values are bound, never spliced, and must outlive their Query.
class Database {
 public:
  enum class Access { write, read };

  explicit Database(const std::filesystem::path& file, Access access = Access::write);

  template <class... Values>
  [[nodiscard]] Query query(const char* sql, const Values&... values) {
    return Query(*this, prepared(sql), values...);
  }

  // Returns the number of rows changed.
  template <class... Values>
  int run(const char* sql, const Values&... values) {
    Query statement = query(sql, values...);
    while (statement.step()) continue;
    return changes();
  }

  // Throws Conflict unless exactly one row is changed.
  template <class... Values>
  void change_one(const char* sql, const Values&... values) {
    if (run(sql, values...) != 1) throw Conflict("the row is not as expected");
  }

  void run_script(const std::string& sql);
  // Where it may not write a file, SQLite opens it for reading without a word.
  [[nodiscard]] bool read_only() const;
  [[nodiscard]] bool in_transaction() const;
  // How long to wait for another connection's lock.
  void set_patience(Millis patience);
  // Any thread may ask.
  [[nodiscard]] bool has_seen_damage() const { return seen_damage_; }

 private:
  friend Query;

  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] sqlite3_stmt* prepared(const char* sql);
  [[nodiscard]] int changes() const;
  void check(int status);

  std::atomic<bool> seen_damage_{false};
  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace inarow::store::sqlite
