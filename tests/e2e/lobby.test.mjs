import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted } from './support/client.mjs';
import { assertFits } from './support/schemas.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

const password = 'a password to look for';

async function account(server, name) {
  const client = await server.player();
  await client.ok('register', { name, password });
  return client;
}

test('a seek, chat and ratings outlive kill -9, and every reply fits its schema', async (t) => {
  const server = await Server.start(t);
  const { me } = await account(server, 'player1');
  await account(server, 'player2');
  const terms = { game: 'gomoku', rated: true, key: 'k' };
  const { seek } = await (await server.player({ token: me.token })).ok('seek', terms);
  await server.restart();

  const poster = await server.player({ token: me.token });
  const taker = await server.connect();
  await taker.ok('login', { name: 'PLAYER2', password });
  await taker.look('lobby');
  await taker.until(() => taker.state.lobby.seeks[seek]);
  const { match, seat } = await taker.ok('accept_seek', { seek });
  assert.equal((await poster.pushed('paired')).match, match);
  const [black, white] = seat === 0 ? [taker, poster] : [poster, taker];
  accepted(await black.act(match, 'h8'));
  accepted(await white.act(match, 'h9'));
  await taker.ok('chat', { match, text: '<b>祝你好运</b>' });
  accepted(await taker.act(match, { type: 'resign' }));
  await server.restart();

  const back = await server.player({ token: me.token });
  assert.equal((await back.ok('seek', terms)).match, match);
  const { seats } = await back.look(match);
  assert.deepEqual(seats[1 - seat].rating, { value: 1662, provisional: true, change: 162 });
  assert.equal(back.chat[match][0].text, '<b>祝你好运</b>');
  assert.equal((await back.ok('profile')).ratings.freestyle.wins, 1);
  assert.deepEqual((await back.ok('history', { name: 'player2' })).matches[0].seats, seats);
  const { own } = await back.ok('leaderboard', { board: 'rating', pool: 'freestyle' });
  assert.deepEqual([own.rank, own.rating.value], [null, 1662]);
  const record = JSON.parse((await server.get(`/matches/${match}.json`)).text);
  assertFits('record.json', record);
  assert.deepEqual(record.seats, seats);
});

test('of twenty who take one seek at once, on two threads, one wins', async (t) => {
  const server = await Server.start(t);
  const poster = await server.player();
  const takers = await Promise.all(Array.from({ length: 20 }, () => server.player()));
  for (let round = 0; round < 5; round++) {
    const { seek } = await poster.ok('seek', { game: 'gomoku' });
    const replies = await Promise.all(takers.map((taker) => taker.ask('accept_seek', { seek })));
    assert.deepEqual(replies.map(({ code }) => code ?? 'ok').sort(), [
      ...Array(19).fill('match_full'),
      'ok',
    ]);
  }
  assert.equal((await server.player({ token: poster.me.token })).me.matches.length, 5);
});

test('forty who ask for quick pairing at once each get one match', async (t) => {
  const server = await Server.start(t);
  const players = await Promise.all(Array.from({ length: 40 }, () => server.player()));
  await Promise.all(players.map((player) => player.ok('seek', { game: 'gomoku', quick: true })));
  const pairings = await Promise.all(players.map((player) => player.pushed('paired')));
  assert.equal(new Set(pairings.map(({ match }) => match)).size, 20);
  assert.equal(new Set(pairings.map(({ match, seat }) => match + seat)).size, 40);
});

test('no file holds a password, nor after a stop the name of a deleted account', async (t) => {
  const server = await Server.start(t);
  const stored = () =>
    readdirSync(server.data)
      .map((name) => readFileSync(join(server.data, name), 'latin1'))
      .join();
  const leaver = await account(server, 'unmistakable');
  const { match } = await leaver.ok('create', { game: 'gomoku', opponent: 'self' });
  accepted(await leaver.act(match, 'h8'));
  accepted(await leaver.act(match, 'h9'));
  assert.ok(stored().includes('unmistakable'));
  assert.ok(!stored().includes(password));

  await leaver.ok('delete_account', { password });
  const record = JSON.parse((await server.get(`/matches/${match}.json`)).text);
  assertFits('record.json', record);
  assert.equal(record.seats[0].player.deleted, true);
  assert.equal(await server.stop(), 0);
  assert.ok(!(stored() + server.log).includes('unmistakable'));
  assert.ok(!server.log.includes(password));
});
