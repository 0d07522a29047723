#include "server/store/log.hpp"

#include "server/store/postgres/script.hpp"

namespace inarow::store::postgres {
namespace {

// The update takes the match's lock and then looks at its conditions again, so of two servers'
// appends one fails, even if both were already on their way.
Statement append_and_select(const Append& append, const char* answer) {
  const auto& [match, epoch, seq, entry] = append;
  return statement(
      std::string("WITH head AS (UPDATE matches SET head_seq = $3, set_aside = false, due_at = NULL"
                  " WHERE id = $1 AND epoch = $2 AND head_seq = $3 - 1 RETURNING number),"
                  " entry AS (INSERT INTO entries SELECT number, $3, $4, $5, $6 FROM head)"
                  " SELECT ") +
          answer + " FROM head",
      match, epoch, seq, entry.body, entry.player, entry.key);
}

}  // namespace

void Script::append(const Append& append) {
  statements.push_back(append_and_select(append, "expect_one(count(*))"));
}

void Script::try_append(const Append& append) {
  statements.push_back(append_and_select(append, "count(*)"));
}

void Script::trim_logs(const TrimLogs& trim) {
  const std::string logs = "ANY (ARRAY(SELECT match FROM forgotten_logs ORDER BY match LIMIT 100))";
  run("DELETE FROM entries WHERE ctid = ANY (ARRAY(SELECT place FROM"
      " (SELECT place, sum(size) OVER (ORDER BY match, seq) - size AS spent FROM"
      " (SELECT ctid AS place, match, seq, octet_length(body) + $2 AS size FROM entries"
      " WHERE match = " +
          logs + " ORDER BY match, seq LIMIT $1 / $2 + 1) AS next) AS summed WHERE spent < $1))",
      trim.bytes, TrimLogs::entry_bytes);
  run("DELETE FROM forgotten_logs WHERE match = " + logs +
      " AND NOT EXISTS (SELECT FROM entries WHERE match = forgotten_logs.match OFFSET 0)");
}

}  // namespace inarow::store::postgres
