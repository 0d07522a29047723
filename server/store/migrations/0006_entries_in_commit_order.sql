-- Entries lie in the order in which they were written, each pointing to the one before it in its
-- match. Kept by match, or with an index by match, every move of a batch would write a page of its
-- own, which costs more than all the rest of the move.
DROP TRIGGER forget_match;
ALTER TABLE entries RENAME TO entries_by_match;

-- `previous`, and a match's `last_entry`, are 0 where there is none.
CREATE TABLE entries (
  number INTEGER PRIMARY KEY,
  previous INTEGER NOT NULL,
  match INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  body TEXT NOT NULL,
  player TEXT NOT NULL,
  key TEXT NOT NULL
) STRICT;
ALTER TABLE matches ADD COLUMN last_entry INTEGER NOT NULL DEFAULT 0;

INSERT INTO entries
SELECT row_number() OVER logs, iif(lag(match) OVER logs = match, row_number() OVER logs - 1, 0),
       match, seq, body, player, key
FROM entries_by_match WINDOW logs AS (ORDER BY match, seq);
UPDATE matches SET last_entry = last
FROM (SELECT match, max(number) AS last FROM entries GROUP BY match) WHERE match = matches.number;
DROP TABLE entries_by_match;

-- Deleting a match deletes all that belongs to it. Ratings and scores stay.
CREATE TRIGGER forget_match BEFORE DELETE ON matches BEGIN
  DELETE FROM history
  WHERE player IN (SELECT player FROM seats WHERE match = old.number)
    AND result = (SELECT number FROM results WHERE match = old.number);
  DELETE FROM results WHERE match = old.number;
  DELETE FROM seats WHERE match = old.number;
  DELETE FROM entries WHERE match = old.number AND number IN (
    WITH RECURSIVE log (link) AS (
      SELECT old.last_entry UNION SELECT previous FROM entries JOIN log ON number = link)
    SELECT link FROM log);
  DELETE FROM creation_keys WHERE match = old.number;
  DELETE FROM chat WHERE match = old.number;
END;
