#pragma once

#include <map>

#include "server/store/features/players.hpp"
#include "server/store/log.hpp"

// Results, and lists of matches. The store does not look inside a `summary`.
namespace inarow::store {

// Who finds a finished match in its players' history.
enum class Shown { to_nobody, to_players, to_all };

// A conflict if the match is finished already.
struct Finish {
  std::string match;
  Instant at;
  Shown shown = Shown::to_nobody;
  std::string summary;

  void perform(Writer& sql) const {
    const std::string number = "(SELECT number FROM matches WHERE id = $1)";
    // A second result is the conflict. With "AND NOT finished" PostgreSQL may read the whole index
    // of unfinished matches, whenever its statistics say that there are few.
    sql.run("UPDATE matches SET finished = true WHERE id = $1", match);
    sql.run("INSERT INTO results (match, ended_at, summary) VALUES (" + number + ", $2, $3)", match,
            at, summary);
    sql.run("UPDATE seats SET finished = true WHERE match = " + number, match);
    if (shown == Shown::to_nobody) return;
    // The weakest lock, which holds up only a DeletePlayer: a bot ends many matches at once.
    sql.lock("SELECT FROM players WHERE id = ANY (ARRAY(SELECT player FROM seats WHERE match = " +
                 number + ")) FOR KEY SHARE",
             match);
    sql.run(
        "INSERT INTO history SELECT player, number, $2 FROM results JOIN seats USING (match)"
        " WHERE NOT (SELECT deleted FROM players WHERE id = player) AND match = " +
            number + " ON CONFLICT DO NOTHING",
        match, shown == Shown::to_all);
  }
};

// The newest `limit` of the rows whose number is below `before`.
struct Page {
  std::int64_t before = INT64_MAX;
  int limit = 0;
};

// `matches` selects each match's number first, as `match`. `read` is given a row and its seating.
template <class Read>
auto with_seatings(Reader& sql, Read read, const std::string& matches, const auto&... values) {
  std::map<std::int64_t, Seating> seatings;
  std::vector<std::invoke_result_t<Read, const Row&, Seating>> rows;
  sql.select(
      values_of(values...),
      {{"SELECT id, name, account, deleted, seat, match FROM seats CROSS JOIN people"
        " WHERE id = player AND match = ANY (ARRAY(SELECT match FROM (" +
            matches + ") AS chosen))",
        [&](const Row& row) { seatings[row.integer(5)][row.as<Seat>(4)] = player_in(row); }},
       {matches, [&](const Row& row) { rows.push_back(read(row, seatings[row.integer(0)])); }}});
  return rows;
}

struct ResultRow {
  std::int64_t number = 0;  // Rises with each match that ends.
  std::string match;
  Instant ended_at;
  std::string summary;
  Seating seating;
};

// Those that are shown at least as widely as `shown`.
inline std::vector<ResultRow> history_of(Reader& sql, const std::string& player, Shown shown,
                                         Page page) {
  const auto result_in = [](const Row& row, const Seating& seating) {
    return ResultRow{row.integer(1), row.text(2), row.instant(3), row.text(4), seating};
  };
  const std::string which =
      shown == Shown::to_all ? "INDEXED BY public_history WHERE public AND" : "WHERE";
  return with_seatings(
      sql, result_in,
      "SELECT match, number, (SELECT id FROM matches WHERE matches.number = match), ended_at,"
      " summary FROM results WHERE number = ANY (ARRAY(SELECT result FROM history " +
          which +
          " player = $1 AND result < $2 ORDER BY result DESC LIMIT $3))"
          " ORDER BY number DESC",
      player, page.before, page.limit);
}

struct MatchListing {
  std::int64_t number = 0;  // Rises with each new match.
  std::string match;
  std::string game;
  Seq head{};
  Instant created_at;
  Seating seating;
};

inline MatchListing listing_in(const Row& row, const Seating& seating) {
  return {row.integer(0), row.text(1), row.text(2), row.as<Seq>(3), row.instant(4), seating};
}

// Everybody's, if `player` is empty.
inline std::vector<MatchListing> list_matches(Reader& sql, const std::string& player, bool finished,
                                              Page page) {
  // Not a value: the index of unfinished matches must be known to fit when the plan is made.
  std::string which = finished ? "WHERE finished AND number < $1"
                               : "INDEXED BY unfinished_matches WHERE NOT finished AND number < $1";
  which += " AND id NOT LIKE '%-%'";
  if (!player.empty()) {
    which =
        "WHERE number = ANY (ARRAY(SELECT DISTINCT match FROM seats WHERE player = $3"
        " AND seats.finished = $4 AND match < $1 ORDER BY match DESC LIMIT $2))";
  }
  return with_seatings(sql, listing_in,
                       "SELECT number AS match, id, game, head_seq, created_at FROM matches " +
                           which + " ORDER BY number DESC LIMIT $2",
                       page.before, page.limit, player, finished);
}

}  // namespace inarow::store
