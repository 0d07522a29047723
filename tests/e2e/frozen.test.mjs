// What a released version wrote must go on working. See tests/frozen/README.md.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTDATED } from '../frozen/outdated.mjs';
import { FrozenSet, settingsIn } from '../frozen/set.mjs';
import { assertHolds, replay } from '../frozen/transcript.mjs';
import { Command } from './support/command.mjs';
import { runServer, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const RECORDS = ['gomoku.json', 'match3.json'];

async function assertOpensWhole(server, set) {
  for (const name of RECORDS) {
    const record = JSON.parse(set.read(name));
    assertHolds(JSON.parse((await server.get(`/matches/${record.match}.json`)).text), record);
  }
  await replay(server, set.transcript('store.txt'));
  assert.doesNotMatch(server.log, /Z error /);
}

for (const set of FrozenSet.all()) {
  test(`set ${set.name}: the SQLite store opens whole, and its matches go on`, async (t) => {
    await assertOpensWhole(await set.serve(t, ['--data', set.data(t)]), set);
  });

  test(`set ${set.name}: the PostgreSQL store opens whole, and its matches go on`, async (t) => {
    const { url } = await set.database(t);
    const server = await set.serve(t, ['--postgres', url]);
    await assertOpensWhole(server, set);
    assert.equal(await server.stop(), 0);
  });

  test(`set ${set.name}: a client gets all that it got then`, async (t) => {
    for (let tosses = 30; ; tosses--) {
      try {
        return await replay(await set.serveEmpty(t), set.transcript('wire.txt'));
      } catch (error) {
        if (!error.byChance || tosses === 1) throw error;
      }
    }
  });

  test(`set ${set.name}: the records verify, but not with another result`, async (t) => {
    for (const name of RECORDS) {
      const { stdout } = (await Command.run(t, ['verify', set.path(name)])).assertExit(0);
      const record = JSON.parse(set.read(name));
      assert.match(stdout, record.signature ? /it was signed/ : /is unsigned/);
      record.result.reason = 'resigned';
      const forged = join(scratch(t), name);
      writeFileSync(forged, JSON.stringify(record));
      (await Command.run(t, ['verify', forged])).assertExit(1);
    }
  });

  test(`set ${set.name}: the script passes`, async (t) => {
    const run = await Command.run(t, ['run', set.path('script.inarow'), '--timeout', 60]);
    assert.match(run.assertExit(0).stdout, /^[1-9]\d* passed, 0 failed$/m);
  });

  test(`set ${set.name}: every setting is read as it was`, async () => {
    const run = await runServer(['--config', set.path('settings.toml'), '--print-settings']);
    assert.equal(run.status, 0, run.stderr);
    const masked = {
      postgres: '$any',
      nats: '$any',
      'admin-token': '$any',
      'invitation-code': '$any',
    };
    assertHolds(settingsIn(run.stdout), { ...settingsIn(set.read('settings.toml')), ...masked });
  });
}

test('every outdated step has its entry in the changelog', () => {
  const headings = readFileSync('CHANGELOG.md', 'utf8').match(/(?<=^### ).*/gm);
  for (const entry of Object.keys(OUTDATED)) assert.ok(headings.includes(entry), entry);
});

test('a frame may gain members, and change in no other way', () => {
  const frozen = { seat: 0, moves: ['h8'], by: '$1', to: '$1', offer: null };
  const actual = { ...frozen, by: 'P', to: 'P', more: true };
  assertHolds(actual, frozen);
  const changes = [{ seat: undefined }, { seat: '0' }, { moves: ['h8', 'h9'] }, { to: 'Q' }];
  for (const change of [...changes, { moves: { 0: 'h8' } }, { offer: {} }, { by: 7, to: 7 }]) {
    assert.throws(() => assertHolds({ ...actual, ...change }, frozen), assert.AssertionError);
  }
});
