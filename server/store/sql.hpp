#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "common/core/digest.hpp"
#include "common/core/time.hpp"

// All that a feature sees of a database. Its SQL is what both accept, with values as $1, $2 and so
// on, and may also hold:
// - FOR SHARE, FOR KEY SHARE and FOR UPDATE SKIP LOCKED. SQLite has one writer, and drops them.
// - `= ANY (ARRAY(SELECT ...))`, which SQLite reads as IN. PostgreSQL may make IN a join that reads
//   a whole index.
// - SQLite's `INDEXED BY name`, which PostgreSQL drops.
// A statement is prepared once for each connection, so values are bound, never spliced.
namespace inarow::store {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One process of a cluster, for as long as it runs. The default is none.
enum class Node : std::int64_t {};

// It does not own its text or its bytes.
using Value = std::variant<bool, std::int64_t, double, std::string_view, const Bytes32*>;

inline Value value_of(bool value) { return value; }
inline Value value_of(double value) { return value; }
inline Value value_of(const std::string& value) { return std::string_view(value); }
inline Value value_of(const char* value) = delete;
inline Value value_of(const Bytes32& value) { return &value; }
inline Value value_of(Instant value) { return millis_of(value); }
template <class Whole>
requires std::is_enum_v<Whole> || std::is_integral_v<Whole>
inline Value value_of(Whole value) { return static_cast<std::int64_t>(value); }

template <class... Types>
[[nodiscard]] std::array<Value, sizeof...(Types)> values_of(const Types&... values) {
  return {value_of(values)...};
}

class Row {
 public:
  virtual ~Row() = default;

  [[nodiscard]] virtual bool is_null(int column) const = 0;
  [[nodiscard]] virtual std::int64_t integer(int column) const = 0;  // Also of a boolean.
  [[nodiscard]] virtual double real(int column) const = 0;
  [[nodiscard]] virtual std::string text(int column) const = 0;
  [[nodiscard]] virtual std::string_view bytes(int column) const = 0;

  // A bool, a narrower integer or an enum.
  template <class Whole>
  [[nodiscard]] Whole as(int column) const {
    return static_cast<Whole>(integer(column));
  }
  [[nodiscard]] Instant instant(int column) const { return Instant{Millis{integer(column)}}; }
  [[nodiscard]] Bytes32 bytes32(int column) const {
    Bytes32 copy{};
    if (bytes(column).size() != copy.size()) throw Error("a stored secret is not 32 bytes long");
    bytes(column).copy(reinterpret_cast<char*>(copy.data()), copy.size());
    return copy;
  }
};

inline std::int64_t integer_in(const Row& row) { return row.integer(0); }
inline std::string text_in(const Row& row) { return row.text(0); }
inline Instant instant_in(const Row& row) { return row.instant(0); }

struct Select {
  std::string sql;
  std::function<void(const Row&)> each_row;
};

// SQL that differs.
struct Dialects {
  const char* sqlite;
  const char* postgres;
};

struct MatchRows;

// Sees only what is committed. Every read may throw Error. No read may take longer, but for a
// logarithm, as finished matches pile up.
class Reader {
 public:
  virtual ~Reader() = default;

  // Runs them in order, all with these values, on one snapshot and in one round trip.
  virtual void select(std::span<const Value> values, std::initializer_list<Select> selects) = 0;
  [[nodiscard]] virtual std::string pick(Dialects dialects) const = 0;

  // Each database lays logs out in its own way, and only in PostgreSQL has a match an owner.
  [[nodiscard]] virtual std::optional<MatchRows> find_match(const std::string& id) = 0;
  // Those of the node whose deadline has come, the earliest first.
  [[nodiscard]] virtual std::vector<std::string> matches_due(Node node, Instant by, int limit) = 0;

  // What `read` makes of every row, and of the only one.
  template <class Read>
  [[nodiscard]] auto all(Read read, const std::string& sql, const auto&... values) {
    std::vector<std::invoke_result_t<Read, const Row&>> rows;
    select(values_of(values...), {{sql, [&](const Row& row) { rows.push_back(read(row)); }}});
    return rows;
  }
  template <class Read>
  [[nodiscard]] auto one(Read read, const std::string& sql, const auto&... values) {
    std::optional<std::invoke_result_t<Read, const Row&>> found;
    select(values_of(values...), {{sql, [&](const Row& row) { found = read(row); }}});
    return found;
  }
  [[nodiscard]] bool exists(const std::string& sql, const auto&... values) {
    return one(integer_in, sql, values...).has_value();
  }
};

// A read of the rows under one key, such as a player's id, which is $1. Call it like a function.
template <class Found>
struct Lookup {
  Found (*read)(const Row&);
  const char* sql;

  [[nodiscard]] std::vector<Found> operator()(Reader& reader, const std::string& key) const {
    return reader.all(read, sql, key);
  }
  [[nodiscard]] Select into(std::vector<Found>& rows) const {
    return {sql, [this, &rows](const Row& row) { rows.push_back(read(row)); }};
  }
};

// The rows of each, from one snapshot and in one round trip.
template <class... Found>
[[nodiscard]] auto look_up(Reader& reader, const std::string& key,
                           const Lookup<Found>&... lookups) {
  std::tuple<std::vector<Found>...> all;
  std::apply([&](auto&... rows) { reader.select(values_of(key), {lookups.into(rows)...}); }, all);
  return all;
}

// A row's keys and its entries in indexes, for a write's stored_size().
inline constexpr std::size_t row_bytes = 64;

struct Append;
struct TrimLogs;

// Takes the statements of a write. It returns nothing, as PostgreSQL is sent a whole batch at once.
// A statement that breaks a constraint is a conflict. A write must be right under READ COMMITTED,
// whoever else writes meanwhile: it is one conditional statement, or it takes a lock first.
class Writer {
 public:
  enum class Kind { run, change_one, lock };

  virtual ~Writer() = default;

  void run(std::string_view sql, const auto&... values) {
    execute(Kind::run, sql, values_of(values...));
  }
  // A conflict unless exactly one row is changed.
  void change_one(std::string_view sql, const auto&... values) {
    execute(Kind::change_one, sql, values_of(values...));
  }
  // A statement that only locks rows, which SQLite skips. It can't be part of the next: one that
  // has waited for a lock still sees other tables as they were.
  void lock(std::string_view sql, const auto&... values) {
    execute(Kind::lock, sql, values_of(values...));
  }

  // Who writes. Only PostgreSQL has nodes, and the tables of a cluster.
  [[nodiscard]] virtual Node node() const = 0;
  // Each database lays logs out in its own way.
  virtual void append(const Append& append) = 0;
  virtual void trim_logs(const TrimLogs& trim) = 0;

 private:
  virtual void execute(Kind kind, std::string_view sql, std::span<const Value> values) = 0;
};

}  // namespace inarow::store
