#pragma once

#include "common/core/fingerprint.hpp"
#include "common/core/seat.hpp"
#include "server/store/features/players.hpp"

namespace inarow::store {

// Advice on live games

// Only the positions of that seat's last `keep` plays stay.
struct AddLivePosition {
  static constexpr bool never_conflicts = true;

  std::string match;
  Seat seat = Seat::first;
  int play = 0;
  std::vector<Fingerprint> fingerprints;
  Instant at;
  int keep = 0;

  void perform(Writer& sql) const {
    sql.run("DELETE FROM live_positions WHERE match = $1 AND seat = $2 AND play <= $3", match, seat,
            play - keep);
    for (const Fingerprint fingerprint : fingerprints) {
      sql.run("INSERT INTO live_positions VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
              match, seat, play, fingerprint, at);
    }
  }
};

struct RemoveLivePositions {
  std::string match;

  void perform(Writer& sql) const { sql.run("DELETE FROM live_positions WHERE match = $1", match); }
};

// The unfinished matches that had one of these positions by then.
inline std::vector<std::string> live_matches_with(Reader& sql,
                                                  std::span<const Fingerprint> positions,
                                                  Instant by, int limit) {
  std::string list;
  for (const Fingerprint one : positions)
    list.append(list.empty() ? "" : ",").append(std::to_string(static_cast<std::int64_t>(one)));
  return sql.all(
      text_in,
      "SELECT DISTINCT match FROM live_positions INDEXED BY live_fingerprints WHERE fingerprint " +
          sql.pick({.sqlite = "IN (SELECT value FROM json_each('[' || $1 || ']'))",
                    .postgres = "= ANY (string_to_array($1, ',')::bigint[])"}) +
          " AND at <= $2 AND NOT (SELECT finished FROM matches WHERE id = match)"
          " ORDER BY match LIMIT $3",
      list, by, limit);
}

struct AdviceRequests {
  Player player;
  int count = 0;
  Instant at;  // Of the last.
};

struct AddAdviceRequest {
  std::string match;  // The live one.
  std::string player;
  Instant at;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO advice_requests VALUES ($1, $2, 1, $3)"
        " ON CONFLICT (match, player) DO UPDATE SET count = advice_requests.count + 1, at = $3",
        match, player, at);
  }
};

// Those who asked most often first.
inline std::vector<AdviceRequests> advice_requests_on(Reader& sql, const std::string& match,
                                                      int limit) {
  const auto requests_in = [](const Row& row) {
    return AdviceRequests{player_in(row), row.as<int>(4), row.instant(5)};
  };
  return sql.all(requests_in,
                 "SELECT id, name, account, deleted, count, at FROM advice_requests JOIN people"
                 " ON id = player WHERE match = $1 ORDER BY count DESC, player LIMIT $2",
                 match, limit);
}

// Offers of a live rematch

struct AddRematchOffer {
  std::string match;
  std::string player;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO rematch_offers VALUES ($1, $2) ON CONFLICT (match) DO UPDATE SET player = $2",
        match, player);
  }
};

struct RemoveRematchOffer {
  std::string match;
  bool must_exist = false;  // Or it is a conflict.

  void perform(Writer& sql) const {
    constexpr const char* remove = "DELETE FROM rematch_offers WHERE match = $1";
    must_exist ? sql.change_one(remove, match) : sql.run(remove, match);
  }
};

// The matches in which they stand.
inline constexpr Lookup<std::string> rematch_offers_of{
    text_in, "SELECT match FROM rematch_offers WHERE player = $1 ORDER BY match"};

// Who moves first

// Of two players, the one with the lower is owed the first seat.
struct SeatBalance {
  int games = 0;   // In the first seat, less those in the second.
  int dodged = 0;  // 1 if they have since quit in the second seat, and -1 if in the first.

  auto operator<=>(const SeatBalance&) const = default;
};

// Adds to the player's `games`, and sets their `dodged`.
struct CountSeat {
  std::string player;
  std::string pool;
  SeatBalance change;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO seat_balances VALUES ($1, $2, $3, $4) ON CONFLICT (player, pool)"
        " DO UPDATE SET balance = seat_balances.balance + $3, dodged = $4",
        player, pool, change.games, change.dodged);
  }
};

// With its pool.
inline constexpr Lookup<std::pair<std::string, SeatBalance>> seat_balances_of{
    [](const Row& row) {
      return std::pair(row.text(0), SeatBalance{row.as<int>(1), row.as<int>(2)});
    },
    "SELECT pool, balance, dodged FROM seat_balances WHERE player = $1 ORDER BY pool"};

// Quitting

// A conflict if the player has quit that match before.
struct AddQuit {
  std::string player;
  std::string match;
  Instant at;
  Instant forget_before;

  void perform(Writer& sql) const {
    sql.run("DELETE FROM quits WHERE player = $1 AND at < $2", player, forget_before);
    sql.run("INSERT INTO quits VALUES ($1, $2, $3)", player, match, at);
  }
};

// Oldest first. Some may be too old to count.
inline constexpr Lookup<Instant> quits_of{instant_in,
                                          "SELECT at FROM quits WHERE player = $1 ORDER BY at"};

}  // namespace inarow::store
