-- `name_key` is equal for names that count as the same. SQL can fold only ASCII, which is as far
-- as the guests already here are kept from an account's name.
ALTER TABLE players ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN silenced INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
UPDATE players SET name_key = lower(replace(name, ' ', ''));

CREATE TABLE accounts (
  name_key TEXT PRIMARY KEY,
  player TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Players as they are shown. A guest loses a name when somebody registers it.
CREATE VIEW people AS
SELECT id,
       iif(player IS NULL OR player = id, name, 'guest-' || substr(id, 1, 4)) AS name,
       player IS id AS account,
       deleted, created_at, banned, silenced,
       iif(player = id, password_hash, '') AS password_hash
FROM players LEFT JOIN accounts USING (name_key);

-- Rises with each login of a player.
ALTER TABLE tokens ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tokens_of_player ON tokens (player, number);

CREATE TABLE mutes (
  reader TEXT NOT NULL,
  author TEXT NOT NULL,
  PRIMARY KEY (reader, author)
) STRICT, WITHOUT ROWID;

-- In the three tables of scores, `ranked` repeats that the player is an account and not banned,
-- so that a leaderboard is the start of one index.
CREATE TABLE ratings (
  player TEXT NOT NULL,
  pool TEXT NOT NULL,
  value REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  at INTEGER NOT NULL,
  provisional INTEGER NOT NULL,
  ranked INTEGER NOT NULL,
  PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_leaders ON ratings (pool, provisional, value DESC) WHERE ranked;

CREATE TABLE rating_points (
  player TEXT NOT NULL,
  pool TEXT NOT NULL,
  games INTEGER NOT NULL,
  at INTEGER NOT NULL,
  value INTEGER NOT NULL,
  PRIMARY KEY (player, pool, games)
) STRICT, WITHOUT ROWID;

ALTER TABLE bests ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bests ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX level_leaders ON bests (level, score DESC, at) WHERE ranked;

-- `day` is its first millisecond. `score` and `at` are null until the match ends.
CREATE TABLE dailies (
  player TEXT NOT NULL,
  day INTEGER NOT NULL,
  match TEXT NOT NULL,
  score INTEGER,
  at INTEGER,
  ranked INTEGER NOT NULL,
  PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_leaders ON dailies (day, score DESC, at) WHERE ranked AND score IS NOT NULL;

-- The finished matches, in the order in which they ended.
CREATE TABLE results (
  number INTEGER PRIMARY KEY,
  match INTEGER NOT NULL UNIQUE,
  ended_at INTEGER NOT NULL,
  summary TEXT NOT NULL
) STRICT;

CREATE TABLE history (
  player TEXT NOT NULL,
  result INTEGER NOT NULL,
  public INTEGER NOT NULL,
  PRIMARY KEY (player, result)
) STRICT, WITHOUT ROWID;
CREATE INDEX public_history ON history (player, result) WHERE public;

CREATE INDEX creation_keys_of_match ON creation_keys (match);

-- The matches that have already ended. A damaged entry is read as an empty one.
WITH events AS NOT MATERIALIZED (
  SELECT match, seq, body ->> 'at' AS at, value AS event
  FROM entries, json_each(iif(json_valid(body), body, '{}'), '$.events')
)
INSERT OR IGNORE INTO results (match, ended_at, summary)
SELECT ended.match, ended.at, json_object(
         'game', created.event ->> 'game', 'options', created.event -> 'options',
         'rated', json('false'),
         'result', json_object('winner', ended.event -> 'winner', 'reason', ended.event -> 'reason'))
FROM events AS ended JOIN events AS created ON created.match = ended.match AND created.seq = 1
WHERE ended.event ->> 'type' = 'ended' AND created.event ->> 'type' = 'created'
ORDER BY ended.at, ended.match;

INSERT OR IGNORE INTO history
SELECT player, number, 0 FROM results JOIN seats USING (match)
WHERE summary ->> '$.result.reason' NOT IN ('aborted', 'expired');
