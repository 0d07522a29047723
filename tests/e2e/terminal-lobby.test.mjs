import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const PASSWORD = 'correct horse';
const CLOCK = { initial_ms: 300_000, increment_ms: 3000 };

async function account(server, name) {
  const client = await server.player();
  await client.ok('register', { name, password: PASSWORD });
  return client;
}

async function leaveChat(terminal) {
  await terminal.press('Escape');
  await terminal.see('? help');
}

test('two strangers register, pair, chat, finish, see their ratings move and rematch', async (t) => {
  const env = { INAROW_SERVER: (await Server.start(t)).url };
  const terminals = [];
  for (const name of ['player1', 'player2']) {
    const desk = new Desk(t);
    assert.equal((await desk.pipe(['account', 'register', name], PASSWORD, env)).status, 0);
    const terminal = desk.open(['lobby'], env);
    await terminal.see(`${terminals.push(terminal)} online`);
    await terminal.type('p');
    await terminal.see('< rated >');
    await terminal.type('\n');
  }
  const [one, two] = terminals;
  await one.see('You play player2 (1500?).');
  await two.see('You play player1 (1500?).');
  const [black, white] = one.screen.includes('Your turn') ? [one, two] : [two, one];
  for (const [index, point] of ['m13', 'm14', 'm15'].entries()) {
    await black.see(`place stone ${index + 1}`);
    await black.type(`${point}\n`);
  }
  await white.see('Press 1 for Black or 2 for White.');
  await white.type('2');
  await white.see('Your turn: you are White.');
  await white.type('k15\n');

  await black.type('\tGood luck, 朋友!\n');
  await white.see(': Good luck, 朋友!');
  await leaveChat(black);
  for (const column of 'abcde') {
    await black.see('Your turn');
    await black.type(`${column}1\n`);
    await white.see(`. ${column}1`);
    if (column === 'e') break;
    await white.type(`${column}2\n`);
    await black.see(`. ${column}2`);
    assert.doesNotMatch(black.screen, /takeback/);
  }
  await black.see('Your rating is now 1662? (+162).');
  await white.see('Your rating is now 1338? (-162).');

  // White, who will have the move, is still typing when the rematch begins.
  await white.type('n\tyour tu');
  await black.see('wants a rematch');
  await white.see('Say: your tu');
  await black.type('y');
  await white.see('Your turn');
  await white.type('rn h8\n');
  await black.see(/1338\?[\s\S]*Series[\s\S]*: your turn h8/);
  assert.doesNotMatch(black.screen, /1\. /);

  await black.type('q');
  await black.see('Unfinished games of yours: 1.');
  await black.type('l');
  await black.see(/- +player\d +1662\? +1 +you[\s\S]*provisional \(\?\), so it has no rank/);
  await black.type('\n');
  await black.see(
    /Freestyle +1662\? +\+1 -0 =0[\s\S]*won +\+162 +player\d \(1338\?\) +Freestyle Swap2 5\+3/,
  );
  await black.type('\n');
  await black.see('The start.');
  await black.type('qqqr');
  await black.see('r resign');
});

test('a seek is accepted from the list, and its game watched and talked about', async (t) => {
  const server = await Server.start(t);
  const open = (name, ...args) =>
    new Desk(t).open([...args, '--name', name, '--server', server.url]);
  const [taker, onlooker] = [open('player1', 'lobby'), open('player3', 'lobby')];
  await onlooker.see('be the first');
  const poster = open('player2', 'play', 'gomoku', '--seek', '--rule', 'renju', '--seat', 'first');
  await taker.see(/> player2 \(guest\) +casual +Renju 5\+3 +you go second/);
  await taker.type('\n');
  await poster.see('Your turn');
  await onlooker.see(/Games in play: 1\s+player2 \(guest\) +player1 \(guest\)|> player2.*player1/);
  await onlooker.press('Down', 'Enter');
  await onlooker.see('Black to move');
  await onlooker.type('\tplay h8\n');
  await onlooker.see('~ player3 (guest): play h8');

  await poster.paste('a1\nry\n');
  await poster.type('\t');
  await poster.paste('h8\nq\tthen i9\n');
  await poster.type('\n');
  await taker.see('> player2 (guest): h8 q then i9');
  assert.doesNotMatch(taker.screen, /play h8|1\. /);
  await taker.type('z');
  await taker.see('player2 is muted.');
  await poster.type('unheard\n');
  await onlooker.see('unheard');
  await taker.type('ry');
  await taker.see('~ player3 (guest): play h8');
  assert.doesNotMatch(taker.screen, /unheard|then i9/);
  await taker.type('q');
  await taker.see('Games in play: 0');
});

test('waiting survives a restart, and calls one back from a leaderboard', async (t) => {
  const server = await Server.start(t);
  const terminal = new Desk(t).open(['lobby', '--server', server.url]);
  await terminal.see('be the first');
  await terminal.type('p\n');
  await terminal.see('yours');
  assert.equal(await server.stop(), 0);
  await terminal.see('The server is restarting.');
  await server.start();
  await terminal.type('l');
  await terminal.see('Nobody is ranked');
  const rival = await server.player({ name: 'player2' });
  await rival.ok('seek', { game: 'gomoku', options: { clock: CLOCK }, quick: true });
  await terminal.see('You play player2 (guest).');
});

test('leaving cancels a seek, and a refused one says why', async (t) => {
  const server = await Server.start(t);
  const observer = await server.player();
  await observer.look('lobby');
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url };
  const terminal = desk.open(['play', 'match3', '--quick'], env);
  await terminal.see('Looking for an opponent');
  await observer.until(() => observer.state.lobby.seeking === 1);
  assert.match((await desk.pipe(['lobby'], '', env)).stdout, /Open seeks: 1\n.*Match-3 duel 8x8/);
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);
  assert.match((await desk.pipe(['lobby'], '', env)).stdout, /Open seeks: 0/);
  await desk.open(['play', 'gomoku', '--quick', '--rated'], env).see('That needs an account');
});

test('a rated duel is found in Chinese, has no hints, and is not rated before a swap', async (t) => {
  const server = await Server.start(t);
  const rival = await account(server, '棋手二');
  await rival.ok('seek', { game: 'match3', options: { mode: 'duel' }, rated: true });
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url, LANG: 'zh_CN.UTF-8' };
  await desk.pipe(['account', 'register', '棋手一'], PASSWORD, env);
  const terminal = desk.open(['lobby'], env);
  await terminal.see(/棋手二（1500\?） +计分 +三消对战/);
  await terminal.type('\n');
  await terminal.see('你的对手是 棋手二');
  assert.doesNotMatch(terminal.screen, /t 提示/);
  await terminal.see(/双方须在 0:\d\d 内各走一步/);
  await terminal.type('ry');
  await terminal.see(/对局已取消[\s\S]*等级分没有变化。/);
});

test('a long history comes page by page, on the screen and into a pipe', async (t) => {
  const server = await Server.start(t, { flags: ['--review-cpu', '0'] });
  const [one, two] = [await account(server, 'player1'), await account(server, 'player2')];
  for (let game = 0; game < 53; game++) {
    const { match } = await one.ok('create', {
      game: 'gomoku',
      rated: true,
      public: true,
      seat: 0,
    });
    await two.ok('join', { match });
    await one.act(match, 'h8');
    await two.act(match, 'h9');
    await (game % 3 ? two : one).act(match, { type: 'resign' });
    for (const client of [one, two]) await client.ok('unwatch', { topic: match });
  }
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url };
  const terminal = desk.open(['profile', 'PLAYER1'], env);
  await terminal.see(/\+35 -18 =0[\s\S]*█[\s\S]*1 of 50\+/);
  await terminal.press('End');
  await terminal.see('50 of 53');
  await terminal.press('End');
  await terminal.see(/> \S+ +lost +-162/);

  const { stdout } = await desk.pipe(['profile', 'player2', '--games', '52'], '', env);
  assert.equal(stdout.match(/ (won|lost) /g).length, 52);
  assert.match(stdout, /^[ -~\n]+$/);
  assert.match((await desk.pipe(['leaderboard'], '', env)).stdout, /1 +player1 +\d+ +53\n/);
  for (const board of [['--daily'], ['--level', '1'], ['Renju']]) {
    assert.match((await desk.pipe(['leaderboard', ...board], '', env)).stdout, /Nobody is ranked/);
  }
  assert.match((await desk.pipe(['profile', 'player9'], '', env)).stderr, /no such account/);
});
