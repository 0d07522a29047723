-- The games in which the player takes challenges, with spaces between. Empty for all.
ALTER TABLE preferences ADD games TEXT NOT NULL DEFAULT '';
