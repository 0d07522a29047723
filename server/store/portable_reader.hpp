#pragma once

#include "server/store/columns.hpp"
#include "server/store/store.hpp"

// That a rating is not provisional at the time $2, as rating::rested() has it. $3 and $4 are
// rating::scale and rating::provisional_deviation.
#define INAROW_STILL_RANKED                                     \
  " ranked AND provisional = false AND deviation * deviation +" \
  " ($2 - at) / 86400000 * ($3 * volatility) * ($3 * volatility) <= $4 * $4"

namespace inarow::store {

// The reads whose SQL is the same in both databases. `Own` has `query(sql, values...)`.
template <class Own>
class PortableReader : public Reader {
 public:
  // Names

  bool has_name_skeleton(const Bytes32& hash, Instant now) final {
    return ask("SELECT 1 FROM name_skeletons WHERE hash = $1 AND (held_until IS NULL OR held_until "
               "> $2)",
               hash, now)
        .first(number_in)
        .has_value();
  }

  std::vector<Player> accounts_without_skeleton() final {
    return ask("SELECT people.* FROM accounts JOIN people ON id = player WHERE NOT EXISTS"
               " (SELECT 1 FROM name_skeletons WHERE player = accounts.player) ORDER BY id")
        .all(player_in);
  }

  // Players

  std::optional<Instant> idle_since(const std::string& player) final {
    return ask("SELECT seen_at FROM idle_guests WHERE player = $1", player).first(instant_in);
  }

  std::vector<std::string> idle_guests(Instant seen_before, int limit) final {
    return ask("SELECT player FROM idle_guests WHERE seen_at < $1"
               " ORDER BY seen_at, player LIMIT $2",
               seen_before, limit)
        .all(text_in);
  }

  std::vector<Sitter> banned_sitters(int limit) final {
    return ask("SELECT DISTINCT matches.id, players.id FROM players CROSS JOIN seats"
               " CROSS JOIN matches WHERE banned AND player = players.id AND number = match"
               " AND seats.finished = false AND NOT set_aside ORDER BY 2, 1 LIMIT $1",
               limit)
        .all([](const auto& row) {
          return Sitter{row.text(0), row.text(1)};
        });
  }

  std::optional<Instant> guesses_full_at(const Bytes32& bucket) final {
    return ask("SELECT full_at FROM guesses WHERE bucket = $1", bucket).first(instant_in);
  }

  // The server

  std::vector<Note> notes(int limit) final {
    return ask("SELECT recipient, sender, text FROM notes ORDER BY number LIMIT $1", limit)
        .all([](const auto& row) {
          return Note{row.text(0), row.text(1), row.text(2)};
        });
  }

  std::optional<AdminAct> find_admin_act(const Bytes32& key) final {
    return ask("SELECT request, outcome FROM admin_acts WHERE key = $1", key)
        .first([](const auto& row) {
          return AdminAct{row.bytes32(0), row.text(1)};
        });
  }

  bool has_logs_to_trim() final {
    return ask("SELECT match FROM forgotten_logs LIMIT 1").first(number_in).has_value();
  }

  bool has_expired(Instant by) final {
    return ask("SELECT held_until FROM name_skeletons WHERE held_until <= $1"
               " UNION ALL SELECT full_at FROM guesses WHERE full_at <= $1"
               " UNION ALL SELECT kept_until FROM admin_acts WHERE kept_until <= $1 LIMIT 1",
               by)
        .first(number_in)
        .has_value();
  }

  // Scores

  std::vector<Best> bests_of(const std::string& player) final {
    return ask("SELECT level, score, hinted_score, stars FROM bests WHERE player = $1 ORDER BY "
               "level",
               player)
        .all([](const auto& row) {
          return Best{row.text(0), std::max(row.integer(1), row.integer(2)), row.small(3)};
        });
  }

  std::optional<FirstDaily> first_daily_of(const std::string& player, Day day) final {
    return ask("SELECT match, EXISTS (SELECT 1 FROM matches WHERE id = match AND NOT finished"
               " AND NOT set_aside) FROM dailies WHERE player = $1 AND day = $2",
               player, Instant{day})
        .first([](const auto& row) {
          return FirstDaily{row.text(0), row.integer(1) != 0};
        });
  }

  std::vector<Leader> rating_leaders(const std::string& pool, Instant now, int limit) final {
    return ask("SELECT id, name, account, deleted, best.* FROM (SELECT * FROM ratings"
               " WHERE pool = $1 AND" INAROW_STILL_RANKED
               " ORDER BY value DESC, player LIMIT $5) AS best"
               " JOIN people ON id = player ORDER BY value DESC, player",
               pool, now, rating::scale, rating::provisional_deviation, limit)
        .all([](const auto& row) {
          return Leader{player_in(row), rating_at(row, 4)};
        });
  }

  std::vector<Leader> level_leaders(const std::string& level, int limit) final {
    return ask("SELECT id, name, account, deleted, score FROM (SELECT * FROM bests"
               " WHERE level = $1 AND ranked AND score > 0 ORDER BY score DESC, at, player LIMIT "
               "$2) AS best"
               " JOIN people ON id = player ORDER BY score DESC, at, player",
               level, limit)
        .all(scorer_in);
  }

  std::vector<Leader> daily_leaders(Day day, int limit) final {
    return ask("SELECT id, name, account, deleted, score FROM (SELECT * FROM dailies"
               " WHERE day = $1 AND ranked AND score IS NOT NULL ORDER BY score DESC, at, player "
               "LIMIT $2) AS best"
               " JOIN people ON id = player ORDER BY score DESC, at, player",
               Instant{day}, limit)
        .all(scorer_in);
  }

  std::optional<std::int64_t> rating_rank(const std::string& player, const std::string& pool,
                                          Instant now) final {
    return ask("SELECT (SELECT count(*) FROM ratings WHERE pool = $1 AND" INAROW_STILL_RANKED
               " AND value >= own.value AND (value > own.value OR player <= own.player))"
               " FROM ratings AS own WHERE player = $5 AND pool = $1 AND" INAROW_STILL_RANKED,
               pool, now, rating::scale, rating::provisional_deviation, player)
        .first(number_in);
  }

  std::optional<Placing> level_placing(const std::string& player, const std::string& level) final {
    return ask("SELECT score, CASE WHEN ranked THEN (SELECT count(*) FROM bests"
               " WHERE level = $2 AND ranked AND score >= own.score"
               " AND (score > own.score OR (at, player) <= (own.at, own.player))) END"
               " FROM bests AS own WHERE player = $1 AND level = $2 AND score > 0",
               player, level)
        .first(placing_in);
  }

  std::optional<Placing> daily_placing(const std::string& player, Day day) final {
    return ask("SELECT score, CASE WHEN ranked THEN (SELECT count(*) FROM dailies"
               " WHERE day = $2 AND ranked AND score IS NOT NULL AND score >= own.score"
               " AND (score > own.score OR (at, player) <= (own.at, own.player))) END"
               " FROM dailies AS own WHERE player = $1 AND day = $2 AND score IS NOT NULL",
               player, Instant{day})
        .first(placing_in);
  }

  // Deadlines

  std::vector<std::string> matches_without_deadline() final {
    return ask("SELECT id FROM matches WHERE NOT finished AND (due_at IS NULL OR set_aside) ORDER "
               "BY number DESC")
        .all(text_in);
  }

  std::optional<Instant> first_deadline() final {
    return ask("SELECT due_at FROM matches WHERE due_at IS NOT NULL AND NOT finished AND NOT "
               "set_aside ORDER BY due_at LIMIT 1")
        .first([](const auto& row) { return row.instant(0); });
  }

  std::vector<Downtime> downtimes_after(Instant then) final {
    return ask("SELECT * FROM downtimes WHERE until > $1 ORDER BY until, since", then)
        .all([](const auto& row) {
          return Downtime{row.instant(0), row.instant(1), row.integer(2) != 0};
        });
  }

  // Fair play

  std::vector<AdviceRequests> advice_requests_on(const std::string& match, int limit) final {
    return ask("SELECT id, name, account, deleted, count, at FROM advice_requests"
               " JOIN people ON id = player WHERE match = $1 ORDER BY count DESC, player LIMIT $2",
               match, limit)
        .all([](const auto& row) {
          return AdviceRequests{player_in(row), row.small(4), row.instant(5)};
        });
  }

  std::vector<std::string> rematch_offers_of(const std::string& player) final {
    return ask("SELECT match FROM rematch_offers WHERE player = $1 ORDER BY match", player)
        .all(text_in);
  }

  SeatBalance seat_balance_of(const std::string& player, const std::string& pool) final {
    return ask("SELECT balance, dodged FROM seat_balances WHERE player = $1 AND pool = $2", player,
               pool)
        .first([](const auto& row) {
          return SeatBalance{row.small(0), row.small(1)};
        })
        .value_or(SeatBalance{});
  }

  std::vector<Instant> quits_of(const std::string& player, Instant since) final {
    return ask("SELECT at FROM quits WHERE player = $1 AND at >= $2 ORDER BY at", player, since)
        .all(instant_in);
  }

 private:
  static constexpr auto number_in = [](const auto& row) { return row.integer(0); };
  static constexpr auto instant_in = [](const auto& row) { return row.instant(0); };
  static constexpr auto placing_in = [](const auto& row) {
    return Placing{row.integer(0), row.is_null(1) ? std::nullopt : std::optional(row.integer(1))};
  };

  auto ask(const char* sql, const auto&... values) {
    return static_cast<Own*>(this)->query(sql, values...);
  }
};

}  // namespace inarow::store

#undef INAROW_STILL_RANKED
