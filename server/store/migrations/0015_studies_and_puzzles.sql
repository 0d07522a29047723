-- A study goes with its owner. Triggers run in no set order, so this one takes over from another.
DROP TRIGGER lose_member;
CREATE TRIGGER lose_member AFTER UPDATE OF banned, deleted ON players
WHEN new.banned OR new.deleted BEGIN
  DELETE FROM matches WHERE new.deleted AND id IN
    (SELECT topic FROM members WHERE player = new.id AND owner AND topic LIKE 's-%');
  INSERT INTO notes (recipient, sender, text)
  SELECT topic, player, '' FROM members
  WHERE player = new.id AND shown AND NOT (SELECT finished FROM matches WHERE id = topic)
  ORDER BY topic ON CONFLICT DO NOTHING;
  DELETE FROM members WHERE player = new.id AND new.deleted;
END;

-- One that is not `listed` is a player's own missed win: it is served only by its id, and not rated.
CREATE TABLE puzzles (
  id TEXT PRIMARY KEY,
  rule TEXT NOT NULL,
  options TEXT NOT NULL,
  listed INTEGER NOT NULL,
  match TEXT NOT NULL,
  missed_by TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  count INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzles_by_rating ON puzzles (rule, rating, id) WHERE listed;
CREATE INDEX missed_puzzles ON puzzles (missed_by) WHERE missed_by != '';

-- `line` is the right moves so far, with their defences. An attempt is `counted` at its first
-- outcome.
CREATE TABLE puzzle_attempts (
  player TEXT NOT NULL,
  puzzle TEXT NOT NULL,
  line TEXT NOT NULL,
  status INTEGER NOT NULL,
  counted INTEGER NOT NULL,
  PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_attempts ON puzzle_attempts (player, puzzle) WHERE NOT counted;

CREATE TABLE puzzle_ratings (
  player TEXT PRIMARY KEY,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  count INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER delete_puzzles AFTER UPDATE OF deleted ON players WHEN new.deleted BEGIN
  DELETE FROM puzzle_attempts WHERE player = new.id;
  DELETE FROM puzzle_ratings WHERE player = new.id;
  UPDATE puzzles SET missed_by = '' WHERE missed_by = new.id AND missed_by != '';
END;
