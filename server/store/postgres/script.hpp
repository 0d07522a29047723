#pragma once

#include "server/store/postgres/values.hpp"

namespace inarow::store::postgres {

// Statements that are sent together, so none can depend on what another returned. A conflict is an
// error of the class "integrity constraint violation".
struct Script {
  template <class... Values>
  void run(std::string sql, const Values&... values) {
    statements.push_back(statement(std::move(sql), values...));
  }

  // A conflict unless exactly one row is changed.
  template <class... Values>
  void change_one(const std::string& sql, const Values&... values) {
    run("WITH changed AS (" + sql + " RETURNING 1) SELECT expect_one(count(*)) FROM changed",
        values...);
  }

  std::vector<Statement> statements;
  Node node{};  // Who writes.
};

// The start of a statement that gives matches to the node $1. A condition must follow.
inline constexpr std::string_view take_over =
    "UPDATE matches SET owner = (SELECT id FROM leases WHERE node = $1), epoch = epoch + 1,"
    " down_since = coalesce(CASE WHEN down_seq = head_seq THEN down_since END,"
    " (SELECT alive_at FROM leavers WHERE lease = owner)), down_seq = head_seq WHERE ";

// Adds the SQL of a write. It is right under READ COMMITTED, whoever else writes meanwhile.
void add_write(Script& script, const Write& write);

// An append that is no error when it conflicts: it changes nothing, and returns 0 in place of 1.
void add_plain_append(Script& script, const Append& append);

}  // namespace inarow::store::postgres
