-- A transactional outbox. `recipient` and `sender` are topics' ids. Taking a note deletes it.
CREATE TABLE notes (
  number INTEGER PRIMARY KEY,
  recipient TEXT NOT NULL,
  sender TEXT NOT NULL,
  text TEXT NOT NULL,
  UNIQUE (sender, recipient)
) STRICT;

-- The finished matches that retention may delete, once they are old enough.
CREATE VIEW deletable_results AS
SELECT number, match, ended_at FROM results
WHERE NOT EXISTS (SELECT 1 FROM matches CROSS JOIN notes ON sender = id WHERE matches.number = match);
