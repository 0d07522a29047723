-- Times are milliseconds since 1970 UTC.

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
  hash BLOB PRIMARY KEY,
  player TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- `number` keeps the logs of recent matches together on disk, which random ids would not.
CREATE TABLE matches (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  format INTEGER NOT NULL,
  epoch INTEGER NOT NULL DEFAULT 0,
  head_seq INTEGER NOT NULL DEFAULT 0,
  finished INTEGER NOT NULL DEFAULT 0,
  set_aside INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished_matches ON matches (number) WHERE NOT finished;

CREATE TABLE creation_keys (
  player TEXT NOT NULL,
  key TEXT NOT NULL,
  match INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
  match INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  body TEXT NOT NULL,
  player TEXT NOT NULL,
  key TEXT NOT NULL,
  PRIMARY KEY (match, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
  match INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  player TEXT NOT NULL,
  finished INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_player ON seats (player, finished, match);

CREATE TABLE heartbeat (
  node INTEGER PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT;
