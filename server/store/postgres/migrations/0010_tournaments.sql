-- The SQLite store's migration of this name explains the tables.
CREATE TABLE members (
  topic text COLLATE "C",
  player text COLLATE "C",
  at bigint NOT NULL,
  owner boolean NOT NULL,
  shown boolean NOT NULL,
  summary text NOT NULL,
  PRIMARY KEY (topic, player)
);
CREATE INDEX memberships ON members (player, at);

CREATE FUNCTION forget_members() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM members WHERE topic = old.id;
  RETURN NULL;
END $$;
CREATE TRIGGER forget_members AFTER DELETE ON matches
FOR EACH ROW EXECUTE FUNCTION forget_members();

CREATE FUNCTION lose_member() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  INSERT INTO notes (recipient, sender, text)
  SELECT topic, player, '' FROM members
  WHERE player = new.id AND shown AND NOT (SELECT finished FROM matches WHERE id = topic)
  ORDER BY topic ON CONFLICT DO NOTHING;
  DELETE FROM members WHERE player = new.id AND new.deleted;
  RETURN NULL;
END $$;
CREATE TRIGGER lose_member AFTER UPDATE OF banned, deleted ON players
FOR EACH ROW WHEN (new.banned OR new.deleted) EXECUTE FUNCTION lose_member();

ALTER TABLE matches
  ADD parent text COLLATE "C" NOT NULL DEFAULT '',
  ADD embargoed boolean NOT NULL DEFAULT false;

-- Without OFFSET 0 the planner may make these joins, and read every result to find the oldest.
CREATE OR REPLACE VIEW deletable_results AS
SELECT number, match, ended_at FROM results
WHERE NOT EXISTS (
  SELECT FROM matches AS own WHERE own.number = match AND (own.embargoed
    OR EXISTS (SELECT FROM notes WHERE sender = own.id OFFSET 0)
    OR NOT coalesce((SELECT finished FROM matches WHERE id = own.parent), true)) OFFSET 0);
