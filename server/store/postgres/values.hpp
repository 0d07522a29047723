#pragma once

#include <memory>

#include "server/store/sql.hpp"

struct pg_result;

// What goes to PostgreSQL and what comes back, in its binary formats.
namespace inarow::store::postgres {

// With PostgreSQL's own numbers, which never change.
enum class Type : unsigned { boolean = 16, bytes = 17, integer = 20, text = 25, real = 701 };

struct Parameter {
  explicit Parameter(Type of_null) : type(of_null) {}
  explicit Parameter(const Value& value);

  Type type;
  std::optional<std::string> bytes;
};

struct Statement {
  Statement(std::string text, std::span<const Value> values)
      : sql(std::move(text)), parameters(values.begin(), values.end()) {}

  std::string sql;
  std::vector<Parameter> parameters;
  // An error makes PostgreSQL skip statements, up to and including the next one that has this.
  bool ends_group = false;
};

[[nodiscard]] Statement statement(std::string sql, const auto&... values) {
  return {std::move(sql), values_of(values...)};
}

// Part of a Result, which must outlive it.
class Tuple final : public Row {
 public:
  Tuple(const pg_result* result, int index) : result_(result), index_(index) {}

  [[nodiscard]] bool is_null(int column) const override;
  [[nodiscard]] std::int64_t integer(int column) const override;
  [[nodiscard]] double real(int column) const override;
  [[nodiscard]] std::string text(int column) const override;
  [[nodiscard]] std::string_view bytes(int column) const override;

 private:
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
  [[nodiscard]] Tuple row(int index) const;

  // What `read` makes of every row.
  template <class Read>
  [[nodiscard]] std::vector<std::invoke_result_t<Read, Tuple>> all(Read read) const {
    std::vector<std::invoke_result_t<Read, Tuple>> values;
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
