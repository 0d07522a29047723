// PostgreSQL and NATS fail, for all nodes or for one.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { accepted, refused } from './support/client.mjs';
import { Cluster, onEach } from './support/cluster.mjs';
import { Link } from './support/link.mjs';
import { bystander, natsReader } from './support/nats_wire.mjs';
import { eventually } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const leaseMs = 3000;
const token = 'the-admin-token-of-this-test';
const FIVE = 'h8 a1 i8 a2 j8 a3 k8 a4 l8'.split(' ');

async function assertUnavailable(table, seat, at) {
  const reply = refused(await table.seats[seat].act(table.match, at, { key: at }), 'unavailable');
  assert.equal(reply.retryable, true);
}

/** Sends the whole game, of which some moves may have been made, on the first connections. */
async function assertFinishes(cluster, table) {
  await table.insist(FIVE.join(' '));
  await cluster.settled();
  const { position, result } = await cluster.record(table.match);
  assert.deepEqual([position.moves, result], [FIVE, { winner: 0, reason: 'five' }]);
}

/** By then a node that took the failure for its own would have given up its matches or clients. */
const longOutage = () => sleep(7000);

const unready = (node) => eventually(async () => (await node.readiness()) === 503);

/** Adds a node that reaches NATS through a link. */
async function linkedToNats(cluster, makeFilter) {
  const { nats, scope } = cluster;
  const link = await Link.open(scope, { host: '127.0.0.1', port: nats.port }, makeFilter);
  return { link, node: await cluster.add({ env: { INAROW_NATS: nats.urlAt(link.port) } }) };
}

test('while PostgreSQL is down past every lease, moves are unavailable, and no flag falls', async (t) => {
  const cluster = await Cluster.start(t, { leaseMs, flags: ['--test-clock'] });
  const { nodes, postgres } = cluster;
  const table = await Table.across(nodes, { clock: { initial_ms: 60_000 } });
  const operators = await onEach(nodes);
  await table.insist('h8 a1 i8');

  await postgres.stop('immediate');
  const outage = longOutage();
  await assertUnavailable(table, 1, 'a2');
  for (const node of nodes) {
    await unready(node);
    await node.shows('inarow_cluster_serving', 0);
    refused(await (await node.connect()).ask('hello'), 'unavailable');
  }
  for (const operator of operators) await operator.ok('advance_clock', { ms: 600_000 });
  await outage;
  await postgres.start();
  await assertFinishes(cluster, table);
});

test('while NATS is down each node serves its own matches, bans hold, and no flag falls', async (t) => {
  const cluster = await Cluster.start(t, { flags: ['--test-clock', '--admin-token', token] });
  const { nodes, nats } = cluster;
  const table = await Table.across(nodes, { clock: { initial_ms: 60_000 } });
  await table.insist('h8 a1 i8');
  const operators = await onEach(nodes);

  await nats.stop('SIGKILL');
  const outage = longOutage();
  await assertUnavailable(table, 1, 'a2');
  for (const node of nodes) await node.shows('inarow_cluster_nodes_reached', 0);
  for (const operator of operators) await operator.ok('advance_clock', { ms: 120_000 });
  assert.equal((await table.seats[0].act(table.match, { type: 'claim' })).type, 'error');
  await outage;
  for (const node of nodes) {
    assert.equal((await (await Table.open(node)).play(FIVE.join(' '))).result.winner, 0);
    assert.equal(await node.readiness(), 200);
  }
  const pest = await nodes[2].player();
  await operators[0].ok('admin', { token, command: 'ban', player: pest.me.player.id });
  assert.equal((await pest.pushed('signed_out')).reason, 'banned');

  await nats.start();
  await assertFinishes(cluster, table);
});

test('a seek that is taken while NATS is down makes its match, then or later', async (t) => {
  const { nodes, nats } = await Cluster.start(t, { size: 2 });
  const [poster, taker] = [await nodes[0].player(), await nodes[1].player()];
  await nats.stop();
  for (const node of nodes) await node.shows('inarow_cluster_nodes_reached', 0);
  const { seek } = await poster.ok('seek', { game: 'gomoku' });
  const early = await taker.ask('accept_seek', { seek });
  assert.ok(early.type === 'ok' || early.retryable, JSON.stringify(early));
  await nats.start();
  const { match } = accepted(await taker.insist('accept_seek', { seek }));
  assert.equal((await poster.pushed('paired')).match, match);
});

test('a move that waited in a frozen NATS is made once', async (t) => {
  const cluster = await Cluster.start(t, { size: 2 });
  const table = await Table.across(cluster.nodes);
  await table.insist('h8');
  await cluster.nats.frozen(() => assertUnavailable(table, 1, 'a1'));
  await assertFinishes(cluster, table);
});

test('a node that alone has lost NATS gives up its matches and clients until it is back', async (t) => {
  const cluster = await Cluster.start(t, { size: 2 });
  const [first, second] = cluster.nodes;
  const { link, node } = await linkedToNats(cluster);
  const table = await Table.across([node, first]);
  const [stranded] = table.seats;
  await table.reseat(0, second);
  await table.insist('h8');

  link.cut();
  await table.insist('a1 i8');
  await unready(node);
  for (const other of [first, second]) assert.equal(await other.readiness(), 200);
  assert.equal(await stranded.closed(), 1012);
  link.mend();
  await cluster.settled();
  await table.reseat(0, node);
  await assertFinishes(cluster, table);
});

test('a write that reaches PostgreSQL after its node has lost the match is void', async (t) => {
  const cluster = await Cluster.start(t, { size: 2, leaseMs });
  const { postgres, scope } = cluster;
  const others = [...cluster.nodes];
  const link = await Link.open(scope, { path: postgres.socket });
  const node = await cluster.add({ env: { INAROW_POSTGRES: postgres.urlAt(link.port) } });
  const table = await Table.across([node, others[0]]);
  const [stranded] = table.seats;
  await table.insist('h8 a1');

  link.cut();
  await assertUnavailable(table, 0, 'o15');
  await unready(node);
  await table.reseat(0, others[1]);
  await table.insist('i8 a2');
  assert.equal(await stranded.closed(), 1012);
  link.mend();
  await cluster.settled();
  await table.reseat(0, node);
  await assertFinishes(cluster, table);
  assert.doesNotMatch(JSON.stringify(stranded.heard), /"o15"/);
});

test('a lost patch is healed though nothing follows it, and a lost request is answered', async (t) => {
  const cluster = await Cluster.start(t, { size: 1 });
  const [other] = cluster.nodes;
  // Messages are sealed, so only its length tells a swap's events or a long line from a heartbeat.
  const text = '棋'.repeat(200);
  let toLose = 0;
  const keeps = ({ payload = [] }) => {
    if (toLose === 0 || payload.length < Buffer.byteLength(text)) return true;
    toLose--;
    return false;
  };
  const { node } = await linkedToNats(cluster, () => {
    const read = natsReader();
    return (more) =>
      Buffer.concat(
        read(more)
          .filter(keeps)
          .map(({ bytes }) => bytes),
      );
  });

  const [player, fan] = [await other.player(), await node.player()];
  const solo = (await player.ok('create', { game: 'match3', options: { seed: 'abc' } })).match;
  await fan.look(solo);
  toLose = 1;
  const { seq } = await swapByHint(player, solo);
  assert.deepEqual(await fan.reach(solo, seq), player.state[solo]);
  assert.equal(toLose, 0);
  assert.equal(fan.heard.find((frame) => frame.seq === seq).type, 'snapshot');

  const table = await Table.across([node, other]);
  const { match, seats } = table;
  toLose = 1;
  refused(await seats[1].ask('chat', { match, text, key: 'k' }), 'unavailable');
  assert.equal(toLose, 0);
  accepted(await seats[1].insist('chat', { match, text, key: 'k' }));
  await assertFinishes(cluster, table);
  assert.deepEqual(
    seats[0].chat[match].map((line) => line.text),
    [text],
  );
});

test('garbage and old messages on the nodes’ subjects change nothing', async (t) => {
  const cluster = await Cluster.start(t, { size: 2 });
  const { messages, publish } = await bystander(cluster.scope, cluster.nats);
  const table = await Table.across(cluster.nodes);
  await table.insist('h8 a1');
  await eventually(() => new Set(messages.map(({ subject }) => subject)).size >= 2);

  const noise = (outputLength) =>
    createHash('shake128', { outputLength }).update(`${outputLength}`).digest();
  const garbage = ['', '{}', '['.repeat(100_000), Buffer.alloc(64, 255), Buffer.alloc(64)];
  garbage.push(...Array.from({ length: 100 }, (_, size) => noise(size + 1)));
  for (const { subject, payload } of messages.slice(0, 20)) {
    const cuts = [1, 9, 17, 25, payload.length >> 1, -1].map((end) => payload.subarray(0, end));
    await publish(subject, [...garbage, ...cuts, payload]);
  }
  for (const node of cluster.nodes) await node.logged(/is not from a node of this cluster/);
  await assertFinishes(cluster, table);
});
