import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

test('Ctrl-C gives the terminal back and says how to return', async (t) => {
  const terminal = new Desk(t).open(['play', 'gomoku'], { NO_COLOR: '' });
  await terminal.see('┼─┼');
  await terminal.press('C-c');
  assert.equal(await terminal.exit(), 130);
  await terminal.see(/To return: inarow join \w+/);
});

test('the screen follows the window, and says when it is too small', async (t) => {
  const terminal = new Desk(t).open(['play', 'gomoku']);
  await terminal.see('a b c');
  await terminal.resize(70, 12);
  await terminal.see('60x19 is needed, and it is 70x12');
  await terminal.resize(120, 40);
  await terminal.see('a   b   c');
});

test('NO_COLOR sends no colour', async (t) => {
  for (const NO_COLOR of ['1', '']) {
    const terminal = new Desk(t).open(['play', 'match3'], { NO_COLOR });
    await terminal.see('q quit');
    const styled = await terminal.tmux('capture-pane -p -e');
    assert.equal(/\[[34][0-8]/.test(styled), NO_COLOR === '');
  }
});

test('a Chinese locale translates the screen and the refusals', async (t) => {
  const terminal = new Desk(t).open(['play', 'gomoku'], { LANG: 'zh_CN.UTF-8' });
  await terminal.see('轮到黑方。');
  // The locale suggests wide symbols, but tmux answers that its own are narrow.
  await terminal.see('· · ·');
  await terminal.type('ｈ８\nH8\n');
  await terminal.see('h8：这里已经有子了。');
});

test('wide names leave the grid straight, and turn to ? where there is no UTF-8', async (t) => {
  const server = await Server.start(t);
  const host = await server.player({ name: '五子棋🐉' });
  const { match } = await host.ok('create', { game: 'gomoku', seat: 0 });
  const desk = new Desk(t);
  const args = ['join', `${server.url}/m/${match}`];

  const wide = desk.open(args);
  await wide.see(/ 12 ( [·+]){15} +> X 五子棋🐉/);
  const narrow = desk.open(args, { LANG: 'C' });
  await narrow.see(/ 12 ( [.+]){15} +> X \?{8}/);
  assert.match(narrow.screen, /^[ -~\n]*$/);
});

test('keys that it does not know type nothing', async (t) => {
  const terminal = new Desk(t).open(['play', 'gomoku']);
  await terminal.see('Black to move.');
  await terminal.type('\x1b[1;5q\x1b[299~\n');
  await terminal.see('1. h8');
});
