import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

/** Asks for a hint, and plays it. */
async function followHint(terminal) {
  await terminal.type('t');
  const [, from, to] = await terminal.see(/Hint: swap (\w+) and (\w+)\./);
  await terminal.type(`${from} ${to}\n`);
  await terminal.see(/^(?![\s\S]*Hint:)/);
}

/** Gives up a ranked game's place for a first hint. */
async function agreeToHints(terminal) {
  await terminal.see('t hint');
  await terminal.type('t');
  await terminal.see('earns its stars but no leaderboard place');
  await terminal.type('y');
  await terminal.see(/Hint taken: not ranked[\s\S]*Hint: swap/);
}

/** Plays hints until `end` shows. Each hint cuts the animation before it short. */
async function playOut(terminal, end) {
  for (;;) {
    await terminal.see(new RegExp(`t hint|${end.source}`));
    if (end.test(terminal.screen)) return;
    await terminal.type('t');
    const [, from, to] = await terminal.see(
      new RegExp(`Hint: swap (\\w+) and (\\w+)\\.|${end.source}`),
    );
    if (!from) return;
    await terminal.type(`${from} ${to}\n`);
    await terminal.see(/^(?![\s\S]*Hint:)/);
  }
}

test('a session is played to the end through a kill -9, proven fair, and replayed', async (t) => {
  const server = await Server.start(t);
  const terminal = new Desk(t).open(['play', 'match3', '--server', server.url, '--moves', '3']);
  const [seal] = await terminal.see(/Tiles sealed: \w{8}/);
  await followHint(terminal);
  await terminal.see(/Moves left +2/);

  await server.kill();
  await terminal.see('Reconnecting');
  await server.start();
  await terminal.see('Reconnected.');
  await playOut(terminal, /Game over/);
  const [, score] = await terminal.see(/Game over: ([\d,]+) points/);
  await terminal.see('The secret fits its seal.');

  await terminal.type('v');
  await terminal.see(new RegExp(`Score +0[\\s\\S]*${seal}`));
  await terminal.press('End');
  await terminal.see(new RegExp(`Score +${score}`));
  await terminal.type('qq');
  assert.equal(await terminal.exit(), 0);
  const [, id] = await terminal.see(/inarow replay \S+\/m\/(\w+)/);
  const record = JSON.parse((await server.get(`/matches/${id}.json`)).text);
  assert.equal(record.position.boards[0].score, Number(score.replaceAll(',', '')));
  assert.match(record.log[0].events.find(({ type }) => type === 'seated').nonce, /^\w{32}$/);
});

test('a swap that makes no line is refused and costs no move', async (t) => {
  const tiles = '1 2 3 4 1/2 3 4 1 2/3 4 1 2 3/4 2 1 3 4/2 1 2 4 1';
  const terminal = new Desk(t).open(['play', 'match3', '--ascii', '--seed', 's', '--tiles', tiles]);
  await terminal.see('Practice');
  await terminal.type('a5\n');
  await terminal.press('Right');
  await terminal.see('a5-b5: That swap makes no line of three.');
  await terminal.see(/Moves left +20/);
  await terminal.type('b2b1\n');
  await terminal.see(/Moves left +19/);
});

test('a duel hides the boards until it ends, and its rematch is fair too', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const one = desk.open(['play', 'match3', '--duel', '--moves', '1', '--server', server.url]);
  const [link] = await one.see(/http:\S+\/m\/\w{15}/);
  const two = desk.open(['join', link, '--profile', 'second']);
  const watcher = desk.open(['watch', link, '--profile', 'third']);
  await watcher.see('Hidden until the match is over.');

  await one.see('t hint');
  await followHint(one);
  await one.see('is still playing');
  await two.see('t hint');
  await followHint(two);
  for (const terminal of [one, two, watcher]) await terminal.see('Draw: equal scores.');
  await watcher.see('The secret fits its seal.');

  await one.type('n');
  await two.see('wants a rematch');
  await two.type('y');
  for (const terminal of [one, two, watcher]) await terminal.see('Tiles sealed');
});

test('the daily board is the same for two players, and its replay waits for the day', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const desk = new Desk(t);
  const play = ['play', 'match3', '--daily', '--server', server.url];
  const both = [desk.open(play), desk.open([...play, '--profile', 'second'])];
  const boards = [];
  for (const terminal of both) {
    await terminal.see(/Daily board[\s\S]*Only your first try[\s\S]*Tiles sealed[\s\S]*q quit/);
    boards.push(terminal.screen.match(/[♥▲●★◆■♣]/g).join(''));
  }
  assert.equal(boards[0].length, 64);
  assert.equal(boards[0], boards[1]);
  await both[0].type('ryv');
  await both[0].see('That game has no record yet');
});

test('a level that is won leads to the next, and its stars last', async (t) => {
  const desk = new Desk(t);
  const terminal = desk.open(['levels']);
  await terminal.see(/Match-3 levels: 0 of/);
  await terminal.press('Enter');
  await terminal.see('Level 1:');
  await agreeToHints(terminal);
  // The tiles are random, so even the first level can be lost.
  await playOut(terminal, /Level won|Out of moves/);
  while (!terminal.screen.includes('Level won')) {
    await terminal.type('n');
    await agreeToHints(terminal);
    await playOut(terminal, /Level won|Out of moves/);
  }
  const [, score] = await terminal.see(/Level won with ([\d,]+) points/);
  await terminal.type('n');
  await terminal.see('Level 2:');
  await terminal.type('q');
  await terminal.exit();
  assert.match(desk.run(['levels']).stdout, new RegExp(`^1 .*\\*.* best ${score} `, 'm'));
});
