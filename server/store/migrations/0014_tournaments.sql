-- Those whom a tournament names. It is `shown` in their own topic, with this `summary`.
CREATE TABLE members (
  topic TEXT NOT NULL,
  player TEXT NOT NULL,
  at INTEGER NOT NULL,
  owner INTEGER NOT NULL,
  shown INTEGER NOT NULL,
  summary TEXT NOT NULL,
  PRIMARY KEY (topic, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX memberships ON members (player, at);

CREATE TRIGGER forget_members AFTER DELETE ON matches BEGIN
  DELETE FROM members WHERE topic = old.id;
END;

-- A member who is banned or deleted is the sender of a note, whichever write does it.
CREATE TRIGGER lose_member AFTER UPDATE OF banned, deleted ON players
WHEN new.banned OR new.deleted BEGIN
  INSERT INTO notes (recipient, sender, text)
  SELECT topic, player, '' FROM members
  WHERE player = new.id AND shown AND NOT (SELECT finished FROM matches WHERE id = topic)
  ORDER BY topic ON CONFLICT DO NOTHING;
  DELETE FROM members WHERE player = new.id AND new.deleted;
END;

-- A match is kept for as long as its parent runs, and has no record while it is embargoed.
ALTER TABLE matches ADD parent TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD embargoed INTEGER NOT NULL DEFAULT 0;

DROP VIEW deletable_results;
CREATE VIEW deletable_results AS
SELECT number, match, ended_at FROM results
WHERE NOT EXISTS (
  SELECT 1 FROM matches AS own WHERE own.number = match AND (own.embargoed
    OR EXISTS (SELECT 1 FROM notes WHERE sender = own.id)
    OR EXISTS (SELECT 1 FROM matches WHERE id = own.parent AND NOT finished)));
