#pragma once

#include <unordered_map>

#include "server/store/postgres/values.hpp"

struct pg_conn;

namespace inarow::store::postgres {

// How long PostgreSQL may be silent: for a request, and for work on whole tables.
inline constexpr std::chrono::seconds usual_timeout{5};
inline constexpr std::chrono::seconds long_timeout = std::chrono::hours{6};

inline constexpr std::string_view lock_not_available = "55P03";  // An SQLSTATE.

// A session for one thread at a time. Every failure throws Error, which never holds the password.
// PostgreSQL ends a session that has been idle for 15 s.
class Connection {
 public:
  explicit Connection(const std::string& url);

  // In one round trip. A statement that PostgreSQL refuses does not throw: see its result.
  // Outside BEGIN and COMMIT, a group of statements reads one snapshot.
  [[nodiscard]] std::vector<Result> exchange(std::span<const Statement> statements);
  // The same, but it throws.
  std::vector<Result> run_all(std::span<const Statement> statements);

  template <class... Values>
  Result run(std::string sql, const Values&... values) {
    return std::move(run_all(std::array{statement(std::move(sql), values...)})[0]);
  }
  // Prepares nothing, and so its values come as text.
  Result run_script(const std::string& sql);

  // Throws if a pooler lends the session to others between transactions.
  void require_own_session();

  void set_timeout(std::chrono::seconds timeout);
  // Then it is of no more use, and its session may still be doing what it was last asked.
  [[nodiscard]] bool is_lost() const { return lost_; }
  // For when there is no telling what it has been sent.
  void abandon() { lost_ = true; }
  [[nodiscard]] bool has_seen_damage() const { return seen_damage_; }

 private:
  struct Finish {
    void operator()(pg_conn* connection) const;
  };

  void prepare(const Statement& one);
  void send(const Statement& one);
  [[nodiscard]] pg_result* next_result();
  [[nodiscard]] Result last_result();
  void require(bool worked);
  [[noreturn]] void lose(const std::string& cause);

  std::string url_;
  std::unique_ptr<pg_conn, Finish> connection_;
  std::unordered_map<std::string, std::string> prepared_;  // Names, by SQL.
  int names_made_ = 0;
  std::chrono::seconds timeout_ = usual_timeout;
  bool lost_ = false;
  bool seen_damage_ = false;
};

}  // namespace inarow::store::postgres
