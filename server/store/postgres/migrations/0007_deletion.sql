-- Deleting a player deletes what is theirs. A later table brings a trigger of its own, which also
-- serves the nodes that have not been upgraded yet.
CREATE FUNCTION delete_player() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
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
  RETURN NULL;
END $$;
CREATE TRIGGER delete_player AFTER UPDATE OF deleted ON players
FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION delete_player();

CREATE FUNCTION forget_seek() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM seek_keys WHERE seek = old.id;
  RETURN NULL;
END $$;
CREATE TRIGGER forget_seek AFTER DELETE ON seeks FOR EACH ROW EXECUTE FUNCTION forget_seek();

CREATE INDEX players_by_name_key ON players (name_key);
