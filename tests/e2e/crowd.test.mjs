// Everything at once, on every thread. `./dev threads` runs this under ThreadSanitizer.
import assert from 'node:assert/strict';
import { accepted } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { swapByHint } from './support/table.mjs';
import { test } from './support/test.mjs';

const token = 'a-token-for-this-test-only';
const password = 'correct horse';
const clock = { initial_ms: 600_000, increment_ms: 0 };

/** Quick-pairs with whoever else seeks these terms. */
async function pairUp(client, terms) {
  const { seek, ...taken } = await client.ok('seek', { ...terms, quick: true });
  const push = () => client.heard.find((one) => one.type === 'paired' && one.seek === seek);
  const { match } = taken.match ? taken : await client.until(push);
  return { match, seat: (await client.ok('join', { match })).seat };
}

async function playGomoku(client, { match, seat }) {
  const state = () => client.state[match];
  // Swap2: seat 0 places three stones, and seat 1 stays White.
  const black = ['a1', 'a2', 'b1', 'c1', 'd1', 'e1'];
  const white = [{ type: 'choose', color: 'white' }, 'b2', 'c2', 'd2'];
  for (const action of seat === 0 ? black : white) {
    await client.until(() => state().position.turn === seat);
    accepted(await client.act(match, action));
  }
}

async function playDuel(client, { match, seat }) {
  while (!client.state[match].position.boards[seat].done) await swapByHint(client, match);
}

/** Reads, chats and comes and goes until `busy()` is false. */
async function loiter(server, matches, busy) {
  while (busy()) {
    const client = await server.player();
    await client.look('lobby');
    for (const match of [...matches].slice(-2)) {
      await client.look(match);
      await client.ok('chat', { match, text: 'hello' });
      await client.ok('admin', { token, command: 'inspect', match });
      await server.get(`/matches/${match}.json`);
    }
    await client.ok('leaderboard', { board: 'rating', pool: 'freestyle' });
    await client.ok('admin', { token, command: 'notice', message: 'hello' });
    await Promise.all(['/metrics', '/readyz', '/'].map((path) => server.get(path)));
    client.socket.terminate();
  }
}

test('a crowd pairs, plays, chats and leaves at once, and every result counts', async (t) => {
  const env = { INAROW_ADMIN_TOKEN: token };
  // Loiterers come as fast as they can for as long as the games take, which the machine decides.
  const flags = ['--guest-rate', '100000/100s', '--query-rate', '100000/100s'];
  const server = await Server.start(t, { env, rateLimits: true, flags });
  const players = await Promise.all([1, 2, 3, 4, 5, 6].map(() => server.player()));
  const matches = new Set();
  const everyone = (work) => Promise.all(players.map(work));
  const round = (terms, play) =>
    everyone(async (client) => {
      const place = await pairUp(client, terms);
      matches.add(place.match);
      await play(client, place);
      await client.until(() => client.state[place.match].result);
    });

  let busy = true;
  const playing = async () => {
    await everyone((client, i) => client.ok('register', { name: `player${i}`, password }));
    await round({ game: 'gomoku', options: { clock }, rated: true }, playGomoku);
    await round({ game: 'match3', options: { mode: 'duel', moves: 3 } }, playDuel);
  };
  const done = playing().finally(() => {
    busy = false;
  });
  await Promise.all([done, ...[1, 2].map(() => loiter(server, matches, () => busy))]);

  const profiles = await everyone((client) => client.ok('profile'));
  const wins = profiles.map(({ ratings }) => ratings.freestyle.wins);
  assert.deepEqual(wins.sort(), [0, 0, 0, 1, 1, 1]);
  assert.equal(matches.size, 6);
  const other = await server.connect();
  await other.ok('login', { name: 'player0', password });
  await other.ok('delete_account', { password });
  await players[0].until(() => players[0].heard.some(({ type }) => type === 'signed_out'));
});
