#pragma once

#include "server/store/log.hpp"
#include "server/store/sqlite/database.hpp"

// Entries lie in the order in which they were written, each linked to the one before in its match.
namespace inarow::store::sqlite {

// It throws Conflict only before it has changed anything.
void append_entry(Database& db, const Append& append);
void trim_entries(Database& db, const TrimLogs& trim);

[[nodiscard]] OpenLog::Next log_cursor(Database& db, const std::string& match,
                                       std::int64_t last_entry);

// Of the match with the id $1. A damaged link ends the walk, and the caller finds the log too
// short.
inline constexpr const char* entries_newest_first =
    "WITH RECURSIVE log AS (SELECT e.* FROM matches AS m CROSS JOIN entries AS e"
    " WHERE id = $1 AND e.number = last_entry AND e.match = m.number AND e.previous < e.number"
    " UNION ALL SELECT e.* FROM log CROSS JOIN entries AS e"
    " WHERE e.number = log.previous AND e.match = log.match AND e.previous < e.number)"
    " SELECT body, player, key FROM log";

}  // namespace inarow::store::sqlite
