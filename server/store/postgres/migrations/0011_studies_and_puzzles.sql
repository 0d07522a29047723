-- The SQLite store's migration of this name explains the tables.
CREATE TABLE puzzles (
  id text COLLATE "C" PRIMARY KEY,
  rule text COLLATE "C" NOT NULL,
  options text NOT NULL,
  listed boolean NOT NULL,
  match text COLLATE "C" NOT NULL,
  missed_by text COLLATE "C" NOT NULL,
  rating double precision NOT NULL,
  deviation double precision NOT NULL,
  volatility double precision NOT NULL,
  count bigint NOT NULL
);
CREATE INDEX puzzles_by_rating ON puzzles (rule, rating, id) WHERE listed;
CREATE INDEX missed_puzzles ON puzzles (missed_by) WHERE missed_by != '';

CREATE TABLE puzzle_attempts (
  player text COLLATE "C",
  puzzle text COLLATE "C",
  line text NOT NULL,
  status bigint NOT NULL,
  counted boolean NOT NULL,
  PRIMARY KEY (player, puzzle)
);
CREATE INDEX open_attempts ON puzzle_attempts (player, puzzle) WHERE NOT counted;

CREATE TABLE puzzle_ratings (
  player text COLLATE "C" PRIMARY KEY,
  rating double precision NOT NULL,
  deviation double precision NOT NULL,
  volatility double precision NOT NULL,
  count bigint NOT NULL
);

-- Triggers run in the order of their names, so this one still finds the player's memberships.
CREATE FUNCTION delete_studies() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM matches WHERE id = ANY (ARRAY(
    SELECT topic FROM members WHERE player = new.id AND owner AND topic LIKE 's-%'));
  DELETE FROM puzzle_attempts WHERE player = new.id;
  DELETE FROM puzzle_ratings WHERE player = new.id;
  UPDATE puzzles SET missed_by = '' WHERE missed_by = new.id AND missed_by != '';
  RETURN NULL;
END $$;
CREATE TRIGGER delete_studies AFTER UPDATE OF deleted ON players
FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION delete_studies();
