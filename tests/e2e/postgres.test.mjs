import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted, refused } from './support/client.mjs';
import { assertConforms, CONFORMANCE_FLAGS } from './support/conformance.mjs';
import { killUnderLoad } from './support/load.mjs';
import { behindPgBouncer } from './support/pgbouncer.mjs';
import { Postgres } from './support/postgres.mjs';
import { eventually, runServer, Server } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

async function onPostgres(t, flags = []) {
  const postgres = await Postgres.start(t);
  const server = await Server.start(t, { flags, env: { INAROW_POSTGRES: postgres.url } });
  return { postgres, server };
}

test('the conformance suite passes on PostgreSQL', async (t) => {
  const { server } = await onPostgres(t, CONFORMANCE_FLAGS);
  await assertConforms(t, [server]);
  assert.ok(!existsSync(server.data));
  assert.doesNotMatch(server.log, / error /);
});

test('kill -9 of the server under load loses no acknowledged move', async (t) => {
  const { server } = await onPostgres(t);
  const reports = await killUnderLoad(t, server, { times: 3, concurrency: 4 });
  for (const { faults, connections, connections_lost, rechecked } of reports) {
    assert.deepEqual(faults, []);
    assert.ok(connections_lost >= connections && rechecked > 0);
  }
});

test('a restart or a crash of PostgreSQL under load loses no move and no client', async (t) => {
  const { postgres, server } = await onPostgres(t);
  const modes = ['fast', 'immediate'];
  const restart = async () => {
    await postgres.stop(modes.shift());
    await postgres.start();
  };
  const reports = await killUnderLoad(
    t,
    { url: server.url, restart },
    { times: 2, concurrency: 4 },
  );
  for (const { faults, connections_lost, unavailable } of reports) {
    assert.deepEqual([faults, connections_lost], [[], 0]);
    assert.ok(unavailable > 0);
  }
  assert.doesNotMatch(server.log, /the-password/);
});

test('while PostgreSQL is frozen a move is unavailable, and afterwards it is made once', async (t) => {
  const { postgres, server } = await onPostgres(t);
  const table = await Table.open(server);
  const move = () => table.seats[0].act(table.match, 'h8', { key: 'k' });
  await postgres.frozen(async () => {
    assert.ok(refused(await move(), 'unavailable').retry_after_ms > 0);
    refused(await (await server.connect()).ask('hello'), 'unavailable');
    assert.equal(await server.readiness(), 503);
  });
  await eventually(async () => (await server.readiness()) === 200);
  await table.seats[1].reach(table.match, accepted(await move()).seq);
  assert.deepEqual((await table.play('h9')).position.moves, ['h8', 'h9']);
});

test('a server that was away while another started stops, and the other plays on', async (t) => {
  const { postgres, server } = await onPostgres(t);
  const table = await Table.open(server);
  const second = await runServer(['--postgres', postgres.url, '--listen', '127.0.0.1:0']);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /can't use the PostgreSQL database: another server is using it/);

  let successor;
  process.kill(server.pid, 'SIGSTOP');
  try {
    await postgres.stop('fast');
    await postgres.start();
    successor = await Server.start(t, { flags: ['--postgres', postgres.url] });
  } finally {
    process.kill(server.pid, 'SIGCONT');
  }
  refused(await table.seats[0].act(table.match, 'a1'), 'unavailable');
  assert.equal(await table.seats[0].closed(), 1012);
  await server.exited;
  assert.equal(await server.stop(), 1);
  assert.match(server.log, /another server has taken the database over/);
  await table.reconnect(successor);
  assert.deepEqual((await table.play('h8')).position.moves, ['h8']);
});

test('a start that fails names the cause, and never the password', async (t) => {
  const postgres = await Postgres.start(t);
  const assertFails = async (url, cause) => {
    const { status, stderr } = await runServer(['--postgres', url, '--listen', '127.0.0.1:0']);
    assert.equal(status, 1, stderr);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /-password/);
  };
  await assertFails(postgres.url.replace('the-', 'wrong-'), /password authentication failed/);
  await postgres.stop('fast');
  await assertFails(postgres.url, /Is the server running/);
});

test('PgBouncer must keep whole sessions, and a start says so', async (t) => {
  const postgres = await Postgres.start(t);
  for (const [port, settings] of [
    [6001, ['pool_mode = transaction']],
    [6002, ['pool_mode = transaction', 'server_round_robin = 1', 'min_pool_size = 2']],
    [6003, ['pool_mode = statement']],
  ]) {
    const url = await behindPgBouncer(t, postgres, port, settings);
    const { status, stderr } = await runServer(['--postgres', url, '--listen', '127.0.0.1:0']);
    assert.equal(status, 1, stderr);
    assert.match(stderr, /set PgBouncer's pool_mode to session/);
  }
  const url = await behindPgBouncer(t, postgres, 6004, ['default_pool_size = 3']);
  const table = await Table.open(await Server.start(t, { flags: ['--postgres', url] }));
  assert.deepEqual((await table.play('h8 h9')).position.moves, ['h8', 'h9']);
});

test('a killed SQLite server’s data is copied whole, and play goes on', async (t) => {
  const [postgres, server] = [await Postgres.start(t), await Server.start(t)];
  const table = await Table.open(server);
  const [player] = table.seats;
  const account = { name: 'player1', password: 'a long password' };
  await player.ok('register', account);
  await table.play('h8 a1 h9 a2 h10 a3 h11 a4');
  await player.ok('chat', { match: table.match, text: '祝你好运', key: 'a\0b' });
  const { match } = await player.ok('create', { game: 'match3' });
  await swapByHint(player, match);
  await server.kill();

  const files = () => ['', '-wal'].map((end) => readFileSync(join(server.data, `inarow.db${end}`)));
  const before = files();
  const run = await runServer([
    '--data',
    server.data,
    '--postgres',
    postgres.url,
    '--copy-to-postgres',
  ]);
  assert.deepEqual(run, { status: 0, stdout: 'copied players: 2, matches: 2\n', stderr: '' });
  assert.deepEqual(files(), before);

  const moved = await Server.start(t, { flags: ['--postgres', postgres.url] });
  await table.reconnect(moved);
  assert.equal((await table.play('h12')).result.winner, 0);
  const back = await moved.connect();
  await back.ok('login', account);
  assert.deepEqual(await back.look(match), player.state[match]);
  await swapByHint(back, match);
  await back.look(table.match);
  assert.equal(back.chat[table.match][0].text, '祝你好运');
  assert.equal((await back.ok('history')).matches[0].match, table.match);
});
