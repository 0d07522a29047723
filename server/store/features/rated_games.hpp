#pragma once

#include "server/store/features/cases.hpp"
#include "server/store/features/ratings.hpp"

// What each rated game did to each rating, and its review. The store does not look inside that.
namespace inarow::store {

// By its loser.
enum class Thrown { no, on_the_board, by_giving_up };

// One player's side of it.
struct RatedGame {
  std::string match;
  std::string player;
  std::string rival;
  std::string game;
  std::string pool;
  Instant at;
  int half_points = 0;
  bool paired = false;
  double rating = 0;  // Before the game, as is `provisional`.
  bool provisional = false;
  double change = 0;
  double precision_gain = 0;  // What it added to 1 / deviation².
  bool taken_back = false;
  Thrown thrown = Thrown::no;
  std::optional<std::string> review;  // Empty text if the game could not be reviewed.
  int advice_requests = 0;            // The player's own, while it was being played.
};

// Queues its review, the higher rated the sooner. It follows the match's Finish.
struct AddRatedGame {
  RatedGame side;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO rated_games SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, number,"
        " CASE WHEN EXISTS (SELECT 1 FROM cases WHERE player = $2 AND closed_at IS NULL)"
        " THEN $13 ELSE $14 END, false, 0, NULL"
        " FROM results WHERE match = (SELECT number FROM matches WHERE id = $1)",
        side.match, side.player, side.rival, side.game, side.pool, side.at, side.half_points,
        side.paired, side.rating, side.provisional, side.change, side.precision_gain,
        reported_priority, std::lround(side.rating + side.change));
  }
};

// A conflict if it has one: so each game is reviewed once.
struct SaveReview {
  std::string match;
  std::string player;
  Thrown thrown = Thrown::no;
  std::string review;

  void perform(Writer& sql) const {
    sql.change_one(
        "UPDATE rated_games SET thrown = $3, review = $4"
        " WHERE match = $1 AND player = $2 AND review IS NULL",
        match, player, thrown, review);
  }
};

// A conflict if it has been taken back before.
struct TakeBackChange {
  std::string match;
  std::string player;

  void perform(Writer& sql) const {
    sql.change_one(
        "UPDATE rated_games SET taken_back = true"
        " WHERE match = $1 AND player = $2 AND NOT taken_back",
        match, player);
  }
};

// A conflict unless the rating is still as it was read.
struct CorrectRating {
  std::string player;
  RatingRow read;
  rating::Rating corrected;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.change_one(
        "UPDATE ratings SET value = $5, deviation = $6, provisional = $7"
        " WHERE player = $1 AND pool = $2 AND wins + losses + draws = $3 AND value = $4",
        player, read.pool, read.games(), read.rating.value, corrected.value, corrected.deviation,
        corrected.provisional());
    sql.run("UPDATE rating_points SET value = $4 WHERE player = $1 AND pool = $2 AND games = $3",
            player, read.pool, read.games(), std::lround(corrected.value));
  }
};

inline std::vector<RatedGame> rated_games_where(Reader& sql, const std::string& rest,
                                                const auto&... values) {
  const auto game_in = [](const Row& row) {
    return RatedGame{row.text(0),
                     row.text(1),
                     row.text(2),
                     row.text(3),
                     row.text(4),
                     row.instant(5),
                     row.as<int>(6),
                     row.as<bool>(7),
                     row.real(8),
                     row.as<bool>(9),
                     row.real(10),
                     row.real(11),
                     row.as<bool>(14),
                     row.as<Thrown>(15),
                     row.is_null(16) ? std::nullopt : std::optional(row.text(16)),
                     row.as<int>(17)};
  };
  return sql.all(game_in,
                 "SELECT *, coalesce((SELECT count FROM advice_requests AS asked"
                 " WHERE asked.match = side.match AND asked.player = side.player), 0)"
                 " FROM rated_games AS side WHERE " +
                     rest,
                 values...);
}

inline std::vector<RatedGame> sides_of(Reader& sql, const std::string& match) {
  return rated_games_where(sql, "match = $1 ORDER BY player", match);
}

// Newest first.
inline std::vector<RatedGame> rated_games_of(Reader& sql, const std::string& player, int limit) {
  return rated_games_where(sql, "player = $1 ORDER BY result DESC LIMIT $2", player, limit);
}

// The same, with only the match, the rival, the points, `paired` and `thrown`.
inline std::vector<RatedGame> rated_results_of(Reader& sql, const std::string& player, int limit) {
  const auto result_in = [](const Row& row) {
    return RatedGame{.match = row.text(0),
                     .rival = row.text(1),
                     .half_points = row.as<int>(2),
                     .paired = row.as<bool>(3),
                     .thrown = row.as<Thrown>(4)};
  };
  return sql.all(result_in,
                 "SELECT match, rival, half_points, paired, thrown FROM rated_games"
                 " WHERE player = $1 ORDER BY result DESC LIMIT $2",
                 player, limit);
}

// Their opponents' sides of the same games.
inline std::vector<RatedGame> rated_games_against(Reader& sql, const std::string& player,
                                                  int limit) {
  return rated_games_where(sql,
                           "match = ANY (ARRAY(SELECT match FROM rated_games WHERE player = $1"
                           " ORDER BY result DESC LIMIT $2)) AND player != $1 ORDER BY result DESC",
                           player, limit);
}

struct Backlog {
  std::string next;  // The match to review, if any.
  // Each count stops at 10,000.
  int reviews = 0;
  int open_cases = 0;
};

inline Backlog backlog(Reader& sql) {
  const auto backlog_in = [](const Row& row) {
    return Backlog{row.text(0), row.as<int>(1), row.as<int>(2)};
  };
  return sql
      .one(backlog_in,
           "SELECT coalesce((SELECT match FROM rated_games WHERE review IS NULL"
           " ORDER BY priority DESC, result LIMIT 1), ''), (SELECT count(*) / 2 FROM"
           " (SELECT 1 FROM rated_games WHERE review IS NULL LIMIT 2 * $1) AS waiting), (SELECT"
           " count(*) FROM (SELECT 1 FROM cases WHERE closed_at IS NULL LIMIT $1) AS unjudged)",
           10'000)
      .value();
}

}  // namespace inarow::store
