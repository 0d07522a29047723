#pragma once

#include "server/store/writes.hpp"

// The writes whose SQL is the same in both databases. `sql` is SQLite's Database or PostgreSQL's
// Script. None needs a lock but those that its statements take.
namespace inarow::store {

void perform(auto& sql, const AddLivePosition& w) {
  sql.run("DELETE FROM live_positions WHERE match = $1 AND seat = $2 AND play <= $3", w.match,
          w.seat, w.play - w.keep);
  for (const Fingerprint fingerprint : w.fingerprints) {
    sql.run("INSERT INTO live_positions VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            w.match, w.seat, w.play, fingerprint, w.at);
  }
}

void perform(auto& sql, const RemoveLivePositions& w) {
  sql.run("DELETE FROM live_positions WHERE match = $1", w.match);
}

void perform(auto& sql, const AddAdviceRequest& w) {
  sql.run(
      "INSERT INTO advice_requests VALUES ($1, $2, 1, $3)"
      " ON CONFLICT (match, player) DO UPDATE SET count = advice_requests.count + 1, at = $3",
      w.match, w.player, w.at);
}

void perform(auto& sql, const AddRematchOffer& w) {
  sql.run(
      "INSERT INTO rematch_offers VALUES ($1, $2) ON CONFLICT (match) DO UPDATE SET player = $2",
      w.match, w.player);
}

void perform(auto& sql, const RemoveRematchOffer& w) {
  constexpr const char* remove = "DELETE FROM rematch_offers WHERE match = $1";
  if (w.must_exist) return sql.change_one(remove, w.match);
  sql.run(remove, w.match);
}

void perform(auto& sql, const CountSeat& w) {
  sql.run(
      "INSERT INTO seat_balances VALUES ($1, $2, $3, $4) ON CONFLICT (player, pool)"
      " DO UPDATE SET balance = seat_balances.balance + $3, dodged = $4",
      w.player, w.pool, w.change.games, w.change.dodged);
}

void perform(auto& sql, const AddQuit& w) {
  sql.run("DELETE FROM quits WHERE player = $1 AND at < $2", w.player, w.forget_before);
  sql.run("INSERT INTO quits VALUES ($1, $2, $3)", w.player, w.match, w.at);
}

void perform(auto& sql, const AddNameSkeleton& w) {
  sql.run("DELETE FROM name_skeletons WHERE hash = $1 AND held_until <= $2", w.hash, w.at);
  sql.change_one(
      "INSERT INTO name_skeletons SELECT $1, player, NULL FROM accounts WHERE player = $2", w.hash,
      w.player);
}

void perform(auto& sql, const HoldName& w) {
  sql.run("UPDATE name_skeletons SET player = NULL, held_until = $2 WHERE player = $1", w.player,
          w.until);
}

void perform(auto& sql, const SetDeadline& w) {
  sql.change_one(
      "UPDATE matches SET due_at = $4, left_at = $5, set_aside = false WHERE id = $1 AND epoch = "
      "$2 AND head_seq = $3",
      w.match, w.epoch, w.seq, w.deadline.at, w.deadline.left_at);
}

void perform(auto& sql, const AddDowntime& w) {
  sql.run("DELETE FROM downtimes WHERE until < $1", w.forget_before);
  sql.run("INSERT INTO downtimes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", w.downtime.until,
          w.downtime.since, w.downtime.restart);
}

void perform(auto& sql, const AddCreationKey& w) {
  sql.change_one(
      "INSERT INTO creation_keys SELECT $1, $2, number, $3, $4 FROM matches WHERE id = $5",
      w.player, w.key, w.creation.seat, w.creation.fingerprint, w.creation.match);
}

void perform(auto& sql, const SeeGuest& w) {
  sql.run("UPDATE idle_guests SET seen_at = $2 WHERE player = $1 AND seen_at < $2", w.player, w.at);
}

void perform(auto& sql, const CountGuess& w) {
  sql.change_one(
      "INSERT INTO guesses VALUES ($1, $2 + $3) ON CONFLICT (bucket) DO UPDATE"
      " SET full_at = CASE WHEN guesses.full_at > $2 THEN guesses.full_at ELSE $2 END + $3"
      " WHERE guesses.full_at + $3 <= $4",
      w.bucket, w.at, w.cost.count(), w.latest);
}

void perform(auto& sql, const RefundGuess& w) {
  sql.run("UPDATE guesses SET full_at = full_at - $2 WHERE bucket = $1", w.bucket, w.cost.count());
}

void perform(auto& sql, const AddNote& w) {
  sql.run("INSERT INTO notes (recipient, sender, text) VALUES ($1, $2, $3)", w.note.recipient,
          w.note.sender, w.note.text);
}

void perform(auto& sql, const TakeNote& w) {
  sql.change_one("DELETE FROM notes WHERE recipient = $1 AND sender = $2", w.recipient, w.sender);
}

void perform(auto& sql, const AddAdminAct& w) {
  sql.run("INSERT INTO admin_acts VALUES ($1, $2, $3, $4)", w.key, w.act.request, w.act.outcome,
          w.keep_until);
}

void perform(auto& sql, const ForgetExpired& w) {
  // Each tests the time twice: PostgreSQL repeats only the outer test on a row that has changed.
  for (const char* statement :
       {"DELETE FROM name_skeletons WHERE held_until <= $1 AND hash IN (SELECT hash"
        " FROM name_skeletons WHERE held_until <= $1 ORDER BY held_until LIMIT $2)",
        "DELETE FROM guesses WHERE full_at <= $1 AND bucket IN"
        " (SELECT bucket FROM guesses WHERE full_at <= $1 ORDER BY full_at LIMIT $2)",
        "DELETE FROM admin_acts WHERE kept_until <= $1 AND key IN"
        " (SELECT key FROM admin_acts WHERE kept_until <= $1 ORDER BY kept_until LIMIT $2)"}) {
    sql.run(statement, w.by, w.most);
  }
}

// All but the player's own row. Who asked for advice stays, as it holds nothing but their id.
void delete_rows_of(auto& sql, const std::string& player) {
  for (const char* statement :
       {"DELETE FROM accounts WHERE player = $1", "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM mutes WHERE reader = $1", "DELETE FROM ratings WHERE player = $1",
        "DELETE FROM rating_points WHERE player = $1", "DELETE FROM bests WHERE player = $1",
        "DELETE FROM dailies WHERE player = $1", "DELETE FROM history WHERE player = $1",
        "DELETE FROM chat WHERE player = $1", "DELETE FROM rematch_offers WHERE player = $1",
        "DELETE FROM seat_balances WHERE player = $1", "DELETE FROM quits WHERE player = $1",
        "DELETE FROM name_skeletons WHERE player = $1",
        "DELETE FROM secrets WHERE name = 'player:' || $1"}) {
    sql.run(statement, player);
  }
}

void perform(auto& sql, const ForgetGuest& w) {
  sql.change_one("DELETE FROM idle_guests WHERE player = $1 AND seen_at < $2", w.player,
                 w.seen_before);
  sql.run("DELETE FROM players WHERE id = $1", w.player);
  delete_rows_of(sql, w.player);
}

}  // namespace inarow::store
