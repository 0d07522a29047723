#pragma once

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

// A statement in use. Every failure throws Error.
class Query {
 public:
  template <class... Values>
  explicit Query(sqlite3_stmt* statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  // Moves to the next row, if there is one.
  [[nodiscard]] bool step();

  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] Bytes32 bytes32(int column) const;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int index, std::int64_t value);
  void bind(int index, const std::string& value);
  void bind(int index, const Bytes32& value);
  void bind(int index, Instant value) { bind(index, value.time_since_epoch().count()); }
  template <class Enum>
  requires std::is_enum_v<Enum>
  void bind(int index, Enum value) { bind(index, static_cast<std::int64_t>(value)); }
  void check(int status) const;

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// A connection for one thread at a time. `sql` is always a literal, prepared once and then found
// by its address. Values are bound, never spliced, and must outlive their Query.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);

  template <class... Values>
  [[nodiscard]] Query query(const char* sql, const Values&... values) {
    return Query(prepared(sql), values...);
  }

  // Returns the number of rows changed.
  template <class... Values>
  int run(const char* sql, const Values&... values) {
    Query statement = query(sql, values...);
    while (statement.step()) continue;
    return changes();
  }

  void run_script(const std::string& sql);
  [[nodiscard]] bool in_transaction() const;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] sqlite3_stmt* prepared(const char* sql);
  [[nodiscard]] int changes() const;

  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace inarow::store::sqlite
