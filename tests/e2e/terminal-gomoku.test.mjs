import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

/** Two terminals, joined by the invite link. player1 begins. */
async function pair(t, flags = []) {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const play = ['play', 'gomoku', '--server', server.url, '--seat', 'first'];
  const one = desk.open([...play, '--name', 'player1', ...flags]);
  const [link] = await one.see(/http:\S+\/m\/\w{15}/);
  const two = desk.open(['join', link, '--profile', 'second', '--name', 'player2']);
  await one.see('player2 has joined.');
  await two.see('player1');
  return { server, desk, one, two, link };
}

async function alternate(first, second, moves) {
  for (const [index, move] of moves.split(' ').entries()) {
    const mover = index % 2 === 0 ? first : second;
    await mover.see('Your turn');
    await mover.type(`${move}\n`);
    await mover.see(new RegExp(`\\d\\. ${move}\\b`));
  }
}

test('two terminals play to the end through a kill -9, then again, and replay it', async (t) => {
  const { server, desk, one, two, link } = await pair(t, ['--clock', '5+3']);
  const watcher = desk.open(['watch', link, '--profile', 'third']);
  await alternate(one, two, 'h8 a1 i8 a2');
  await one.type('h8\n');
  await one.see('h8: That point is taken.');
  await watcher.see('4. a2');

  await server.kill();
  await one.see('Reconnecting');
  await one.type('j8\n');
  await server.start();
  await two.see('5. j8');
  await two.see('Reconnected.');
  await alternate(two, one, 'a3 k8 a4 l8');
  await one.see('You win: five in a row.');
  await two.see('*X*X*X*X(X)');
  await watcher.see('player1 wins: five in a row.');

  await two.type('n');
  await one.see('player2 wants a rematch.');
  await one.type('y');
  await two.see('Your turn: you are Black.');
  await watcher.see('Series 0-1');
  await one.see('Series 0-1');
  await one.type('q');
  assert.equal(await one.exit(), 0);
  await one.see(`Invite link: ${link}`);
  await two.see('away');

  const replay = desk.open(['replay', link]);
  await replay.see('The start.');
  await replay.press(...Array(5).fill('Right'));
  await replay.see('Play went on after downtime.');
  await replay.see('Server restart:');
  await replay.press('End');
  await replay.see('player1 wins: five in a row.');
});

test('a takeback shows its stones, and a draw can be withdrawn, declined and agreed', async (t) => {
  const { one, two } = await pair(t);
  await alternate(one, two, 'h8 j8 l8');
  await two.see('3. l8');
  await two.type('u');
  await one.see(/<O>.<X>/);
  await one.type('y');
  await two.see(/\(X\).\[.\]/);

  await one.type('=');
  await two.see('player1 offers a draw.');
  await one.type('x');
  await two.see('The offer was withdrawn.');
  await one.type('=');
  await two.see('player1 offers a draw.');
  await two.type('x');
  await one.see('Your offer was declined.');
  await two.type('=');
  await one.see('player2 offers a draw.');
  await one.type('y');
  await two.see('Draw: by agreement.');
});

test('Swap2 explains each step, through the deferred choice', async (t) => {
  const { one, two } = await pair(t, ['--opening', 'Swap2']);
  await one.see('place stone 1 (Black), and 2 more');
  await one.type('h8\nh9\nj10\n');
  await two.see('3 add two stones');
  await two.type('3f6\nf7\n');
  await one.see('Your turn: choose a colour.');
  await one.type('2');
  await one.see('Your turn: you are White.');
  await two.see('White to move: player1.');
});

test('Taraguchi-10 is played through its ten fifth stones at one keyboard', async (t) => {
  const terminal = new Desk(t).open(['play', 'gomoku', '--opening', 'taraguchi-10']);
  await terminal.see('on a marked point');
  await terminal.type('a1\n');
  await terminal.see('a1: This stone must go on a marked point.');
  await terminal.type('h8\n2h9\n1j10\n2g6\n');
  await terminal.see('0 offer 10');
  await terminal.type(`0${[...'abcdefghij'].map((column) => `${column}2\n`).join('')}`);
  await terminal.see('◆ ◆ ◆ ◆ ◆ ◆ ◆ ◆ ◆[◆]');
  await terminal.type('c2\n');
  await terminal.see('5. c2');
});

test('renju marks a forbidden point, names the foul, and allows a pass', async (t) => {
  const setup = 'f8 a1 g8 a3 h6 a5 h7 a7';
  const terminal = new Desk(t).open(['play', 'gomoku', '--rule', 'renju', '--setup', setup]);
  await terminal.see('X X[×]');
  await terminal.type('\n');
  await terminal.see('h8: Forbidden: it makes two open threes at once.');
  await terminal.type('--');
  await terminal.see('Draw: both passed.');
});

test('arrow keys and the mouse place stones on 20x20, and a key starts a new game', async (t) => {
  for (const TERM of ['screen-256color', 'xterm-256color']) {
    const terminal = new Desk(t).open(['play', 'gomoku', '--size', '20'], { TERM });
    await terminal.see('Black to move.');
    await terminal.press('Up', 'Left', 'Enter');
    await terminal.see('1. j12');
    await terminal.click(terminal.screen.split('\n')[20].indexOf('t'), 19);
    await terminal.see('2. t1');
    await terminal.type('r\ny');
    await terminal.see('White wins: Black resigned.');
    await terminal.type('n');
    await terminal.see('Series');
  }
});

test('a passcode is asked for, and a latecomer watches', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const host = await server.player();
  const { match } = await host.ok('create', { game: 'gomoku', passcode: 'sesame', seat: 1 });
  const link = `${server.url}/m/${match}`;

  const wrong = desk.open(['join', link, '--passcode', 'barley']);
  assert.equal(await wrong.exit(), 1);
  await wrong.see('The passcode is wrong');
  const guest = desk.open(['join', link]);
  await guest.see('Passcode:');
  await guest.type('sesame\n');
  await guest.see('Your turn');
  const late = desk.open(['join', link, '--profile', 'late', '--passcode', 'sesame']);
  await late.see('Both seats are taken');
});

test('a waiting game can be aborted and made anew', async (t) => {
  const server = await Server.start(t);
  const terminal = new Desk(t).open(['play', 'gomoku'], { INAROW_SERVER: server.url });
  await terminal.see('Waiting for an opponent.');
  await terminal.type('xy');
  await terminal.see('No result: the game was called off.');
  await terminal.type('n');
  await terminal.see('Waiting for an opponent.');
  await terminal.type('q');
  await terminal.exit();
  assert.equal(new Set(terminal.screen.match(/Invite link: \S+/g)).size, 2);
});

test('a file of several games opens as a list, and a faulty one names its fault', async (t) => {
  const desk = new Desk(t);
  const file = join(desk.home, 'games.txt');
  writeFileSync(file, '\ufeffh8 i9\r\nA1 A2 B1 B2 C1 C2 D1 D2 E1\r\nh8 h8\r\n');
  const terminal = desk.open(['replay', file]);
  await terminal.see('9 moves');
  await terminal.press('Down', 'Enter', 'End');
  await terminal.see('Black wins: five in a row.');
  await terminal.type('qq');
  await terminal.see(/Left out: .*games\.txt.*3.*h8/);

  writeFileSync(file, '\nh8 h8\n');
  const faulty = desk.open(['replay', file]);
  assert.equal(await faulty.exit(), 1);
  await faulty.see(/games\.txt.*2.*h8/);
});

test('Soosyrv-8 takes its number from a key, and the server alone flags a player', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const flags = ['--self', '--opening', 'soosyrv8', '--clock', '10', '--server', server.url];
  const terminal = new Desk(t).open(['play', 'gomoku', ...flags]);
  await terminal.see('for the first move');
  await terminal.type('h8\nh9\nj10\n2g6\n');
  await terminal.see('Player 2 must say how many fifth stones');
  await terminal.type('21g7\ni9\ni9\n');
  await terminal.see(/5\. i9[\s\S]*White to move\./);
  await (await server.player()).ok('advance_clock', { ms: 601_000 });
  await terminal.see('Black wins: White ran out of time.');
});
