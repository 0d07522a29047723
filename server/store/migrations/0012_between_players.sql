-- `addressee` is whom a challenge is for. `expires_at` is 0 unless the seek outlasts its poster's
-- visit. `reason` says why it was closed for its poster, until they dismiss that.
ALTER TABLE seeks ADD addressee TEXT NOT NULL DEFAULT '';
ALTER TABLE seeks ADD expires_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seeks ADD reason TEXT NOT NULL DEFAULT '';
CREATE INDEX challenges ON seeks (addressee, number) WHERE closed_at IS NULL AND addressee != '';
CREATE INDEX lasting_seeks ON seeks (expires_at) WHERE closed_at IS NULL AND expires_at != 0;
CREATE INDEX unseen_seeks ON seeks (player, number) WHERE reason != '';
DROP INDEX closed_seeks;
CREATE INDEX closed_seeks ON seeks (closed_at) WHERE closed_at IS NOT NULL AND reason = '';

-- What the player has yet to see of a finished match: 1 is its result, and 2 a rematch offer.
ALTER TABLE seats ADD unseen INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unseen_seats ON seats (player, match) WHERE unseen != 0;

ALTER TABLE accounts ADD recovery_hash BLOB;

-- The player follows the other, or has blocked them.
CREATE TABLE relations (
  player TEXT NOT NULL,
  other TEXT NOT NULL,
  blocked INTEGER NOT NULL,
  PRIMARY KEY (player, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_to_player ON relations (other);

CREATE TABLE preferences (
  player TEXT PRIMARY KEY,
  challenges INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER delete_relations AFTER UPDATE OF deleted ON players WHEN new.deleted BEGIN
  DELETE FROM relations WHERE player = new.id;
  DELETE FROM relations WHERE other = new.id;
  DELETE FROM preferences WHERE player = new.id;
  UPDATE seeks SET reason = '' WHERE player = new.id AND reason != '';
END;
