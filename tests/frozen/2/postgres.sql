SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
CREATE SCHEMA inarow;
CREATE FUNCTION inarow.delete_moderation() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM notices WHERE player = new.id;
  DELETE FROM addresses WHERE player = new.id
    AND NOT EXISTS (SELECT 1 FROM cases WHERE player = new.id AND closed_at IS NULL);
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.delete_player() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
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
CREATE FUNCTION inarow.delete_relations() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM relations WHERE player = new.id;
  DELETE FROM relations WHERE other = new.id;
  DELETE FROM preferences WHERE player = new.id;
  UPDATE seeks SET reason = '' WHERE player = new.id AND reason != '';
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.delete_studies() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM matches WHERE id = ANY (ARRAY(
    SELECT topic FROM members WHERE player = new.id AND owner AND topic LIKE 's-%'));
  DELETE FROM puzzle_attempts WHERE player = new.id;
  DELETE FROM puzzle_ratings WHERE player = new.id;
  UPDATE puzzles SET missed_by = '' WHERE missed_by = new.id AND missed_by != '';
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.expect_one(changed bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF changed != 1 THEN
    RAISE integrity_constraint_violation USING MESSAGE = 'another write came first';
  END IF;
  RETURN changed;
END $$;
CREATE FUNCTION inarow.forget_case() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM evidence WHERE case_id = old.id;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.forget_fair_play() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM live_positions WHERE match = old.id;
  DELETE FROM advice_requests WHERE match = old.id;
  DELETE FROM rematch_offers WHERE match = old.id;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.forget_match() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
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
CREATE FUNCTION inarow.forget_members() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM members WHERE topic = old.id;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.forget_rated_games() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM rated_games WHERE match = old.id;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.forget_seek() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM seek_keys WHERE seek = old.id;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.hold_lease(holder bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM FROM leases WHERE node = holder AND expires_at > clock_timestamp() FOR KEY SHARE;
  IF NOT FOUND THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = 'this node holds no lease';
  END IF;
END $$;
CREATE FUNCTION inarow.keep_guest() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  DELETE FROM idle_guests WHERE player = new.player;
  RETURN NULL;
END $$;
CREATE FUNCTION inarow.lose_member() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'inarow'
    AS $$
BEGIN
  INSERT INTO notes (recipient, sender, text)
  SELECT topic, player, '' FROM members
  WHERE player = new.id AND shown AND NOT (SELECT finished FROM matches WHERE id = topic)
  ORDER BY topic ON CONFLICT DO NOTHING;
  DELETE FROM members WHERE player = new.id AND new.deleted;
  RETURN NULL;
END $$;
CREATE TABLE inarow.accounts (
    name_key text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    password_hash text NOT NULL,
    recovery_hash bytea,
    former_key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    recovery_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE inarow.addresses (
    player text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    kept_until bigint NOT NULL
);
CREATE TABLE inarow.admin_acts (
    key bytea NOT NULL,
    request bytea NOT NULL,
    outcome text NOT NULL,
    kept_until bigint NOT NULL
);
CREATE TABLE inarow.advice_requests (
    match text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    count bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE inarow.audit (
    number bigint NOT NULL,
    at bigint NOT NULL,
    moderator text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL
);
ALTER TABLE inarow.audit ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.audit_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.banned_addresses (
    player text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    kept_until bigint NOT NULL
);
CREATE TABLE inarow.bests (
    player text NOT NULL COLLATE pg_catalog."C",
    level text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    stars bigint NOT NULL,
    at bigint NOT NULL,
    ranked boolean NOT NULL,
    hinted_score bigint DEFAULT 0 NOT NULL
);
CREATE TABLE inarow.cases (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    flagged boolean NOT NULL,
    opened_at bigint NOT NULL,
    closed_at bigint,
    kept_until bigint NOT NULL
);
ALTER TABLE inarow.cases ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.cases_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.changes (
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    node bigint NOT NULL,
    player text NOT NULL,
    reason bigint NOT NULL
);
CREATE TABLE inarow.chat (
    number bigint NOT NULL,
    match bigint NOT NULL,
    channel bigint NOT NULL,
    line bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    at bigint NOT NULL,
    key text NOT NULL
);
ALTER TABLE inarow.chat ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.chat_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.creation_keys (
    player text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    match bigint NOT NULL,
    seat bigint NOT NULL,
    fingerprint text NOT NULL
);
CREATE TABLE inarow.dailies (
    player text NOT NULL COLLATE pg_catalog."C",
    day bigint NOT NULL,
    match text NOT NULL COLLATE pg_catalog."C",
    score bigint,
    at bigint,
    ranked boolean NOT NULL
);
CREATE TABLE inarow.matches (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL,
    format bigint NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    head_seq bigint DEFAULT 0 NOT NULL,
    finished boolean DEFAULT false NOT NULL,
    set_aside boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    owner bigint DEFAULT 0 NOT NULL,
    down_since bigint,
    down_seq bigint,
    due_at bigint,
    left_at bigint,
    parent text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    embargoed boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE inarow.notes (
    number bigint NOT NULL,
    recipient text NOT NULL COLLATE pg_catalog."C",
    sender text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
CREATE TABLE inarow.results (
    number bigint NOT NULL,
    match bigint NOT NULL,
    ended_at bigint NOT NULL,
    summary text NOT NULL
);
CREATE VIEW inarow.deletable_results AS
 SELECT results.number,
    results.match,
    results.ended_at
   FROM inarow.results
  WHERE (NOT (EXISTS ( SELECT
           FROM inarow.matches own
          WHERE ((own.number = results.match) AND (own.embargoed OR (EXISTS ( SELECT
                   FROM inarow.notes
                  WHERE (notes.sender = own.id)
                 OFFSET 0)) OR (NOT COALESCE(( SELECT matches.finished
                   FROM inarow.matches
                  WHERE (matches.id = own.parent)), true))))
         OFFSET 0)));
CREATE TABLE inarow.downtimes (
    until bigint NOT NULL,
    since bigint NOT NULL,
    restart boolean NOT NULL
);
CREATE TABLE inarow.entries (
    match bigint NOT NULL,
    seq bigint NOT NULL,
    body text NOT NULL,
    player text NOT NULL,
    key text NOT NULL
);
CREATE TABLE inarow.evidence (
    number bigint NOT NULL,
    case_id text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    name text NOT NULL,
    body text NOT NULL,
    kept_until bigint NOT NULL
);
ALTER TABLE inarow.evidence ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.evidence_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.forgotten_logs (
    match bigint NOT NULL
);
CREATE TABLE inarow.guesses (
    bucket bytea NOT NULL,
    full_at bigint NOT NULL
);
CREATE TABLE inarow.heartbeat (
    node bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE inarow.history (
    player text NOT NULL COLLATE pg_catalog."C",
    result bigint NOT NULL,
    public boolean NOT NULL
);
CREATE TABLE inarow.idle_guests (
    player text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
);
CREATE TABLE inarow.inarow_version (
    version bigint
);
CREATE TABLE inarow.leases (
    id bigint NOT NULL,
    node bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    alive_at bigint NOT NULL,
    heard_at timestamp with time zone DEFAULT now()
);
ALTER TABLE inarow.leases ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME inarow.leases_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.leavers (
    lease bigint NOT NULL,
    alive_at bigint NOT NULL
);
CREATE TABLE inarow.live_positions (
    match text NOT NULL COLLATE pg_catalog."C",
    seat bigint NOT NULL,
    play bigint NOT NULL,
    fingerprint bigint NOT NULL,
    at bigint NOT NULL
);
ALTER TABLE inarow.matches ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.matches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.members (
    topic text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    owner boolean NOT NULL,
    shown boolean NOT NULL,
    summary text NOT NULL
);
CREATE TABLE inarow.mutes (
    reader text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE inarow.name_skeletons (
    hash bytea NOT NULL,
    player text COLLATE pg_catalog."C",
    held_until bigint
);
ALTER TABLE inarow.notes ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.notes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.notices (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL
);
ALTER TABLE inarow.notices ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.notices_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW inarow.owners AS
 SELECT leases.id AS lease,
    leases.node
   FROM inarow.leases
  WHERE (NOT (EXISTS ( SELECT
           FROM inarow.leavers
          WHERE (leavers.lease = leases.id))));
CREATE TABLE inarow.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    created_at bigint NOT NULL,
    name_key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    banned boolean DEFAULT false NOT NULL,
    silenced boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    banned_until bigint DEFAULT 0 NOT NULL,
    silenced_until bigint DEFAULT 0 NOT NULL,
    moderator boolean DEFAULT false NOT NULL
);
CREATE VIEW inarow.people AS
 SELECT players.id,
        CASE
            WHEN (accounts.player <> players.id) THEN ('guest-'::text || substr(players.id, 1, 4))
            ELSE players.name
        END AS name,
    (NOT (accounts.player IS DISTINCT FROM players.id)) AS account,
    players.deleted,
    players.created_at,
    players.banned,
    players.silenced,
        CASE
            WHEN (accounts.player = players.id) THEN accounts.password_hash
            ELSE ''::text
        END AS password_hash,
    players.banned_until,
    players.silenced_until,
    players.moderator
   FROM (inarow.players
     LEFT JOIN inarow.accounts USING (name_key));
CREATE TABLE inarow.preferences (
    player text NOT NULL COLLATE pg_catalog."C",
    challenges boolean NOT NULL,
    games text DEFAULT ''::text NOT NULL
);
CREATE TABLE inarow.puzzle_attempts (
    player text NOT NULL COLLATE pg_catalog."C",
    puzzle text NOT NULL COLLATE pg_catalog."C",
    line text NOT NULL,
    status bigint NOT NULL,
    counted boolean NOT NULL
);
CREATE TABLE inarow.puzzle_ratings (
    player text NOT NULL COLLATE pg_catalog."C",
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE inarow.puzzles (
    id text NOT NULL COLLATE pg_catalog."C",
    rule text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL,
    listed boolean NOT NULL,
    match text NOT NULL COLLATE pg_catalog."C",
    missed_by text NOT NULL COLLATE pg_catalog."C",
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE inarow.quits (
    player text NOT NULL COLLATE pg_catalog."C",
    match text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL
);
CREATE TABLE inarow.rated_games (
    match text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    rival text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL,
    pool text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    half_points bigint NOT NULL,
    paired boolean NOT NULL,
    rating double precision NOT NULL,
    provisional boolean NOT NULL,
    change double precision NOT NULL,
    precision_gain double precision NOT NULL,
    result bigint NOT NULL,
    priority bigint NOT NULL,
    taken_back boolean DEFAULT false NOT NULL,
    thrown bigint DEFAULT 0 NOT NULL,
    review text
);
CREATE TABLE inarow.rating_points (
    player text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    games bigint NOT NULL,
    at bigint NOT NULL,
    value bigint NOT NULL
);
CREATE TABLE inarow.ratings (
    player text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL,
    at bigint NOT NULL,
    provisional boolean NOT NULL,
    ranked boolean NOT NULL
);
CREATE TABLE inarow.relations (
    player text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C",
    blocked boolean NOT NULL
);
CREATE TABLE inarow.rematch_offers (
    match text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE inarow.results ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.results_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.seat_balances (
    player text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    balance bigint NOT NULL,
    dodged bigint NOT NULL
);
CREATE TABLE inarow.seats (
    match bigint NOT NULL,
    seat bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    finished boolean DEFAULT false NOT NULL,
    unseen bigint DEFAULT 0 NOT NULL
);
CREATE TABLE inarow.secrets (
    name text NOT NULL COLLATE pg_catalog."C",
    secret bytea NOT NULL
);
CREATE TABLE inarow.seek_keys (
    player text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    seek text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE inarow.seeks (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    terms text NOT NULL,
    created_at bigint NOT NULL,
    closed_at bigint,
    match text,
    seat bigint,
    rival text,
    addressee text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint DEFAULT 0 NOT NULL,
    reason text DEFAULT ''::text NOT NULL
);
ALTER TABLE inarow.seeks ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME inarow.seeks_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE inarow.tenure (
    id uuid DEFAULT gen_random_uuid() NOT NULL
);
CREATE TABLE inarow.tokens (
    hash bytea NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL
);
INSERT INTO inarow.accounts VALUES
	('engine1', 'clIGRUod9dpNi1a-bot', '$argon2id$v=19$m=65536,t=2,p=1$gTkjXABxRxsh2meJHy8LDw$iPkWfXiLYkwN5AnopClVGb5+5k0MvRsqobpwP0HhSec', '\x4dca6b6c6d3e5a4be438f3c2b3ba22bcbcc0cea1b8e4e137a6aa8105b0298e8f', '', 0),
	('player1', 'r4xorVuXraEBELP', '$argon2id$v=19$m=65536,t=2,p=1$R9RktHOAaXqsZPuo8Bdrgw$FkhXQ7SPxzlM1qZzWKZmsuV5pXNV+9ee3cQEzH2CBws', '\x250b298393b40c0d894818e990e93ee798a3ce76c99babf971016838122c3e4d', '', 0),
	('player2', 'rwVG6iFyUwrNMyJ', '$argon2id$v=19$m=65536,t=2,p=1$YhwLcOhuNVKyJl+9Nj2/jQ$bTIBGkZlHTZRVqDiqaIAqyZEzYui8wLTEvBi9dzB2mY', '\xd78a6011bcf858b07a39241ef37a987fd90090e4f0148f906ac4ef38179a0482', '', 0),
	('player4', 'YyU8Cj0AjXQzWn2', '$argon2id$v=19$m=65536,t=2,p=1$CKsbrN7Cc+lZdB2CJq/9Sw$VbhA7K5Gtn4gYLo1tesu0y3hCHDH3JqPP5raqAayI4M', '\x9eeadcc1c4cbdecd59e2765774432e665e97bcfd4df7d63f74d566bc68633117', '', 0);
INSERT INTO inarow.addresses VALUES
	('YyU8Cj0AjXQzWn2', '127.0.0.1', 4925534400000),
	('clIGRUod9dpNi1a-bot', '127.0.0.1', 4925534400000),
	('pZOrwtPHOMf1EXP', '127.0.0.1', 4925534400000),
	('r4xorVuXraEBELP', '127.0.0.1', 4925534400000),
	('rwVG6iFyUwrNMyJ', '127.0.0.1', 4925534400000);
INSERT INTO inarow.admin_acts VALUES
	('\xa456e3bc749e0d2bacdb0fcc4e2df6b9323ef7ca1a11a1bec1b324dc86f6e40b', '\x3826ded29f7dd8ecd7ddd568089acbe7d18b0f2a868cb5d46c9facab7eaa47f5', '{"player":"pZOrwtPHOMf1EXP"}', 4923115205000);
INSERT INTO inarow.audit VALUES
	(1, 4923028805000, '', 'YyU8Cj0AjXQzWn2', '{"command":"ban"}'),
	(2, 4923028805000, '', 'pZOrwtPHOMf1EXP', '{"command":"mute"}');
INSERT INTO inarow.bests VALUES
	('r4xorVuXraEBELP', '9001', 360, 3, 4922942405000, true, 0),
	('r4xorVuXraEBELP', 'frozen', 240, 0, 4922942405000, true, 0);
INSERT INTO inarow.chat VALUES
	(1, 1, 1, 1, 'pZOrwtPHOMf1EXP', '好棋! It''s \ over', 4922942405000, ''),
	(2, 6, 0, 1, 'rwVG6iFyUwrNMyJ', 'A draw?', 4923028805000, 'k3');
INSERT INTO inarow.creation_keys VALUES
	('r4xorVuXraEBELP', 'k1', 6, 0, '2a3867dd76ad2a6facea8203475864f7a5c185958559e425d2d336debc703a11');
INSERT INTO inarow.dailies VALUES
	('r4xorVuXraEBELP', 4922899200000, 'r7x1NUbdWFloeId', 60, 4922942405000, true);
INSERT INTO inarow.downtimes VALUES
	(1798731778799, 0, true);
INSERT INTO inarow.entries VALUES
	(8, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"match3","options":{"level":"frozen","mode":"solo"},"previous":null,"rules":2,"sealed":{"level":{"blockers":["......","......","......","......","1....3"],"colors":4,"goals":[{"target":100,"type":"score"},{"color":2,"target":3,"type":"collect"},{"type":"jelly"},{"type":"blockers"}],"height":5,"id":"frozen","jelly":["......","..12..","......","......","......"],"moves":3,"name":{"en":"Frozen","zh":"冰封"},"specials":true,"stars":[4000,7000],"width":6},"secret":"88d838559495604b5ce7cd83eeb50fb212f7ce845ca6ef88fea93b8869bd5e06"},"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"started","event":{"board":{"done":false,"goals":[{"left":100,"target":100,"type":"score"},{"color":2,"left":3,"target":3,"type":"collect"},{"left":3,"target":3,"type":"jelly"},{"left":2,"target":2,"type":"blockers"}],"jelly":{"c4":1,"d4":2},"moves_left":3,"score":0,"stars":0,"tiles":"1 4 3 2 3 3/3 1 4 1 3 4/4 2 4 3 2 3/4 3 1 2 3 3/# 2 2 4 1 #3"},"nonces":[""],"streams":{"bonus":0,"refill":[0,0,0,0,0,0],"shuffle":0}}}]}', '', ''),
	(11, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":null,"opening":"free","rule":"freestyle","setup":[],"size":9},"previous":null,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"seated","nonce":"","player":{"bot":true,"id":"bot-1","level":1,"name":""},"seat":1},{"type":"started","event":null}]}', '', ''),
	(5, 1, '{"seq":1,"at":4922942405000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":null,"opening":"free","rule":"freestyle","setup":[],"size":9},"previous":null,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0}]}', '', ''),
	(5, 2, '{"seq":2,"at":4922942405000,"action":{"type":"join"},"seat":1,"events":[{"type":"seated","nonce":"","player":{"id":"N3eZZKCGtLqM3gW","name":""},"seat":1},{"type":"started","event":null}]}', '', ''),
	(5, 3, '[4922942405000,0,"e5"]', '', ''),
	(5, 4, '[4922942405000,1,"e6"]', '', ''),
	(5, 5, '{"seq":5,"at":4922942405000,"action":{"type":"resign"},"seat":1,"events":[{"type":"ended","reason":"resigned","winner":0}]}', '', ''),
	(9, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":null,"opening":"free","rule":"freestyle","setup":[],"size":9},"previous":null,"rated":true,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"rating":{"provisional":true,"value":1500},"seat":0}]}', '', ''),
	(9, 2, '{"seq":2,"at":4923028805000,"action":{"type":"join"},"seat":1,"events":[{"type":"seated","nonce":"","player":{"id":"rwVG6iFyUwrNMyJ","name":""},"rating":{"provisional":true,"value":1500},"seat":1},{"type":"started","event":null}]}', '', ''),
	(9, 3, '[4923028805000,0,"c5"]', '', ''),
	(9, 4, '[4923028805000,1,"a1"]', '', ''),
	(9, 5, '[4923028805000,0,"d5"]', '', ''),
	(9, 6, '[4923028805000,1,"a2"]', '', ''),
	(9, 7, '[4923028805000,0,"e6"]', '', ''),
	(9, 8, '[4923028805000,1,"a3"]', '', ''),
	(9, 9, '[4923028805000,0,"e7"]', '', ''),
	(9, 10, '[4923028805000,1,"b4"]', '', ''),
	(2, 1, '{"seq":1,"at":4922942405000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"match3","options":{"level":"frozen","mode":"solo"},"previous":null,"rules":2,"sealed":{"level":{"blockers":["......","......","......","......","1....3"],"colors":4,"goals":[{"target":100,"type":"score"},{"color":2,"target":3,"type":"collect"},{"type":"jelly"},{"type":"blockers"}],"height":5,"id":"frozen","jelly":["......","..12..","......","......","......"],"moves":3,"name":{"en":"Frozen","zh":"冰封"},"specials":true,"stars":[4000,7000],"width":6},"secret":"c080ef992b5e0a1e225db7aac1b86b9b7790fdf742a9bfbb5de2e59596981cca"},"wins":[0,0]},{"type":"seated","nonce":"n1","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"started","event":{"board":{"done":false,"goals":[{"left":100,"target":100,"type":"score"},{"color":2,"left":3,"target":3,"type":"collect"},{"left":3,"target":3,"type":"jelly"},{"left":2,"target":2,"type":"blockers"}],"jelly":{"c4":1,"d4":2},"moves_left":3,"score":0,"stars":0,"tiles":"2 3 3 4 3 2/2 2 1 4 4 1/4 2 3 1 4 3/4 1 4 3 2 1/# 4 1 1 2 #3"},"nonces":["n1"],"streams":{"bonus":0,"refill":[0,0,0,0,0,0],"shuffle":0}}}]}', '', ''),
	(2, 2, '{"seq":2,"at":4922942405000,"action":{"from":"b1","to":"b2","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"b1","moves_left":2,"to":"b2","type":"swap"},{"cause":"match","cells":["a1","b1","c1","d1","a2","b2","c2"],"fired":[],"goals_left":[0,3,3,1],"points":120,"step":1,"type":"clear","wave":1},{"moves":[["a3","a1"],["a4","a2"],["a5","a3"],["b3","b1"],["b4","b2"],["b5","b3"],["c3","c1"],["c4","c2"],["c5","c3"],["d2","d1"],["d3","d2"],["d4","d3"],["d5","d4"]],"type":"fall"},{"tiles":{"a4":"3","a5":"1","b4":"3","b5":"2","c4":"1","c5":"4","d5":"1"},"type":"spawn"}],"resting":{"done":false,"goals":[{"target":100,"type":"score","left":0},{"color":2,"target":3,"type":"collect","left":3},{"target":3,"type":"jelly","left":3},{"target":2,"type":"blockers","left":1}],"jelly":{"c4":1,"d4":2},"moves_left":2,"score":120,"stars":0,"tiles":"1 2 4 1 3 2/3 3 1 4 4 1/2 3 3 4 4 3/2 2 1 1 2 1/4 2 3 3 2 #3"},"streams":{"bonus":0,"refill":[2,2,2,1,0,0],"shuffle":0}}}]}', '', ''),
	(2, 3, '{"seq":3,"at":4922942405000,"action":{"from":"a1","to":"b1","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"a1","moves_left":1,"to":"b1","type":"swap"},{"cause":"match","cells":["a1","a2","a3"],"fired":[],"goals_left":[0,0,3,1],"points":60,"step":1,"type":"clear","wave":1},{"moves":[["a4","a1"],["a5","a2"]],"type":"fall"},{"tiles":{"a3":"2","a4":"4","a5":"4"},"type":"spawn"}],"resting":{"done":false,"goals":[{"target":100,"type":"score","left":0},{"color":2,"target":3,"type":"collect","left":0},{"target":3,"type":"jelly","left":3},{"target":2,"type":"blockers","left":1}],"jelly":{"c4":1,"d4":2},"moves_left":1,"score":180,"stars":0,"tiles":"4 2 4 1 3 2/4 3 1 4 4 1/2 3 3 4 4 3/1 2 1 1 2 1/3 4 3 3 2 #3"},"streams":{"bonus":0,"refill":[5,2,2,1,0,0],"shuffle":0}}}]}', '', ''),
	(2, 4, '{"seq":4,"at":4922942405000,"action":{"from":"a1","to":"b1","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"a1","moves_left":0,"to":"b1","type":"swap"},{"cause":"match","cells":["b1","c1","d1"],"fired":[],"points":60,"step":1,"type":"clear","wave":1},{"moves":[["b2","b1"],["b3","b2"],["b4","b3"],["b5","b4"],["c2","c1"],["c3","c2"],["c4","c3"],["c5","c4"],["d2","d1"],["d3","d2"],["d4","d3"],["d5","d4"]],"type":"fall"},{"tiles":{"b5":"2","c5":"2","d5":"1"},"type":"spawn"}],"resting":{"done":true,"goals":[{"target":100,"type":"score","left":0},{"color":2,"target":3,"type":"collect","left":0},{"target":3,"type":"jelly","left":3},{"target":2,"type":"blockers","left":1}],"jelly":{"c4":1,"d4":2},"moves_left":0,"score":240,"stars":0,"tiles":"4 2 2 1 3 2/4 2 4 1 4 1/2 3 1 4 4 3/1 3 3 4 2 1/4 2 1 1 2 #3"},"streams":{"bonus":0,"refill":[5,3,3,2,0,0],"shuffle":0}}},{"type":"ended","reason":"out_of_moves","winner":null}]}', '', ''),
	(10, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":null,"opening":"free","rule":"freestyle","setup":[],"size":9},"passcode_hash":"ee20edad07b66ddd0ee784fcee59daeba90d2921ca78ba66a43a584de8306550","previous":null,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0}]}', '', ''),
	(6, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":{"increment_ms":0,"initial_ms":60000},"opening":"swap","rule":"freestyle","setup":[],"size":9},"previous":null,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0}]}', '', ''),
	(6, 2, '{"seq":2,"at":4923028805000,"action":{"type":"join"},"seat":1,"events":[{"type":"seated","nonce":"","player":{"id":"rwVG6iFyUwrNMyJ","name":""},"seat":1},{"type":"started","event":null},{"type":"clock","abort_ms":60000,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[]}]}', '', ''),
	(6, 3, '{"seq":3,"at":4923028805000,"action":{"at":"e5","type":"place"},"seat":0,"events":[{"type":"played","seat":0,"event":{"at":"e5","type":"place"},"left_ms":60000},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[0]}]}', '', ''),
	(6, 4, '{"seq":4,"at":4923028805000,"action":{"at":"e6","type":"place"},"seat":0,"events":[{"type":"played","seat":0,"event":{"at":"e6","type":"place"},"left_ms":60000},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[0]}]}', '', ''),
	(6, 5, '[4923028805000,0,"f5",0,60000,60000,60000]', '', ''),
	(6, 6, '{"seq":6,"at":4923028805000,"action":{"color":"white","type":"choose"},"seat":1,"events":[{"type":"played","seat":1,"event":{"color":"white","type":"choose"},"left_ms":60000},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[1]}]}', '', ''),
	(6, 7, '[4923028805000,1,"a1",0,60000,60000,60000]', '', ''),
	(6, 8, '{"seq":8,"at":4923028805000,"action":{"kind":"takeback","type":"offer"},"seat":1,"events":[{"type":"offered","by":1,"kind":"takeback"}]}', '', ''),
	(6, 9, '{"seq":9,"at":4923028805000,"action":{"offer":8,"type":"accept"},"seat":0,"events":[{"type":"took_back","keep":4},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[1]}]}', '', ''),
	(6, 10, '[4923028805000,1,"a2",0,60000,60000,60000]', '', 'k2'),
	(6, 11, '{"seq":11,"at":4923028805000,"action":{"kind":"draw","type":"offer"},"seat":1,"events":[{"type":"offered","by":1,"kind":"draw"}]}', '', ''),
	(7, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"match3","options":{"colors":6,"height":5,"mode":"duel","moves":2,"seed":null,"specials":true,"target":null,"tiles":null,"time_limit_ms":300000,"width":5},"previous":null,"rules":2,"sealed":{"secret":"56420c56921ba7c33bcc2f1848c9f12de144d36a6f0edb9344b7d5089e7aa28d"},"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0}]}', '', ''),
	(7, 2, '{"seq":2,"at":4923028805000,"action":{"type":"join"},"seat":1,"events":[{"type":"seated","nonce":"","player":{"id":"rwVG6iFyUwrNMyJ","name":""},"seat":1},{"type":"started","event":{"board":{"done":false,"goals":[],"jelly":{},"moves_left":2,"score":0,"stars":0,"tiles":"6 1 1 4 5/2 3 3 2 6/4 5 5 1 3/3 5 4 5 2/6 3 6 3 5"},"nonces":["",""],"streams":{"bonus":0,"refill":[0,0,0,0,0],"shuffle":0}}},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[300000,300000],"running":[0,1]}]}', '', ''),
	(7, 3, '{"seq":3,"at":4923028805000,"action":{"from":"c2","to":"c3","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"c2","moves_left":1,"to":"c3","type":"swap"},{"cause":"match","cells":["b2","c2","d2"],"fired":[],"points":60,"step":1,"type":"clear","wave":1},{"moves":[["b3","b2"],["b4","b3"],["b5","b4"],["c3","c2"],["c4","c3"],["c5","c4"],["d3","d2"],["d4","d3"],["d5","d4"]],"type":"fall"},{"tiles":{"b5":"5","c5":"2","d5":"2"},"type":"spawn"}],"resting":{"done":false,"goals":[],"jelly":{},"moves_left":1,"score":60,"stars":0,"tiles":"6 5 2 2 5/2 1 1 4 6/4 3 3 2 3/3 5 4 1 2/6 3 6 3 5"},"streams":{"bonus":0,"refill":[0,1,1,1,0],"shuffle":0}}}]}', '', 'k4'),
	(3, 1, '{"seq":1,"at":4922942405000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"match3","options":{"level":"9001","mode":"solo"},"previous":null,"rules":2,"sealed":{"level":{"goals":[{"target":1,"type":"score"}],"height":5,"id":9001,"moves":2,"name":"Plain","stars":[100,200],"width":5},"secret":"ee9e17e145d6dda164f106030aa6b38dfbd6443bbbd8c77b88c58828b2f96b4e"},"wins":[0,0]},{"type":"seated","nonce":"n1","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"started","event":{"board":{"done":false,"goals":[{"left":1,"target":1,"type":"score"}],"jelly":{},"moves_left":2,"score":0,"stars":0,"tiles":"5 2 6 2 2/5 1 5 6 5/2 4 4 3 4/1 5 3 1 5/5 2 6 1 3"},"nonces":["n1"],"streams":{"bonus":0,"refill":[0,0,0,0,0],"shuffle":0}}}]}', '', ''),
	(3, 2, '{"seq":2,"at":4922942405000,"action":{"from":"d3","to":"e3","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"d3","moves_left":1,"to":"e3","type":"swap"},{"cause":"match","cells":["b3","c3","d3"],"fired":[],"goals_left":[0],"points":60,"step":1,"type":"clear","wave":1},{"moves":[["b4","b3"],["b5","b4"],["c4","c3"],["c5","c4"],["d4","d3"],["d5","d4"]],"type":"fall"},{"tiles":{"b5":"5","c5":"6","d5":"3"},"type":"spawn"},{"moves_left":0,"type":"bonus"},{"at":"c2","tile":"3-","type":"special"},{"cause":"row","cells":["a2","b2","c2","d2","e2"],"fired":[{"at":"c2","effect":"row"}],"points":300,"step":1,"type":"clear","wave":1},{"moves":[["a3","a2"],["a4","a3"],["a5","a4"],["b3","b2"],["b4","b3"],["b5","b4"],["c3","c2"],["c4","c3"],["c5","c4"],["d3","d2"],["d4","d3"],["d5","d4"],["e3","e2"],["e4","e3"],["e5","e4"]],"type":"fall"},{"tiles":{"a5":"3","b5":"6","c5":"2","d5":"4","e5":"1"},"type":"spawn"}],"resting":{"done":true,"goals":[{"target":1,"type":"score","left":0}],"jelly":{},"moves_left":0,"score":360,"stars":3,"tiles":"3 6 2 4 1/5 5 6 3 2/5 2 6 2 5/2 1 5 6 3/5 2 6 1 3"},"streams":{"bonus":2,"refill":[1,2,2,2,1],"shuffle":0}}},{"type":"ended","reason":"goals_met","winner":0}]}', '', ''),
	(1, 1, '{"seq":1,"at":4922942400000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","options":{"clock":{"increment_ms":1000,"initial_ms":60000},"opening":"free","rule":"renju","setup":[],"size":9},"previous":null,"public":true,"rated":true,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"rating":{"provisional":true,"value":1500},"seat":0}]}', '', ''),
	(1, 2, '{"seq":2,"at":4922942400000,"action":{"type":"join"},"seat":1,"events":[{"type":"seated","nonce":"","player":{"id":"rwVG6iFyUwrNMyJ","name":""},"rating":{"provisional":true,"value":1500},"seat":1},{"type":"started","event":null},{"type":"clock","abort_ms":60000,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[]}]}', '', ''),
	(1, 3, '{"seq":3,"at":4922942400000,"action":{"at":"e5","type":"place"},"seat":0,"events":[{"type":"played","seat":0,"event":{"at":"e5","type":"place"},"left_ms":60000},{"type":"clock","abort_ms":60000,"adjustment":null,"delay_ms":0,"remaining_ms":[60000,60000],"running":[]}]}', '', ''),
	(1, 4, '[4922942400000,1,"a1",0,60000,60000,60000]', '', ''),
	(1, 5, '[4922942400000,0,"e6",0,60000,61000,60000]', '', ''),
	(1, 6, '[4922942400000,1,"a2",0,60000,61000,61000]', '', ''),
	(1, 7, '[4922942405000,0,"e7",0,56000,57000,61000]', '', ''),
	(1, 8, '[4922942405000,1,"a3",0,61000,57000,62000]', '', ''),
	(1, 9, '[4922942405000,0,"e8",0,57000,58000,62000]', '', ''),
	(1, 10, '[4922942405000,1,"b1",0,62000,58000,63000]', '', ''),
	(1, 11, '{"seq":11,"at":4922942405000,"action":{"at":"e9","type":"place"},"seat":0,"events":[{"type":"played","seat":0,"event":{"at":"e9","line":["e5","e6","e7","e8","e9"],"type":"place"},"left_ms":58000},{"type":"clock","abort_ms":null,"adjustment":null,"delay_ms":0,"remaining_ms":[58000,63000],"running":[]},{"type":"ended","reason":"five","winner":0},{"type":"rated","ratings":[{"change":162,"provisional":true,"value":1662},{"change":-162,"provisional":true,"value":1338}]}]}', '', ''),
	(4, 1, '{"seq":1,"at":4922942405000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"match3","options":{"mode":"daily"},"previous":null,"rules":2,"sealed":{"day":"2126-01-01","day_secret":"263f8377bd99a295290fed4cf44b1f3924587e395116612d1cd2f317a7cc3623","secret":"ba901fbe06ea6f29b4e752a97c4300eab0876885083e26b89affe3002813a3fd"},"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"started","event":{"board":{"done":false,"goals":[],"jelly":{},"moves_left":20,"score":0,"stars":0,"tiles":"5 2 5 4 6 3 5 1/5 5 2 6 2 1 2 2/4 6 1 5 4 5 6 3/5 5 4 6 6 4 2 1/6 1 6 3 2 6 2 5/6 1 2 2 1 4 6 5/3 5 5 1 6 2 4 2/5 2 2 1 2 6 4 5"},"nonces":[""],"streams":{"bonus":0,"refill":[0,0,0,0,0,0,0,0],"shuffle":0}}}]}', '', ''),
	(4, 2, '{"seq":2,"at":4922942405000,"action":{"from":"a1","to":"a2","type":"swap"},"seat":0,"events":[{"type":"played","seat":0,"event":{"events":[{"from":"a1","moves_left":19,"to":"a2","type":"swap"},{"cause":"match","cells":["a2","b2","c2"],"fired":[],"points":60,"step":1,"type":"clear","wave":1},{"moves":[["a3","a2"],["a4","a3"],["a5","a4"],["a6","a5"],["a7","a6"],["a8","a7"],["b3","b2"],["b4","b3"],["b5","b4"],["b6","b5"],["b7","b6"],["b8","b7"],["c3","c2"],["c4","c3"],["c5","c4"],["c6","c5"],["c7","c6"],["c8","c7"]],"type":"fall"},{"tiles":{"a8":"4","b8":"5","c8":"4"},"type":"spawn"}],"resting":{"done":false,"goals":[],"jelly":{},"moves_left":19,"score":60,"stars":0,"tiles":"4 5 4 4 6 3 5 1/5 2 5 6 2 1 2 2/5 5 2 5 4 5 6 3/4 6 1 6 6 4 2 1/5 5 4 3 2 6 2 5/6 1 6 2 1 4 6 5/6 1 2 1 6 2 4 2/3 2 2 1 2 6 4 5"},"streams":{"bonus":0,"refill":[1,1,1,0,0,0,0,0],"shuffle":0}}}]}', '', ''),
	(4, 3, '{"seq":3,"at":4922942405000,"action":{"type":"resign"},"seat":0,"events":[{"type":"ended","reason":"resigned","winner":null}]}', '', ''),
	(4, 4, '{"seq":4,"at":4923028805000,"action":{"type":"tick"},"events":[{"type":"revealed"}]}', '', ''),
	(14, 1, '{"at":4923028805000,"events":[{"source":{"comments":["Centre",""],"format":"inarow-record","game":"gomoku","options":{"setup":[],"size":15},"position":{"colors":["black","white"],"moves":["h8","i8"]},"result":null,"seats":[{"player":null},{"player":null}],"version":1},"tree":[{},{"color":"black","comment":"Centre","move":"h8","parent":0},{"color":"white","marks":[{"at":"h8","kind":"triangle"}],"move":"i8","parent":1},{"color":"white","move":"i9","parent":1}],"type":"created"}]}', '', ''),
	(14, 2, '{"at":4923028805000,"events":[{"at":"a1","color":"black","node":2,"type":"set_up"}]}', '', ''),
	(14, 3, '{"at":4923028805000,"events":[{"name":"Openings","type":"save"}]}', '', ''),
	(12, 1, '{"at":4923028805000,"events":[{"correspondence":true,"organiser":"r4xorVuXraEBELP","passcode_hash":"","pool":"freestyle","shares_deal":false,"terms":{"bots":false,"break_ms":30000,"cycles":2,"delay_ms":0,"every_ms":null,"game":"gomoku","minutes":null,"name":"League","options":{"clock":{"days":30},"opening":"free","rule":"freestyle","setup":[],"size":15},"public":false,"rated":false,"rounds":null,"starts_at":null,"system":"round_robin"},"type":"created"}]}', '', ''),
	(12, 2, '{"at":4923028805000,"events":[{"player":"r4xorVuXraEBELP","rating":1500,"type":"entered"}]}', '', ''),
	(12, 3, '{"at":4923028805000,"events":[{"player":"rwVG6iFyUwrNMyJ","rating":1500,"type":"entered"}]}', '', ''),
	(12, 4, '{"at":4923028805000,"events":[{"directed":true,"type":"started"},{"directed":true,"games":[{"match":"ugdj94FX8I38XeH","seats":["r4xorVuXraEBELP","rwVG6iFyUwrNMyJ"]}],"type":"paired"}]}', '', ''),
	(12, 5, '{"at":4923028805000,"events":[{"directed":true,"match":"ugdj94FX8I38XeH","result":{"reason":"adjudicated","winner":0},"type":"corrected"}]}', '', ''),
	(12, 6, '{"at":4923028805000,"events":[{"directed":true,"text":"Ruled","type":"announced"}]}', '', ''),
	(13, 1, '{"seq":1,"at":4923028805000,"action":{"type":"create"},"events":[{"type":"created","draws":0,"game":"gomoku","no_abort":true,"no_show_forfeits":true,"options":{"clock":{"days":30},"opening":"free","rule":"freestyle","setup":[],"size":15},"parent":"t-MN55jTVJaBGmsoZ","previous":null,"rules":2,"sealed":null,"wins":[0,0]},{"type":"seated","nonce":"","player":{"id":"r4xorVuXraEBELP","name":""},"seat":0},{"type":"seated","nonce":"","player":{"id":"rwVG6iFyUwrNMyJ","name":""},"seat":1},{"type":"started","event":null},{"type":"clock","abort_ms":2592000000,"adjustment":null,"delay_ms":0,"remaining_ms":[2592000000,2592000000],"running":[]}]}', '', '');
INSERT INTO inarow.heartbeat VALUES
	(0, 4923028805000);
INSERT INTO inarow.history VALUES
	('r4xorVuXraEBELP', 1, true),
	('r4xorVuXraEBELP', 2, false),
	('r4xorVuXraEBELP', 3, false),
	('r4xorVuXraEBELP', 4, false),
	('r4xorVuXraEBELP', 5, false),
	('rwVG6iFyUwrNMyJ', 1, true);
INSERT INTO inarow.idle_guests VALUES
	('SclU1AvaCjhk0WD', 4922942400000),
	('pZOrwtPHOMf1EXP', 4923028805000);
INSERT INTO inarow.inarow_version VALUES
	(12);
INSERT INTO inarow.live_positions VALUES
	('EXndIDMiHg4jM4K', 1, 4, 289898475681466736, 4923028805000),
	('0SblHGT0CrVlyxP', 0, 0, 324012844281293106, 4923028805000),
	('0SblHGT0CrVlyxP', 0, 0, 367247828701583842, 4923028805000),
	('EXndIDMiHg4jM4K', 1, 3, 391840901558595706, 4923028805000),
	('0SblHGT0CrVlyxP', 0, 0, 2121668207053172703, 4923028805000),
	('0SblHGT0CrVlyxP', 0, 0, 2603446883115241411, 4923028805000),
	('EXndIDMiHg4jM4K', 0, 4, 2924307222885886313, 4923028805000);
INSERT INTO inarow.matches VALUES
	(1, 'dWVNA06vKdaASXM', 'gomoku', 2, 0, 11, true, false, 4922942400000, 0, NULL, NULL, NULL, NULL, '', false),
	(2, 'JX67kwfZhVxn7MY', 'match3', 2, 0, 4, true, false, 4922942405000, 0, NULL, NULL, NULL, NULL, '', false),
	(3, 'V8B4UitiEMBoUdV', 'match3', 2, 0, 2, true, false, 4922942405000, 0, NULL, NULL, NULL, NULL, '', false),
	(4, 'r7x1NUbdWFloeId', 'match3', 2, 0, 4, true, false, 4922942405000, 0, NULL, NULL, NULL, NULL, '', false),
	(5, '2wFWaugXVpjErux', 'gomoku', 2, 0, 5, true, false, 4922942405000, 0, NULL, NULL, NULL, NULL, '', false),
	(6, 'T6nN2YGzFGrgjKI', 'gomoku', 2, 0, 11, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(7, 'Tk3Lil4vBF6GQoX', 'match3', 2, 0, 3, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(8, '0SblHGT0CrVlyxP', 'match3', 2, 0, 1, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(9, 'EXndIDMiHg4jM4K', 'gomoku', 2, 0, 10, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(10, 'OZwNOrTHN0oRz21', 'gomoku', 2, 0, 1, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(11, '19idbqRKkMabwMq', 'gomoku', 2, 0, 1, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(12, 't-MN55jTVJaBGmsoZ', 'tournament', 1, 0, 6, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false),
	(13, 'ugdj94FX8I38XeH', 'gomoku', 2, 0, 1, false, false, 4923028805000, 0, NULL, NULL, NULL, NULL, 't-MN55jTVJaBGmsoZ', false),
	(14, 's-9Fxg6KSgmjMWb32', 'study', 1, 0, 3, true, false, 4923028805000, 0, NULL, NULL, NULL, NULL, '', false);
INSERT INTO inarow.members VALUES
	('s-9Fxg6KSgmjMWb32', 'r4xorVuXraEBELP', 4923028805000, true, true, '{"name":"Openings"}'),
	('t-MN55jTVJaBGmsoZ', 'r4xorVuXraEBELP', 4923028805000, true, true, '{"game":"gomoku","locked":false,"minutes":null,"name":"League","options":{"clock":{"days":30},"opening":"free","rule":"freestyle","setup":[],"size":15},"rated":false,"starts_at":null,"system":"round_robin"}'),
	('t-MN55jTVJaBGmsoZ', 'rwVG6iFyUwrNMyJ', 4923028805000, false, true, '{"game":"gomoku","locked":false,"minutes":null,"name":"League","options":{"clock":{"days":30},"opening":"free","rule":"freestyle","setup":[],"size":15},"rated":false,"starts_at":null,"system":"round_robin"}');
INSERT INTO inarow.mutes VALUES
	('rwVG6iFyUwrNMyJ', 'YyU8Cj0AjXQzWn2');
INSERT INTO inarow.name_skeletons VALUES
	('\x5aab700c28d14892fc61c4d6967260818ca9effaf49197f47e82e44f9b254fab', 'rwVG6iFyUwrNMyJ', NULL),
	('\x73a2fa4308601ba913a6ebd045de48abc58da9c3fe0518fa80849812ff31f637', 'clIGRUod9dpNi1a-bot', NULL),
	('\xa40d84ff66519110cf41258bd6c151945a1b2dff1fb3e8c56cb77c5d65a89ee2', 'r4xorVuXraEBELP', NULL),
	('\xab75f2ccde57d7ef96d556096fca8f121a01d8b05524be0b2d157f5ca7ca1ee6', 'YyU8Cj0AjXQzWn2', NULL),
	('\xe121ea83e168fe8fff48698e58590c1c8f45fc74d6f6c3cbff2436c692074134', NULL, 4925534405000);
INSERT INTO inarow.notices VALUES
	(1, 'C80nKl3y9xlzKLx', 'pZOrwtPHOMf1EXP', '{"at":4923028805000,"kind":"muted","until":null}');
INSERT INTO inarow.players VALUES
	('N3eZZKCGtLqM3gW', '', 4922942400000, '', false, false, true, 0, 0, false),
	('SclU1AvaCjhk0WD', '', 1798731778799, '', false, false, true, 0, 0, false),
	('YyU8Cj0AjXQzWn2', 'player4', 4922942400000, 'player4', true, false, false, 0, 0, false),
	('bot-1', 'Bot 1', 0, '', false, false, false, 0, 0, false),
	('bot-2', 'Bot 2', 0, '', false, false, false, 0, 0, false),
	('bot-3', 'Bot 3', 0, '', false, false, false, 0, 0, false),
	('bot-4', 'Bot 4', 0, '', false, false, false, 0, 0, false),
	('bot-5', 'Bot 5', 0, '', false, false, false, 0, 0, false),
	('bot-6', 'Bot 6', 0, '', false, false, false, 0, 0, false),
	('bot-7', 'Bot 7', 0, '', false, false, false, 0, 0, false),
	('bot-8', 'Bot 8', 0, '', false, false, false, 0, 0, false),
	('clIGRUod9dpNi1a-bot', 'engine1', 4922942400000, 'engine1', false, false, false, 0, 0, false),
	('pZOrwtPHOMf1EXP', '玩家3', 4922942400000, '玩家3', false, true, false, 0, 0, false),
	('r4xorVuXraEBELP', 'player1', 4922942400000, 'player1', false, false, false, 0, 0, false),
	('rwVG6iFyUwrNMyJ', 'player2', 4922942400000, 'player2', false, false, false, 0, 0, false);
INSERT INTO inarow.preferences VALUES
	('clIGRUod9dpNi1a-bot', true, 'match3');
INSERT INTO inarow.rated_games VALUES
	('dWVNA06vKdaASXM', 'r4xorVuXraEBELP', 'rwVG6iFyUwrNMyJ', 'gomoku', 'renju', 4922942405000, 2, false, 1500, true, 162.3108939062979, 3.701227845842671e-06, 1, 1662, false, 1, '{"game":"gomoku","moves":[[1,"e5","e4",72,0,0],[3,"e6","e6",100,0,0],[5,"e7","f5",99,0,5000,"far_away"],[7,"e8","e4",100,0,0],[9,"e9","e9",100,0,0]],"thrown":false}'),
	('dWVNA06vKdaASXM', 'rwVG6iFyUwrNMyJ', 'r4xorVuXraEBELP', 'gomoku', 'renju', 4922942405000, 0, false, 1500, true, -162.3108939062979, 3.701227845842671e-06, 1, 1338, false, 1, '{"game":"gomoku","moves":[[2,"a1","e4",41,0,0],[4,"a2","e4",94,0,0],[6,"a3","e4",99,0,0,"ignored_three"],[8,"b1","e4",100,0,0,"ignored_four"]],"thrown":true}');
INSERT INTO inarow.rating_points VALUES
	('r4xorVuXraEBELP', 'renju', 1, 4922942405000, 1662),
	('rwVG6iFyUwrNMyJ', 'renju', 1, 4922942405000, 1338);
INSERT INTO inarow.ratings VALUES
	('r4xorVuXraEBELP', 'renju', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1, 0, 0, 4922942405000, true, true),
	('rwVG6iFyUwrNMyJ', 'renju', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 0, 1, 0, 4922942405000, true, true);
INSERT INTO inarow.results VALUES
	(1, 1, 4922942405000, '{"game":"gomoku","options":{"clock":{"increment_ms":1000,"initial_ms":60000},"opening":"free","rule":"renju","setup":[],"size":9},"rated":true,"ratings":[{"change":162,"provisional":true,"value":1662},{"change":-162,"provisional":true,"value":1338}],"result":{"reason":"five","winner":0}}'),
	(2, 2, 4922942405000, '{"game":"match3","options":{"level":"frozen","mode":"solo"},"rated":false,"result":{"reason":"out_of_moves","winner":null},"score":240}'),
	(3, 3, 4922942405000, '{"game":"match3","options":{"level":"9001","mode":"solo"},"rated":false,"result":{"reason":"goals_met","winner":0},"score":360}'),
	(4, 4, 4922942405000, '{"day":"2126-01-01","game":"match3","options":{"mode":"daily"},"rated":false,"result":{"reason":"resigned","winner":null},"score":60}'),
	(5, 5, 4922942405000, '{"game":"gomoku","options":{"clock":null,"opening":"free","rule":"freestyle","setup":[],"size":9},"rated":false,"result":{"reason":"resigned","winner":0}}');
INSERT INTO inarow.seats VALUES
	(1, 0, 'r4xorVuXraEBELP', true, 0),
	(1, 1, 'rwVG6iFyUwrNMyJ', true, 0),
	(2, 0, 'r4xorVuXraEBELP', true, 0),
	(3, 0, 'r4xorVuXraEBELP', true, 0),
	(4, 0, 'r4xorVuXraEBELP', true, 0),
	(5, 0, 'r4xorVuXraEBELP', true, 0),
	(5, 1, 'N3eZZKCGtLqM3gW', true, 0),
	(6, 0, 'r4xorVuXraEBELP', false, 0),
	(6, 1, 'rwVG6iFyUwrNMyJ', false, 0),
	(7, 0, 'r4xorVuXraEBELP', false, 0),
	(7, 1, 'rwVG6iFyUwrNMyJ', false, 0),
	(8, 0, 'r4xorVuXraEBELP', false, 0),
	(9, 0, 'r4xorVuXraEBELP', false, 0),
	(9, 1, 'rwVG6iFyUwrNMyJ', false, 0),
	(10, 0, 'r4xorVuXraEBELP', false, 0),
	(11, 0, 'r4xorVuXraEBELP', false, 0),
	(11, 1, 'bot-1', false, 0),
	(13, 0, 'r4xorVuXraEBELP', false, 0),
	(13, 1, 'rwVG6iFyUwrNMyJ', false, 0);
INSERT INTO inarow.secrets VALUES
	('day:2126-01-01', '\x263f8377bd99a295290fed4cf44b1f3924587e395116612d1cd2f317a7cc3623'),
	('records', '\x2914e87064c50f5f94226560f4a12da0900cb62de8fe74ce34996ee2c3854ce7');
INSERT INTO inarow.seek_keys VALUES
	('r4xorVuXraEBELP', 'k5', 'YIUVlEuBS0APxCw');
INSERT INTO inarow.seeks VALUES
	(1, 'YIUVlEuBS0APxCw', 'r4xorVuXraEBELP', '53605343fe3fcbe3a5b2481955b121625e922aee1a5a51145a69285be400970f', '{"casual_options":null,"correspondence":true,"game":"gomoku","nonce":"","options":{"clock":{"days":1},"opening":"free","rule":"freestyle","setup":[],"size":9},"origin":"12ca","pool":"freestyle","quick":false,"rated":false,"seat":0,"secret":null}', 4923028805000, NULL, NULL, NULL, NULL, '', 4924238405000, '');
INSERT INTO inarow.tenure VALUES
	('1a63118d-f988-4cd8-927f-2b67e1e9499f');
INSERT INTO inarow.tokens VALUES
	('\xeb339a752ba12c0284d2552dc16ae7ae99a28d316f7856e14028722672c4bb5f', 'YyU8Cj0AjXQzWn2', 0),
	('\xcaf838d511e7d208443a7e48546e6eaa6ed60458d53803210a1663ecc8183e09', 'clIGRUod9dpNi1a-bot', 0),
	('\xc56f8dcf01d2dac706ab5ce702361e2c3f484bb51180fc08f9a77b1f9daa5c0a', 'pZOrwtPHOMf1EXP', 0),
	('\x147365924d3f23eaed5b03dd25d299eb3808c0b4faf597990fe15e3a9123ca82', 'r4xorVuXraEBELP', 0),
	('\x6823aa9761d77cda92f5a1b0ce14092323ce3d736ea50dfab965ee56d6ca2ce0', 'rwVG6iFyUwrNMyJ', 0);
SELECT pg_catalog.setval('inarow.audit_number_seq', 2, true);
SELECT pg_catalog.setval('inarow.cases_number_seq', 1, false);
SELECT pg_catalog.setval('inarow.chat_number_seq', 2, true);
SELECT pg_catalog.setval('inarow.evidence_number_seq', 1, false);
SELECT pg_catalog.setval('inarow.leases_id_seq', 1, false);
SELECT pg_catalog.setval('inarow.matches_number_seq', 14, true);
SELECT pg_catalog.setval('inarow.notes_number_seq', 1, false);
SELECT pg_catalog.setval('inarow.notices_number_seq', 1, true);
SELECT pg_catalog.setval('inarow.results_number_seq', 5, true);
SELECT pg_catalog.setval('inarow.seeks_number_seq', 1, true);
ALTER TABLE ONLY inarow.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY inarow.accounts
    ADD CONSTRAINT accounts_player_key UNIQUE (player);
ALTER TABLE ONLY inarow.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (player);
ALTER TABLE ONLY inarow.admin_acts
    ADD CONSTRAINT admin_acts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY inarow.advice_requests
    ADD CONSTRAINT advice_requests_pkey PRIMARY KEY (match, player);
ALTER TABLE ONLY inarow.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.banned_addresses
    ADD CONSTRAINT banned_addresses_pkey PRIMARY KEY (player);
ALTER TABLE ONLY inarow.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (player, level);
ALTER TABLE ONLY inarow.cases
    ADD CONSTRAINT cases_id_key UNIQUE (id);
ALTER TABLE ONLY inarow.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (match, channel, line);
ALTER TABLE ONLY inarow.creation_keys
    ADD CONSTRAINT creation_keys_pkey PRIMARY KEY (player, key);
ALTER TABLE ONLY inarow.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (player, day);
ALTER TABLE ONLY inarow.downtimes
    ADD CONSTRAINT downtimes_pkey PRIMARY KEY (until, since);
ALTER TABLE ONLY inarow.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (match, seq);
ALTER TABLE ONLY inarow.evidence
    ADD CONSTRAINT evidence_case_id_hash_key UNIQUE (case_id, hash);
ALTER TABLE ONLY inarow.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.forgotten_logs
    ADD CONSTRAINT forgotten_logs_pkey PRIMARY KEY (match);
ALTER TABLE ONLY inarow.guesses
    ADD CONSTRAINT guesses_pkey PRIMARY KEY (bucket);
ALTER TABLE ONLY inarow.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (node);
ALTER TABLE ONLY inarow.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (player, result);
ALTER TABLE ONLY inarow.idle_guests
    ADD CONSTRAINT idle_guests_pkey PRIMARY KEY (player);
ALTER TABLE ONLY inarow.leases
    ADD CONSTRAINT leases_node_key UNIQUE (node);
ALTER TABLE ONLY inarow.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inarow.leavers
    ADD CONSTRAINT leavers_pkey PRIMARY KEY (lease);
ALTER TABLE ONLY inarow.live_positions
    ADD CONSTRAINT live_positions_pkey PRIMARY KEY (match, seat, play, fingerprint);
ALTER TABLE ONLY inarow.matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY inarow.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (topic, player);
ALTER TABLE ONLY inarow.mutes
    ADD CONSTRAINT mutes_pkey PRIMARY KEY (reader, author);
ALTER TABLE ONLY inarow.name_skeletons
    ADD CONSTRAINT name_skeletons_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY inarow.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.notes
    ADD CONSTRAINT notes_sender_recipient_key UNIQUE (sender, recipient);
ALTER TABLE ONLY inarow.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inarow.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (player);
ALTER TABLE ONLY inarow.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_pkey PRIMARY KEY (player, puzzle);
ALTER TABLE ONLY inarow.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY inarow.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inarow.quits
    ADD CONSTRAINT quits_pkey PRIMARY KEY (player, match);
ALTER TABLE ONLY inarow.rated_games
    ADD CONSTRAINT rated_games_pkey PRIMARY KEY (match, player);
ALTER TABLE ONLY inarow.rating_points
    ADD CONSTRAINT rating_points_pkey PRIMARY KEY (player, pool, games);
ALTER TABLE ONLY inarow.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, pool);
ALTER TABLE ONLY inarow.relations
    ADD CONSTRAINT relations_pkey PRIMARY KEY (player, other);
ALTER TABLE ONLY inarow.rematch_offers
    ADD CONSTRAINT rematch_offers_pkey PRIMARY KEY (match);
ALTER TABLE ONLY inarow.results
    ADD CONSTRAINT results_match_key UNIQUE (match);
ALTER TABLE ONLY inarow.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (number);
ALTER TABLE ONLY inarow.seat_balances
    ADD CONSTRAINT seat_balances_pkey PRIMARY KEY (player, pool);
ALTER TABLE ONLY inarow.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match, seat);
ALTER TABLE ONLY inarow.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY inarow.seek_keys
    ADD CONSTRAINT seek_keys_pkey PRIMARY KEY (player, key);
ALTER TABLE ONLY inarow.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inarow.tenure
    ADD CONSTRAINT tenure_pkey PRIMARY KEY (id);
ALTER TABLE ONLY inarow.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX addresses_by_age ON inarow.addresses USING btree (kept_until);
CREATE INDEX admin_acts_by_age ON inarow.admin_acts USING btree (kept_until);
CREATE INDEX audit_of_player ON inarow.audit USING btree (player, number);
CREATE INDEX banned_addresses_by_age ON inarow.banned_addresses USING btree (kept_until);
CREATE INDEX banned_players ON inarow.players USING btree (id) WHERE banned;
CREATE INDEX bans_of_address ON inarow.banned_addresses USING btree (address);
CREATE INDEX cases_by_age ON inarow.cases USING btree (kept_until);
CREATE INDEX cases_of_player ON inarow.cases USING btree (player, number);
CREATE INDEX challenges ON inarow.seeks USING btree (addressee, number) WHERE ((closed_at IS NULL) AND (addressee <> ''::text));
CREATE INDEX changes_by_age ON inarow.changes USING btree (at);
CREATE INDEX changes_by_xid ON inarow.changes USING btree (xid);
CREATE INDEX chat_of_player ON inarow.chat USING btree (player);
CREATE INDEX closed_seeks ON inarow.seeks USING btree (closed_at, number) WHERE ((closed_at IS NOT NULL) AND (reason = ''::text));
CREATE INDEX creation_keys_of_match ON inarow.creation_keys USING btree (match);
CREATE INDEX daily_leaders ON inarow.dailies USING btree (day, score DESC, at, player) WHERE (ranked AND (score IS NOT NULL));
CREATE INDEX deadlines ON inarow.matches USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX evidence_by_age ON inarow.evidence USING btree (kept_until);
CREATE INDEX evidence_of_case ON inarow.evidence USING btree (case_id, number);
CREATE INDEX former_names ON inarow.accounts USING btree (former_key) WHERE (former_key <> ''::text);
CREATE INDEX guesses_by_age ON inarow.guesses USING btree (full_at);
CREATE INDEX held_names ON inarow.name_skeletons USING btree (held_until) WHERE (held_until IS NOT NULL);
CREATE INDEX idle_guests_by_age ON inarow.idle_guests USING btree (seen_at, player);
CREATE INDEX keys_of_seek ON inarow.seek_keys USING btree (seek);
CREATE INDEX lasting_seeks ON inarow.seeks USING btree (expires_at) WHERE ((closed_at IS NULL) AND (expires_at <> 0));
CREATE INDEX level_leaders ON inarow.bests USING btree (level, score DESC, at, player) WHERE ranked;
CREATE INDEX live_fingerprints ON inarow.live_positions USING btree (fingerprint, at);
CREATE INDEX matches_of_owner ON inarow.matches USING btree (owner) WHERE (NOT finished);
CREATE INDEX memberships ON inarow.members USING btree (player, at);
CREATE INDEX missed_puzzles ON inarow.puzzles USING btree (missed_by) WHERE (missed_by <> ''::text);
CREATE INDEX notices_to_player ON inarow.notices USING btree (player, number);
CREATE INDEX open_attempts ON inarow.puzzle_attempts USING btree (player, puzzle) WHERE (NOT counted);
CREATE UNIQUE INDEX open_cases ON inarow.cases USING btree (player, kind) WHERE (closed_at IS NULL);
CREATE INDEX open_cases_in_order ON inarow.cases USING btree (number) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX open_seeks ON inarow.seeks USING btree (player, fingerprint) WHERE (closed_at IS NULL);
CREATE INDEX players_by_name_key ON inarow.players USING btree (name_key);
CREATE INDEX public_history ON inarow.history USING btree (player, result) WHERE public;
CREATE INDEX puzzles_by_rating ON inarow.puzzles USING btree (rule, rating, id) WHERE listed;
CREATE INDEX rated_games_of_player ON inarow.rated_games USING btree (player, result);
CREATE INDEX rating_leaders ON inarow.ratings USING btree (pool, provisional, value DESC, player) WHERE ranked;
CREATE INDEX relations_to_player ON inarow.relations USING btree (other);
CREATE INDEX rematch_offers_of_player ON inarow.rematch_offers USING btree (player);
CREATE INDEX review_queue ON inarow.rated_games USING btree (priority DESC, result) WHERE (review IS NULL);
CREATE INDEX seats_of_player ON inarow.seats USING btree (player, finished, match);
CREATE INDEX skeletons_of_player ON inarow.name_skeletons USING btree (player);
CREATE INDEX taken_seeks ON inarow.seeks USING btree (player, closed_at, number) WHERE (match IS NOT NULL);
CREATE INDEX timed_bans ON inarow.players USING btree (banned_until) WHERE (banned_until <> 0);
CREATE INDEX timed_mutes ON inarow.players USING btree (silenced_until) WHERE (silenced_until <> 0);
CREATE INDEX tokens_of_player ON inarow.tokens USING btree (player, number);
CREATE INDEX unfinished_matches ON inarow.matches USING btree (number) WHERE (NOT finished);
CREATE INDEX unseen_seats ON inarow.seats USING btree (player, match) WHERE (unseen <> 0);
CREATE INDEX unseen_seeks ON inarow.seeks USING btree (player, number) WHERE (reason <> ''::text);
CREATE TRIGGER delete_moderation AFTER UPDATE OF deleted ON inarow.players FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION inarow.delete_moderation();
CREATE TRIGGER delete_player AFTER UPDATE OF deleted ON inarow.players FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION inarow.delete_player();
CREATE TRIGGER delete_relations AFTER UPDATE OF deleted ON inarow.players FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION inarow.delete_relations();
CREATE TRIGGER delete_studies AFTER UPDATE OF deleted ON inarow.players FOR EACH ROW WHEN (new.deleted) EXECUTE FUNCTION inarow.delete_studies();
CREATE TRIGGER forget_case AFTER DELETE ON inarow.cases FOR EACH ROW EXECUTE FUNCTION inarow.forget_case();
CREATE TRIGGER forget_fair_play AFTER DELETE ON inarow.matches FOR EACH ROW EXECUTE FUNCTION inarow.forget_fair_play();
CREATE TRIGGER forget_match AFTER DELETE ON inarow.matches FOR EACH ROW EXECUTE FUNCTION inarow.forget_match();
CREATE TRIGGER forget_members AFTER DELETE ON inarow.matches FOR EACH ROW EXECUTE FUNCTION inarow.forget_members();
CREATE TRIGGER forget_rated_games AFTER DELETE ON inarow.matches FOR EACH ROW EXECUTE FUNCTION inarow.forget_rated_games();
CREATE TRIGGER forget_seek AFTER DELETE ON inarow.seeks FOR EACH ROW EXECUTE FUNCTION inarow.forget_seek();
CREATE TRIGGER keep_registered AFTER INSERT ON inarow.accounts FOR EACH ROW EXECUTE FUNCTION inarow.keep_guest();
CREATE TRIGGER keep_seated AFTER INSERT ON inarow.seats FOR EACH ROW EXECUTE FUNCTION inarow.keep_guest();
CREATE TRIGGER lose_member AFTER UPDATE OF banned, deleted ON inarow.players FOR EACH ROW WHEN ((new.banned OR new.deleted)) EXECUTE FUNCTION inarow.lose_member();
