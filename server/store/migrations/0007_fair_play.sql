-- The last few positions of each seat in a rated or ranked match, on which no advice is given.
-- `play` counts that seat's moves.
CREATE TABLE live_positions (
  match TEXT NOT NULL,
  seat INTEGER NOT NULL,
  play INTEGER NOT NULL,
  fingerprint INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (match, seat, play, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE INDEX live_fingerprints ON live_positions (fingerprint, at);

-- Who asked for advice on such a position, how often, and when last.
CREATE TABLE advice_requests (
  match TEXT NOT NULL,
  player TEXT NOT NULL,
  count INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (match, player)
) STRICT, WITHOUT ROWID;

-- The open offers of a live rematch.
CREATE TABLE rematch_offers (
  match TEXT PRIMARY KEY,
  player TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX rematch_offers_of_player ON rematch_offers (player);

CREATE TRIGGER forget_fair_play AFTER DELETE ON matches BEGIN
  DELETE FROM live_positions WHERE match = old.id;
  DELETE FROM advice_requests WHERE match = old.id;
  DELETE FROM rematch_offers WHERE match = old.id;
END;

-- `balance` is a player's games in the first seat, less those in the second. `dodged` is 1 if they
-- have since quit in the second seat, and -1 if in the first.
CREATE TABLE seat_balances (
  player TEXT NOT NULL,
  pool TEXT NOT NULL,
  balance INTEGER NOT NULL,
  dodged INTEGER NOT NULL,
  PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;

-- Recent aborts, no-shows and walk-outs.
CREATE TABLE quits (
  player TEXT NOT NULL,
  match TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (player, match)
) STRICT, WITHOUT ROWID;

-- Hashes of what accounts' names look like. A deleted account's have `held_until` and no `player`.
-- SQL can't work them out, so a starting server adds those that are missing.
CREATE TABLE name_skeletons (
  hash BLOB PRIMARY KEY,
  player TEXT,
  held_until INTEGER
) STRICT, WITHOUT ROWID;

CREATE INDEX skeletons_of_player ON name_skeletons (player);
CREATE INDEX held_names ON name_skeletons (held_until) WHERE held_until IS NOT NULL;

-- From now on `score` is the best without a hint, or 0.
ALTER TABLE bests ADD COLUMN hinted_score INTEGER NOT NULL DEFAULT 0;

-- With all that shows whether a rating has become provisional, so that counting reads no row.
DROP INDEX rating_leaders;
CREATE INDEX rating_leaders
ON ratings (pool, provisional, value DESC, player, deviation, volatility, at, ranked) WHERE ranked;
