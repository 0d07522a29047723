import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { createConnection } from 'node:net';
import { refused } from './support/client.mjs';
import { eventually, get, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const from = (addresses) => ({ headers: { 'X-Forwarded-For': addresses } });
const limited = (t, ...flags) => Server.start(t, { flags, rateLimits: true });

test('only the server’s own pages, listed ones and programs may connect', async (t) => {
  const server = await Server.start(t, { flags: ['--origins', 'https://Friend.example/'] });
  const own = `${server.host}:${server.port}`;
  for (const origin of [undefined, `http://${own}`, `https://${own}`, 'https://friend.example']) {
    await server.player({}, { origin });
  }
  for (const origin of [
    'https://other.example',
    'http://friend.example',
    `http://${server.host}:1`,
    'null',
  ]) {
    await assert.rejects(server.connect({ origin }), /403/, origin);
  }
  await server.logged(/proxy_set_header Host.*origin="https:\/\/other\.example" host=127/);
  assert.equal((await server.metrics())['inarow_denials_total{reason="origin"}'], 4);
  assert.equal(server.log.match(/proxy_set_header/g).length, 1, 'strangers can’t flood the log');

  await (await Server.start(t, { flags: ['--origins', '*'] })).player({}, { origin: 'null' });
});

test('X-Forwarded-Host counts only from a trusted proxy', async (t) => {
  const options = { origin: 'https://a.example', headers: { 'X-Forwarded-Host': 'a.example' } };
  await assert.rejects((await Server.start(t)).connect(options), /403/);
  await (await limited(t, '--trusted-proxies', '127.0.0.1')).player({}, options);
});

test('behind a trusted proxy each client has its own limits, and can’t claim another’s', async (t) => {
  const server = await limited(
    t,
    '--trusted-proxies',
    '127.0.0.0/8,10.0.0.0/8',
    '--guest-rate',
    '1/1h',
  );
  const hello = async (addresses) => (await server.connect(from(addresses))).ask('hello');
  for (const fresh of ['192.0.2.1', '192.0.2.2', '2001:db8:0:1::1', '2001:db8:0:2::1']) {
    assert.equal((await hello(fresh)).type, 'ok', fresh);
  }
  const again = [
    '192.0.2.9, 192.0.2.1',
    ['192.0.2.9', '192.0.2.1'],
    '192.0.2.2, 10.1.1.1',
    '2001:db8:0:1:ffff::2',
  ];
  for (const addresses of again) refused(await hello(addresses), 'rate_limited');
});

test('X-Forwarded-For from anyone else is ignored, and the log says so', async (t) => {
  const server = await limited(t, '--trusted-proxies', '10.0.0.0/8', '--guest-rate', '1/1h');
  await server.player({}, from('192.0.2.1'));
  refused(await (await server.connect(from('192.0.2.2'))).ask('hello'), 'rate_limited');
  await server.logged(/add it to trusted-proxies address=127\.0\.0\.1/);
});

test('an address past its connections is told when to retry, until one closes', async (t) => {
  const server = await limited(t, '--max-connections-per-address', '2');
  const table = await Table.open(server);
  const { status, headers } = await get(`${server.url}/`);
  assert.deepEqual([status, headers['retry-after']], [429, '5']);
  await assert.rejects(server.connect(), /429/);
  await table.play('h8');
  await table.seats[1].close();
  await eventually(() => server.connect().catch(() => false));
});

test('behind a proxy, connections are counted by the client’s address', async (t) => {
  const server = await limited(
    t,
    '--max-connections-per-address',
    '1',
    '--trusted-proxies',
    '127.0.0.1',
  );
  const first = await server.connect(from('192.0.2.1'));
  await server.connect(from('192.0.2.2'));
  await assert.rejects(server.connect(from('192.0.2.1')), /429/);
  await first.close();
  await eventually(() => server.connect(from('192.0.2.1')).catch(() => false));
});

test('a full server says when to retry, and still answers its probes', async (t) => {
  const server = await Server.start(t, { flags: ['--max-connections', '2'] });
  await Table.open(server);
  const { status, headers } = await get(`${server.url}/`);
  assert.deepEqual([status, headers['retry-after']], [503, '5']);
  assert.equal((await get(`${server.url}/healthz`)).status, 200);
  const metrics = await server.metrics();
  assert.deepEqual(
    [metrics.inarow_connections, metrics['inarow_denials_total{reason="server_full"}']],
    [2, 1],
  );
});

test('connections that ask nothing can’t keep a refusal from the next', async (t) => {
  const server = await Server.start(t, { flags: ['--max-connections', '1'] });
  await server.player();
  const sockets = Array.from({ length: 200 }, () => createConnection(server.port, server.host));
  t.after(() => sockets.map((socket) => socket.destroy()));
  const [answer] = await Promise.any(sockets.map((socket) => once(socket, 'data')));
  assert.match(String(answer), /^HTTP\/1.1 503 .*Retry-After: 5/s);
});

test('a class of thirty behind one address, with seven connections each, meets no limit', async (t) => {
  const server = await limited(t);
  const pupil = async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 6 });
    t.after(() => agent.destroy());
    const files = Array.from({ length: 12 }, () =>
      get(`${server.url}/client/connection.js`, { agent }),
    );
    for (const { status } of await Promise.all(files)) assert.equal(status, 200);
    await (await server.player()).ok('create', { game: 'gomoku' });
  };
  await Promise.all(Array.from({ length: 30 }, pupil));
  assert.ok((await server.metrics()).inarow_connections > 30 * 7);
});

test('under a prefix, everything is there and only the probes are elsewhere', async (t) => {
  const server = await Server.start(t, { flags: ['--prefix', 'games/x/'] });
  const root = `http://${server.host}:${server.port}`;
  assert.equal(server.url, `${root}/games/x`);
  const table = await Table.open(server);
  await table.act(0, { type: 'resign' });

  const statuses = {
    200: [
      '/games/x/',
      '/games/x/client/connection.js',
      `/games/x/matches/${table.match}.json`,
      '/games/x/healthz',
      '/healthz',
      '/readyz',
    ],
    404: [
      '/',
      '/ws',
      '/client/connection.js',
      '/games/xy/',
      '/games/xclient/connection.js',
      '/games/x/games/x/',
    ],
  };
  for (const [status, paths] of Object.entries(statuses)) {
    for (const path of paths) assert.equal((await get(root + path)).status, Number(status), path);
  }
  const leadsTo = async (url) => new URL((await get(url)).headers.location, url).href;
  assert.equal(await leadsTo(server.url), `${server.url}/`);
  assert.equal(await leadsTo(`${server.url}/m/${table.match}`), `${server.url}/#${table.match}`);
});
