// Writes a frozen set with the programs of $INAROW_BIN. See README.md.
// Usage: node tests/frozen/write.mjs NUMBER
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Postgres } from '../e2e/support/postgres.mjs';
import { runServer } from '../e2e/support/server.mjs';
import { FrozenSet, settingsIn } from './set.mjs';
import { fillStore, questionStore } from './store_steps.mjs';
import { Recorder } from './transcript.mjs';
import { converse } from './wire_steps.mjs';

async function writeSqlite(t, set) {
  const server = await set.serveEmpty(t);
  const facts = await fillStore(new Recorder(server));
  for (const game of ['gomoku', 'match3']) {
    const { status, text } = await server.get(`/matches/${facts.finished[game]}.json`);
    assert.equal(status, 200, text);
    writeFileSync(set.path(`${game}.json`), text);
  }
  assert.equal(await server.stop(), 0);
  const store = join(server.data, 'inarow.db');
  assert.ok(!existsSync(`${store}-wal`), 'part of the store is still in its -wal file');
  writeFileSync(set.path('sqlite.db.gz'), gzipSync(readFileSync(store), { level: 9 }));
  return facts;
}

async function writePostgres(t, set) {
  const { url } = await Postgres.start(t);
  const copy = await runServer(['--data', set.data(t), '--postgres', url, '--copy-to-postgres']);
  assert.equal(copy.status, 0, copy.stderr);
  const flags = ['--schema', 'inarow', '--no-owner', '--rows-per-insert', '1000', url];
  const dump = execFileSync('pg_dump', flags, { encoding: 'utf8' });
  // Comments, psql's own commands, and settings that not every version of PostgreSQL has.
  const noise = /^(--.*|\\.*|SET (?!check_function_bodies)\w+ = .*;|)\n/gm;
  writeFileSync(set.path('postgres.sql'), dump.replace(noise, ''));
}

async function transcribe(serve, steps) {
  const tapes = [new Recorder(await serve()), new Recorder(await serve())];
  for (const tape of tapes) await steps(tape);
  return tapes[0].text(tapes[1]);
}

async function assertEverySetting(set) {
  const { stdout } = await runServer(['--print-settings']);
  const frozen = settingsIn(set.read('settings.toml'));
  for (const name in settingsIn(stdout)) assert.ok(name in frozen, `settings.toml lacks '${name}'`);
}

function assertEveryMessage(wire) {
  for (const [file, lines] of [
    ['requests', /^\w+ > (.*)$/gm],
    ['pushes', /^\w+ [<~] (.*)$/gm],
  ]) {
    const types = [...wire.matchAll(lines)].map(([, json]) => JSON.parse(json).type);
    for (const { $ref } of JSON.parse(readFileSync(`protocol/schemas/${file}.json`)).oneOf) {
      assert.ok(types.includes($ref.split('/').at(-1)), `no step has ${$ref} of ${file}`);
    }
  }
}

test('write a frozen set', async (t) => {
  assert.match(process.argv[2] ?? '', /^\d+$/, 'usage: node tests/frozen/write.mjs NUMBER');
  const set = new FrozenSet(process.argv[2]);
  assert.ok(!existsSync(set.path('wire.txt')), `set ${set.name} is written, and must not change`);
  const newest = FrozenSet.all().findLast(({ name }) => name !== set.name);
  for (const name of ['levels', 'script.inarow', 'settings.toml']) {
    if (!existsSync(set.path(name))) cpSync(newest.path(name), set.path(name), { recursive: true });
  }
  await assertEverySetting(set);
  const facts = await writeSqlite(t, set);
  await writePostgres(t, set);
  const reopen = () => set.serve(t, ['--data', set.data(t)]);
  const answers = await transcribe(reopen, (tape) => questionStore(tape, facts));
  writeFileSync(set.path('store.txt'), answers);
  const wire = await transcribe(() => set.serveEmpty(t), converse);
  assertEveryMessage(wire);
  writeFileSync(set.path('wire.txt'), wire);
});
