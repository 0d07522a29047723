import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Command } from './support/command.mjs';
import { killUnderLoad, Load } from './support/load.mjs';
import { program, Server } from './support/server.mjs';
import { startTamperer } from './support/tamperer.mjs';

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
  const limited = ['-c', 'ulimit -n 200; exec "$0" load -c 100', program('inarow')];
  assert.match(String(spawnSync('sh', limited).stderr), /200 connections need more open files/);
  const server = await Server.start(t);
  await server.stop();
  assert.match((await load(t, `--server ${server.url}`)).assertExit(3).stderr, /Can't connect/);
});
