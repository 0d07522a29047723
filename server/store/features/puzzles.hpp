#pragma once

#include "common/rating/glicko.hpp"
#include "server/store/features/players.hpp"

// The store does not look inside `options` or a `line`.
namespace inarow::store {

// Of a player or a puzzle.
struct PuzzleRating {
  rating::Rating rating;
  int count = 0;  // Of rated attempts.
};

struct PuzzleRow {
  std::string id;
  std::string rule;
  std::string options;
  bool listed = true;
  std::string match;      // The public one that it was found in, if any.
  std::string missed_by;  // Who did not find the win there.
  PuzzleRating rated;
};

inline PuzzleRating puzzle_rating_at(const Row& row, int first) {
  return {{row.real(first), row.real(first + 1), row.real(first + 2)}, row.as<int>(first + 3)};
}

inline PuzzleRow puzzle_in(const Row& row) {
  return {row.text(0),
          row.text(1),
          row.text(2),
          row.as<bool>(3),
          row.text(4),
          row.text(5),
          puzzle_rating_at(row, 6)};
}

// If it is there already, it can only become listed.
struct AddPuzzle {
  static constexpr bool never_conflicts = true;
  PuzzleRow row;

  void perform(Writer& sql) const {
    const rating::Rating& rating = row.rated.rating;
    sql.run(
        "INSERT INTO puzzles VALUES ($1, $2, $3, $4, $5, coalesce((SELECT id FROM players"
        " WHERE id = $6 AND NOT deleted), ''), $7, $8, $9, 0) ON CONFLICT (id) DO UPDATE"
        " SET listed = true, match = $5, missed_by = excluded.missed_by WHERE $4 AND NOT "
        "puzzles.listed",
        row.id, row.rule, row.options, row.listed, row.match, row.missed_by, rating.value,
        rating.deviation, rating.volatility);
  }
  [[nodiscard]] std::size_t stored_size() const {
    return row.listed ? 0 : 2 * row_bytes + row.options.size();
  }
};

// Does nothing if another attempt has been rated since it was read.
struct RatePuzzle {
  std::string id;
  PuzzleRating rated;

  void perform(Writer& sql) const {
    sql.run(
        "UPDATE puzzles SET rating = $2, deviation = $3, volatility = $4, count = $5"
        " WHERE id = $1 AND count = $5 - 1",
        id, rated.rating.value, rated.rating.deviation, rated.rating.volatility, rated.count);
  }
};

// A conflict if another attempt has been rated since it was read.
struct RateSolver {
  std::string player;
  PuzzleRating rated;

  void perform(Writer& sql) const {
    sql.change_one(
        "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player) DO UPDATE"
        " SET rating = $2, deviation = $3, volatility = $4, count = $5"
        " WHERE puzzle_ratings.count = $5 - 1",
        player, rated.rating.value, rated.rating.deviation, rated.rating.volatility, rated.count);
  }
};

enum class AttemptStatus { playing, solved, given_up };

struct Attempt {
  std::string line;
  AttemptStatus status = AttemptStatus::playing;
  bool counted = false;

  bool operator==(const Attempt&) const = default;
};

// A conflict if the player is deleted, or the stored attempt is not `before`.
struct SaveAttempt {
  std::string player;
  std::string puzzle;
  Attempt before;
  Attempt after;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "INSERT INTO puzzle_attempts AS a SELECT id, $2, $3, $4, $5 FROM players"
        " WHERE id = $1 AND NOT deleted ON CONFLICT (player, puzzle) DO UPDATE"
        " SET line = $3, status = $4, counted = $5"
        " WHERE a.line = $6 AND a.status = $7 AND a.counted = $8",
        player, puzzle, after.line, after.status, after.counted, before.line, before.status,
        before.counted);
  }
  [[nodiscard]] std::size_t stored_size() const { return row_bytes; }
};

inline std::optional<PuzzleRow> find_puzzle(Reader& sql, const std::string& id) {
  return sql.one(puzzle_in, "SELECT * FROM puzzles WHERE id = $1", id);
}

inline constexpr Lookup<PuzzleRating> puzzle_rating_of{
    [](const Row& row) { return puzzle_rating_at(row, 1); },
    "SELECT * FROM puzzle_ratings WHERE player = $1"};

// A fresh one, if there is none.
inline Attempt attempt_at(Reader& sql, const std::string& player, const std::string& puzzle) {
  const auto attempt_in = [](const Row& row) {
    return Attempt{row.text(0), row.as<AttemptStatus>(1), row.as<bool>(2)};
  };
  return sql
      .one(attempt_in,
           "SELECT line, status, counted FROM puzzle_attempts WHERE player = $1 AND puzzle = $2",
           player, puzzle)
      .value_or(Attempt{});
}

inline constexpr const char* is_untried_sql =
    " AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = $1 AND puzzle = id AND counted)";

// One that the player has begun and left, or else the first untried one from that rating up, or
// failing that down.
inline std::optional<PuzzleRow> next_puzzle(Reader& sql, const std::string& player,
                                            const std::string& rule, double rating) {
  const std::string listed = "SELECT * FROM puzzles WHERE listed AND rule = $2 AND missed_by != $1";
  for (const std::string& query :
       {"SELECT puzzles.* FROM puzzle_attempts CROSS JOIN puzzles WHERE player = $1 AND NOT counted"
        " AND id = puzzle AND listed AND rule = $2 AND missed_by != $1 ORDER BY puzzle" +
            std::string(),
        listed + is_untried_sql + " AND rating >= $3 ORDER BY rating, id",
        listed + is_untried_sql + " AND rating < $3 ORDER BY rating DESC, id DESC"}) {
    if (auto found = sql.one(puzzle_in, query + " LIMIT 1", player, rule, rating)) return found;
  }
  return std::nullopt;
}

// One whose win the player missed in a game, and has not tried since.
inline std::optional<PuzzleRow> missed_puzzle(Reader& sql, const std::string& player) {
  return sql.one(puzzle_in,
                 std::string("SELECT * FROM puzzles WHERE missed_by = $1 AND missed_by != ''") +
                     is_untried_sql + " ORDER BY id LIMIT 1",
                 player);
}

// Of a rule's listed puzzles, up to `most`.
inline std::int64_t count_puzzles(Reader& sql, const std::string& rule, int most) {
  return *sql.one(
      integer_in,
      "SELECT count(*) FROM (SELECT 1 FROM puzzles WHERE listed AND rule = $1 LIMIT $2) AS some_of",
      rule, most);
}

// The oldest public match among the newest `among` results, if it is after the result `after`.
inline std::optional<std::pair<std::int64_t, std::string>> next_public_result(Reader& sql,
                                                                              std::int64_t after,
                                                                              int among) {
  return sql.one(
      [](const Row& row) { return std::pair(row.integer(0), row.text(1)); },
      "SELECT number, (SELECT id FROM matches WHERE matches.number = match)"
      " FROM (SELECT number, match FROM results WHERE number > $1 ORDER BY number DESC"
      " LIMIT $2) AS recent WHERE (SELECT public FROM history WHERE result = number AND"
      " player = (SELECT player FROM seats WHERE seats.match = recent.match AND seat = 0))"
      " ORDER BY number LIMIT 1",
      after, among);
}

}  // namespace inarow::store
