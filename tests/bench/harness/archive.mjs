// @ts-check
// Large stores, made by copying really played matches in SQL: playing them all would take minutes.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from './server.mjs';

const TABLES = ['players', 'tokens', 'matches', 'entries', 'seats', 'results', 'history'];
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
// As random as the server's own, or new ids would all land in a few pages of their index.
const RANDOM_ID = Array(16).fill(`substr('${ALPHABET}', 1 + abs(random() % 62), 1)`).join(' || ');

/** @param {string} data */
export const storeIn = (data) => join(data, 'inarow.db');

/**
 * @param {string} data
 * @param {string} script
 * @returns {string[]} The lines of its output.
 */
export function sql(data, script) {
  const argv = ['-bail', '-init', '/dev/null', storeIn(data)];
  const output = execFileSync('sqlite3', argv, { input: script, encoding: 'utf8', stdio: 'pipe' });
  return output.trim().split('\n');
}

/**
 * A column's value in a copy of its row.
 * @param {string} table
 * @param {string} column
 */
function copied(table, column) {
  const old = `old."${column}"`;
  if (table === 'tokens' && column === 'hash') return 'randomblob(32)';
  if (['previous', 'last_entry'].includes(column) || `${table}.${column}` === 'entries.number') {
    return `iif(${old} = 0, 0, ${old} + entry_shift)`;
  }
  if (table !== 'tokens' && ['number', 'match', 'result'].includes(column)) return `${old} + shift`;
  if (!['id', 'player'].includes(column)) return old;
  return `coalesce((SELECT new FROM ids WHERE ids.shift = copies.shift AND was = ${old}), ${old})`;
}

/**
 * A new data folder with the matches of `seed`, and their players, `times` over.
 * @param {string} seed The folder of a server that has stopped.
 * @param {number} times At least 2.
 */
export function multiply(seed, times) {
  const data = newFolder();
  cpSync(seed, data, { recursive: true });
  const inserts = TABLES.map((table) => {
    const columns = sql(seed, `SELECT name FROM pragma_table_info('${table}');`);
    const values = columns.map((column) => copied(table, column));
    return `INSERT INTO main.${table} SELECT ${values} FROM copies CROSS JOIN seed.${table} AS old;`;
  });
  sql(
    data,
    `PRAGMA journal_mode = OFF;
     PRAGMA cache_size = -200000;
     ATTACH '${storeIn(seed).replaceAll("'", "''")}' AS seed;
     BEGIN;
     CREATE TEMP TABLE copies AS SELECT value * (SELECT max(number) FROM seed.matches) AS shift,
       value * (SELECT max(number) FROM seed.entries) AS entry_shift
       FROM generate_series(1, ${times - 1});
     CREATE TEMP TABLE ids (shift INTEGER, was TEXT, new TEXT, PRIMARY KEY (shift, was)) WITHOUT ROWID;
     INSERT INTO ids SELECT shift, id, ${RANDOM_ID}
       FROM copies, (SELECT id FROM seed.players UNION SELECT id FROM seed.matches);
     ${inserts.join('\n')}
     COMMIT;
     PRAGMA main.journal_mode = WAL;`,
  );
  return data;
}
