import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const DAY_MS = 86_400_000;
const BY_DAYS = { clock: { days: 3 } };

/** An account's machine. `inarow` opens a terminal there, and `says` gives what a command prints. */
async function machineOf(t, server, name) {
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url };
  assert.equal((await desk.pipe(['account', 'register', name], 'correct horse', env)).status, 0);
  return {
    inarow: (words) => desk.open(words.split(' '), env),
    async says(words) {
      const { stdout, stderr } = await desk.pipe(words.split(' '), '', env);
      return stdout + stderr;
    },
  };
}

async function pair(t, options) {
  const server = await Server.start(t, options);
  return [server, await machineOf(t, server, 'player1'), await machineOf(t, server, 'player2')];
}

test('a player is found and challenged, is told on another screen, and challenges back', async (t) => {
  const [, first, second] = await pair(t);
  const [one, two] = [first.inarow('lobby'), second.inarow('leaderboard')];
  await two.see('Nobody is ranked');
  await one.see('Find a player');
  await one.type('/PLAYER2\n');
  await one.see('c challenge');
  await one.type('f');
  await one.see('You follow player2.');
  await one.type('c');
  await one.see('Challenge player2');
  await one.press('Down');
  await one.type('7+2\n\n');
  await one.see(
    /to player2 +rated +Freestyle 7\+2[\s\S]*player2 +online[\s\S]*Waiting for player2/,
  );

  await two.see('player1 (1500?) challenges you: Freestyle 7+2. Press [ to see.');
  await two.type('[');
  await two.see(/Challenges to you: 1\s+> player1/);
  await two.type('\n');
  await one.see('You play player2');
  await two.see('You play player1');
  await two.type('xy');
  await two.see('c challenge');
  await two.type('c');
  await two.see('Challenge player1');
  await two.type('\n');
  await one.see('player2 (1500?) challenges you');
  await one.type('[');
  await one.see('x decline');
  await one.type('x');
  await two.see('Your challenge to player1 is closed (declined).');
});

test('a challenge by flag waits for one who is offline, and says why it ends', async (t) => {
  const [, first, second] = await pair(t);
  const waiting = first.inarow('play gomoku --challenge player2');
  await waiting.see('Waiting for player2 to answer');
  const lobby = second.inarow('lobby');
  await lobby.see('x decline');
  await lobby.type('x');
  assert.equal(await waiting.exit(), 0);
  await waiting.see('Your challenge to player2 is closed (declined).');

  await first.inarow('play match3 --challenge player9').see('no such account');
  assert.match(await second.says('account challenges off'), /Nobody can challenge you/);
  await first.inarow('play match3 --challenge player2').see('That player takes no challenges.');
});

test('a seek taken while another game is in view is announced there', async (t) => {
  const [server, first] = await pair(t);
  const rival = await server.player({ name: 'player3' });
  await rival.look('lobby');
  const [poster, solo] = [first.inarow('play gomoku --seek'), first.inarow('play match3')];
  await solo.see('t hint');
  const seek = await rival.until(() => Object.keys(rival.state.lobby.seeks)[0]);
  await rival.ok('accept_seek', { seek });
  await poster.see('You play player3');
  await solo.see('Your game with player3 (guest) has begun. Press ] to play.');
  await solo.type(']');
  await solo.see('for the first move');
  assert.doesNotMatch(solo.screen, /has begun/);
});

test('days-per-move games outlast the visit, show their deadlines and are played in turn', async (t) => {
  const [server, first] = await pair(t, { flags: ['--test-clock'] });
  const poster = first.inarow('play gomoku --seek --clock 3d --seat second');
  await poster.see('Looking for an opponent');
  await poster.type('q');
  await poster.see('Days-per-move seeks that stay open: 1.');
  const [early, late] = [
    await server.player({ name: 'early' }),
    await server.player({ name: 'late' }),
  ];
  await early.ok('advance_clock', { ms: DAY_MS });
  const [seek] = Object.keys((await early.look('lobby')).seeks);
  const { match } = await early.ok('accept_seek', { seek });
  await early.act(match, 'h8');
  await early.ok('advance_clock', { ms: DAY_MS / 2 });
  await late.ok('seek', { game: 'gomoku', options: BY_DAYS, seat: 1, to: 'player1' });

  const terminal = first.inarow('lobby');
  await terminal.see(/> late[\s\S]*early \(guest\) +your turn +\d[\d:dh ]+ left/);
  await terminal.type('\n');
  await terminal.see(/\d[\d:dh ]+ for the first move/);
  await terminal.type('a1\n]');
  await terminal.see('1. h8');
  await terminal.type('h9\n');
  await terminal.see('Black to move: early');
  await terminal.type('q');
  await terminal.see(/early \(guest\) +their turn +(3d 0h|2d 23h) left/);
  await early.act(match, { type: 'offer', kind: 'draw' });
  await terminal.see('early (guest) offers a draw.');
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);

  await early.act(match, { type: 'resign' });
  const back = first.inarow('lobby');
  await back.see(/early \(guest\) +won/);
  await back.type('q');
  assert.equal(await back.exit(), 0);
  assert.doesNotMatch(await first.says('lobby'), /won/);
});

test('players are searched, followed and blocked from the command line', async (t) => {
  const [, first, second] = await pair(t);
  assert.match(await first.says('players search play'), /^player1 .*\nplayer2 /);
  assert.match(await first.says('players follow player9'), /no such account/);
  assert.match(await first.says('players follow player2'), /You follow player2/);
  assert.match(await first.says('players list'), /^player2 +offline/);
  await second.inarow('play gomoku --challenge player1').see('Waiting for player1');
  assert.match(await first.says('lobby'), /Challenges to you: 1[\s\S]*player2 +online/);
  assert.match(await first.says('players block player2'), /You have blocked player2/);
  assert.doesNotMatch(await first.says('lobby'), /player2/);
  assert.match(await first.says('players list'), /^player2 +blocked/);
  assert.match(await first.says('players unblock player2'), /no longer blocked/);
});

test('an account and a guest who ask for the same quick pairing meet', async (t) => {
  const [server, first] = await pair(t);
  const terminals = [first.inarow('lobby'), new Desk(t).open(['lobby', '--server', server.url])];
  for (const terminal of terminals) {
    await terminal.see('p pair');
    await terminal.type('p\n');
  }
  await terminals[0].see('You play guest-');
  await terminals[1].see('You play player1');
});

test('an unfinished level is marked, and resumes', async (t) => {
  const [, first] = await pair(t);
  const terminal = first.inarow('levels');
  await terminal.see('> 1');
  await terminal.type('\n');
  await terminal.see('t hint');
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);
  const again = first.inarow('levels');
  await again.see(/> 1 .*unfinished/);
  await again.type('\n');
  await again.see('This is your unfinished game.');
  assert.match(await first.says('lobby'), /Your games: 1\n/);
});
