import assert from 'node:assert/strict';
import { Command } from './support/command.mjs';
import { Server } from './support/server.mjs';
import { playOut, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const review = (t, input, player) => Command.run(t, ['review', '-', '--player', player], { input });
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

const sgf = (moves, black = 'relay', white = 'rival') => {
  const nodes = moves.split(' ').map((at, i) => {
    const row = String.fromCharCode(97 + 15 - Number(at.slice(1)));
    return `;${'BW'[i % 2]}[${at[0]}${row}]`;
  });
  return `(;GM[4]SZ[15]RU[1]PB[${black}]PW[${white}]${nodes.join('')})\n`;
};

// pbrain-inarow, at 100 ms a move, has Black against its own lower levels.
const games = [
  'h9 f11 d6 d9 f8 e10 c8 d11 g9 e7 f9 e9 e8 d8 d7 c6 e6 f5 g8 f7 g10 h11 g11 g12 g7',
  'h8 i7 j7 i8 i9 j10 h6 k9 h5 h7 i6 k8 g6 k10 f6 l10 e6',
  'g11 j10 l8 h7 l10 i9 k11 j12 m9 j9 j11 l11 k10 l9 k9 k12 k7 k8 n10 o11 j6',
  'j7 h7 m5 i8 j9 i9 i10 j10 k8 h11 k7 k11 l7 m6 m7 i7 n7',
  'h11 e9 g5 g10 g11 h9 f11 e11 e10 g9 f9 f8 g12 c8 h13 i14 d9',
  'h8 i7 j7 i6 i8 k6 h6 h7 g8 f8 j8 k8 j10 j9 g7 i9 g10 g9 h9 f11 i10 j11 h10 f10 k10',
  'h8 g8 g7 f6 i7 h7 j6 g9 i5 i6 j5 k5 j4 j7 h6 f8 k3',
  'i7 j8 h12 f12 d13 j9 j10 i11 g10 h10 g9 g11 i9 h8 g8 h11 f11 h9 h7 g7 i6 f9 i8 i10 i5',
  'h9 f6 g5 f3 j9 f4 f5 e5 g3 g7 h8 h7 g9 i9 j6 i7 j7 i6 j8 j10 j5',
  'h8 i8 j7 i6 i9 j6 g7 f6 h9 e7 g9 h6 g6 f9 g8 g10 g5',
];
const relayed = games.map((moves) => sgf(moves));

test('an engine is flagged, its rival is clear, and four games are too few', async (t) => {
  const engine = (await review(t, relayed.join(''), 'Relay')).assertExit(0);
  assert.match(engine.stdout, /^hard_moves_found +\d+ +32$/m);
  assert.equal(lastLine(engine), 'flagged');
  assert.equal(lastLine(await review(t, relayed.join(''), 'rival')), 'clear');
  assert.equal(lastLine(await review(t, relayed.slice(0, 4).join(''), 'relay')), 'too few games');
});

test('poor games before and after do not hide a run of relayed ones', async (t) => {
  const poor = games.map((moves) => sgf(moves, 'rival', 'relay')).join('');
  const result = await review(t, poor + relayed.join('') + poor, 'relay');
  assert.match(result.stdout, /run from game 1\d to game [12]\d/);
  assert.equal(lastLine(result), 'flagged');
});

test('the records of both games are read from a server, and a thrown game shows', async (t) => {
  const server = await Server.start(t);
  const gomoku = await Table.open(server);
  await gomoku.play('h8 a1 i8 a3 j8 a5 k8 a7 l8');
  const duel = await Table.open(
    server,
    { mode: 'duel', moves: 6 },
    { game: 'match3', players: gomoku.seats },
  );
  for (const [seat, client] of duel.seats.entries()) await playOut(client, duel.match, seat);
  const records = await Promise.all(
    [gomoku, duel].map(async ({ match }) => (await server.get(`/matches/${match}.json`)).text),
  );

  const result = (await review(t, `[${records.join(',\n')}]`, 'player2')).assertExit(0);
  assert.match(result.stdout, /^player2 at gomoku\n\n.*\n +1 +4 +\d +\d +yes {2}player1$/m);
  assert.match(result.stdout, /^player2 at match3\n\n.*\n +2 +6 +\d +\d +no {2}player1$/m);
  assert.equal(lastLine(result), 'too few games');
});

test('bad input is named, and gets no verdict', async (t) => {
  for (const [input, player, message] of [
    [relayed[0], 'nobody', /No game has a player named 'nobody'\. The file has: relay, rival/],
    ['h8 i9 j10\n', 'relay', /The file names no players/],
    [relayed[0].replace('SZ[15]', 'SZ[25]'), 'relay', /Game 1: Its board has 25 lines/],
    ['', 'relay', /empty|no games/],
  ]) {
    const result = (await review(t, input, player)).assertExit(1);
    assert.match(result.stderr, message);
    assert.equal(result.stdout, '');
  }
});

test('a game that is damaged spoils no other, and names stay text', async (t) => {
  const input = sgf('h8 h8') + sgf('h8 i9', 'relay', 'evil\u001b[2J');
  const result = (await review(t, input, 'relay')).assertExit(0);
  assert.match(result.stderr, /skipped: .*h8/);
  assert.match(result.stdout, /^ +2 .*evil/m);
  assert.ok(!result.stdout.includes('\u001b'));
});
