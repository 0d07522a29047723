// The review and the moderators' requests, against real servers with the default review budget.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startBrain } from './support/brain.mjs';
import { refused } from './support/client.mjs';
import { Cluster } from './support/cluster.mjs';
import { eventually, get, isSanitized, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const token = 'the admin token of this test';
const env = { INAROW_ADMIN_TOKEN: token };
const password = 'a long password';

async function accounts(server, count, prefix = 'player') {
  const players = [];
  while (players.length < count) {
    const player = await server.player();
    await player.ok('register', { name: `${prefix}${players.length}`, password });
    players.push(player);
  }
  return players;
}

async function admin(server, command, fields) {
  const client = await server.connect();
  const reply = await client.insist('admin', { token, command, ...fields });
  await client.close();
  return reply;
}

/** The open cases, once every game is reviewed. It gives up only if the queue stands still. */
async function casesAfterReview(server) {
  const waiting = async () => (await admin(server, 'health')).health.waiting_reviews;
  for (let left = await waiting(); left > 0; left = await waiting()) {
    await eventually(async () => (await waiting()) < left);
  }
  return (await admin(server, 'cases')).cases;
}

const named = (cases) => cases.map(({ kind, player }) => `${kind} ${player.name}`).sort();

/** Each player's `brain` moves for them, after two stones that differ with `number`. */
async function playOut(server, players, number) {
  const table = await Table.open(server, {}, { players, rated: true });
  await table.play(['h8', `${'gij'[number % 3]}${[6, 7, 9, 10][number % 4]}`]);
  while (table.state.status === 'playing') {
    const { moves, turn } = table.state.position;
    await table.act(turn, await players[turn].brain(moves));
  }
  for (const player of players) await player.ok('unwatch', { topic: table.match });
}

async function giveUp(server, winner, loser) {
  const table = await Table.open(server, {}, { players: [winner, loser], rated: true });
  await table.play('h8 i9 g9');
  await table.act(1, { type: 'resign' });
}

test('a client that relays an engine gets a case, and its victims none', async (t) => {
  const server = await Server.start(t, { env });
  const [cheat, ...victims] = await accounts(server, 16);
  cheat.brain = await startBrain(t);
  const brain = await startBrain(t, ['--level', '4']);
  for (const [number, victim] of victims.entries()) {
    victim.brain = brain;
    await playOut(server, number % 2 ? [cheat, victim] : [victim, cheat], number);
  }
  const cases = await casesAfterReview(server);
  assert.deepEqual(named(cases), ['engine player0']);
  const { evidence } = await admin(server, 'case', { case: cases[0].case });
  assert.ok(evidence[0].signals.length > 1 && evidence[0].games[0].review.moves.length > 0);
});

test('a ring of twelve accounts gets one case and no rank, also when nodes die', async (t) => {
  const cluster = await Cluster.start(t, { env, leaseMs: 1000, flags: ['--review-cpu', '0'] });
  const [farmer, ...feeders] = await accounts(cluster.nodes[0], 12);
  for (const feeder of [...feeders, ...feeders]) await giveUp(cluster.nodes[0], farmer, feeder);
  for (const node of cluster.nodes) {
    node.flags.splice(node.flags.indexOf('--review-cpu'), 2);
    await node.restart();
    await cluster.settled();
  }
  const node = cluster.nodes[1];
  assert.deepEqual(named(await casesAfterReview(node)), ['farming player0']);
  const { ratings, games } = await admin(node, 'player', { player: 'player0' });
  assert.deepEqual([ratings.freestyle.value, ratings.freestyle.provisional], [1500, true]);
  assert.ok(games.every((game) => game.thrown && game.review));
});

test('a class of thirty at one address, who play ten games each, gets no case', async (t) => {
  const server = await Server.start(t, { env, flags: ['--review-cpu', '100'] });
  const pupils = await accounts(server, 30);
  const brains = [];
  for (const level of '12345') brains.push(await startBrain(t, ['--level', level]));
  for (const [i, pupil] of pupils.entries()) pupil.brain = brains[(i * i + i + (i >> 2)) % 5];
  // A sanitized server would review so many games past the test's deadline.
  for (let round = 0; round < (isSanitized ? 1 : 10); ++round) {
    for (let i = 0; i < 15; ++i) {
      const pair = [pupils[i], pupils[15 + ((i + (round >> 1)) % 15)]];
      await playOut(server, round % 2 ? pair : pair.reverse(), i + round);
    }
  }
  assert.deepEqual(named(await casesAfterReview(server)), []);
});

test('a moderator of one node acts on a player of another, and nobody else reaches any of it', async (t) => {
  const { nodes } = await Cluster.start(t, { size: 2, env });
  const [moderator] = await accounts(nodes[0], 1, 'teacher');
  const [cheat, victim] = await accounts(nodes[1], 2);
  await admin(nodes[1], 'promote', { player: 'teacher0' });
  await victim.look('me');
  await cheat.look('me');
  const table = await Table.open(nodes[1], {}, { players: [cheat, victim], rated: true });
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  const text = "<img src=x>'); DROP TABLE cases; -- =1+1";
  await cheat.ok('chat', { match: table.match, text });
  const filed = await victim.ok('report', {
    player: 'player0',
    reason: 'cheating',
    match: table.match,
    text,
  });

  const commands = JSON.parse(readFileSync('protocol/schemas/requests.json')).definitions.admin
    .properties.command.enum;
  const fields = {
    player: 'player0',
    case: filed.case,
    match: table.match,
    message: 'Hi',
    name: 'p',
  };
  for (const command of commands) {
    refused(await victim.ask('admin', { command, ...fields }), 'forbidden', 'not_moderator');
    const borrowed = { command, ...fields, token: moderator.me.token };
    assert.equal((await victim.ask('admin', borrowed)).type, 'error');
  }
  for (const topic of [filed.case, 'cases', 'admin'])
    refused(await cheat.ask('watch', { topic }), 'not_found');
  const bearing = { headers: { authorization: `Bearer ${cheat.me.token}` } };
  for (const path of ['me.json', `matches/${table.match}.json`, `matches/${filed.case}.json`]) {
    const { text: body } = await get(`${nodes[1].url}/${path}`, bearing);
    assert.doesNotMatch(body, new RegExp(`${filed.case}|reporter`));
  }

  const order = (command, more) => moderator.ok('admin', { command, player: 'player0', ...more });
  const [report] = (await order('case', { case: filed.case })).evidence;
  assert.deepEqual([report.text, report.chat[0].text], [text, text]);
  await order('warn', { message: text });
  await order('mute', { duration_ms: 60_000 });
  await order('rename', { name: 'player7' });
  await cheat.until(() => Object.keys(cheat.state.me.notices).length === 3);
  const ban = { player: 'player7', refund: true, address_ms: 60_000, duration_ms: 60_000 };
  assert.equal((await order('ban', ban)).refunded, 1);
  await cheat.pushed('signed_out');
  await victim.until(() => Object.values(victim.state.me.notices)[0]?.kind === 'refund');
  refused(await (await nodes[0].connect()).ask('hello'), 'forbidden', 'address_banned');
  await order('resolve', { case: filed.case });
  assert.equal((await order('players', { name: 'PLAYER' })).players.length, 2);
  const { acts, banned, cases } = await order('player', { player: 'player7' });
  assert.deepEqual(
    acts.map((act) => act.command),
    ['resolve', 'ban', 'rename', 'mute', 'warn'],
  );
  assert.ok(banned.until > 0 && cases[0].closed_at > 0);
});
