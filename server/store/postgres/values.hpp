#pragma once

#include <memory>
#include <type_traits>

#include "server/store/store.hpp"

struct pg_result;

// What goes to PostgreSQL and what comes back, in its binary formats.
namespace inarow::store::postgres {

// With PostgreSQL's own numbers, which never change.
enum class Type : unsigned { boolean = 16, bytes = 17, integer = 20, text = 25, real = 701 };

struct Value {
  explicit Value(Type of_null) : type(of_null) {}
  explicit Value(bool value);
  explicit Value(std::int64_t value);
  explicit Value(double value);
  explicit Value(const std::string& value);
  explicit Value(const char* value) = delete;
  explicit Value(const Bytes32& value);
  explicit Value(Instant value) : Value(millis_of(value)) {}
  template <class Whole>
  requires std::is_enum_v<Whole> || std::is_integral_v<Whole>
  explicit Value(Whole value) : Value(static_cast<std::int64_t>(value)) {}

  Type type;
  std::optional<std::string> bytes;
};

// `sql` is prepared once for each connection, so values are bound, never spliced.
struct Statement {
  std::string sql;
  std::vector<Value> values;
  // An error makes PostgreSQL skip statements, up to and including the next one that has this.
  bool ends_group = false;
};

template <class... Values>
[[nodiscard]] Statement statement(std::string sql, const Values&... values) {
  return {std::move(sql), {Value(values)...}};
}

// Part of a Result, which must outlive it.
class Row {
 public:
  Row(const pg_result* result, int index) : result_(result), index_(index) {}

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;  // Also of a boolean.
  [[nodiscard]] int small(int column) const { return static_cast<int>(integer(column)); }
  [[nodiscard]] Instant instant(int column) const { return Instant{Millis{integer(column)}}; }
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] Bytes32 bytes32(int column) const;

 private:
  [[nodiscard]] std::string_view raw(int column) const;

  const pg_result* result_;
  int index_;
};

// Rows, an error, or neither for a statement that was skipped.
class Result {
 public:
  explicit Result(pg_result* owned) : result_(owned) {}

  [[nodiscard]] bool failed() const;
  [[nodiscard]] std::string_view code() const;  // The SQLSTATE.
  [[nodiscard]] std::string cause() const;
  // Throws Error if it failed.
  void check() const;

  [[nodiscard]] int size() const;
  // Throws Error if there is no such row.
  [[nodiscard]] Row row(int index) const;

  // What `read` makes of the first row, and of every row.
  template <class Read>
  [[nodiscard]] std::optional<std::invoke_result_t<Read, Row>> first(Read read) const {
    if (size() == 0) return std::nullopt;
    return read(row(0));
  }
  template <class Read>
  [[nodiscard]] std::vector<std::invoke_result_t<Read, Row>> all(Read read) const {
    std::vector<std::invoke_result_t<Read, Row>> values;
    values.reserve(size());
    for (int i = 0; i < size(); ++i) values.push_back(read(row(i)));
    return values;
  }

 private:
  struct Clear {
    void operator()(pg_result* result) const;
  };

  std::unique_ptr<pg_result, Clear> result_;
};

// One of libpq's messages, fit for a log.
[[nodiscard]] std::string one_line(const char* message);

}  // namespace inarow::store::postgres
