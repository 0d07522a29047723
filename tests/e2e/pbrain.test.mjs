import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { program } from './support/server.mjs';
import { test } from './support/test.mjs';

const POINT = /^\d+,\d+$/;

/** Its answers to these lines. */
function talk(lines, { end = '\r\n', flags = ['--level', '6'] } = {}) {
  const input = lines.map((line) => line + end).join('');
  const run = spawnSync(program('pbrain-inarow'), flags, {
    input,
    encoding: 'utf8',
    timeout: 60_000,
  });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout.split('\n').slice(0, -1);
}

const board = (own, rival) => [
  'BOARD',
  ...own.flatMap((point, i) => [`${point},1`, ...(rival[i] ? [`${rival[i]},2`] : [])]),
  ...rival.slice(own.length).map((point) => `${point},2`),
  'DONE',
];

test('it starts, names itself, moves and ends, with any line ends and either case', () => {
  for (const end of ['\r\n', '\n', '\r']) {
    const lines = [
      '\uFEFFabout',
      '',
      'start 20',
      'INFO folder C:\\x',
      'Begin',
      'TURN 0, 0',
      'END',
      'BEGIN',
    ];
    const [about, ok, first, second, ...rest] = talk(lines, { end });
    assert.match(about, /^name="inarow", version="[\d.]+", author="[^"]+"$/);
    assert.deepEqual([ok, first, rest], ['OK', '10,9', []]);
    assert.match(second, POINT);
  }
});

test('x is the column, and 1 is its own stone, in whatever order they are listed', () => {
  const stones = [
    'BOARD',
    '1,3,1',
    '2,3,1',
    '3,3,1',
    '4,3,1',
    '0,3,2',
    '9,0,2',
    '9,1,2',
    '9,2,2',
    '9,3,2',
    'DONE',
  ];
  assert.deepEqual(talk(['START 15', ...stones]), ['OK', '5,3']);
});

test('the rule decides whether an overline wins', () => {
  const stones = board(['1,7', '2,7', '3,7', '5,7', '6,7'], ['0,0', '0,1', '0,2', '0,3', '14,14']);
  for (const rule of [0, 8]) {
    assert.deepEqual(talk([`INFO rule ${rule}`, 'START 15 15', ...stones]), ['OK', '4,7']);
  }
  for (const rule of [1, 2, 4, 9]) {
    assert.deepEqual(talk(['START 15', `INFO rule ${rule}`, ...stones]), ['OK', '0,4']);
  }
});

test('a rule that it lacks is an error at the next move, not at once', () => {
  assert.deepEqual(talk(['INFO rule 3', 'START 15', 'BEGIN']), [
    'OK',
    'ERROR rule 3 is not supported: use 0, 1, 4, 8 or 9',
  ]);
});

test('it takes back, and restarts', () => {
  const lines = ['START 15', 'BEGIN', 'TAKEBACK 7,7', 'BEGIN', 'RESTART', 'BEGIN'];
  assert.deepEqual(talk(lines), ['OK', '7,7', 'OK', '7,7', 'OK', '7,7']);
});

test('at level 8 it answers with no time at all', () => {
  for (const limit of ['timeout_turn 0', 'time_left -5']) {
    assert.match(talk(['START 15', `INFO ${limit}`, 'TURN 7,7'], { flags: [] })[1], POINT);
  }
});

test('it plays each step of Swap2', () => {
  const step = (...points) => talk(['START 15', 'SWAP2BOARD', ...points, 'DONE'])[1];
  assert.match(step(), /^\d+,\d+ \d+,\d+ \d+,\d+$/);
  assert.equal(step('7,7', '0,0', '8,7'), 'SWAP');
  assert.match(step('0,0', '7,7', '14,14'), POINT);
  assert.equal(step('7,7', '0,0', '8,7', '14,14', '7,8'), 'SWAP');
});

test('each bad line gets one answer that names the cause, and the game goes on', () => {
  const exchange = [
    [['TURN 7,7'], 'ERROR START must come first'],
    [['START 99'], 'ERROR the size must be from 9 to 20'],
    [['RECTSTART 15,16'], 'ERROR the board must be square'],
    [['START 15'], 'OK'],
    [['FLY\x1b[2J'], "UNKNOWN there is no command 'FLY\uFFFD[2J'"],
    [['BEGIN'], '7,7'],
    [['TURN 7,7'], 'ERROR 7,7 is taken'],
    [['TURN 15,0'], "ERROR '15,0' is not a point of the board"],
    [['TAKEBACK 1,1'], "ERROR '1,1' holds no stone"],
    [['BOARD', '1,1,3', 'x', 'DONE'], "ERROR '1,1,3' is not x,y,1 or x,y,2"],
    [['SWAP2BOARD', '1,1', 'DONE'], 'ERROR SWAP2BOARD takes 0, 3 or 5 stones'],
    [['x'.repeat(100_000)], `UNKNOWN there is no command '${'X'.repeat(40)}...'`],
    [['BOARD', 'DONE'], '7,7'],
  ];
  assert.deepEqual(
    talk(exchange.flatMap(([lines]) => lines)),
    exchange.map(([, answer]) => answer),
  );
});
