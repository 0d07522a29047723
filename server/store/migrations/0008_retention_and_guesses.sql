-- The logs of deleted matches, which are deleted a part at a time, from their end.
CREATE TABLE forgotten_logs (
  last_entry INTEGER PRIMARY KEY,
  match INTEGER NOT NULL
) STRICT;

DROP TRIGGER forget_match;
CREATE TRIGGER forget_match BEFORE DELETE ON matches BEGIN
  DELETE FROM history
  WHERE player IN (SELECT player FROM seats WHERE match = old.number)
    AND result = (SELECT number FROM results WHERE match = old.number);
  DELETE FROM results WHERE match = old.number;
  DELETE FROM seats WHERE match = old.number;
  INSERT OR IGNORE INTO forgotten_logs SELECT old.last_entry, old.number WHERE old.last_entry != 0;
  DELETE FROM creation_keys WHERE match = old.number;
  DELETE FROM chat WHERE match = old.number;
END;

-- The guests who have never had a seat. `seen_at` may be a day behind.
CREATE TABLE idle_guests (
  player TEXT PRIMARY KEY,
  seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX idle_guests_by_age ON idle_guests (seen_at);

CREATE TRIGGER keep_seated AFTER INSERT ON seats BEGIN
  DELETE FROM idle_guests WHERE player = new.player;
END;
CREATE TRIGGER keep_registered AFTER INSERT ON accounts BEGIN
  DELETE FROM idle_guests WHERE player = new.player;
END;

-- Retention may have taken a player's seats, but leaves their scores.
INSERT INTO idle_guests
SELECT id, unixepoch() * 1000 FROM people
WHERE NOT account AND NOT deleted AND NOT banned AND id NOT LIKE 'bot-_'
  AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)
  AND NOT EXISTS (SELECT 1 FROM bests WHERE player = id)
  AND NOT EXISTS (SELECT 1 FROM dailies WHERE player = id);

DELETE FROM secrets WHERE name IN (SELECT 'player:' || id FROM players WHERE deleted);

CREATE INDEX banned_players ON players (id) WHERE banned;

-- Token buckets for wrong passwords, each kept as the time at which it will be full again.
CREATE TABLE guesses (
  bucket BLOB PRIMARY KEY,
  full_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX guesses_by_age ON guesses (full_at);

-- The admin acts that had a key. Both `key` and `request` are hashes.
CREATE TABLE admin_acts (
  key BLOB PRIMARY KEY,
  request BLOB NOT NULL,
  outcome TEXT NOT NULL,
  kept_until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX admin_acts_by_age ON admin_acts (kept_until);
