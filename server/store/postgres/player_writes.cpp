#include <fmt/core.h>

#include <cmath>

#include "server/store/postgres/perform.hpp"

namespace inarow::store::postgres {
namespace {

constexpr std::string_view is_ranked =
    "EXISTS (SELECT FROM people WHERE id = $1 AND account AND NOT banned)";

// A statement of its own: one that has waited for a lock still sees other tables as they were.
void lock_player(Script& script, const std::string& player) {
  script.run("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player);
}

void update_ranked(Script& script, const std::string& player) {
  for (const char* table : {"ratings", "bests", "dailies"}) {
    script.run(fmt::format("UPDATE {} SET ranked = {} WHERE player = $1", table, is_ranked),
               player);
  }
}

}  // namespace

// A name that is registered at the same moment needs no lock: it is as if the guest came first.
void perform(Script& script, const AddGuest& w) {
  script.change_one(
      "INSERT INTO players (id, name, name_key, created_at) SELECT $1, $2, $3, $4"
      " WHERE NOT EXISTS (SELECT FROM accounts WHERE name_key = $3)",
      w.id, w.name, w.name_key, w.at);
  script.run("INSERT INTO tokens VALUES ($1, $2, 0)", w.token_hash, w.id);
  script.run("INSERT INTO idle_guests VALUES ($1, $2)", w.id, w.at);
}

void perform(Script& script, const NameGuest& w) {
  lock_player(script, w.player);
  script.change_one(
      "UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND NOT deleted"
      " AND NOT EXISTS (SELECT FROM accounts WHERE name_key = $3 OR player = $1)",
      w.player, w.name, w.name_key);
  if (w.password_hash.empty()) return;
  script.run("INSERT INTO accounts VALUES ($1, $2, $3)", w.name_key, w.player, w.password_hash);
  update_ranked(script, w.player);
}

void perform(Script& script, const AddToken& w) {
  lock_player(script, w.player);
  script.change_one(
      "INSERT INTO tokens"
      " SELECT $3, $1, coalesce((SELECT max(number) FROM tokens WHERE player = $1), 0) + 1"
      " FROM accounts WHERE player = $1 AND password_hash = $2",
      w.player, w.password_hash, w.token_hash);
  script.run(
      "DELETE FROM tokens WHERE hash = ANY (ARRAY("
      "SELECT hash FROM tokens WHERE player = $1 ORDER BY number DESC OFFSET $2))",
      w.player, w.keep);
}

void perform(Script& script, const RemoveToken& w) {
  script.run("DELETE FROM tokens WHERE hash = $1", w.token_hash);
}

void perform(Script& script, const RemoveTokens& w) {
  lock_player(script, w.player);
  script.run("DELETE FROM tokens WHERE player = $1 AND hash != $2", w.player, w.except);
}

void perform(Script& script, const SetPassword& w) {
  lock_player(script, w.player);
  script.change_one(
      "UPDATE accounts SET password_hash = $1 WHERE player = $2 AND password_hash = $3", w.new_hash,
      w.player, w.old_hash);
}

void perform(Script& script, const DeletePlayer& w) {
  // The strongest lock, which also holds up a Finish.
  script.run("SELECT FROM players WHERE id = $1 FOR UPDATE", w.player);
  script.run("UPDATE players SET name = '', name_key = '', deleted = true WHERE id = $1", w.player);
  delete_rows_of(script, w.player);
}

void perform(Script& script, const SetBanned& w) {
  script.run("UPDATE players SET banned = $1 WHERE id = $2", w.banned, w.player);
  // A ban must not lapse with the guest.
  if (w.banned) script.run("DELETE FROM idle_guests WHERE player = $1", w.player);
  update_ranked(script, w.player);
}

void perform(Script& script, const SetSilenced& w) {
  script.run("UPDATE players SET silenced = $1 WHERE id = $2", w.silenced, w.player);
}

void perform(Script& script, const SetMuted& w) {
  script.run(w.muted ? "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING"
                     : "DELETE FROM mutes WHERE reader = $1 AND author = $2",
             w.reader, w.author);
}

void perform(Script& script, const SaveRating& w) {
  const RatingRow& row = w.rating;
  lock_player(script, w.player);
  script.change_one(
      "INSERT INTO ratings SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, NOT banned"
      " FROM people WHERE id = $1 AND account AND $6 + $7 + $8 - 1 ="
      " coalesce((SELECT wins + losses + draws FROM ratings WHERE player = $1 AND pool = $2), 0)"
      " ON CONFLICT (player, pool) DO UPDATE SET value = $3, deviation = $4, volatility = $5,"
      " wins = $6, losses = $7, draws = $8, at = $9, provisional = $10",
      w.player, row.pool, row.rating.value, row.rating.deviation, row.rating.volatility, row.wins,
      row.losses, row.draws, row.at, row.rating.provisional());
  script.run("INSERT INTO rating_points VALUES ($1, $2, $3, $4, $5)", w.player, row.pool,
             row.games(), row.at, std::lround(row.rating.value));
}

void perform(Script& script, const SaveBest& w) {
  lock_player(script, w.player);
  script.run(fmt::format("INSERT INTO bests VALUES ($1, $2, $3, $4, $5, {}, $6)"
                         " ON CONFLICT (player, level) DO UPDATE"
                         " SET at = CASE WHEN $3 > bests.score THEN $5 ELSE bests.at END,"
                         " score = greatest(bests.score, $3), stars = greatest(bests.stars, $4),"
                         " hinted_score = greatest(bests.hinted_score, $6)",
                         is_ranked),
             w.player, w.best.level, w.hinted ? 0 : w.best.score, w.best.stars, w.at,
             w.hinted ? w.best.score : 0);
}

void perform(Script& script, const TryDaily& w) {
  lock_player(script, w.player);
  script.run(fmt::format("INSERT INTO dailies (player, day, match, ranked)"
                         " VALUES ($1, $2, $3, {})",
                         is_ranked),
             w.player, Instant{w.day}, w.match);
}

void perform(Script& script, const SaveDaily& w) {
  script.run("UPDATE dailies SET score = $1, at = $2 WHERE player = $3 AND day = $4 AND match = $5",
             w.score, w.at, w.attempt.player, Instant{w.attempt.day}, w.attempt.match);
}

}  // namespace inarow::store::postgres
