#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>

#include "server/store/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace inarow::store::sqlite {

// A UNIQUE or NOT NULL constraint refused a write.
class Conflict : public Error {
 public:
  using Error::Error;
};

class Database;

// A statement in use, and the row that it stands on. Every failure throws Error.
class Query final : public Row {
 public:
  Query(Database& database, std::string_view sql, std::span<const Value> values);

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

  [[nodiscard]] bool is_null(int column) const override;
  [[nodiscard]] std::int64_t integer(int column) const override;
  [[nodiscard]] double real(int column) const override;
  [[nodiscard]] std::string text(int column) const override { return std::string(bytes(column)); }
  [[nodiscard]] std::string_view bytes(int column) const override;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  Database* database_;
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// A connection for one thread at a time. Values must outlive their Query.
class Database {
 public:
  enum class Access { write, read };

  explicit Database(const std::filesystem::path& file, Access access = Access::write);

  [[nodiscard]] Query query(std::string_view sql, const auto&... values) {
    return {*this, sql, values_of(values...)};
  }

  // Each returns the number of rows changed.
  int execute(std::string_view sql, std::span<const Value> values);
  int run(std::string_view sql, const auto&... values) {
    return execute(sql, values_of(values...));
  }

  void run_script(const std::string& sql);
  // Where it may not write a file, SQLite opens it for reading without a word.
  [[nodiscard]] bool read_only() const;
  [[nodiscard]] bool in_transaction() const;
  // How long to wait for another connection's lock.
  void set_timeout(Millis timeout);
  // Any thread may ask.
  [[nodiscard]] bool has_seen_damage() const { return seen_damage_; }

 private:
  friend Query;

  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] sqlite3_stmt* prepared(std::string_view sql);
  void check(int status);

  std::atomic<bool> seen_damage_{false};
  std::unique_ptr<sqlite3, Close> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

}  // namespace inarow::store::sqlite
