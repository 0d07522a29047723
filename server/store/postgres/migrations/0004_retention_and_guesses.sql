-- The SQLite store's migration of this name explains the tables.

CREATE TABLE forgotten_logs (
  match bigint PRIMARY KEY
);

-- The log of a match that a node of the version before deletes waits for a newer node.
CREATE OR REPLACE FUNCTION forget_match() RETURNS trigger LANGUAGE plpgsql
SET search_path = inarow AS $$
BEGIN
  DELETE FROM history
  WHERE player IN (SELECT player FROM seats WHERE match = old.number)
    AND result = (SELECT number FROM results WHERE match = old.number);
  DELETE FROM results WHERE match = old.number;
  DELETE FROM seats WHERE match = old.number;
  INSERT INTO forgotten_logs SELECT old.number WHERE old.head_seq != 0;
  DELETE FROM creation_keys WHERE match = old.number;
  DELETE FROM chat WHERE match = old.number;
  RETURN NULL;
END $$;

CREATE TABLE idle_guests (
  player text COLLATE "C" PRIMARY KEY,
  seen_at bigint NOT NULL
);
CREATE INDEX idle_guests_by_age ON idle_guests (seen_at, player);

CREATE FUNCTION keep_guest() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM idle_guests WHERE player = new.player;
  RETURN NULL;
END $$;
CREATE TRIGGER keep_seated AFTER INSERT ON seats FOR EACH ROW EXECUTE FUNCTION keep_guest();
CREATE TRIGGER keep_registered AFTER INSERT ON accounts FOR EACH ROW EXECUTE FUNCTION keep_guest();

INSERT INTO idle_guests
SELECT id, extract(epoch FROM now()) * 1000 FROM people
WHERE NOT account AND NOT deleted AND NOT banned AND id NOT LIKE 'bot-_'
  AND NOT EXISTS (SELECT FROM seats WHERE player = id)
  AND NOT EXISTS (SELECT FROM bests WHERE player = id)
  AND NOT EXISTS (SELECT FROM dailies WHERE player = id);

DELETE FROM secrets WHERE name IN (SELECT 'player:' || id FROM players WHERE deleted);

CREATE INDEX banned_players ON players (id) WHERE banned;

CREATE TABLE guesses (
  bucket bytea PRIMARY KEY,
  full_at bigint NOT NULL
);
CREATE INDEX guesses_by_age ON guesses (full_at);

CREATE TABLE admin_acts (
  key bytea PRIMARY KEY,
  request bytea NOT NULL,
  outcome text NOT NULL,
  kept_until bigint NOT NULL
);
CREATE INDEX admin_acts_by_age ON admin_acts (kept_until);
