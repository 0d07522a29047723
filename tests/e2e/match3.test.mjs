import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { playOut, swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const sha256 = (hex) => createHash('sha256').update(Buffer.from(hex, 'hex')).digest('hex');
const game = 'match3';
const LEVEL = {
  id: 'easy',
  name: { en: 'Easy', zh: '简单' },
  width: 6,
  height: 6,
  colors: 5,
  moves: 3,
  goals: [{ type: 'score', target: 60 }],
  stars: [120, 900_000_000],
};

test('refused swaps spend no move and draw nothing', async (t) => {
  const player = await (await Server.start(t)).player();
  const tiles = '1 2 3 4 1/2 3 4 1 2/3 4 1 2 3/4 1 2 3 4/1 2 1 1 2';
  const play = async (mistakes) => {
    const { match } = await player.ok('create', { game, options: { tiles, colors: 4, seed: 's' } });
    for (const [from, to, code] of mistakes) {
      refused(await player.act(match, { type: 'swap', from, to }), code);
    }
    await swapByHint(player, match);
    return player.state[match].position;
  };
  const mistakes = [
    ['a1', 'b2', 'not_adjacent'],
    ['a1', 'c1', 'not_adjacent'],
    ['e1', 'a2', 'not_adjacent'],
    ['a1', 'a1', 'not_adjacent'],
    ['e1', 'f1', 'off_board'],
    ['a5', 'b5', 'no_match'],
  ];
  assert.deepEqual(await play(mistakes), await play([]));
});

test('a match uses the secret that was committed to, once, even across a restart', async (t) => {
  const server = await Server.start(t);
  let player = await server.player();
  const { commitment } = await player.ok('commitment');
  await server.restart();
  player = await server.player({ token: player.me.token });
  await player.ok('create', { game: 'gomoku' });
  const other = await server.player({ token: player.me.token });
  const made = await Promise.all(
    [player, other].map((one) => one.ok('create', { game, nonce: 'n' })),
  );
  const states = [await player.look(made[0].match), await player.look(made[1].match)];
  const users = made.filter((_, i) => states[i].position.commitment === commitment);
  assert.equal(users.length, 1);
  await player.act(users[0].match, { type: 'resign' });
  assert.equal(sha256(player.state[users[0].match].position.secret), commitment);
  assert.notEqual((await player.ok('commitment')).commitment, commitment);
});

test('an abandoned duel reveals its secret when it expires', async (t) => {
  const player = await (await Server.start(t, { flags: ['--test-clock'] })).player();
  const { match } = await player.ok('create', { game, options: { mode: 'duel' } });
  await player.ok('advance_clock', { ms: 864e5 });
  const { result, position } = player.state[match];
  assert.deepEqual([result.reason, sha256(position.secret)], ['expired', position.commitment]);
});

test('1,000 games started at once, before and after a restart, all differ', async (t) => {
  const server = await Server.start(t);
  const boards = new Set();
  const lane = async () => {
    const player = await server.player();
    for (let i = 0; i < 50; i++) {
      const { match } = await player.ok('create', { game });
      boards.add(player.state[match].position.boards[0].tiles);
    }
  };
  await Promise.all(Array.from({ length: 20 }, lane));
  await server.restart();
  await Promise.all(Array.from({ length: 20 }, lane));
  assert.equal(boards.size, 2000);
});

test('both duel players swap at once, on the same board, and the better score wins', async (t) => {
  const table = await Table.open(await Server.start(t), { mode: 'duel', moves: 3 }, { game });
  const { match, seats } = table;
  const own = (seat) => seats[seat].state[match].position.boards[seat];
  assert.equal(own(0).tiles, own(1).tiles);
  await Promise.all(seats.map((player) => swapByHint(player, match, { seen: 2 })));
  assert.deepEqual(own(0), own(1), 'the same swap meets the same refills');
  await playOut(seats[0], match, 0);
  assert.deepEqual((await playOut(seats[1], match, 1)).result, { winner: null, reason: 'tie' });
});

test('a duel always ends, and its rematch is dealt from the offerer’s commitment', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { mode: 'duel', time_limit_ms: 10_000 }, { game });
  await swapByHint(table.seats[1], table.match);
  await table.seats[0].ok('advance_clock', { ms: 10_000 });
  assert.deepEqual(table.state.result, { winner: 1, reason: 'time_limit' });

  const { commitment } = await table.seats[1].ok('commitment');
  const { offer } = await table.act(1, { type: 'offer', kind: 'rematch', nonce: 'offerer' });
  assert.equal(offer.commitment, commitment);
  const { rematch } = await table.act(0, { type: 'accept', offer: offer.id, nonce: 'accepter' });
  assert.equal((await table.seats[0].look(rematch)).position.commitment, commitment);
  await table.seats[0].act(rematch, { type: 'resign' });
  const record = JSON.parse((await server.get(`/matches/${rematch}.json`)).text);
  const started = record.log[0].events.find((event) => event.type === 'started');
  assert.deepEqual(started.event.nonces, ['offerer', 'accepter']);
  assert.notEqual((await table.seats[1].ok('commitment')).commitment, commitment);
});

test('the daily opens on one board for all, which changes with the day', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const open = async () => {
    const player = await server.player();
    const { match } = await player.ok('create', { game, options: { mode: 'daily' } });
    return player.state[match].position;
  };
  const [a, b] = await Promise.all([open(), open()]);
  assert.equal(a.boards[0].tiles, b.boards[0].tiles);
  assert.notEqual(a.commitment, b.commitment);
  const player = await server.player();
  assert.deepEqual((await player.ok('commitment')).daily, a.daily);
  await player.ok('advance_clock', { ms: 864e5 });
  assert.notEqual((await open()).boards[0].tiles, a.boards[0].tiles);
});

test('an operator’s level is offered, and the best result on it is kept', async (t) => {
  const server = await Server.start(t);
  const folder = join(server.folder, 'levels');
  mkdirSync(folder);
  writeFileSync(join(folder, 'easy.json'), JSON.stringify(LEVEL));
  server.flags.push('--levels', folder);
  await server.restart();
  let player = await server.player();
  const best = async () => (await player.ok('levels')).levels.find(({ id }) => id === 'easy').best;
  assert.equal(await best(), null);
  refused(await player.ask('create', { game, options: { level: 'none' } }), 'not_found');

  const { match } = await player.ok('create', { game, options: { level: 'easy' } });
  const { result, position } = await playOut(player, match);
  assert.deepEqual(result, { winner: 0, reason: 'goals_met' });
  await server.restart();
  player = await server.player({ token: player.me.token });
  const again = await player.ok('create', { game, options: { level: 'easy' } });
  await player.act(again.match, { type: 'resign' });
  assert.deepEqual(await best(), { score: position.boards[0].score, stars: 2 });
});
