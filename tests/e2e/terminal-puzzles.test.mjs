import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

/** A finished match in which Black could have made a four and a three at h8. */
async function missedWin(server) {
  const table = await Table.open(server);
  await table.play('e8 d8 f8 o15 g8 c2 h9 d2 h10 e2 b12 h8');
  await table.act(0, { type: 'resign' });
  return table.match;
}

test('a missed win is tried from the analysis, by typing, cursor and mouse', async (t) => {
  const server = await Server.start(t);
  const terminal = new Desk(t).open(['watch', `${server.url}/m/${await missedWin(server)}`]);
  await terminal.see('a analyse');
  await terminal.type('a');
  await terminal.see('t try it');
  await terminal.type('t');
  await terminal.see(/Black to move and win[\s\S]*not rated/);
  await terminal.type('b12\n');
  await terminal.see('b12 is wrong');
  await terminal.type('g8\n');
  await terminal.see('taken');
  await terminal.press('Right', 'Enter');
  await terminal.see('h8 is right. White answers i8.');
  const row = terminal.screen.split('\n').findIndex((line) => line.startsWith(' 11 '));
  await terminal.click(19, row);
  await terminal.see(/Solved!\s+3\/5 +Black h11/);
  await terminal.press('End');
  await terminal.see('5/5');
  await terminal.type('a');
  await terminal.see('Find the winning move for Black.');
  await terminal.type('q');
  await terminal.see('a missed win');
});

test('offline, giving up costs rating, shows the solution and leads to the next', async (t) => {
  const terminal = new Desk(t).open(['puzzle', '--rule', 'renju']);
  const [, id] = await terminal.see(/Puzzle (\w+)[\s\S]*Renju[\s\S]*Your rating 1500\?/);
  await terminal.type('s');
  await terminal.see('Give up?');
  await terminal.type('y');
  await terminal.see(/Your rating \d+\? -\d+[\s\S]*This is the solution\.\s+0\//);
  await terminal.press('Right');
  await terminal.see(/1\/\d+ +(Black|White) [a-o]\d+/);
  await terminal.type('n');
  await terminal.see(new RegExp(`Puzzle (?!${id})[\\s\\S]*Renju[\\s\\S]*Find the winning move`));
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);
});

test('the flags and the lobby pick a puzzle, or say that there is none', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const { puzzle } = await (await server.player()).ok('puzzle', { pick: 'daily' });
  const desk = new Desk(t);
  const open = (args, env) => desk.open([...args, '--server', server.url], env);
  await open(['puzzle', '--daily'], { LANG: 'zh_CN.UTF-8' }).see(`题目 ${puzzle.id}`);
  await open(['puzzle', puzzle.id]).see(`Puzzle ${puzzle.id}`);
  await open(['puzzle', 'nothing']).see('no such puzzle');
  await open(['puzzle', '--missed']).see('No puzzle of that kind');
  const lobby = open(['lobby']);
  await lobby.see('z Puzzles');
  await lobby.type('z');
  await lobby.see('to move and win');
  await lobby.type('q');
  await lobby.see('z Puzzles');
});

test('a study is replayed from its link, with its variations', async (t) => {
  const server = await Server.start(t);
  const text = '(;GM[4]SZ[15];B[hh](;W[ih])(;W[ig]C[The diagonal]))';
  const { study } = await (await server.player()).ok('create_study', { text });
  const desk = new Desk(t);
  const terminal = desk.open(['replay', `${server.url}/s/${study}`]);
  await terminal.see('0/2');
  await terminal.press('Right', '2');
  await terminal.see('The diagonal');
  await desk.open(['watch', `${server.url}/s/s-gone`]).see('no such study');
});

test('a script may still give the names study, study_state and puzzle to its own', async (t) => {
  const script = `players study study_state
    let puzzle = 7
    expect $puzzle == 7
    expect $study/name == study
    expect $study_state/name == study_state
  `;
  const { status, stdout, stderr } = await new Desk(t).pipe(['run', '-'], script);
  assert.equal(status, 0, stdout + stderr);
});
