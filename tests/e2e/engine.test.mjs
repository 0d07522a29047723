import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { accepted } from './support/client.mjs';
import { Command } from './support/command.mjs';
import { eventually, program, Server, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const MOCK = fileURLToPath(new URL('engine-mock.mjs', import.meta.url));
const mock = (settings = {}) => [process.execPath, MOCK, JSON.stringify(settings)];

/** `inarow engine`, with so much time that a busy machine is no fault, unless `flags` say so. */
function seat(t, flags, command, env = {}) {
  const home = scratch(t);
  const patient = flags.includes('--grace') ? [] : ['--grace', 60];
  const args = ['engine', '--verbose', '--start-time', 60, ...patient, ...flags, '--', ...command];
  const engine = new Command(t, args, { env: { PATH: process.env.PATH, HOME: home, ...env } });
  return Object.assign(engine, { home });
}

const sentTo = (engine) => [...engine.stderr.matchAll(/^> (.*)$/gm)].map((found) => found[1]);
const dialogue = (engine) => sentTo(engine).filter((line) => !line.startsWith('INFO'));

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function assertAllGone(engine) {
  const pids = [...engine.stderr.matchAll(/^! pids ([\d ]+) /gm)].flatMap((m) => m[1].split(' '));
  assert.notEqual(pids.length, 0);
  await eventually(() => !pids.some(isRunning));
}

/** A person at a new match, which the mock joins. */
async function meet(
  t,
  server,
  { options, seat: mine = 0, flags = [], passcode, ...settings } = {},
) {
  const person = await server.player({ name: 'player1' });
  const { match } = await person.ok('create', { game: 'gomoku', options, seat: mine, passcode });
  const link = `${server.url}/m/${match}`;
  const engine = seat(t, ['--name', 'mock', '--join', link, ...flags], mock(settings));
  const game = { person, match, engine };
  game.until = (probe) => game.person.until(() => probe(game.state()) && game.state());
  game.state = () => game.person.state[match];
  game.turn = () => game.until((state) => state.position.turn === mine);
  game.act = async (action) => accepted(await game.person.act(match, action));
  game.play = async (...actions) => {
    for (const action of actions) {
      await game.turn();
      await game.act(action);
    }
  };
  return game;
}

test('an engine plays a whole game as a bot, whatever ends its lines', async (t) => {
  const server = await Server.start(t);
  for (const eol of ['\n', '\r', '\r\n']) {
    const answers = [
      'MESSAGE two\nlines\n\ndebug 1,1\n 0 , 0 ',
      'SUGGEST 1,0',
      '2,0',
      '3,0',
      '4,0',
    ];
    const start = 'Mock 1.0\nMESSAGE loading\nok';
    const { engine, play, state } = await meet(t, server, { seat: 1, answers, start, eol });
    await play('a1', 'c1', 'e1', 'g1');
    (await engine.ended).assertExit(0);
    assert.equal(state().seats[0].player.bot, true);
    assert.match(
      engine.stdout,
      /: mock \(BOT\) against player1 \(guest\)\n1\. a15 \(Black\)\n2\. a1 /,
    );
    assert.match(engine.stdout, /9\. e15 \(Black\)\nmock wins: five in a row\.\n/);
    const turns = ['TURN 0,14', 'PLAY 1,0', 'TURN 2,14', 'TURN 4,14', 'TURN 6,14'];
    assert.deepEqual(dialogue(engine), ['START 15', 'BEGIN', ...turns, 'END']);
    assert.deepEqual(readdirSync(engine.home), []);
  }
});

test('it is told the rule, the clock and the set-up, and gets its arguments as they are', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const flags = ['--server', server.url, '--rule', 'renju', '--size', 19, '--clock', '10+2'];
  flags.push('--setup', 'a1 pass b1', '--seat', 'second');
  const engine = seat(t, flags, [...mock(), '[1,2]', '$HOME;', '--', '--help']);
  const [, match] = await engine.until(() => /Invite link: \S+\/m\/(\S+)/.exec(engine.stdout));
  await (await server.player()).ok('join', { match });
  await engine.until(() => engine.stdout.includes('4. a19 (White)'));
  await engine.until(() => engine.stderr.includes('> DONE') && engine.stderr.includes('! pids'));
  assert.match(engine.stderr, /arguments \[1,2\] \$HOME; -- --help\n/);
  assert.deepEqual(dialogue(engine), ['START 19', 'BOARD', '0,18,2', '1,18,2', 'DONE']);
  const told = sentTo(engine).join();
  assert.match(
    told,
    /INFO rule 4,INFO timeout_match 600000,INFO timeout_turn \d+,INFO time_left 599500/,
  );
});

test('it grants a takeback, also if it must be started again, and declines a draw', async (t) => {
  const server = await Server.start(t);
  for (const restart of ['OK', 'UNKNOWN RESTART']) {
    const { engine, play, until, act } = await meet(t, server, { restart });
    await play('h8', 'h9', { type: 'offer', kind: 'draw' });
    await until((state) => !state.offer);
    await act({ type: 'offer', kind: 'takeback' });
    await until((state) => state.position.moves.length === 2);
    await play('h7', { type: 'resign' });
    (await engine.ended).assertExit(0);
    const again = restart === 'OK' ? [] : ['END', 'START 15'];
    const board = ['BOARD', '7,7,2', '0,0,1', '7,8,2', 'DONE'];
    assert.deepEqual(dialogue(engine).slice(3), ['RESTART', ...again, ...board, 'END']);
    assert.match(
      engine.stdout,
      /Taken back: h9 b15\n3\. h7 \(Black\)\n4\. b15 \(White\)\nmock wins/,
    );
  }
});

test('each answer to SWAP2BOARD becomes its steps', async (t) => {
  const server = await Server.start(t);
  const options = { opening: 'swap2' };
  const trial = '7,7 8,7 9,9';
  const three = ['h8', 'h9', 'h10'];
  const five = [{ type: 'defer' }, 'c3', 'c4'];
  for (const [mine, steps, answers, moves, color] of [
    [0, three, ['SWAP'], 'h8 h9 h10', 'white'],
    [0, three, ['0,0'], 'h8 h9 h10 a15', 'black'],
    [0, three, ['0,0 1,0'], 'h8 h9 h10 a15 b15', 'black'],
    [1, five, [trial, 'SWAP'], 'h8 i8 j6 c3 c4', 'white'],
    [1, five, [trial, '0,0'], 'h8 i8 j6 c3 c4 a15', 'black'],
  ]) {
    const game = await meet(t, server, { options, seat: mine, answers: [trial, ...answers] });
    await game.play(...steps);
    const { position } = await game.turn();
    assert.deepEqual([position.moves.join(' '), position.colors[mine]], [moves, color]);
    await game.act({ type: 'resign' });
    (await game.engine.ended).assertExit(0);
  }
});

test('an engine whose name is reserved plays under another', async (t) => {
  const engine = seat(t, ['--server', (await Server.start(t)).url, '--name', 'admin'], mock());
  await engine.until(() => engine.stdout.includes('Invite link'));
  await engine.until(() => /admin is taken or reserved.* plays as guest-/.test(engine.stderr));
});

test('it plays on after a restart of the server, and then plays a rematch, under a passcode', async (t) => {
  const server = await Server.start(t);
  const game = await meet(t, server, {
    passcode: 'sesame',
    flags: ['--games', 3, '--passcode', 'sesame'],
  });
  await game.play('h8');
  await game.turn();
  await server.restart();
  game.person = await server.player({ token: game.person.me.token });
  await game.person.ok('join', { match: game.match });
  await game.play('h9', { type: 'resign' });
  const { offer, position } = await game.until((state) => state.offer);
  assert.deepEqual(position.moves, ['h8', 'a15', 'h9', 'b15']);
  await game.act({ type: 'accept', offer: offer.id });
  const { person } = game;
  const match = (await game.until((state) => state.rematch)).rematch;
  await person.ok('join', { match });
  await person.until(() => person.state[match].position.moves.length === 1);
  accepted(await person.act(match, { type: 'resign' }));
  const next = await person.until(() => person.state[match].offer);
  accepted(await person.act(match, { type: 'decline', offer: next.id }));
  (await game.engine.ended).assertExit(0);
  assert.match(game.engine.stdout, /There is no rematch\.\n$/);
});

test('each fault is named, changes no stone, ends the match and leaves no process', async (t) => {
  const server = await Server.start(t);
  const setup = ['g8', 'a1', 'i8', 'a3', 'h7', 'a5', 'h9', 'a7'];
  const cases = [
    ['6,7', /\(occupied\): it answered BOARD with "6,7"\. g8: That point is taken/],
    ['7,7', /\(forbidden\): .* h8: Forbidden: it makes two open threes/],
    ['15,-1', /\(off_board\): it answered BOARD with "15,-1"/],
    ['ERROR no \x1b[2Jrenju', /\(error\): it answered BOARD with "ERROR no \uFFFD\[2Jrenju"/],
    ['UNKNOWN', /\(unknown\): it answered BOARD with "UNKNOWN"/],
    ['h8', /\(garbage\): it answered BOARD with "h8"/, ['--move-time', 0.01, '--grace', 5]],
    ['1,1 2,2', /\(garbage\)/],
    ['exit', /\(crash\): it exited with code 7\. Its last line: "out of memory"/],
    ['die', /\(crash\): it was ended by signal 9/],
    ['chatter', /\(flood\): it wrote over 4 MiB/],
    ['ramble', /\(flood\): it wrote a line of over 64 KiB/],
    [
      null,
      /\(silence\): it did not answer BOARD within 30 ms/,
      ['--move-time', 0.01, '--grace', 0.02],
    ],
  ];
  const check = async ([answer, report, flags]) => {
    const options = { rule: 'renju', setup };
    const settings = { options, seat: 1, answers: [answer], flags, helper: true };
    const { engine, until } = await meet(t, server, settings);
    (await engine.ended).assertExit(3);
    assert.match(engine.stderr.slice(-500), /^inarow: Engine mock failed /m);
    assert.match(engine.stderr.slice(-500), report);
    assert.ok(!engine.stderr.includes('\x1b'));
    const { result, position } = await until((state) => state.result);
    assert.deepEqual([result.reason, position.moves], ['aborted', setup]);
    await assertAllGone(engine);
  };
  await Promise.all(cases.map(check));
});

test('a fault in mid-game resigns, also when it is not the turn of the engine', async (t) => {
  const { engine, play, until, turn } = await meet(t, await Server.start(t));
  await play('h8');
  await turn();
  process.kill(Number((await engine.until(() => /pids (\d+)/.exec(engine.stderr)))[1]), 'SIGKILL');
  assert.deepEqual((await until((state) => state.result)).result, {
    winner: 0,
    reason: 'resigned',
  });
  assert.match((await engine.ended).assertExit(3).stderr, /\(crash\)/);
});

test('an engine whose clock runs out has been silent', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const options = { clock: { move_ms: 60_000 } };
  const { engine, play, person } = await meet(t, server, { options, answers: ['0,0', null] });
  await play('h8', 'h9');
  await engine.until(() => engine.stderr.includes('> TURN 7,6'));
  await person.ok('advance_clock', { ms: 120_000 });
  assert.match((await engine.ended).assertExit(3).stderr, /\(silence\): .* its clock ran out/);
});

test('Ctrl-C resigns, and ends an engine that heeds nothing', async (t) => {
  const settings = { answers: ['0,0', null], helper: true };
  const { engine, play, until } = await meet(t, await Server.start(t), settings);
  await play('h8', 'h9');
  engine.child.kill('SIGINT');
  (await engine.ended).assertExit(130);
  assert.equal((await until((state) => state.result)).result.reason, 'resigned');
  await assertAllGone(engine);
});

test('what can not be played is refused before a seat is taken', async (t) => {
  const server = await Server.start(t);
  for (const [settings, code, report] of [
    [{ options: { rule: 'omok' } }, 1, /has no rule omok/],
    [{ options: { opening: 'pro' } }, 1, /has no opening pro/],
    [{ options: { opening: 'swap2' }, answers: ['UNKNOWN'] }, 3, /does not know Swap2/],
    [{ start: 'ERROR only 20x20' }, 3, /\(error\): it answered START 15 with "ERROR only 20x20"/],
    [{ start: 'exit' }, 3, /\(crash\)/],
  ]) {
    const { engine, person, match } = await meet(t, server, settings);
    assert.match((await engine.ended).assertExit(code).stderr, report);
    assert.equal((await person.look(match)).status, 'waiting');
  }
});

test('a file that is no program is not handed to a shell', async (t) => {
  const server = await Server.start(t);
  const folder = scratch(t);
  writeFileSync(join(folder, 'pbrain-text'), `touch ${folder}/ran\n`, { mode: 0o755 });
  for (const [name, report] of [
    ['pbrain-text', /Engine pbrain-text failed \(not_started\): .*Exec format error/],
    ['pbrain-none', /\(not_started\): it is not on PATH/],
  ]) {
    const engine = seat(t, ['--server', server.url], [name], { PATH: folder });
    assert.match((await engine.ended).assertExit(3).stderr, report);
  }
  assert.ok(!existsSync(join(folder, 'ran')));
});

test('pbrain-inarow plays Swap2 against the computer, with no server running', async (t) => {
  const flags = ['--bot', 1, '--opening', 'swap2', '--size', 9, '--move-time', 0.05];
  const engine = seat(t, flags, [program('pbrain-inarow')]);
  (await engine.ended).assertExit(0);
  assert.match(engine.stdout, /Computer, level 1[\s\S]*(five in a row|the board is full)\./);
  assert.deepEqual(readdirSync(join(engine.home, '.local/share/inarow')), ['server']);
});
