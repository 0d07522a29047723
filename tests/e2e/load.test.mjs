import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from './support/command.mjs';
import { killUnderLoad, Load, readHistory } from './support/load.mjs';
import { eventually, program, Server, scratch } from './support/server.mjs';
import { startTamperer } from './support/tamperer.mjs';
import { test } from './support/test.mjs';

const load = (t, flags) => Command.run(t, ['load', ...flags.split(' ')]);

test('it plays the matches asked for, and times every move and delivery', async (t) => {
  for (const [game, moves, others] of [
    ['gomoku', 190, 3],
    ['gomoku', 9, 3],
    ['match3', 4, 2],
  ]) {
    const run = await load(t, `--game ${game} -n 3 -c 2 --moves ${moves} --spectators 2 --json`);
    const report = JSON.parse(run.assertExit(0).stdout);
    assert.deepEqual(
      [report.finished, report.moves, report.reply_ms.count, report.delivery_ms.count],
      [3, 3 * moves, 3 * moves, 3 * moves * others],
    );
    assert.ok(report.reply_ms.p50 > 0 && report.reply_ms.p50 <= report.reply_ms.max);
  }
});

test('match-3 is played as duels too, casual or rated', async (t) => {
  for (const flag of ['--duel', '--accounts 2']) {
    const run = await load(t, `--game match3 ${flag} -n 3 -c 1 --moves 3 --spectators 1 --json`);
    const { finished, moves, duel } = JSON.parse(run.assertExit(0).stdout);
    assert.deepEqual([finished, moves, duel], [3, 18, true]);
  }
});

test('it plays a tournament, and says how that ended', async (t) => {
  for (const [flags, games] of [
    ['swiss --players 7 --rounds 3 --moves 9 --spectators 1', 9],
    ['round_robin --accounts 4 --game match3 --moves 2', 6],
  ]) {
    const run = await load(t, `--tournament ${flags} --json`);
    const { finished, tournament } = JSON.parse(run.assertExit(0).stdout);
    assert.deepEqual([finished, tournament.rounds, tournament.reason], [games, 3, 'completed']);
  }
  const arena = await load(t, '--tournament arena --players 4 --moves 9 --seconds 2');
  assert.match(
    arena.assertExit(0).stdout,
    /Tournament +http.*\/t\/t-\w+: arena of 4 players, ended/,
  );
});

test('at a human pace it still winds up at once, and leaves no match open', async (t) => {
  const server = await Server.start(t);
  const states = [];
  const { url } = await startTamperer(t, server, ({ ops }) => void states.push(ops));
  const run = await load(t, `--server ${url} -c 3 --think 3600 --seconds 2`);
  assert.match(run.assertExit(0).stdout, /0 finished as planned, [1-3] cut short\nMoves +0 in/);
  assert.match(JSON.stringify(states), /resigned/);
});

test('connections are dealt out over the servers', async (t) => {
  const server = await Server.start(t);
  const [one, two] = [await startTamperer(t, server), await startTamperer(t, server)];
  (await load(t, `--server ${one.url} --server ${two.url} -n 1 --spectators 1`)).assertExit(0);
  assert.deepEqual([one.connections, two.connections], [1 + 2, 1 + 1], 'with one probe each');
});

/** Several fronts of one server, which stand in for nodes. `tamper` is told which one it is at. */
async function startFronts(t, count, tamper = () => {}) {
  const server = await Server.start(t);
  const start = (_, front) => startTamperer(t, server, (message) => tamper(message, front));
  const fronts = await Promise.all(Array.from({ length: count }, start));
  return { fronts, urls: fronts.map(({ url }) => url), history: join(server.folder, 'history') };
}

/** Each request of that type, with the index of the server that it was sent to. */
function sentIn(history, type, urls) {
  const servers = new Map();
  return readHistory(history).flatMap(({ client, connected, sent }) => {
    if (connected) servers.set(client, urls.indexOf(connected));
    return sent?.type === type ? [{ ...sent, client, server: servers.get(client) }] : [];
  });
}

test('every server makes matches, and each rival is on the next', async (t) => {
  const { urls, history } = await startFronts(t, 3);
  const flags = ['-c', 3, '--spectators', 1, '--think', 3600, '--silence', 60];
  const run = new Load(t, urls, [...flags, '--history', history]);
  await run.until(() => run.stderr.includes(' 9 connected'));
  await run.stop();
  const serversOf = (type) => sentIn(history, type, urls).sort((a, b) => a.client - b.client);
  assert.deepEqual(
    serversOf('create').map(({ server }) => server),
    [0, 1, 2],
  );
  assert.deepEqual(
    serversOf('join').map(({ server }) => server),
    [1, 2, 0],
  );
});

test('it moves on from a server that is lost, and later goes back', async (t) => {
  const { fronts, urls, history } = await startFronts(t, 2);
  const flags = ['-c', 1, '--moves', 9, '--think', 0.05, '--silence', 60];
  const run = new Load(t, urls, [...flags, '--history', history]);
  await run.advance('moves', 1);
  const before = fronts[0].connections;
  fronts[0].cut();
  await eventually(() => fronts[0].connections > before);
  await run.advance('moves', 1);
  assert.deepEqual((await run.stop()).faults, []);
  const greeted = sentIn(history, 'hello', urls).filter(({ client }) => client === 0);
  assert.deepEqual(
    greeted.map(({ server }) => server),
    [0, 1, 0],
  );
});

test('it moves on from a server that is silent, to a mover or to one who waits', async (t) => {
  // Seat 0, at the first front, makes the move with seq 5.
  for (const silent of [0, 1]) {
    let hushed = false;
    const { urls } = await startFronts(t, 2, ({ seq }, front) => {
      hushed ||= front === silent && seq === 5;
      return !(hushed && front === silent);
    });
    const run = await load(t, `--server ${urls.join(' --server ')} -n 1 --silence 1 --json`);
    const { moves, silences } = JSON.parse(run.assertExit(0).stdout);
    assert.equal(moves, 41);
    assert.ok(silences > 0);
  }
});

test('it stays with a server that answers, though a patch is missing', async (t) => {
  const answersSince = [];
  const { fronts, urls } = await startFronts(t, 2, ({ id, ops, seq }, front) => {
    if (front === 1 && id === 0) answersSince.push(fronts[1].connections);
    return !(front === 1 && ops && seq === 5);
  });
  new Load(t, urls, ['-c', 1, '--silence', 1]);
  // They are a second apart, so four on one connection outlast --silence.
  await eventually(() => answersSince.length > 3 && answersSince.at(-4) === answersSince.at(-1));
});

test('a request that is unavailable is sent again with its key', async (t) => {
  let replies = 0;
  const refusal = { type: 'error', code: 'unavailable', message: 'Not now.', retryable: true };
  const { urls, history } = await startFronts(t, 1, (message) => {
    if (message.type === 'ok' && message.seq && replies++ % 2 === 0)
      Object.assign(message, refusal);
  });
  const run = await load(t, `--server ${urls[0]} -n 1 --moves 9 --json --history ${history}`);
  assert.equal(JSON.parse(run.assertExit(0).stdout).unavailable, 9);
  const keys = sentIn(history, 'act', urls).map(({ key }) => key);
  assert.equal(keys.join(''), '001122334455667788');
});

test('a few accounts play many rated games, and the history holds no secret', async (t) => {
  const server = await Server.start(t);
  const history = join(server.folder, 'history');
  const flags = `-n 6 -c 6 --moves 9 --accounts 3 --clock 600 --history ${history}`;
  const run = await load(t, `--server ${server.url} ${flags}`);
  assert.match(run.assertExit(0).stdout, /3 accounts in rated play[\s\S]*6 finished/);
  const text = readFileSync(history, 'utf8');
  const names = new Set(text.match(/load-\w{16}/g));
  const reader = await server.player();
  let games = 0;
  for (const name of names) {
    const { wins, losses } = (await reader.ok('profile', { name })).ratings.freestyle;
    games += wins + losses;
  }
  assert.deepEqual([names.size, games], [3, 2 * 6]);
  assert.match(text, /"remaining_ms":\[600000,600000\]/);
  assert.doesNotMatch(text, /"token"|"password"/);
});

test('a history that cannot be written is an error', async (t) => {
  const missing = await load(t, `--history ${scratch(t)}/no/history`);
  assert.match(missing.assertExit(2).stderr, /Can't write .*history: No such file/);
  const full = await load(t, '-n 1 --history /dev/full');
  assert.match(full.assertExit(1).stderr, /could not be written in full/);
});

test('kill -9 under load loses no acknowledged move', async (t) => {
  const reports = await killUnderLoad(t, await Server.start(t), { times: 3, concurrency: 4 });
  for (const { faults, connections, connections_lost, rechecked } of reports) {
    assert.deepEqual(faults, []);
    assert.ok(connections_lost >= connections && rechecked > 0);
  }
});

test('it fails when an older copy of the data is put back', async (t) => {
  const server = await Server.start(t);
  const copy = join(server.folder, 'copy');
  const run = new Load(t, server.url, '--game match3 -c 1 --moves 1000 --think 0.05'.split(' '));
  await run.advance('moves', 1);
  await server.kill();
  cpSync(server.data, copy, { recursive: true });
  await server.start();
  await run.advance('moves', 20);
  await server.kill();
  rmSync(server.data, { recursive: true });
  cpSync(copy, server.data, { recursive: true });
  await server.start();
  const { faults } = await run.report();
  run.assertExit(1);
  assert.match(faults[0], /^Match \S+: It has gone back from seq \d+ to \d+: moves were lost/);
});

test('it fails when a match that had ended is shorter after an outage', async (t) => {
  const ended = [];
  let forgotten = [];
  const tamperer = await startTamperer(t, await Server.start(t), ({ topic, state }) => {
    if (state?.result) ended.push(topic);
    if (state && forgotten.includes(topic)) state.position.moves.pop();
  });
  const run = new Load(t, tamperer.url, ['-c', 1, '--moves', 9]);
  await run.advance('finished', 2);
  forgotten = ended.slice(0, 1);
  tamperer.cut();
  const { faults } = await run.report();
  assert.deepEqual(faults, [`Match ${ended[0]}: It had ended, but moves were lost since.`]);
});

test('it fails on a move made twice, a wrong result, a lost patch and silence', async (t) => {
  const server = await Server.start(t);
  const op = (message, path) => message.ops?.find((one) => one.path.startsWith(path));
  const doubleMove = (m) => void (m.seq === 5 && m.ops?.push(op(m, '/position/moves')));
  const changeWinner = (m) => void Object.assign(op(m, '/result')?.value ?? {}, { winner: 1 });
  for (const [tamper, fault, timeout = 60] of [
    [doubleMove, /3 moves were acknowledged, but it holds 4/],
    [changeWinner, /The result should be/],
    [(m) => void (m.seq === 43 && m.state?.seats.pop()), /patches do not add up to its snapshot/],
    [(m) => void (m.ops && m.seq++), /Patch 3 came after seq 1/],
    [(m) => !(m.ops && m.seq === 5), /No progress for 2 s. The server is silent/, 2],
  ]) {
    const { url } = await startTamperer(t, server, tamper);
    const run = await load(t, `--server ${url} -n 1 --timeout ${timeout}`);
    assert.match(run.assertExit(1).stdout, fault);
  }
});

test('it says when the server’s limits are in the way, and still gets through', async (t) => {
  const flags = ['--guest-rate', '1/2s'];
  const server = await Server.start(t, { rateLimits: true, flags });
  const run = await load(t, `--server ${server.url} -n 1 --moves 9`);
  assert.match(run.assertExit(0).stderr, /limits are holding the load back .* --rate-limits off/);
  assert.match(run.stdout, /1 finished as planned[\s\S]*Limited +\d+ refusals/);
});

test('bad flags, too few descriptors and no server each have their word', async (t) => {
  assert.match((await load(t, '--moves 5')).assertExit(2).stderr, /from 9 to 190 for gomoku/);
  (await load(t, '--think nan')).assertExit(2);
  assert.match((await load(t, '--game match3 --clock 9')).assertExit(2).stderr, /games of turns/);
  assert.match((await load(t, '--pace human --clock 4')).assertExit(2).stderr, /must be longer/);
  const limited = ['-c', 'ulimit -n 200; exec "$0" load -c 100', program('inarow')];
  assert.match(String(spawnSync('sh', limited).stderr), /200 connections need more open files/);
  const server = await Server.start(t);
  await server.stop();
  assert.match((await load(t, `--server ${server.url}`)).assertExit(3).stderr, /Can't connect/);
});
