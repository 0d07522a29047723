#include <cmath>

#include "server/store/sqlite/perform.hpp"

namespace inarow::store::sqlite {
namespace {

bool is_ranked(Database& db, const std::string& player) {
  return db.query("SELECT 1 FROM people WHERE id = ? AND account AND NOT banned", player).step();
}

void update_ranked(Database& db, const std::string& player) {
  const std::int64_t ranked = is_ranked(db, player) ? 1 : 0;
  db.run("UPDATE ratings SET ranked = ? WHERE player = ?", ranked, player);
  db.run("UPDATE bests SET ranked = ? WHERE player = ?", ranked, player);
  db.run("UPDATE dailies SET ranked = ? WHERE player = ?", ranked, player);
}

}  // namespace

void perform(Database& db, const AddGuest& w) {
  db.change_one(
      "INSERT INTO players (id, name, name_key, created_at) SELECT ?1, ?2, ?3, ?4"
      " WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE name_key = ?3)",
      w.id, w.name, w.name_key, w.at);
  db.run("INSERT INTO tokens VALUES (?, ?, 0)", w.token_hash, w.id);
  db.run("INSERT INTO idle_guests VALUES (?, ?)", w.id, w.at);
}

void perform(Database& db, const NameGuest& w) {
  db.change_one(
      "UPDATE players SET name = ?2, name_key = ?3 WHERE id = ?1 AND NOT deleted"
      " AND NOT EXISTS (SELECT 1 FROM accounts WHERE name_key = ?3 OR player = ?1)",
      w.player, w.name, w.name_key);
  if (w.password_hash.empty()) return;
  db.run("INSERT INTO accounts VALUES (?, ?, ?)", w.name_key, w.player, w.password_hash);
  update_ranked(db, w.player);
}

void perform(Database& db, const AddToken& w) {
  db.change_one(
      "INSERT INTO tokens"
      " SELECT ?3, ?1, coalesce((SELECT max(number) FROM tokens WHERE player = ?1), 0) + 1"
      " FROM accounts WHERE player = ?1 AND password_hash = ?2",
      w.player, w.password_hash, w.token_hash);
  db.run(
      "DELETE FROM tokens WHERE hash IN"
      " (SELECT hash FROM tokens WHERE player = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
      w.player, w.keep);
}

void perform(Database& db, const RemoveToken& w) {
  db.run("DELETE FROM tokens WHERE hash = ?", w.token_hash);
}

void perform(Database& db, const RemoveTokens& w) {
  db.run("DELETE FROM tokens WHERE player = ? AND hash != ?", w.player, w.except);
}

void perform(Database& db, const SetPassword& w) {
  db.change_one("UPDATE accounts SET password_hash = ? WHERE player = ? AND password_hash = ?",
                w.new_hash, w.player, w.old_hash);
}

void perform(Database& db, const DeletePlayer& w) {
  db.run("UPDATE players SET name = '', name_key = '', deleted = 1 WHERE id = ?", w.player);
  delete_rows_of(db, w.player);
}

void perform(Database& db, const SetBanned& w) {
  db.run("UPDATE players SET banned = ? WHERE id = ?", w.banned, w.player);
  // A ban must not lapse with the guest.
  if (w.banned) db.run("DELETE FROM idle_guests WHERE player = ?", w.player);
  update_ranked(db, w.player);
}

void perform(Database& db, const SetSilenced& w) {
  db.run("UPDATE players SET silenced = ? WHERE id = ?", w.silenced, w.player);
}

void perform(Database& db, const SetMuted& w) {
  db.run(w.muted ? "INSERT OR IGNORE INTO mutes VALUES (?, ?)"
                 : "DELETE FROM mutes WHERE reader = ? AND author = ?",
         w.reader, w.author);
}

void perform(Database& db, const SaveRating& w) {
  const RatingRow& row = w.rating;
  db.change_one(
      "INSERT OR REPLACE INTO ratings SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, NOT banned"
      " FROM people WHERE id = ?1 AND account AND ?6 + ?7 + ?8 - 1 ="
      " coalesce((SELECT wins + losses + draws FROM ratings WHERE player = ?1 AND pool = ?2), 0)",
      w.player, row.pool, row.rating.value, row.rating.deviation, row.rating.volatility, row.wins,
      row.losses, row.draws, row.at, row.rating.provisional());
  db.run("INSERT INTO rating_points VALUES (?, ?, ?, ?, ?)", w.player, row.pool, row.games(),
         row.at, std::lround(row.rating.value));
}

void perform(Database& db, const SaveBest& w) {
  db.run(
      "INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
      " SET at = iif(?3 > score, ?5, at), score = max(score, ?3), stars = max(stars, ?4),"
      " hinted_score = max(hinted_score, ?7)",
      w.player, w.best.level, w.hinted ? 0 : w.best.score, w.best.stars, w.at,
      is_ranked(db, w.player), w.hinted ? w.best.score : 0);
}

void perform(Database& db, const TryDaily& w) {
  db.run("INSERT INTO dailies VALUES (?, ?, ?, NULL, NULL, ?)", w.player, Instant{w.day}, w.match,
         is_ranked(db, w.player));
}

void perform(Database& db, const SaveDaily& w) {
  db.run("UPDATE dailies SET score = ?, at = ? WHERE player = ? AND day = ? AND match = ?", w.score,
         w.at, w.attempt.player, Instant{w.attempt.day}, w.attempt.match);
}

}  // namespace inarow::store::sqlite
