// Each test notes all that leaves the server, plays to the end, learns the secrets from the record,
// and then searches the notes for them.
import assert from 'node:assert/strict';
import { refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { playOut, swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const game = 'match3';

/** Every route that could concern the match, and the log, as they stand now. */
async function publicText(server, match) {
  const paths = ['/', '/healthz', '/readyz', '/metrics', `/m/${match}`];
  paths.push(...['json', 'sgf', 'psq'].map((format) => `/matches/${match}.${format}`));
  const replies = await Promise.all(paths.map((path) => server.get(path)));
  return JSON.stringify(replies.map(({ text, headers }) => [text, [...headers]])) + server.log;
}

/** All that a client has been sent, after it has asked for whatever else it can. */
async function pried(client, match) {
  for (const type of ['join', 'hint', 'commitment', 'levels']) await client.ask(type, { match });
  await client.look(match);
  return JSON.stringify(client.heard);
}

async function secretsOf(server, match) {
  const { log } = JSON.parse((await server.get(`/matches/${match}.json`)).text);
  const events = log.flatMap((entry) => entry.events);
  const { secret, day_secret } = events[0].sealed;
  const boards = (seat) =>
    events
      .filter((event) => event.type === 'played' && event.seat === seat)
      .map(({ event }) => event.resting.tiles);
  const dealt = events.find((event) => event.type === 'started').event.board.tiles;
  return { secrets: [secret, day_secret].filter(Boolean), dealt, boards: [boards(0), boards(1)] };
}

function assertHides(text, hidden) {
  assert.ok(hidden.length > 0);
  for (const one of hidden) assert.ok(!text.includes(one), `${one} was shown`);
}

/** No tile in any form: neither rows of them, nor the events that would give them away. */
function assertShowsNoTiles(text) {
  assert.doesNotMatch(text, /\d[-|+]? \d[-|+]? \d[-|+]? \d|"spawn"|"cells"|"streams"/);
}

test('a duel hides each board from rival and spectator until both have finished', async (t) => {
  const server = await Server.start(t);
  const [first, second, spectator] = await Promise.all([1, 2, 3].map(() => server.player()));
  const options = { mode: 'duel', moves: 4 };
  const { match } = await first.ok('create', { game, options, seat: 0, nonce: 'first-nonce' });
  await spectator.look(match);
  await second.look(match);
  assertShowsNoTiles(JSON.stringify([first.heard, second.heard]));
  await second.ok('join', { match, nonce: 'second-nonce' });
  await first.reach(match, 2);
  await playOut(first, match, 0);
  await server.restart();
  const table = new Table(match, [first, second]);
  await table.reconnect(server);
  const watcher = await server.player();
  refused(await watcher.ask('hint', { match }), 'not_seated');

  const [mine, theirs] = [await pried(table.seats[0], match), await pried(table.seats[1], match)];
  const seen = {
    first: JSON.stringify(first.heard) + mine,
    second: JSON.stringify(second.heard) + theirs,
    others:
      JSON.stringify(spectator.heard) +
      (await pried(watcher, match)) +
      (await publicText(server, match)),
  };
  await playOut(table.seats[1], match, 1);
  const { secrets, dealt, boards } = await secretsOf(server, match);

  for (const text of Object.values(seen)) assertHides(text, [...secrets, 'first-nonce']);
  assertHides(seen.second, [...boards[0], '"spawn"']);
  assertHides(seen.others, [dealt, ...boards[0]]);
  assertShowsNoTiles(seen.others);
  assert.ok(
    boards[0].every((board) => seen.first.includes(board)),
    'the search finds what is shown',
  );
  const finished = await watcher.until(() => watcher.state[match].result && watcher.state[match]);
  assert.deepEqual(
    finished.position.boards.map(({ tiles }) => tiles),
    boards.map((all) => all.at(-1)),
  );
  assert.equal(finished.position.secret, secrets[0]);
});

test('a solo game shows no secret, and no board, before its time', async (t) => {
  const server = await Server.start(t);
  const [player, spectator] = [await server.player(), await server.player()];
  const { match } = await player.ok('create', { game, options: { moves: 4 } });
  await spectator.look(match);
  const seen = [];
  for (let move = 0; move < 4; move++) {
    seen.push(
      (await pried(player, match)) +
        (await pried(spectator, match)) +
        (await publicText(server, match)),
    );
    await swapByHint(player, match);
  }
  const { secrets, boards } = await secretsOf(server, match);
  for (const [move, text] of seen.entries()) {
    assertHides(text, [...secrets, ...boards[0].slice(move), '"streams"']);
  }
});

test('a finished daily stays hidden until its day closes', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const [player, spectator] = [await server.player(), await server.player()];
  const { match } = await player.ok('create', { game, options: { mode: 'daily' } });
  await spectator.look(match);
  await playOut(player, match);
  refused(await player.act(match, { type: 'offer', kind: 'rematch' }), 'forbidden', 'no_rematch');
  assert.equal((await server.get(`/matches/${match}.json`)).status, 409);
  const own = await pried(player, match);
  const others = (await pried(spectator, match)) + (await publicText(server, match));

  await spectator.ok('advance_clock', { ms: 864e5 });
  const { secrets, boards } = await secretsOf(server, match);
  assert.equal(secrets.length, 2);
  assertHides(own + others, secrets);
  assertShowsNoTiles(others);
  const { position } = spectator.state[match];
  assert.deepEqual([position.secret, position.daily.secret], secrets);
  assert.equal(position.boards[0].tiles, boards[0].at(-1));
});

test('an offered rematch’s secret is in neither the old match’s state nor its record', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { mode: 'duel' }, { game });
  await table.act(0, { type: 'resign' });
  await table.act(0, { type: 'offer', kind: 'rematch' });
  const { rematch } = await table.act(1, { type: 'offer', kind: 'rematch' });
  const seen = (await pried(table.seats[1], table.match)) + (await publicText(server, table.match));
  await table.seats[0].act(rematch, { type: 'resign' });
  assertHides(seen, (await secretsOf(server, rematch)).secrets);
});
