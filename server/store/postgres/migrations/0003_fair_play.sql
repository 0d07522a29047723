CREATE TABLE live_positions (
  match text COLLATE "C",
  seat bigint,
  play bigint,
  fingerprint bigint,
  at bigint NOT NULL,
  PRIMARY KEY (match, seat, play, fingerprint)
);

CREATE INDEX live_fingerprints ON live_positions (fingerprint, at);

CREATE TABLE advice_requests (
  match text COLLATE "C",
  player text COLLATE "C",
  count bigint NOT NULL,
  at bigint NOT NULL,
  PRIMARY KEY (match, player)
);

CREATE TABLE rematch_offers (
  match text COLLATE "C" PRIMARY KEY,
  player text COLLATE "C" NOT NULL
);

CREATE INDEX rematch_offers_of_player ON rematch_offers (player);

CREATE FUNCTION forget_fair_play() RETURNS trigger LANGUAGE plpgsql SET search_path = inarow AS $$
BEGIN
  DELETE FROM live_positions WHERE match = old.id;
  DELETE FROM advice_requests WHERE match = old.id;
  DELETE FROM rematch_offers WHERE match = old.id;
  RETURN NULL;
END $$;

CREATE TRIGGER forget_fair_play AFTER DELETE ON matches
FOR EACH ROW EXECUTE FUNCTION forget_fair_play();

CREATE TABLE seat_balances (
  player text COLLATE "C",
  pool text COLLATE "C",
  balance bigint NOT NULL,
  dodged bigint NOT NULL,
  PRIMARY KEY (player, pool)
);

CREATE TABLE quits (
  player text COLLATE "C",
  match text COLLATE "C",
  at bigint NOT NULL,
  PRIMARY KEY (player, match)
);

CREATE TABLE name_skeletons (
  hash bytea PRIMARY KEY,
  player text COLLATE "C",
  held_until bigint
);

CREATE INDEX skeletons_of_player ON name_skeletons (player);
CREATE INDEX held_names ON name_skeletons (held_until) WHERE held_until IS NOT NULL;

ALTER TABLE bests ADD hinted_score bigint NOT NULL DEFAULT 0;
