-- Deleting a player deletes what is theirs. A later table brings a trigger of its own.
CREATE TRIGGER delete_player AFTER UPDATE OF deleted ON players WHEN new.deleted BEGIN
  DELETE FROM accounts WHERE player = new.id;
  DELETE FROM tokens WHERE player = new.id;
  DELETE FROM name_skeletons WHERE player = new.id;
  DELETE FROM mutes WHERE reader = new.id;
  DELETE FROM ratings WHERE player = new.id;
  DELETE FROM rating_points WHERE player = new.id;
  DELETE FROM bests WHERE player = new.id;
  DELETE FROM dailies WHERE player = new.id;
  DELETE FROM history WHERE player = new.id;
  DELETE FROM chat WHERE player = new.id;
  DELETE FROM rematch_offers WHERE player = new.id;
  DELETE FROM seat_balances WHERE player = new.id;
  DELETE FROM quits WHERE player = new.id;
  DELETE FROM secrets WHERE name = 'player:' || new.id;
END;

CREATE INDEX players_by_name_key ON players (name_key);
