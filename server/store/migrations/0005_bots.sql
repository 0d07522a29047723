-- The built-in bots. With no token nobody can be one, and with no name key no account takes its name.
INSERT INTO players (id, name, created_at)
SELECT 'bot-' || value, 'Bot ' || value, 0 FROM json_each('[1, 2, 3, 4, 5, 6, 7, 8]');
