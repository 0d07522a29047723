ALTER TABLE matches ADD due_at bigint, ADD left_at bigint;

CREATE INDEX deadlines ON matches (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE downtimes (
  until bigint,
  since bigint,
  restart boolean NOT NULL,
  PRIMARY KEY (until, since)
);
