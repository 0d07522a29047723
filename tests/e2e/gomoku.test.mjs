import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { accepted, refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const choose = (color) => ({ type: 'choose', color });
const offer = (kind) => ({ type: 'offer', kind });

test('two players play to five while a spectator follows by patches', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match, seats } = table;
  const watcher = await server.player();
  await watcher.look(match);

  refused(await seats[1].act(match, 'h8'), 'not_your_turn');
  refused(await watcher.act(match, 'h8'), 'not_seated');
  refused(await watcher.ask('join', { match }), 'match_full');
  refused(await seats[0].act(match, 'p1'), 'off_board');
  await table.play('a1');
  refused(await seats[1].act(match, 'a1'), 'occupied');
  const { result, position } = await table.play('h8 b2 h9 c3 h10 d4 h11 e5');

  assert.deepEqual(result, { winner: 0, reason: 'five' });
  assert.deepEqual(position.line, ['a1', 'b2', 'c3', 'd4', 'e5']);
  assert.equal(position.rows[14], 'x..............');
  assert.equal(position.turn, null);
  refused(await seats[1].act(match, 'h12'), 'not_playing');
  assert.equal(seats[1].seq[match], 11, 'a refusal is no entry');
  assert.deepEqual(await watcher.reach(match, 11), await (await server.player()).look(match));
});

test('a delayed move is stale after a takeback, though the move count is the same', async (t) => {
  const table = await Table.open(await Server.start(t));
  await table.play('h8');
  const seen = table.seats[1].seq[table.match];
  const asked = await table.act(0, offer('takeback'));
  await table.act(1, { type: 'accept', offer: asked.offer.id });
  await table.play('g7');
  refused(await table.seats[1].act(table.match, 'i9', { seen }), 'stale');
  refused(await table.seats[1].act(table.match, 'i9', { seen: 99 }), 'stale');
});

test('an offer that crosses a move on the wire does not void it', async (t) => {
  const table = await Table.open(await Server.start(t));
  const seen = table.seats[0].seq[table.match];
  await table.act(1, offer('draw'));
  const state = await table.act(0, 'h8', { seen });
  assert.deepEqual([state.position.moves, state.offer], [['h8'], null]);
});

test('one player on both seats takes back at once', async (t) => {
  const player = await (await Server.start(t)).player();
  const { match } = await player.ok('create', { game: 'gomoku', opponent: 'self' });
  for (const action of ['h8', 'h9', offer('takeback')]) accepted(await player.act(match, action));
  const { moves, turn } = player.state[match].position;
  assert.deepEqual([moves, turn], [['h8'], 1]);
});

test('renju lists its forbidden points, refuses them, and draws on two passes', async (t) => {
  const setup = 'g8 a1 i8 a3 h7 a5 h9 a7'.split(' ');
  const table = await Table.open(await Server.start(t), { rule: 'renju', setup });
  assert.deepEqual(table.state.position.forbidden, { h8: 'double_three' });
  refused(await table.seats[0].act(table.match, 'h8'), 'forbidden', 'double_three');
  const { result, position } = await table.play([{ type: 'pass' }, { type: 'pass' }]);
  assert.deepEqual(result, { winner: null, reason: 'passes' });
  assert.deepEqual(position.moves, [...setup, 'pass', 'pass']);
});

test('after a Swap2 swap, a five wins for the seat and not for the colour', async (t) => {
  const table = await Table.open(await Server.start(t), { opening: 'swap2' });
  assert.deepEqual(table.state.position.step, {
    kind: 'place',
    allowed: null,
    counts: [],
    declared: null,
    left: 3,
  });
  assert.deepEqual((await table.play('h8 a1 h9')).position.actions, ['choose', 'defer']);
  refused(await table.seats[1].act(table.match, 'c3'), 'forbidden', 'wrong_step');
  const { position } = await table.play([{ type: 'defer' }, 'a3', 'h10', choose('white')]);
  assert.deepEqual([position.colors, position.step, position.turn], [['white', 'black'], null, 0]);
  assert.deepEqual((await table.play('a5 h11 a7 h12')).result, { winner: 1, reason: 'five' });
});

test('Taraguchi-10 says at each step what is allowed, and survives a restart', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { rule: 'renju', opening: 'taraguchi10' });
  assert.deepEqual(table.state.position.step.allowed, ['h8']);
  refused(await table.seats[0].act(table.match, 'a1'), 'forbidden', 'outside_area');
  await table.play(['h8', choose('white'), 'h9', choose('black'), 'h7', choose('white'), 'h6']);
  assert.deepEqual(table.state.position.step.counts, [10]);
  const propose = (at) => ({ type: 'propose', at });
  const before = await table.play([{ type: 'declare', count: 10 }, propose('g8')]);
  await server.restart();
  await table.reconnect(server);
  assert.deepEqual(table.state, before);
  assert.equal(before.position.step.left, 9);
  refused(await table.seats[0].act(table.match, propose('i7')), 'forbidden', 'equivalent');
  await table.play('a8 b8 c8 d8 e8 f8 a9 b9 c9'.split(' ').map(propose));
  const { position } = await table.play([{ type: 'keep', at: 'f8' }, 'g8']);
  assert.deepEqual([position.moves.slice(4), position.candidates], [['f8', 'g8'], []]);
});

test('a rematch swaps the seats and keeps the score', async (t) => {
  const table = await Table.open(await Server.start(t), { size: 9 });
  await table.act(1, { type: 'resign' });
  await table.act(1, offer('rematch'));
  const { rematch } = await table.act(0, offer('rematch'));
  assert.equal((await table.seats[0].ok('join', { match: rematch })).seat, 1);
  const next = table.seats[0].state[rematch];
  assert.deepEqual(
    [next.status, next.options.size, next.previous, next.series],
    ['playing', 9, table.match, { wins: [0, 1], draws: 0 }],
  );
  refused(await table.seats[0].act(table.match, offer('rematch')), 'forbidden', 'no_rematch');
});

test('a passcode guards the free seat and watching, but not coming back', async (t) => {
  const server = await Server.start(t);
  const [host, guest] = [await server.player(), await server.player()];
  const { match } = await host.ok('create', { game: 'gomoku', passcode: 'open sesame' });
  refused(await guest.ask('watch', { topic: match }), 'unauthorized', 'passcode');
  await guest.ok('watch', { topic: match, passcode: 'open sesame' });
  assert.equal(guest.state[match].locked, true);
  refused(await guest.ask('join', { match }), 'unauthorized', 'passcode');
  refused(await guest.ask('join', { match, passcode: 'open barley' }), 'unauthorized', 'passcode');
  await guest.ok('join', { match, passcode: 'open sesame' });
  await host.ok('join', { match });
});

test('the test clock flags the mover before it answers', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { clock: { initial_ms: 5000, increment_ms: 1000 } });
  await table.play('h8 h9');
  await table.seats[0].ok('advance_clock', { ms: 4999 });
  assert.deepEqual((await table.play('h10')).clock.remaining_ms, [1001, 5000]);
  await table.seats[0].ok('advance_clock', { ms: 5000 });
  assert.deepEqual(table.state.result, { winner: 0, reason: 'timeout' });
});

test('a real clock runs out unprompted, and no client can advance it', async (t) => {
  const table = await Table.open(await Server.start(t), { clock: { move_ms: 1000 } });
  refused(await table.seats[0].ask('advance_clock', { ms: 1 }), 'bad_request');
  await table.play('h8 h9');
  const result = await table.seats[0].until(() => table.state.result);
  assert.deepEqual(result, { winner: 1, reason: 'timeout' });
});

async function replay(server, players, game) {
  const table = await Table.open(server, { rule: game.rule, size: game.size }, { players });
  for (const [ply, point] of game.moves.entries()) {
    for (const probe of game.probes.filter((one) => one.ply === ply)) {
      assert.equal(table.state.position.forbidden[probe.point], probe.forbidden);
      refused(await players[0].act(table.match, probe.point), 'forbidden', probe.forbidden);
    }
    await table.play([point]);
  }
  const { result } = table.state;
  const ending = result ? (['black', 'white'][result.winner] ?? 'draw') : 'unfinished';
  assert.equal(ending, game.result, game.moves.join(' '));
  for (const player of players) await player.ok('unwatch', { topic: table.match });
}

for (const file of ['../shared/data/games.jsonl', '../shared/data/real_games.jsonl']) {
  const skip = !existsSync(file) && `${file} is absent`;
  test(`the games of ${file} end as recorded`, { skip }, async (t) => {
    const server = await Server.start(t);
    const games = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
    t.diagnostic(`${games.length} games`);
    const lane = async () => {
      const players = [await server.player(), await server.player()];
      while (games.length > 0) await replay(server, players, games.pop());
    };
    await Promise.all(Array.from({ length: 8 }, lane));
  });
}
