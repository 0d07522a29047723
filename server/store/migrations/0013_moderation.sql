-- A time of 0 is for ever.
ALTER TABLE players ADD banned_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD silenced_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD moderator INTEGER NOT NULL DEFAULT 0;
CREATE INDEX timed_bans ON players (banned_until) WHERE banned_until != 0;
CREATE INDEX timed_mutes ON players (silenced_until) WHERE silenced_until != 0;
DROP VIEW people;
CREATE VIEW people AS
SELECT id, iif(player IS NULL OR player = id, name, 'guest-' || substr(id, 1, 4)) AS name,
       player IS id AS account, deleted, created_at, banned, silenced,
       iif(player = id, password_hash, '') AS password_hash, banned_until, silenced_until, moderator
FROM players LEFT JOIN accounts USING (name_key);

-- The key of the name that a moderator took away, with which the owner can still log in.
ALTER TABLE accounts ADD former_key TEXT NOT NULL DEFAULT '';
CREATE INDEX former_names ON accounts (former_key) WHERE former_key != '';

-- When a recovery code that a moderator issued runs out. The player's own has 0.
ALTER TABLE accounts ADD recovery_until INTEGER NOT NULL DEFAULT 0;

-- A row for each seat. Those with no `review` are the queue of reviews.
CREATE TABLE rated_games (
  match TEXT NOT NULL,
  player TEXT NOT NULL,
  rival TEXT NOT NULL,
  game TEXT NOT NULL,
  pool TEXT NOT NULL,
  at INTEGER NOT NULL,
  half_points INTEGER NOT NULL,
  paired INTEGER NOT NULL,
  rating REAL NOT NULL,
  provisional INTEGER NOT NULL,
  change REAL NOT NULL,
  precision_gain REAL NOT NULL,
  result INTEGER NOT NULL,
  priority INTEGER NOT NULL,
  taken_back INTEGER NOT NULL DEFAULT 0,
  thrown INTEGER NOT NULL DEFAULT 0,
  review TEXT,
  PRIMARY KEY (match, player)
) STRICT;
CREATE INDEX rated_games_of_player ON rated_games (player, result);
CREATE INDEX review_queue ON rated_games (priority DESC, result) WHERE review IS NULL;
CREATE TRIGGER forget_rated_games AFTER DELETE ON matches BEGIN
  DELETE FROM rated_games WHERE match = old.id;
END;

CREATE TABLE cases (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  player TEXT NOT NULL,
  kind TEXT NOT NULL,
  flagged INTEGER NOT NULL,
  opened_at INTEGER NOT NULL,
  closed_at INTEGER,
  kept_until INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX open_cases ON cases (player, kind) WHERE closed_at IS NULL;
CREATE INDEX open_cases_in_order ON cases (number) WHERE closed_at IS NULL;
CREATE INDEX cases_of_player ON cases (player, number);
CREATE INDEX cases_by_age ON cases (kept_until);

-- `name` is what the case's player was called. The server's own evidence has none, and no reporter.
CREATE TABLE evidence (
  number INTEGER PRIMARY KEY,
  case_id TEXT NOT NULL,
  hash BLOB NOT NULL,
  name TEXT NOT NULL,
  body TEXT NOT NULL,
  kept_until INTEGER NOT NULL,
  UNIQUE (case_id, hash)
) STRICT;
CREATE INDEX evidence_of_case ON evidence (case_id, number);
CREATE INDEX evidence_by_age ON evidence (kept_until);
CREATE TRIGGER forget_case AFTER DELETE ON cases BEGIN
  DELETE FROM evidence WHERE case_id = old.id;
END;

CREATE TABLE audit (
  number INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  moderator TEXT NOT NULL,
  player TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX audit_of_player ON audit (player, number);

CREATE TABLE notices (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  player TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX notices_to_player ON notices (player, number);

-- Where a player last connected from.
CREATE TABLE addresses (
  player TEXT PRIMARY KEY,
  address TEXT NOT NULL,
  kept_until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX addresses_by_age ON addresses (kept_until);

CREATE TABLE banned_addresses (
  player TEXT PRIMARY KEY,
  address TEXT NOT NULL,
  kept_until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX bans_of_address ON banned_addresses (address);
CREATE INDEX banned_addresses_by_age ON banned_addresses (kept_until);

CREATE TRIGGER delete_moderation AFTER UPDATE OF deleted ON players WHEN new.deleted BEGIN
  DELETE FROM notices WHERE player = new.id;
  DELETE FROM addresses WHERE player = new.id
    AND NOT EXISTS (SELECT 1 FROM cases WHERE player = new.id AND closed_at IS NULL);
END;
