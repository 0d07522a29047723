import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted } from './support/client.mjs';
import { eventually, get, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const PASSWORD = 'long enough';
const python = (server, code) => [
  '-c',
  `import sqlite3, sys\ndb = sqlite3.connect(sys.argv[1], isolation_level=None)\n${code}`,
  join(server.data, 'inarow.db'),
];
const inDatabase = (server, code) =>
  `${execFileSync('/usr/bin/python3', python(server, code))}`.trim();

/** Which of an account's name, password hash and chat stand in the data folder. */
function legible(server) {
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
  const marks = ['Unmistakable', 'unmistakable', '$argon2id$', 'a private remark'];
  return marks.filter((mark) => files.some((bytes) => bytes.includes(mark)));
}

for (const crash of [false, true]) {
  test(`a deleted account leaves every file once a long read ends${crash ? ', after a crash' : ''}`, async (t) => {
    const server = await Server.start(t);
    const table = await Table.open(server);
    const [leaver] = table.seats;
    await leaver.ok('register', { name: 'Unmistakable', password: PASSWORD });
    await leaver.ok('chat', { match: table.match, text: 'a private remark' });
    const holding = `db.executescript('BEGIN; SELECT * FROM players'); print(flush=True); input()`;
    const reader = spawn('/usr/bin/python3', python(server, holding));
    t.after(() => reader.kill());
    await once(reader.stdout, 'data');

    await leaver.ok('delete_account', { password: PASSWORD });
    if (crash) await server.restart();
    await (await Table.open(server)).play('h8 h9');
    assert.equal(legible(server).length, 4);
    reader.kill();
    await eventually(() => legible(server).length === 0);
  });
}

test('damage that no request meets fails /readyz, and shows in a metric', async (t) => {
  const server = await Server.start(t, { flags: ['--log-level', 'debug'] });
  await server.logged(/found no damage/);
  assert.equal((await server.metrics()).inarow_store_damaged, 0);
  await server.stop();
  const page = Number(
    inDatabase(
      server,
      `print(*db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'quits'").fetchone())`,
    ),
  );
  const file = join(server.data, 'inarow.db');
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * 4096, page * 4096));
  await server.start();
  await server.shows('inarow_store_damaged', 1);
  const { status, text } = await get(`${server.url}/readyz`);
  assert.deepEqual([status, text], [503, 'the store is damaged\n']);
  await server.logged(/the store is damaged/);
});

test('retention deletes a 40 MB log through a much smaller WAL, while play goes on', async (t) => {
  const server = await Server.start(t, { flags: ['--retention-days', '1'] });
  const old = await Table.open(server);
  accepted(await old.seats[0].act(old.match, { type: 'resign' }));
  await server.stop();
  inDatabase(
    server,
    `db.executescript("""BEGIN; DELETE FROM entries; UPDATE results SET ended_at = 0;
       WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
       INSERT INTO entries SELECT i, i - 1, 1, i, hex(zeroblob(1000)), '', '' FROM n;
       UPDATE matches SET last_entry = 20000; COMMIT""")`,
  );
  await server.start();
  let largest = 0;
  await eventually(async () => {
    await (await Table.open(server)).play('h8');
    largest = Math.max(largest, statSync(join(server.data, 'inarow.db-wal')).size);
    const left = 'SELECT count(*) FROM entries WHERE length(body) = 2000';
    return inDatabase(server, `print(*db.execute('${left}').fetchone())`) === '0';
  });
  assert.ok(largest < 20e6, `the WAL reached ${largest} bytes`);
});
