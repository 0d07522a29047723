#include "server/store/sqlite/writes.hpp"

#include <algorithm>

#include "server/log/log.hpp"

namespace inarow::store::sqlite {
namespace {

void expect_one(int rows) {
  if (rows != 1) throw Conflict("the row is not as expected");
}

void perform(Database& db, const AddPlayer& w) {
  db.run("INSERT INTO players VALUES (?, ?, ?)", w.player.id, w.player.name, w.at);
  db.run("INSERT INTO tokens VALUES (?, ?)", w.token_hash, w.player.id);
}

void perform(Database& db, const AddMatch& w) {
  db.run("INSERT INTO matches (id, game, format, created_at) VALUES (?, ?, ?, ?)", w.creation.match,
         w.game, w.format, w.at);
  if (w.key.empty()) return;
  db.run("INSERT INTO creation_keys VALUES (?, ?, last_insert_rowid(), ?, ?)", w.creator, w.key,
         w.creation.seat, w.creation.fingerprint);
}

void perform(Database& db, const Append& w) {
  expect_one(
      db.run("UPDATE matches SET head_seq = ?3, set_aside = 0"
             " WHERE id = ?1 AND epoch = ?2 AND head_seq = ?3 - 1",
             w.match, w.epoch, w.seq));
  db.run("INSERT INTO entries VALUES ((SELECT number FROM matches WHERE id = ?), ?, ?, ?, ?)",
         w.match, w.seq, w.entry.body, w.entry.player, w.entry.key);
}

void perform(Database& db, const AddSeat& w) {
  db.run("INSERT INTO seats VALUES ((SELECT number FROM matches WHERE id = ?), ?, ?, 0)", w.match,
         w.seat, w.player);
}

void perform(Database& db, const Finish& w) {
  db.run("UPDATE matches SET finished = 1 WHERE id = ?", w.match);
  db.run("UPDATE seats SET finished = 1 WHERE match = (SELECT number FROM matches WHERE id = ?)",
         w.match);
}

void perform(Database& db, const SetAside& w) {
  db.run("UPDATE matches SET set_aside = 1 WHERE id = ?", w.match);
}

void perform(Database& db, const PinSecret& w) {
  expect_one(db.run(
      "INSERT INTO secrets VALUES (?1, ?2) ON CONFLICT DO UPDATE SET secret = ?2 WHERE secret = ?2",
      w.name, w.secret.bytes));
}

void perform(Database& db, const SpendSecret& w) {
  expect_one(db.run("DELETE FROM secrets WHERE name = ? AND secret = ?", w.name, w.secret.bytes));
}

void perform(Database& db, const SaveBest& w) {
  db.run(
      "INSERT INTO bests VALUES (?1, ?2, ?3, ?4)"
      " ON CONFLICT DO UPDATE SET score = max(score, ?3), stars = max(stars, ?4)",
      w.player, w.best.level, w.best.score, w.best.stars);
}

void perform(Database& db, const Heartbeat& w) {
  db.run("INSERT OR REPLACE INTO heartbeat VALUES (0, ?)", w.at);
}

void perform(Database& db, const Probe&) {
  db.run("INSERT INTO heartbeat VALUES (-1, 0) ON CONFLICT DO UPDATE SET at = at + 1");
}

Outcome attempt(Database& db, const Transaction& transaction) {
  Outcome outcome = Outcome::committed;
  db.run("SAVEPOINT one");
  try {
    for (const Write& write : transaction)
      std::visit([&](const auto& w) { perform(db, w); }, write);
  } catch (const Conflict&) {
    db.run("ROLLBACK TO one");
    outcome = Outcome::conflict;
  }
  db.run("RELEASE one");
  return outcome;
}

// If this fails, the next batch fails at BEGIN and comes here again.
void roll_back(Database& db) try {
  if (db.in_transaction()) db.run("ROLLBACK");
} catch (const Error& error) {
  log::error("the store can't roll back", {{"cause", error.what()}});
}

}  // namespace

std::vector<Outcome> commit_batch(Database& database, std::span<const Transaction> batch) {
  std::vector<Outcome> outcomes(batch.size());
  Outcome if_it_throws = Outcome::failed;
  try {
    database.run("BEGIN IMMEDIATE");
    std::ranges::transform(batch, outcomes.begin(),
                           [&](const Transaction& one) { return attempt(database, one); });
    if_it_throws = Outcome::unknown;
    database.run("COMMIT");
  } catch (const Error& error) {
    log::error("the store can't write", {{"cause", error.what()}});
    roll_back(database);
    std::ranges::fill(outcomes, if_it_throws);
  }
  return outcomes;
}

}  // namespace inarow::store::sqlite
