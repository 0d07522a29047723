#pragma once

#include "server/store/sql.hpp"

// A transactional outbox. It has no cursor, which on PostgreSQL could skip a slower transaction.
namespace inarow::store {

// From one topic to another, by their ids.
struct Note {
  std::string recipient;
  std::string sender;
  std::string text;

  bool operator==(const Note&) const = default;
};

// A conflict if the sender has an untaken note for that recipient. Does nothing if the recipient is
// gone, as the note would keep its sender for ever.
struct AddNote {
  Note note;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO notes (recipient, sender, text) SELECT id, $2, $3 FROM matches WHERE id = $1",
        note.recipient, note.sender, note.text);
  }
};

// Deletes the note. A conflict if it is not there.
struct TakeNote {
  std::string recipient;
  std::string sender;

  void perform(Writer& sql) const {
    sql.change_one("DELETE FROM notes WHERE recipient = $1 AND sender = $2", recipient, sender);
  }
};

// The untaken ones, oldest first. Those whose recipient can't be loaded wait, and hold up no other.
inline std::vector<Note> notes(Reader& sql, int limit) {
  const auto note_in = [](const Row& row) { return Note{row.text(0), row.text(1), row.text(2)}; };
  return sql.all(
      note_in,
      "SELECT recipient, sender, text FROM notes WHERE EXISTS"
      " (SELECT 1 FROM matches WHERE id = recipient AND NOT set_aside) ORDER BY number LIMIT $1",
      limit);
}

}  // namespace inarow::store
