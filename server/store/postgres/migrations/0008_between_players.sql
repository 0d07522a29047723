-- The SQLite store's migration of this name explains the tables.
ALTER TABLE seeks
  ADD addressee text COLLATE "C" NOT NULL DEFAULT '',
  ADD expires_at bigint NOT NULL DEFAULT 0,
  ADD reason text NOT NULL DEFAULT '';
CREATE INDEX challenges ON seeks (addressee, number) WHERE closed_at IS NULL AND addressee != '';
CREATE INDEX lasting_seeks ON seeks (expires_at) WHERE closed_at IS NULL AND expires_at != 0;
CREATE INDEX unseen_seeks ON seeks (player, number) WHERE reason != '';
DROP INDEX closed_seeks;
CREATE INDEX closed_seeks ON seeks (closed_at, number) WHERE closed_at IS NOT NULL AND reason = '';

ALTER TABLE seats ADD unseen bigint NOT NULL DEFAULT 0;
CREATE INDEX unseen_seats ON seats (player, match) WHERE unseen != 0;

ALTER TABLE accounts ADD recovery_hash bytea;

CREATE TABLE relations (
  player text COLLATE "C",
  other text COLLATE "C",
  blocked boolean NOT NULL,
  PRIMARY KEY (player, other)
);
CREATE INDEX relations_to_player ON relations (other);

CREATE TABLE preferences (
  player text COLLATE "C" PRIMARY KEY,
  challenges boolean NOT NULL
);

CREATE FUNCTION delete_relations() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM relations WHERE player = new.id;
  DELETE FROM relations WHERE other = new.id;
  DELETE FROM preferences WHERE player = new.id;
  UPDATE seeks SET reason = '' WHERE player = new.id AND reason != '';
  RETURN NULL;
END $$;
CREATE TRIGGER delete_relations AFTER UPDATE OF deleted ON players
FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION delete_relations();
