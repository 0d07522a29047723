-- The SQLite store's migration of this name explains the column.
ALTER TABLE preferences ADD games text NOT NULL DEFAULT '';
