#include "server/store/postgres/perform.hpp"

namespace inarow::store::postgres {
namespace {

// The update takes the match's lock and then looks at its conditions again, so of two servers'
// appends one fails, even if both were already on their way.
void append_and_select(Script& script, const Append& w, const char* answer) {
  script.run(
      std::string("WITH head AS (UPDATE matches SET head_seq = $3, set_aside = false, due_at = NULL"
                  " WHERE id = $1 AND epoch = $2 AND head_seq = $3 - 1 RETURNING number),"
                  " entry AS (INSERT INTO entries SELECT number, $3, $4, $5, $6 FROM head)"
                  " SELECT ") +
          answer + " FROM head",
      w.match, w.epoch, w.seq, w.entry.body, w.entry.player, w.entry.key);
}

void perform(Script& script, const Append& w) {
  append_and_select(script, w, "expect_one(count(*))");
}

void perform(Script& script, const AddMatch& w) {
  script.run(
      "WITH added AS (INSERT INTO matches (id, game, format, created_at, owner)"
      " VALUES ($1, $2, $3, $4, coalesce((SELECT id FROM leases WHERE node = $9), 0))"
      " RETURNING number)"
      " INSERT INTO creation_keys SELECT $5, $6, number, $7, $8 FROM added WHERE $6 != ''",
      w.creation.match, w.game, w.format, w.at, w.creator, w.key, w.creation.seat,
      w.creation.fingerprint, script.node);
}

void perform(Script& script, const ClaimMatch& w) {
  if (script.node == Node{}) {
    return script.change_one("UPDATE matches SET epoch = epoch + 1 WHERE id = $1 AND epoch = $2",
                             w.match, w.epoch);
  }
  script.change_one(std::string(take_over) + "id = $2 AND epoch = $3", script.node, w.match,
                    w.epoch);
}

void perform(Script& script, const AddSeat& w) {
  script.change_one("INSERT INTO seats SELECT number, $2, $3 FROM matches WHERE id = $1 FOR SHARE",
                    w.match, w.seat, w.player);
}

void perform(Script& script, const Finish& w) {
  // A second result is the conflict. With "AND NOT finished" the planner may read the whole index
  // of unfinished matches, whenever its statistics say that there are few.
  script.change_one("UPDATE matches SET finished = true WHERE id = $1", w.match);
  // The weakest lock, which holds up only a DeletePlayer: a bot ends many matches at once.
  script.run(
      "WITH seated AS (UPDATE seats SET finished = true"
      " WHERE match = (SELECT number FROM matches WHERE id = $1) RETURNING player)"
      " SELECT FROM players WHERE id = ANY (ARRAY(SELECT player FROM seated)) FOR KEY SHARE",
      w.match);
  script.run(
      "WITH ended AS (INSERT INTO results (match, ended_at, summary)"
      " SELECT number, $2, $3 FROM matches WHERE id = $1 RETURNING number, match)"
      " INSERT INTO history SELECT DISTINCT player, number, $5"
      " FROM ended JOIN seats USING (match) JOIN players ON id = player WHERE $4 AND NOT deleted",
      w.match, w.at, w.summary, w.shown != Shown::to_nobody, w.shown == Shown::to_all);
}

void perform(Script& script, const SetAside& w) {
  script.run("UPDATE matches SET set_aside = true WHERE id = $1", w.match);
}

void perform(Script& script, const AddChat& w) {
  const ChatRow& row = w.line;
  script.run("SELECT FROM players WHERE id = $1 FOR KEY SHARE", row.author.id);
  script.change_one(
      "INSERT INTO chat (match, channel, line, player, text, at, key)"
      " SELECT number, $2, $3, $4, $5, $6, $7 FROM matches WHERE id = $1"
      " AND NOT EXISTS (SELECT FROM players WHERE id = $4 AND deleted) FOR KEY SHARE",
      w.match, row.channel, row.line, row.author.id, row.text, row.at, row.key);
  script.run(
      "DELETE FROM chat"
      " WHERE match = (SELECT number FROM matches WHERE id = $1) AND channel = $2 AND line <= $3",
      w.match, row.channel, row.line - w.keep);
}

void perform(Script& script, const ForgetMatches& w) {
  // The limit comes before the test, so that this never reads on through the recent ones.
  script.run(
      "DELETE FROM matches WHERE number = ANY (ARRAY(SELECT match FROM"
      " (SELECT match, ended_at FROM deletable_results ORDER BY number LIMIT $1) AS oldest"
      " WHERE ended_at < $2))",
      w.most, w.ended_before);
}

void perform(Script& script, const TrimLogs& w) {
  const std::string logs = "ANY (ARRAY(SELECT match FROM forgotten_logs ORDER BY match LIMIT 100))";
  script.run(
      "DELETE FROM entries WHERE ctid = ANY (ARRAY(SELECT place FROM"
      " (SELECT place, sum(size) OVER (ORDER BY match, seq) - size AS spent FROM"
      " (SELECT ctid AS place, match, seq, octet_length(body) + $2 AS size FROM entries"
      " WHERE match = " +
          logs +
          " ORDER BY match, seq LIMIT $1 / $2 + 1) AS next) AS summed"
          " WHERE spent < $1))",
      w.bytes, TrimLogs::entry_bytes);
  script.run("DELETE FROM forgotten_logs WHERE match = " + logs +
             " AND NOT EXISTS (SELECT FROM entries WHERE match = forgotten_logs.match OFFSET 0)");
}

void perform(Script& script, const PinSecret& w) {
  script.change_one(
      "INSERT INTO secrets VALUES ($1, $2)"
      " ON CONFLICT (name) DO UPDATE SET secret = $2 WHERE secrets.secret = $2",
      w.name, w.secret.bytes);
}

void perform(Script& script, const SpendSecret& w) {
  script.change_one("DELETE FROM secrets WHERE name = $1 AND secret = $2", w.name, w.secret.bytes);
}

void perform(Script& script, const AddSeek& w) {
  script.run(
      "INSERT INTO seeks (id, player, fingerprint, terms, created_at) VALUES ($1, $2, $3, $4, $5)",
      w.seek.id, w.seek.player, w.seek.fingerprint, w.seek.terms, w.seek.at);
  script.run(
      "WITH gone AS (DELETE FROM seeks WHERE id = ANY (ARRAY(SELECT id FROM seeks"
      " WHERE closed_at < $1 ORDER BY closed_at, number LIMIT 4 FOR UPDATE SKIP LOCKED))"
      " RETURNING id)"
      " DELETE FROM seek_keys WHERE seek = ANY (ARRAY(SELECT id FROM gone))",
      w.forget_before);
}

void perform(Script& script, const AddSeekKey& w) {
  script.run("INSERT INTO seek_keys VALUES ($1, $2, $3)", w.player, w.key, w.seek);
}

void perform(Script& script, const CloseSeek& w) {
  // Not IS NULL, with which the planner may read the whole index of open seeks.
  script.change_one("UPDATE seeks SET closed_at = $1 WHERE id = $2 AND num_nulls(closed_at) = 1",
                    w.at, w.seek);
  if (!w.pairing) return;
  script.run("UPDATE seeks SET match = $1, seat = $2, rival = $3 WHERE id = $4", w.pairing->match,
             w.pairing->seat, w.pairing->rival, w.seek);
}

void perform(Script& script, const CloseSeeksOf& w) {
  script.run("UPDATE seeks SET closed_at = $1 WHERE player = $2 AND closed_at IS NULL", w.at,
             w.player);
}

void perform(Script& script, const Heartbeat& w) {
  script.run("INSERT INTO heartbeat VALUES (0, $1) ON CONFLICT (node) DO UPDATE SET at = $1", w.at);
}

void perform(Script& script, const NoteChange& w) {
  if (script.node == Node{}) return;
  script.run("INSERT INTO changes (node, player, reason) VALUES ($1, $2, $3)", script.node,
             w.player, w.reason);
}

void perform(Script& script, const Probe& /*w*/) {
  // A node's batch writes anyway, by locking its lease; and nodes would wait for each other here.
  if (script.node != Node{}) return;
  script.run(
      "INSERT INTO heartbeat VALUES (-1, 0) ON CONFLICT (node) DO UPDATE SET at = heartbeat.at + "
      "1");
}

}  // namespace

void add_write(Script& script, const Write& write) {
  std::visit([&script](const auto& w) { perform(script, w); }, write);
}

void add_plain_append(Script& script, const Append& append) {
  append_and_select(script, append, "count(*)");
}

}  // namespace inarow::store::postgres
