-- What the nodes of a cluster share. The SQLite store has none of it.

-- A batch of writes locks its node's row against deletion, so none commits after the lease ends.
CREATE TABLE leases (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  node bigint NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  alive_at bigint NOT NULL, -- By the node's own clock, as are the times in its matches' logs.
  heard_at timestamptz DEFAULT now() -- Of the last renewal, if the node could hear the bus then.
);

-- The leases that own no more, for as long as a match may name them. 0 is a lone server.
CREATE TABLE leavers (
  lease bigint PRIMARY KEY,
  alive_at bigint NOT NULL
);

CREATE VIEW owners AS
SELECT id AS lease, node FROM leases WHERE NOT EXISTS (SELECT FROM leavers WHERE lease = id);

-- `down_since` holds while `head_seq` is `down_seq`. So if the new owner dies too, before it has
-- excused the clocks, the next still knows since when.
ALTER TABLE matches
  ADD owner bigint NOT NULL DEFAULT 0,
  ADD down_since bigint,
  ADD down_seq bigint;
CREATE INDEX matches_of_owner ON matches (owner) WHERE NOT finished;

-- Players whom the other nodes must read again. By transaction, as a sequence's numbers are not
-- committed in order.
CREATE TABLE changes (
  xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
  at timestamptz NOT NULL DEFAULT now(),
  node bigint NOT NULL,
  player text NOT NULL,
  reason bigint NOT NULL
);
CREATE INDEX changes_by_xid ON changes (xid);
CREATE INDEX changes_by_age ON changes (at);

CREATE FUNCTION hold_lease(holder bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM leases WHERE node = holder AND expires_at > clock_timestamp() FOR KEY SHARE;
  IF NOT FOUND THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = 'this node holds no lease';
  END IF;
END $$;
