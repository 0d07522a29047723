import assert from 'node:assert/strict';
import { Command } from './support/command.mjs';
import { test } from './support/test.mjs';

const solve = (t, input, ...flags) => Command.run(t, ['solve', '-', ...flags], { input });
const lines = ({ stdout }) => stdout.trimEnd().split('\n');
const ample = ['--ms', 20_000];

test('each game gets a line, and a win is played out to a five', async (t) => {
  const fork = 'h8 a1 i8 a15 j9 o1 j10 o15';
  const result = await solve(t, `${fork}\n${fork} j8\nh8 h9\n`, '--rule', 'standard', ...ample);
  const [win, ...others] = lines(result.assertExit(0));
  assert.deepEqual(others, ['loss', 'unknown']);
  assert.match(win, /^win( [a-o]\d+)+$/);

  const over = await solve(t, fork + win.slice('win'.length), '--rule', 'standard');
  assert.match(over.assertExit(1).stderr, /Game 1: The game is over: black has five in a row/);
});

test("--rule overrides the record's, and the stones need not have come in a legal order", async (t) => {
  // Black's fifth stone is a double three.
  const forbiddenOrder = 'g8 a1 i8 a15 h7 o1 h9 o15 h8 a8';
  assert.match((await solve(t, forbiddenOrder, '--rule', 'renju', ...ample)).stdout, /^win /);

  const sgf = '(;GM[4]SZ[15]RU[renju]AB[aa][ba][ca][ea][fa]AW[ga]PL[B])';
  assert.deepEqual(lines(await solve(t, sgf, ...ample)), ['unknown']);
  assert.deepEqual(lines(await solve(t, sgf, '--rule', 'freestyle', ...ample)), ['win d15']);
});

test('a game that cannot be judged says why, and keeps its line', async (t) => {
  const games = 'h8 i9 h8\na1 a2 b1 b2 c1 c2 d1 o15\n';
  const repeated = (await solve(t, games, '--rule', 'renju', ...ample)).assertExit(1);
  assert.deepEqual(lines(repeated), ['unknown', 'win e1']);
  assert.match(repeated.stderr, /h8/);

  assert.match((await solve(t, 'h8')).assertExit(1).stderr, /Give --rule, one of: freestyle/);
  assert.match((await solve(t, '(;SZ[7];B[aa])', '--rule', 'caro')).stderr, /boards of 9 to 20/);
  (await solve(t, 'h8', '--rule', 'chess')).assertExit(2);
  (await solve(t, 'h8', '--rule', 'caro', '--ms', 0)).assertExit(2);
});
