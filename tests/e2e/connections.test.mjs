import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { networkInterfaces } from 'node:os';
import { refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const times = (count, make) => Promise.all(Array.from({ length: count }, make));

test('a second tab works at once, and the first one’s late close is no absence', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match } = table;
  const [oldTab, rival] = table.seats;
  table.seats[0] = await server.player({ token: oldTab.me.token });
  assert.equal((await table.seats[0].ok('join', { match })).seat, 0);
  await table.play('h8');
  assert.deepEqual(await oldTab.reach(match, 3), table.state);

  const from = rival.heard.length;
  const presences = () => rival.heard.slice(from).filter((frame) => frame.type === 'presence');
  await oldTab.close();
  await rival.until(() => presences().length === 1);
  assert.deepEqual(presences()[0].seats, [{ connected: true }, { connected: true }]);
  await table.seats[0].close();
  await rival.until(() => !rival.presence[match].seats[0].connected);
});

test('nothing that a spectator can see lets them resume as a player', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const spy = await server.player({ name: 'player1' });
  const { player } = (await spy.look(table.match)).seats[0];
  for (const token of [player.id, player.name, table.match]) {
    refused(await (await server.connect()).ask('hello', { token }), 'unauthorized');
  }
  const action = { type: 'place', at: 'h8', seat: 0, player };
  refused(await spy.ask('act', { match: table.match, seat: 0, player, action }), 'not_seated');
  assert.ok(!JSON.stringify(spy.heard).includes(table.seats[0].me.token));
});

test('of several joins for the last seat, one wins', async (t) => {
  const server = await Server.start(t);
  const { match } = await (await server.player()).ok('create', { game: 'gomoku' });
  const rivals = await times(6, () => server.player());
  const replies = await Promise.all(rivals.map((rival) => rival.ask('join', { match })));
  const codes = replies.map((reply) => reply.code ?? 'ok').sort();
  assert.deepEqual(codes, [...Array(5).fill('match_full'), 'ok']);
});

test('a join as the match expires either wins or is told so', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const [host, guest] = await times(2, () => server.player());
  for (let round = 0; round < 10; round++) {
    const { match } = await host.ok('create', { game: 'gomoku' });
    const racers = [
      () => guest.ask('join', { match }),
      () => host.ok('advance_clock', { ms: 864e5 }),
    ];
    if (round % 2) racers.reverse();
    const joined = (await Promise.all(racers.map((race) => race())))[round % 2];
    const { status, result } = await host.look(match);
    assert.deepEqual(
      [joined.code, status, result?.reason],
      joined.type === 'ok'
        ? [undefined, 'playing', undefined]
        : ['not_playing', 'finished', 'expired'],
    );
  }
});

test('nothing of a topic follows the reply to unwatch', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const watcher = await server.player();
  await watcher.look(table.match);
  const moves = table.play('a1 b1 a3 b3 a5 b5 a7 b7');
  await watcher.reach(table.match, 4);
  const reply = await watcher.ok('unwatch', { topic: table.match });
  await moves;
  await watcher.ok('commitment');
  assert.deepEqual(
    watcher.heard.slice(watcher.heard.indexOf(reply)).filter((m) => m.topic),
    [],
  );
});

test('pipelined requests are served in order, each push before its reply', async (t) => {
  const client = await (await Server.start(t)).connect();
  client.send('hello');
  client.send('create', { game: 'gomoku' });
  await client.ask('watch', { topic: 'nowhere' });
  assert.deepEqual(
    client.heard.map((message) => message.id ?? message.type),
    [1, 'snapshot', 'presence', 2, 3],
  );
});

test('pings come with a heartbeat that has the latest seq', async (t) => {
  const server = await Server.start(t, { flags: ['--ping-interval-ms', '20'] });
  const table = await Table.open(server);
  await table.play('h8');
  const [client] = table.seats;
  await once(client.socket, 'ping');
  await client.until(() => client.heard.some((frame) => frame.topics?.[table.match] === 3));
});

test('a client that never says hello is closed, as is a socket that says nothing', async (t) => {
  const server = await Server.start(t, { flags: ['--hello-timeout-ms', '1000'] });
  const mute = once(createConnection(server.port, server.host).resume(), 'close');
  assert.equal(await (await server.connect()).closed(), 1008);
  await mute;
});

test('after a logout, the time to say hello starts anew', async (t) => {
  const server = await Server.start(t, { flags: ['--hello-timeout-ms', '2000'] });
  const [returning, leaving] = await times(2, () => server.player());
  await (await server.connect()).closed();
  for (const client of [returning, leaving]) await client.ok('logout');
  await returning.ok('hello');
  assert.equal(await leaving.closed(), 1008);
  await returning.ok('levels');
});

test('a client that answers no ping is dropped; one that does is kept', async (t) => {
  const flags = ['--ping-interval-ms', '50', '--idle-timeout-ms', '3000'];
  const server = await Server.start(t, { flags });
  const thinker = await server.player();
  const dead = await server.connect({ autoPong: false });
  await dead.ok('hello');
  await dead.closed();
  await thinker.ok('levels');
});

test('thirty players behind one address all get in, and all come back together', async (t) => {
  const server = await Server.start(t, { rateLimits: true });
  const players = await times(30, () => server.player());
  await server.restart();
  const back = await times(30, (_, i) => server.player({ token: players[i].me.token }));
  assert.deepEqual(
    back.map((client) => client.me.player),
    players.map((client) => client.me.player),
  );
});

test('past a limit, the refusal says when to retry', async (t) => {
  const server = await Server.start(t, { rateLimits: true });
  const hellos = await times(300, async () => (await server.connect()).ask('hello'));
  const limited = hellos.filter((reply) => reply.type === 'error');
  assert.ok(limited.length > 0 && limited.length <= 100);
  for (const reply of limited) {
    assert.ok(refused(reply, 'rate_limited').retryable && reply.retry_after_ms > 0);
  }
});

test('a full server turns connections away, plays on, and takes them again', async (t) => {
  const server = await Server.start(t, { prepare: 'ulimit -n 100' });
  const table = await Table.open(server);
  const crowd = [];
  await assert.rejects(async () => {
    while (crowd.length < 100) crowd.push(await server.connect());
  }, /503|ECONNRESET/);
  await table.play('h8 h9');
  await Promise.all(crowd.map((client) => client.close()));
  await server.player();
});

test('the server listens on a name, and on IPv6 or else falls back', async (t) => {
  const addresses = Object.values(networkInterfaces()).flat();
  const hasIpv6 = addresses.some(({ address }) => address === '::1');
  const six = await Server.start(t, { host: '[::1]' });
  assert.equal(six.host, hasIpv6 ? '[::1]' : '127.0.0.1');
  await six.player();
  const both = await Server.start(t, { host: '[::]' });
  for (both.host of ['127.0.0.1', six.host]) await both.player();
  await (await Server.start(t, { host: 'localhost' })).player();
});
