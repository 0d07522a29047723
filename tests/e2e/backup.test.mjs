import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { accepted, refused } from './support/client.mjs';
import { eventually, get, runServer, Server, scratch } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const backUp = (data, file) => runServer(['--data', data, '--backup', file]);
const restore = (file, data) => runServer(['--data', data, '--restore', file]);

function assertFails({ status, stderr }, message) {
  assert.equal(status, 1, stderr);
  assert.match(stderr, message);
}

test('a backup taken under load restores every match as it once stood, and play goes on', async (t) => {
  const server = await Server.start(t);
  const file = join(scratch(t), "noon's copy.db");
  let playing = true;
  const lanes = [];
  for (let i = 0; i < 6; i++) {
    const player = await server.player();
    const { match } = await player.ok('create', { game: 'match3', options: { moves: null } });
    lanes.push({ player, match, states: { [player.seq[match]]: player.state[match] } });
  }
  const load = lanes.map(async ({ player, match, states }) => {
    while (playing) states[(await swapByHint(player, match)).seq] = player.state[match];
  });
  for (const lane of lanes) await lane.player.reach(lane.match, 5);
  const before = lanes.map(({ player, match }) => player.seq[match]);
  const run = await backUp(server.data, file);
  playing = false;
  await Promise.all(load);
  assert.equal(run.status, 0, run.stderr);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(join(file, '..')), ["noon's copy.db"]);

  await server.stop();
  renameSync(server.data, `${server.data}.old`);
  assert.equal((await restore(file, server.data)).status, 0);
  await server.start();
  for (const [i, { player, match, states }] of lanes.entries()) {
    const back = await server.player({ token: player.me.token });
    assert.deepEqual(await back.look(match), states[back.seq[match]]);
    assert.ok(back.seq[match] >= before[i], 'it has all that was acknowledged before it began');
    await swapByHint(back, match);
  }
});

test('backup and restore refuse what would lose data, and leave nothing behind', async (t) => {
  const server = await Server.start(t);
  const folder = scratch(t);
  const file = join(folder, 'good.db');
  await (await Table.open(server)).play('h8 h9');
  assert.equal((await backUp(server.data, file)).status, 0);
  const good = readFileSync(file);

  assertFails(await backUp(server.data, file), /never replaces/);
  assertFails(await backUp(server.data, folder), /name a file/);
  assertFails(await backUp(server.data, join(folder, 'no', 'x.db')), /No such file/);
  assertFails(await backUp(join(folder, 'none'), join(folder, 'x.db')), /holds no store/);
  assertFails(await restore(file, server.data), /another server is using it/);
  await server.kill();
  assertFails(await restore(file, server.data), /holds data/);
  renameSync(join(server.data, 'inarow.db'), join(server.folder, 'moved.db'));
  assertFails(await restore(file, server.data), /holds data \(inarow\.db-wal\)/);
  assert.deepEqual([readdirSync(folder), readFileSync(file)], [['good.db'], good]);

  // SQLite's header has the version at byte 60, and the application at 68.
  const changed = (change) => {
    const bytes = Buffer.from(good);
    change(bytes);
    return bytes;
  };
  const cases = [
    [changed((bytes) => bytes.writeUInt32BE(999, 60)), /a newer server wrote it/],
    [changed((bytes) => bytes.writeUInt32BE(7, 68)), /not an inarow database/],
    [changed((bytes) => bytes.fill(0xff, 4096, 8192)), /damaged|malformed/],
    [good.subarray(0, good.length / 2), /damaged|malformed/],
    ['', /not an inarow database/],
    ['some text, and more of it than one would think', /not a database/],
  ];
  for (const [bytes, message] of cases) {
    writeFileSync(file, bytes);
    assertFails(await restore(file, join(folder, 'new')), message);
    assert.ok(!existsSync(join(folder, 'new')));
  }
  assertFails(await restore(join(folder, 'none.db'), join(folder, 'new')), /no such file/);
});

test('a disk that refuses writes stops moves but loses none, and play resumes with room', async (t) => {
  const server = await Server.start(t);
  const allowBytes = (most) =>
    execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${most}:`]);
  const ready = async () => (await get(`${server.url}/readyz`)).status === 200;
  const table = await Table.open(server);
  const { match, seats } = table;
  const watcher = await server.player();
  const before = await table.play('h8 h9');

  allowBytes(0);
  for (let i = 0; i < 30; i++) {
    const refusal = refused(await seats[0].act(match, 'h10', { key: 'k' }), 'unavailable');
    assert.ok(refusal.retryable && refusal.retry_after_ms > 0);
  }
  refused(await (await server.connect()).ask('hello'), 'unavailable');
  await eventually(async () => !(await ready()));
  assert.equal((await get(`${server.url}/healthz`)).status, 200);
  assert.deepEqual(await watcher.look(match), before);

  allowBytes('unlimited');
  await eventually(ready);
  const { seq } = accepted(await seats[0].act(match, 'h10', { key: 'k' }));
  assert.deepEqual((await watcher.reach(match, seq)).position.moves, ['h8', 'h9', 'h10']);
  assert.ok((await server.metrics()).inarow_commit_failures_total >= 30);
  await server.restart();
  await table.reconnect(server);
  assert.deepEqual(table.state.position.moves, ['h8', 'h9', 'h10']);
  assert.match(server.log, /the store can't write/);
  assert.ok(server.log.match(/ (error|warning) /g).length < 10, server.log);
});
