-- `match`, `seat` and `rival` are null unless the seek was taken.
CREATE TABLE seeks (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  player TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  terms TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  closed_at INTEGER,
  match TEXT,
  seat INTEGER,
  rival TEXT
) STRICT;
CREATE UNIQUE INDEX open_seeks ON seeks (player, fingerprint) WHERE closed_at IS NULL;
CREATE INDEX taken_seeks ON seeks (player, closed_at) WHERE match IS NOT NULL;
CREATE INDEX closed_seeks ON seeks (closed_at) WHERE closed_at IS NOT NULL;

CREATE TABLE seek_keys (
  player TEXT NOT NULL,
  key TEXT NOT NULL,
  seek TEXT NOT NULL,
  PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_of_seek ON seek_keys (seek);
CREATE TRIGGER forget_seek AFTER DELETE ON seeks BEGIN
  DELETE FROM seek_keys WHERE seek = old.id;
END;

-- `channel` is 0 for the players' and 1 for the spectators'.
CREATE TABLE chat (
  number INTEGER PRIMARY KEY,
  match INTEGER NOT NULL,
  channel INTEGER NOT NULL,
  line INTEGER NOT NULL,
  player TEXT NOT NULL,
  text TEXT NOT NULL,
  at INTEGER NOT NULL,
  key TEXT NOT NULL,
  UNIQUE (match, channel, line)
) STRICT;
CREATE INDEX chat_of_player ON chat (player);

-- Deleting a match deletes all that belongs to it. Ratings and scores stay.
CREATE TRIGGER forget_match BEFORE DELETE ON matches BEGIN
  DELETE FROM history
  WHERE player IN (SELECT player FROM seats WHERE match = old.number)
    AND result = (SELECT number FROM results WHERE match = old.number);
  DELETE FROM results WHERE match = old.number;
  DELETE FROM seats WHERE match = old.number;
  DELETE FROM entries WHERE match = old.number;
  DELETE FROM creation_keys WHERE match = old.number;
  DELETE FROM chat WHERE match = old.number;
END;
