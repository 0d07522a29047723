import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from './support/command.mjs';
import { program, Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

test('the lobby leads to the computer, which grants a takeback and a rematch', async (t) => {
  const terminal = new Desk(t).open(['lobby']);
  await terminal.see('c Play the computer');
  await terminal.type('c');
  await terminal.see(/Level +< 3 >/);
  await terminal.press('Down', 'Left', 'Left', 'End', 'Right', 'Enter');
  await terminal.see('Your turn: you are Black.');
  await terminal.type('h8\n');
  await terminal.see(/Computer, level 1[\s\S]* 2\. [a-o]\d+[\s\S]*Your turn/);
  assert.doesNotMatch(terminal.screen, /chat|connected/);
  await terminal.type('u');
  await terminal.see(/^(?![\s\S]* 1\. h8)[\s\S]*Your turn/);
  await terminal.type('ry');
  await terminal.see('Computer, level 1 wins');
  await terminal.type('n');
  await terminal.see('Your turn: you are White.');
});

async function withBotOnline(t) {
  const server = await Server.start(t);
  const args = ['engine', '--server', server.url, '--online', 'brain', '--move-time', 0.01];
  args.push('--grace', 60, '--', program('pbrain-inarow'));
  const engine = new Command(t, args, { env: { HOME: scratch(t) } });
  await engine.until(() => engine.stdout.includes('is online'));
  const watcher = await server.player();
  await watcher.look('lobby');
  await watcher.until(() => Object.keys(watcher.state.lobby.bots).length);
  return (words) => new Desk(t).open(words.split(' '), { INAROW_SERVER: server.url });
}

test('an online bot is offered beside the computer, in its own games only', async (t) => {
  const terminal = (await withBotOnline(t))('lobby');
  await terminal.see('c Play the computer');
  await terminal.type('c');
  await terminal.see(/Opponent +< Computer >[\s\S]*Bots online: 1/);
  await terminal.press('Left');
  await terminal.see(/^(?![\s\S]*Opponent)[\s\S]*Level/);
  await terminal.press('Right', 'Down', 'Right');
  await terminal.see(/Opponent +< brain \(BOT\) >\s+Clock/);
  await terminal.press('End', 'Right', 'Enter');
  await terminal.see('You play brain (BOT)');
  await terminal.type('h8\n');
  await terminal.see(/ 2\. [a-o]\d+[\s\S]*Your turn/);
  await terminal.type('ry');
  await terminal.see('c challenge');
});

test('a bot is challenged by name, and its refusals are put into words', async (t) => {
  const inarow = await withBotOnline(t);
  await inarow('play gomoku --challenge brain').see('You play brain (BOT)');
  await inarow('play gomoku --challenge brain --rule omok').see('declined: not with these rules');
  await inarow('play match3 --challenge brain').see('takes no challenges in this game');
});

test('a duel against the computer needs no server, and speaks Chinese', async (t) => {
  const args = ['play', 'match3', '--bot', '2', '--time-limit', '3m'];
  const terminal = new Desk(t).open(args, { LANG: 'zh_CN.UTF-8' });
  await terminal.see(/电脑 2 级/);
  await terminal.type('ry');
  await terminal.see('电脑 2 级 获胜');
  await terminal.type('n');
  await terminal.see('比分');
});

test('a finished game is analysed on a key, past its takeback', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { setup: 'a1 o15 b1 o12 c1 o9 d1 o6'.split(' ') });
  await table.play('h8');
  await table.act(0, { type: 'offer', kind: 'takeback' });
  await table.act(1, { type: 'accept', offer: table.state.offer.id });
  await table.play('h1 e1');
  await table.act(0, { type: 'resign' });
  const link = `${server.url}/m/${table.match}`;
  const desk = new Desk(t);
  const terminal = desk.open(['watch', link]);
  await terminal.see('a analyse');
  await terminal.type('a');
  await terminal.see(/a missed win\. Black could win by e1\.\s+4\/6 +player1 played h1/);
  await terminal.type('q');
  await terminal.see('v replay');

  const { status, stdout } = await desk.pipe(['replay', '--analyze', link]);
  assert.equal(status, 0);
  assert.match(stdout, /^ {2}9\. h1\? \(Black\): a missed win\. Black could win by e1\.$/m);
});

test('a file is analysed with no server, and a game that can not be spoils no other', async (t) => {
  const desk = new Desk(t);
  const file = join(desk.home, 'games.sgf');
  writeFileSync(file, '(;GM[4]SZ[7];B[dd])(;GM[4]SZ[15]RU[0];B[hh];W[aa])');
  const { status, stdout, stderr } = await desk.pipe(['replay', '--analyze', file]);
  assert.equal(status, 1);
  assert.match(stderr, /Game 1: Only five in a row on 9x9 to 20x20/);
  assert.match(stdout, /^Game 2\n {2}No missed win or losing move was found\.\n$/);
});

test('a script plays a bot, is one, and asks for analysis', async (t) => {
  const script = `players person
    visitors program
    program: hello mock bot=true -> ok player={bot: true}
    program: seek gomoku -> forbidden bot
    start gomoku opponent={bot: 1} setup=[a1 o15 b1 o13 c1 o11 d1 o9]
    person: analyze -> not_playing
    play h8
    await /position/moves count 10
    person: resign
    person: analyze -> ok
    expect $reply/marks/0 has {ply: 8, kind: missed_win, better: e1}
    start gomoku opponent={bot: 1} setup=[a1 o15 b1 o13 c1]
    play a1 -> occupied
    expect /position/moves count 6
  `;
  const { status, stdout, stderr } = await new Desk(t).pipe(['run', '-'], script);
  assert.equal(status, 0, stdout + stderr);
});
