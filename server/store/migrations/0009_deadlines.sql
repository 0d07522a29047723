-- A match that leaves memory says when it must next be loaded, and since when nobody has followed
-- it. Its next entry sets `due_at` back to null.
ALTER TABLE matches ADD COLUMN due_at INTEGER;
ALTER TABLE matches ADD COLUMN left_at INTEGER;

CREATE INDEX deadlines ON matches (due_at) WHERE due_at IS NOT NULL;

-- The times when nobody could play, which a match's clock is excused when it is next loaded.
CREATE TABLE downtimes (
  until INTEGER NOT NULL,
  since INTEGER NOT NULL,
  restart INTEGER NOT NULL,
  PRIMARY KEY (until, since)
) STRICT, WITHOUT ROWID;
