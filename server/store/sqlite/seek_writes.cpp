#include "server/store/sqlite/perform.hpp"

namespace inarow::store::sqlite {

void perform(Database& db, const AddSeek& w) {
  db.run("INSERT INTO seeks (id, player, fingerprint, terms, created_at) VALUES (?, ?, ?, ?, ?)",
         w.seek.id, w.seek.player, w.seek.fingerprint, w.seek.terms, w.seek.at);
  db.run("DELETE FROM seeks WHERE number IN (SELECT number FROM seeks WHERE closed_at < ? LIMIT 4)",
         w.forget_before);
}

void perform(Database& db, const AddSeekKey& w) {
  db.run("INSERT INTO seek_keys VALUES (?, ?, ?)", w.player, w.key, w.seek);
}

void perform(Database& db, const CloseSeek& w) {
  db.change_one("UPDATE seeks SET closed_at = ? WHERE id = ? AND closed_at IS NULL", w.at, w.seek);
  if (!w.pairing) return;
  db.run("UPDATE seeks SET match = ?, seat = ?, rival = ? WHERE id = ?", w.pairing->match,
         w.pairing->seat, w.pairing->rival, w.seek);
}

void perform(Database& db, const CloseSeeksOf& w) {
  db.run("UPDATE seeks SET closed_at = ? WHERE player = ? AND closed_at IS NULL", w.at, w.player);
}

}  // namespace inarow::store::sqlite
