import assert from 'node:assert/strict';
import { accepted } from './support/client.mjs';
import { get, Server } from './support/server.mjs';
import { test } from './support/test.mjs';

const flags = ['--test-clock', '--bot-threads', '2'];

/** Waits for the player's turn or the end, and gives the state. */
const ownTurn = (player, match, seat) =>
  player.until(() => {
    const state = player.state[match];
    return (state.result || state.position.turn === seat) && state;
  });

/** Takes the first step that is allowed, and so loses before long. */
function anyAction({ position }) {
  const points = position.rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) =>
      cell === '.' ? [String.fromCharCode(97 + x) + (position.rows.length - y)] : [],
    ),
  );
  const free = (position.step?.allowed ?? points).filter((at) => !position.forbidden[at]);
  const at = free[(position.moves.length * 7) % free.length];
  return { type: position.actions[0], at, color: 'black', count: position.step?.counts[0] };
}

test('bots play whole games of every rule and opening side by side, and those are analysed', async (t) => {
  const server = await Server.start(t, { flags });
  const rules = ['freestyle', 'standard', 'renju', 'caro', 'omok'];
  const openings = ['free', 'pro', 'long_pro', 'swap', 'swap2', 'soosyrv8', 'taraguchi10'];
  const games = openings.map(async (opening, i) => {
    const player = await server.player();
    const options = { opening, rule: rules[i % 5], size: 11 + 2 * (i % 3) };
    const terms = { game: 'gomoku', options, opponent: { bot: 4 + (i % 4) } };
    const { match, seat } = await player.ok('create', { ...terms, seat: i % 2 });
    let state = await ownTurn(player, match, seat);
    for (; !state.result; state = await ownTurn(player, match, seat)) {
      accepted(await player.act(match, anyAction(state)));
    }
    assert.deepEqual(state.result, { winner: 1 - seat, reason: 'five' }, opening);
    return { player, match };
  });
  const [{ player, match }] = await Promise.all(games);
  const { marks } = await player.ok('analyze', { match });
  assert.equal(marks.filter(({ kind }) => kind === 'losing_move').length, 1);
  const record = JSON.parse((await get(`${server.url}/matches/${match}.json`)).text);
  assert.deepEqual(record.seats[1].player, { id: 'bot-4', name: 'Bot 4', bot: true, level: 4 });
  assert.equal((await player.ok('history')).matches[0].seats[1].player.level, 4);
});

test('a bot that was thinking at a kill -9 moves after the restart', async (t) => {
  const server = await Server.start(t, { flags });
  const player = await server.player();
  const { match } = await player.ok('create', { game: 'gomoku', seat: 0, opponent: { bot: 8 } });
  accepted(await player.act(match, { type: 'place', at: 'h8' }));
  await server.restart();
  const back = await server.player({ token: player.me.token });
  await back.ok('join', { match });
  assert.equal((await ownTurn(back, match, 0)).position.moves.length, 2);
});
