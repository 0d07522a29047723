import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Balancer } from './support/caddy.mjs';
import { Cluster } from './support/cluster.mjs';
import { eventually, get, Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

async function balanced(t, { flags = [], ...options } = {}) {
  const trusting = ['--trusted-proxies', '127.0.0.1', ...flags];
  const cluster = await Cluster.start(t, { flags: trusting, ...options });
  return { cluster, balancer: await Balancer.start(cluster.scope, cluster.nodes) };
}

const playersOn = async (node) => (await node.metrics()).inarow_players;

test('the balancer spreads players, and leads them round a node that drains or dies', async (t) => {
  const flags = ['--drain-delay-ms', '5000'];
  const { cluster, balancer } = await balanced(t, { flags, leaseMs: 3000 });
  const [first, second, third] = cluster.nodes;
  assert.match((await get(balancer.url)).text, /<title>/);
  const tables = [];
  for (let i = 0; i < 3; i++) tables.push(await Table.open(balancer));
  for (const node of cluster.nodes) assert.ok((await playersOn(node)) > 0);
  const seats = () => tables.flatMap((table) => table.seats);
  const bringBack = async (lost, code) => {
    const closed = () => seats().filter((seat) => seat.closeCode === code);
    await eventually(() => closed().length === lost);
    for (const table of tables)
      for (const seat of [0, 1])
        if (table.seats[seat].closeCode) await table.reseat(seat, balancer);
  };
  for (const table of tables) await table.play('h8 a1');

  const drained = await playersOn(first);
  const stopped = first.stop();
  await eventually(() => new RegExp(`out of tolerances.*:${first.port}"`).test(balancer.log));
  await eventually(async () => {
    for (let i = 0; i < 9; i++) if ((await get(`${balancer.url}/readyz`)).status !== 200) return;
    return true;
  });
  assert.equal(await stopped, 0);
  await bringBack(drained, 1012);
  for (const table of tables) await table.insist('i8 a2');

  const cut = await playersOn(second);
  await second.kill();
  await bringBack(cut, 1006);
  for (const table of tables) {
    assert.deepEqual((await table.insist('j8 a3 k8 a4 l8')).result, { winner: 0, reason: 'five' });
  }
  await third.shows('inarow_players', 6);

  await first.start();
  await eventually(async () => (await balancer.player()) && (await playersOn(first)) > 0);
});

test('behind the balancer pages may connect, and none can claim another address', async (t) => {
  const options = { size: 1, rateLimits: true, flags: ['--guest-rate', '1/1h'] };
  const { balancer } = await balanced(t, options);
  const greet = async (localAddress, headers) => {
    const client = await balancer.connect({ localAddress, headers, origin: balancer.url });
    const reply = await client.ask('hello');
    return reply.code ?? reply.type;
  };
  assert.deepEqual([await greet('127.0.0.2'), await greet('127.0.0.3')], ['ok', 'ok']);
  assert.equal(await greet('127.0.0.2', { 'X-Forwarded-For': '127.0.0.4' }), 'rate_limited');
  await assert.rejects(balancer.connect({ origin: 'https://example.org' }), /403/);
  assert.equal((await get(`${balancer.url}/metrics`)).status, 401);
});

test('a browser gets the page and its assets from one node, whose versions may differ', async (t) => {
  const nodes = [];
  for (const version of ['old', 'new']) {
    const folder = scratch(t);
    mkdirSync(join(folder, 'assets'));
    for (const name of ['index.html', 'assets/main.js']) writeFileSync(join(folder, name), version);
    nodes.push(await Server.start(t, { flags: ['--web', folder] }));
  }
  const { url } = await Balancer.start(t, nodes);
  const paths = Array(10).fill(['/', '/assets/main.js']).flat();
  const answers = await Promise.all(paths.map(async (path) => (await get(url + path)).text));
  assert.match([...new Set(answers)].join(), /^(old|new)$/);
});
