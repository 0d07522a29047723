import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { startTamperer } from './support/tamperer.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const PASSWORD = 'correct horse';

/** Resolves to two new accounts' terminals, once quick pairing has seated them: the first seat's first. */
async function pairRated(t, flags, opening) {
  const env = { INAROW_SERVER: (await Server.start(t)).url };
  const both = [];
  for (const name of ['player1', 'player2']) {
    const desk = new Desk(t);
    await desk.pipe(['account', 'register', name], PASSWORD, env);
    both.push(desk.open(['play', 'gomoku', '--quick', '--rated', ...flags], env));
    if (both.length === 1) await both[0].see(new RegExp(`balanced opening.\\s+${opening}: `));
  }
  for (const terminal of both) await terminal.see(new RegExp(`You play[\\s\\S]*${opening}: `));
  return both[0].screen.includes('Your turn') ? both : both.reverse();
}

/** Places the stone on the point that the prompt gives as an example. */
async function placeAsPrompted(terminal, stone) {
  const prompt = new RegExp(`Your turn: place stone ${stone} [\\s\\S]*such as (\\w+),`);
  await terminal.type(`${(await terminal.see(prompt))[1]}\n`);
}

async function answer(terminal, prompt, keys) {
  await terminal.see(prompt);
  await terminal.type(keys);
}

test('rated pairing leads through Swap2 by its prompts', async (t) => {
  const [first, second] = await pairRated(t, [], 'Swap2');
  for (const stone of [1, 2, 3]) await placeAsPrompted(first, stone);
  await answer(second, 'Or press 3, place a white and a black stone', '3');
  for (const stone of [4, 5]) await placeAsPrompted(second, stone);
  await answer(first, 'Press 1 for Black or 2 for White. White places the next stone.', '2');
  await first.see('Your turn: you are White.');
});

test('and in renju through Taraguchi-10', async (t) => {
  const [first, second] = await pairRated(t, ['--rule', 'renju'], 'Taraguchi-10');
  for (const [stone, placer, chooser, key] of [
    [1, first, second, '2'],
    [2, second, first, '1'],
    [3, first, second, '2'],
  ]) {
    await placeAsPrompted(placer, stone);
    await answer(chooser, 'Press 1 for Black or 2 for White.', key);
  }
  await placeAsPrompted(second, 4);
  await answer(first, 'Or press 0 to stay Black for good', '0');
  for (let left = 10; left > 0; left--) await answer(first, `(${left} to go)`, `a${left + 4}\n`);
  await answer(second, 'Pick the marked point that is worst for Black.', 'a5\n');
  await second.see('Your turn: you are White.');
});

test('a rated seek with a seat, or a quick one with a free opening, says why not', async (t) => {
  const env = { INAROW_SERVER: (await Server.start(t)).url };
  const desk = new Desk(t);
  await desk.pipe(['account', 'register', 'player1'], PASSWORD, env);
  const rated = ['play', 'gomoku', '--rated'];
  const { status, stderr } = await desk.pipe([...rated, '--seek', '--seat', 'first'], '', env);
  assert.equal(status, 2);
  assert.match(stderr, /A rated seek can't name its seat/);
  await desk.open([...rated, '--quick', '--opening', 'free'], env).see('needs a balanced opening');
});

test('each abort of a paired game warns, and the third brings a wait', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const rival = await server.player();
  await rival.look('lobby');
  const terminal = new Desk(t).open(['play', 'gomoku', '--quick', '--server', server.url]);
  for (let game = 0; game < 3; game++) {
    await terminal.see('Looking for an opponent');
    const seek = await rival.until(() => Object.keys(rival.state.lobby.seeks)[0]);
    await rival.ok('accept_seek', { seek });
    await rival.until(() => rival.state.lobby.seeking === 0);
    await answer(terminal, 'x abort', 'x');
    await answer(terminal, 'Doing so often delays pairing.', 'y');
    await answer(terminal, 'p new opponent', 'p');
  }
  await terminal.see('You can be paired again in 1 min.');
  assert.equal(await terminal.exit(), 1);
});

test('a seek that closes because its player began another game says so', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const seeking = desk.open(['play', 'gomoku', '--seek', '--server', server.url]);
  await seeking.see('Looking for an opponent');
  const { match } = await (await server.player()).ok('create', { game: 'gomoku' });
  desk.open(['join', `${server.url}/m/${match}`]);
  await seeking.see('Your seek is closed (withdrawn: a game began).');
});

test('both sides of a quick duel check the two seals', async (t) => {
  const server = await Server.start(t);
  const play = ['play', 'match3', '--quick', '--server', server.url];
  const both = [new Desk(t).open(play), new Desk(t).open(play)];
  for (const terminal of both) await terminal.see(/Tiles sealed: \w{8} \w{8}/);
  await both[0].type('ry');
  for (const terminal of both) await terminal.see('The secret fits its seal.');
});

test('a newer seeker whose commitment is left out is told', async (t) => {
  const server = await Server.start(t);
  const rival = await server.player();
  await rival.ok('seek', { game: 'match3', options: { mode: 'duel' }, quick: true });
  const { url } = await startTamperer(t, server, ({ state }) => {
    if (state?.position) delete state.position.second;
  });
  await new Desk(t).open(['play', 'match3', '--quick', '--server', url]).see('Not fair');
});

test('a duel seek that outlived its terminal does not break the next seal', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const play = ['play', 'match3', '--quick', '--server', server.url];
  const killed = desk.open(play);
  await killed.see('Looking for an opponent');
  process.kill(killed.pid, 'SIGKILL');
  const terminal = desk.open(play);
  await terminal.see('Looking for an opponent');
  const rival = await server.player();
  await rival.ok('seek', { game: 'match3', options: { mode: 'duel' }, quick: true });
  await terminal.see('Tiles sealed');
});

test('the daily comes back to the try that counts, and the next is practice', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const daily = ['play', 'match3', '--daily', '--server', server.url];
  const first = desk.open(daily);
  const [, seal] = await first.see(
    /(Tiles sealed: \w{8})[\s\S]*finish it by \S+ 01:00 UTC[\s\S]*you register/,
  );
  await first.type('q');
  await first.exit();
  const second = desk.open(daily);
  await second.see(new RegExp(`${seal}[\\s\\S]*your unfinished first try`));
  await second.type('ry');
  await answer(second, 'n play again', 'n');
  await second.see('Practice: not ranked');
});

test('the computer is not set up on a position that is live in a rated game', async (t) => {
  const server = await Server.start(t);
  const players = [await server.player(), await server.player()];
  for (const [seat, player] of players.entries()) {
    await player.ok('register', { name: `player${seat + 1}`, password: PASSWORD });
  }
  const moves = 'a1 c2 e1 g2 a4 c5 e4 g5 a7 c8 e7 g8';
  await (await Table.open(server, {}, { players, rated: true })).play(moves);
  const play = ['play', 'gomoku', '--bot', '8', '--setup', moves, '--server', server.url];
  await new Desk(t).open(play).see('the server gives no advice');
});

test('a reserved name locks nobody out, and says why it is refused', async (t) => {
  const env = { INAROW_SERVER: (await Server.start(t)).url };
  const desk = new Desk(t);
  const lobby = await desk.pipe(['lobby', '--name', 'admin'], '', env);
  assert.equal(lobby.status, 0);
  assert.match(lobby.stderr, /admin is reserved.* so you are guest-/);
  assert.match((await desk.pipe(['account', 'rename', 'Bot 3'], '', env)).stderr, /is reserved/);
});

test('a passcode lets one watch, through a restart and a rematch', async (t) => {
  const server = await Server.start(t);
  const seats = [await server.player(), await server.player()];
  const passcode = 'sesame';
  const { match } = await seats[0].ok('create', { game: 'gomoku', seat: 0, passcode });
  await seats[1].ok('join', { match, passcode });
  const table = new Table(match, seats);
  const desk = new Desk(t);
  const link = `${server.url}/m/${match}`;
  await desk.open(['watch', link, '--passcode', 'barley']).see('The passcode is wrong');
  const terminal = desk.open(['watch', link]);
  await answer(terminal, 'Passcode:', `${passcode}\n`);
  await terminal.see('Black to move');

  await server.kill();
  await server.start();
  await table.reconnect(server);
  await table.play('h8 h9');
  await terminal.see('2. h9');
  await table.act(1, { type: 'resign' });
  for (const seat of [0, 1]) await table.act(seat, { type: 'offer', kind: 'rematch' });
  await terminal.see('Series');
});
