#include "server/store/sqlite/perform.hpp"

namespace inarow::store::sqlite {
namespace {

std::int64_t number_of_match(Database& db, const std::string& id) {
  Query row = db.query("SELECT number FROM matches WHERE id = ?", id);
  if (!row.step()) throw Conflict("there is no such match");
  return row.integer(0);
}

}  // namespace

void perform(Database& db, const AddMatch& w) {
  db.run("INSERT INTO matches (id, game, format, created_at) VALUES (?, ?, ?, ?)", w.creation.match,
         w.game, w.format, w.at);
  if (w.key.empty()) return;
  db.run("INSERT INTO creation_keys VALUES (?, ?, last_insert_rowid(), ?, ?)", w.creator, w.key,
         w.creation.seat, w.creation.fingerprint);
}

// Its only conflict comes before it changes anything, which commit.cpp relies on.
void perform(Database& db, const Append& w) {
  const auto head =
      db.query(
            "SELECT number, last_entry FROM matches WHERE id = ? AND epoch = ? AND head_seq = ? - "
            "1",
            w.match, w.epoch, w.seq)
          .first([](const Query& row) { return std::pair(row.integer(0), row.integer(1)); });
  if (!head) throw Conflict("the match is not as expected");
  const auto [match, previous] = *head;
  db.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?)", previous, match, w.seq,
         w.entry.body, w.entry.player, w.entry.key);
  db.run(
      "UPDATE matches SET head_seq = ?, last_entry = last_insert_rowid(), set_aside = 0,"
      " due_at = NULL WHERE number = ?",
      w.seq, match);
}

void perform(Database& db, const AddSeat& w) {
  db.run("INSERT INTO seats VALUES (?, ?, ?, 0)", number_of_match(db, w.match), w.seat, w.player);
}

void perform(Database& db, const Finish& w) {
  const std::int64_t match = number_of_match(db, w.match);
  db.run("UPDATE matches SET finished = 1 WHERE number = ?", match);
  db.run("UPDATE seats SET finished = 1 WHERE match = ?", match);
  db.run("INSERT INTO results VALUES (NULL, ?, ?, ?)", match, w.at, w.summary);
  if (w.shown == Shown::to_nobody) return;
  db.run(
      "INSERT OR IGNORE INTO history SELECT player, last_insert_rowid(), ?"
      " FROM seats JOIN players ON id = player WHERE match = ? AND NOT deleted",
      w.shown == Shown::to_all, match);
}

void perform(Database& db, const SetAside& w) {
  db.run("UPDATE matches SET set_aside = 1 WHERE id = ?", w.match);
}

void perform(Database& db, const AddChat& w) {
  const std::int64_t match = number_of_match(db, w.match);
  const ChatRow& row = w.line;
  db.change_one(
      "INSERT INTO chat SELECT NULL, ?, ?, ?, ?, ?, ?, ?"
      " WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = ?4 AND deleted)",
      match, row.channel, row.line, row.author.id, row.text, row.at, row.key);
  db.run("DELETE FROM chat WHERE match = ? AND channel = ? AND line <= ?", match, row.channel,
         row.line - w.keep);
}

void perform(Database& db, const ForgetMatches& w) {
  // The limit comes before the test, so that this never reads on through the recent ones.
  db.run(
      "DELETE FROM matches WHERE number IN (SELECT match FROM"
      " (SELECT match, ended_at FROM deletable_results ORDER BY number LIMIT ?) WHERE ended_at < "
      "?)",
      w.most, w.ended_before);
}

void perform(Database& db, const TrimLogs& w) {
  const auto pair_in = [](const Query& row) { return std::pair(row.integer(0), row.integer(1)); };
  for (std::int64_t left = w.bytes; left > 0;) {
    const auto log = db.query("SELECT * FROM forgotten_logs LIMIT 1").first(pair_in);
    if (!log) return;
    auto [number, match] = *log;
    db.run("DELETE FROM forgotten_logs WHERE last_entry = ?", number);
    while (number != 0 && left > 0) {
      // A link that is damaged ends the log.
      const auto [previous, size] =
          db.query("SELECT previous, length(body) FROM entries WHERE number = ? AND match = ?",
                   number, match)
              .first(pair_in)
              .value_or(std::pair<std::int64_t, std::int64_t>());
      db.run("DELETE FROM entries WHERE number = ? AND match = ?", number, match);
      number = previous;
      left -= size + TrimLogs::entry_bytes;
    }
    if (number != 0) db.run("INSERT OR IGNORE INTO forgotten_logs VALUES (?, ?)", number, match);
  }
}

void perform(Database& db, const PinSecret& w) {
  db.change_one(
      "INSERT INTO secrets VALUES (?1, ?2) ON CONFLICT DO UPDATE SET secret = ?2 WHERE secret = ?2",
      w.name, w.secret.bytes);
}

void perform(Database& db, const SpendSecret& w) {
  db.change_one("DELETE FROM secrets WHERE name = ? AND secret = ?", w.name, w.secret.bytes);
}

void perform(Database& db, const ClaimMatch& w) {
  db.change_one("UPDATE matches SET epoch = epoch + 1 WHERE id = ? AND epoch = ?", w.match,
                w.epoch);
}

void perform(Database& /*db*/, const NoteChange& /*w*/) {}

void perform(Database& db, const Heartbeat& w) {
  db.run("INSERT OR REPLACE INTO heartbeat VALUES (0, ?)", w.at);
}

void perform(Database& db, const Probe& /*w*/) {
  db.run("INSERT INTO heartbeat VALUES (-1, 0) ON CONFLICT DO UPDATE SET at = at + 1");
}

}  // namespace inarow::store::sqlite
