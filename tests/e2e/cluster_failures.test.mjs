// Nodes that die, stand still and drain. cluster_outages.test.mjs has the services' failures.
import assert from 'node:assert/strict';
import { accepted, refused } from './support/client.mjs';
import { Cluster } from './support/cluster.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const leaseMs = 3000;
const clock = { initial_ms: 600_000, increment_ms: 0 };

/** Makes Black's clock run, then kills `node`. Resolves to the most that Black may be charged. */
async function killOnBlacksTime(table, node) {
  await table.play('h8');
  const began = performance.now();
  await table.play('a1');
  await node.kill();
  // Its last heartbeat may arrive after it. Noticing its death takes twice as long as this allows.
  return performance.now() - began + 1000;
}

async function assertNotCharged(client, match, thought) {
  await client.until(() => client.state[match].clock.adjustment);
  const { remaining_ms, delay_ms, adjustment } = client.state[match].clock;
  assert.ok(clock.initial_ms - remaining_ms[0] <= thought, `${remaining_ms} after ${thought} ms`);
  assert.equal(delay_ms, 15_000);
  assert.ok(adjustment.downtime_ms > 0);
}

test('a killed node’s match is adopted unasked, and costs no time and no other client', async (t) => {
  const cluster = await Cluster.start(t, { leaseMs });
  const [owner, second, third] = cluster.nodes;
  const table = await Table.across([owner, second], { clock });
  const { match, seats } = table;
  await table.reseat(0, third);
  const fan = await third.player();
  await fan.look(match);
  await seats[1].ok('chat', { match, text: 'good luck' });
  const thought = await killOnBlacksTime(table, owner);

  for (const client of [...seats, fan]) await assertNotCharged(client, match, thought);
  await fan.until(() => fan.presence[match].seats.every(({ connected }) => connected));
  await fan.until(() => fan.chat[match][0]?.text === 'good luck');
  const state = await table.insist('i8 a2 j8 a3 k8 a4 l8');
  assert.deepEqual(await fan.reach(match, seats[0].seq[match]), state);
  await owner.start();
  await cluster.settled();
  assert.deepEqual((await cluster.record(match)).result, { winner: 0, reason: 'five' });
});

test('a player whose own node is killed is not charged, and leaves the lobby', async (t) => {
  const cluster = await Cluster.start(t, { leaseMs });
  const [owner, second, third] = cluster.nodes;
  const table = await Table.across([owner, owner], { clock });
  const { match, seats } = table;
  const white = seats[1];
  await seats[0].close();
  await table.reseat(0, second);
  const { seek } = await seats[0].ok('seek', { game: 'gomoku' });
  await white.look('lobby');
  await white.until(() => white.state.lobby.online === 2 && white.state.lobby.seeks[seek]);
  const thought = await killOnBlacksTime(table, second);

  await assertNotCharged(white, match, thought);
  await white.until(() => !white.presence[match].seats[0].connected);
  await white.until(() => white.state.lobby.online === 1 && !white.state.lobby.seeks[seek]);
  await table.reseat(0, third);
  assert.deepEqual((await table.insist('i8')).position.moves, ['h8', 'a1', 'i8']);
});

test('a bot, a duel, a key and a listing all outlive their node', async (t) => {
  const cluster = await Cluster.start(t, { leaseMs });
  const [owner, second] = cluster.nodes;
  const maker = await owner.player();
  const terms = { game: 'gomoku', seat: 0, opponent: { bot: 1 }, public: true, key: 'k' };
  const { match } = await maker.ok('create', terms);
  const duel = await Table.across([owner, second], { mode: 'duel' }, { game: 'match3' });
  const { from, to } = await duel.seats[1].ok('hint', { match: duel.match });
  const swap = { match: duel.match, key: 'k', action: { type: 'swap', from, to } };
  const { seq } = await duel.seats[1].ok('act', swap);
  const { position } = duel.seats[1].state[duel.match];
  accepted(await maker.act(match, 'h8'));
  await owner.kill();

  assert.equal(accepted(await duel.seats[1].insist('act', swap)).seq, seq);
  assert.deepEqual((await duel.seats[1].look(duel.match)).position, position);
  const player = await second.player({ token: maker.me.token });
  assert.equal(accepted(await player.insist('create', terms)).match, match);
  await player.until(() => player.state[match].position.moves.length === 2);
  await cluster.settled();
  await player.look('lobby');
  await player.until(() => player.state.lobby.playing === 1 && player.state.lobby.games[match]);
});

test('a node paused past its lease commits nothing, and joins again by itself', async (t) => {
  const cluster = await Cluster.start(t, { leaseMs });
  const [sleeper, second, third] = cluster.nodes;
  const table = await Table.across([sleeper, second]);
  const { match } = table;
  const [left] = table.seats;
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4');

  sleeper.pause();
  const late = { match, key: 'late', action: { type: 'place', at: 'l8' } };
  const reply = left.ask('act', late);
  await cluster.settled([second, third]);
  await table.reseat(0, third);
  await table.insist('o15');
  sleeper.resume();

  assert.ok(['unavailable', 'not_your_turn'].includes((await reply).code));
  refused(await left.insist('act', late), 'not_your_turn');
  const state = await table.insist('a5');
  assert.deepEqual(await left.reach(match, table.seats[0].seq[match]), state);
  assert.doesNotMatch(JSON.stringify(left.heard), /"l8"/);
  await cluster.settled();
  assert.ok((await sleeper.metrics()).inarow_cluster_leases_total > 1);
  assert.deepEqual((await cluster.record(match)).result, { winner: 1, reason: 'five' });
  assert.deepEqual((await (await Table.across(cluster.nodes)).play('h8')).position.moves, ['h8']);
});

// No lease runs out in these two tests, so only a handover can move a match.
const LONG_LEASE = { leaseMs: 60_000 };

test('a draining node hands its matches over, and passes requests on until it closes', async (t) => {
  const cluster = await Cluster.start(t, { size: 1, ...LONG_LEASE });
  const [heir] = cluster.nodes;
  const leaver = await cluster.add({ flags: ['--drain-delay-ms', '5000'] });
  const table = await Table.across([leaver, heir], { clock });
  await table.play('h8 a1');

  const stopped = leaver.stop();
  await heir.shows('inarow_cluster_adopted_matches_total', 1);
  assert.equal(await leaver.readiness(), 503);
  await table.insist('i8 a2');
  assert.deepEqual([await table.seats[0].closed(), await stopped], [1012, 0]);
  await table.reseat(0, heir);
  assert.equal((await table.play('j8 a3 k8 a4 l8')).result.winner, 0);
});

test('restarting every node in turn ends no game, and rates each once', async (t) => {
  const cluster = await Cluster.start(t, LONG_LEASE);
  const { nodes } = cluster;
  const tables = [];
  for (const index of nodes.keys()) {
    const players = [await nodes[index].player(), await nodes[(index + 1) % 3].player()];
    for (const [seat, player] of players.entries())
      await player.ok('register', { name: `player${2 * index + seat}`, password: 'a password' });
    tables.push(await Table.open(nodes[index], { clock }, { players, rated: true }));
  }
  for (const [index, points] of ['h8 a1', 'i8 a2', 'j8 a3'].entries()) {
    for (const table of tables) await table.insist(points);
    assert.equal(await nodes[index].stop(), 0);
    await nodes[index].start();
    await cluster.settled();
    for (const table of tables) {
      for (const seat of [0, 1])
        if (table.seats[seat].closeCode) await table.reseat(seat, nodes[(index + 1) % 3]);
    }
  }
  for (const table of tables) {
    assert.deepEqual((await table.insist('k8 a4 l8')).result, { winner: 0, reason: 'five' });
    const { value, wins } = (await table.seats[0].ok('profile')).ratings.freestyle;
    assert.deepEqual([value, wins], [1662, 1]);
  }
});

test('a match outlives the death of every node at once', async (t) => {
  const cluster = await Cluster.start(t, { size: 2, leaseMs });
  const table = await Table.across(cluster.nodes, { clock });
  const everyone = { kill: () => Promise.all(cluster.nodes.map((node) => node.kill())) };
  const thought = await killOnBlacksTime(table, everyone);
  await Promise.all(cluster.nodes.map((node) => node.start()));
  for (const seat of [0, 1]) await table.reseat(seat, cluster.nodes[seat]);
  await assertNotCharged(table.seats[0], table.match, thought);
  assert.equal((await table.insist('i8 a2 j8 a3 k8 a4 l8')).result.winner, 0);
});
