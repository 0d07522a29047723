import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { text } from 'node:stream/consumers';
import { get, runServer, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

// Even columns hold Black and odd ones White, and rows are skipped, so nobody ever has five.
const points = [1, 3, 5, 7, 9, 11].flatMap((row) => [...'abcdefghijklmn'].map((c) => c + row));

test('SIGTERM amid play answers every move that it took, and closes with 1012', async (t) => {
  const server = await Server.start(t);
  const games = [];
  for (let i = 0; i < 10; i++) {
    const player = await server.player();
    const { match } = await player.ok('create', { game: 'gomoku', opponent: 'self' });
    games.push({ player, match });
  }
  for (const { player, match } of games) {
    for (const at of points) player.send('act', { match, action: { type: 'place', at } });
  }
  await games[0].player.reach(games[0].match, 10);
  assert.equal(await server.stop(), 0);
  await server.start();

  for (const { player, match } of games) {
    assert.equal(await player.closed(), 1012);
    const answered = player.heard.filter((frame) => frame.type === 'ok' && frame.seq).length;
    const back = await server.player({ token: player.me.token });
    assert.deepEqual((await back.look(match)).position.moves, points.slice(0, answered));
  }
});

test('during the drain delay /readyz fails and play goes on', async (t) => {
  const server = await Server.start(t, { flags: ['--drain-delay-ms', '5000'] });
  const table = await Table.open(server);
  assert.equal((await get(`${server.url}/readyz`)).status, 200);
  process.kill(server.pid, 'SIGTERM');
  await server.logged(/draining/);

  const [ready, alive, check] = await Promise.all([
    get(`${server.url}/readyz`),
    get(`${server.url}/healthz`),
    runServer(['--check-health', '--listen', `${server.host}:${server.port}`]),
    table.play('h8'),
    server.player(),
  ]);
  assert.deepEqual([ready.status, ready.text, alive.status], [503, 'draining\n', 200]);
  assert.equal(check.status, 1);
  assert.match(check.stderr, /is not ready: draining/);

  assert.equal(await server.stop('SIGINT'), 0);
  assert.equal(await table.seats[0].closed(), 1006, 'a second signal waits for nothing');
});

test('a signal that comes while the store is closing does not kill the server', async (t) => {
  const server = await Server.start(t);
  await (await Table.open(server)).play('h8');
  const { pid } = server;
  const stopped = server.stop();
  // Nothing announces that moment, and SIGHUP is the signal that does not cut the stop short.
  const hangups = setInterval(() => {
    try {
      process.kill(pid, 'SIGHUP');
    } catch {
      clearInterval(hangups);
    }
  }, 1);
  assert.equal(await stopped.finally(() => clearInterval(hangups)), 0);
});

test('clients that neither read nor close can’t keep the server from stopping', async (t) => {
  const server = await Server.start(t);
  const [deaf, flooding] = [await server.player(), await server.player()];
  for (const client of [deaf, flooding]) client.socket.pause();
  for (let i = 0; i < 3000; i++) flooding.send('levels');
  for (const bytes of ['', 'GET / HT', 'GET /client/connection.js HTTP/1.1\r\n\r\n'.repeat(5000)]) {
    const socket = createConnection(server.port, server.host).on('error', () => {});
    t.after(() => socket.destroy());
    await once(socket, 'connect');
    socket.write(bytes);
  }
  await server.player();
  assert.equal(await server.stop(), 0);
  assert.match(server.log, /stopped; every/, 'it ended by itself, not at its deadline');
});

test('an HTTP request that is arriving is answered, but no new WebSocket opens', async (t) => {
  const server = await Server.start(t);
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\n';
  const sockets = ['GET / HTTP/1.1\r\n', `GET /ws HTTP/1.1\r\n${upgrade}`].map((head) => {
    const socket = createConnection(server.port, server.host);
    socket.write(head);
    return socket;
  });
  const players = [await server.player(), await server.player()];
  const stopped = server.stop();
  await Promise.all(players.map((player) => player.closed()));
  const [page, socket] = await Promise.all(sockets.map((one) => text(one.end('\r\n'))));
  assert.match(page, /^HTTP\/1.1 200 .*Connection: close/s);
  assert.match(socket, /^HTTP\/1.1 503 .*Retry-After: 1/s);
  assert.equal(await stopped, 0);
});

test('an upgrade costs a timed match nothing', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { clock: { initial_ms: 8000 } });
  await table.play('h8 h9');
  await table.seats[0].ok('advance_clock', { ms: 3000 });
  assert.equal(await server.stop(), 0);
  await server.start();
  await table.reconnect(server);
  assert.deepEqual(table.state.clock.remaining_ms, [5000, 8000]);
  await table.play('h10');
});
