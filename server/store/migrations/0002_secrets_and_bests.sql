-- Secrets whose hash has been published, or may be: a player's next, and each day's.
CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  secret BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE bests (
  player TEXT NOT NULL,
  level TEXT NOT NULL,
  score INTEGER NOT NULL,
  stars INTEGER NOT NULL,
  PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;
