// @ts-check
// What a move takes that can be counted, and so does not depend on the machine's speed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from '../harness/figures.mjs';
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { flatOut } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

const [FEW, MANY] = [10, 50];
const OF_SOCKETS = ['recvmsg', 'recvfrom', 'sendto', 'sendmsg', 'epoll_ctl'];

/**
 * @param {GomokuTable[]} tables
 * @param {number} moves
 */
const playTo = (tables, moves) =>
  Promise.all(
    tables.map(async (table) => {
      while (table.made < moves && !table.over) await table.move();
    }),
  );

/**
 * In the whole life of a server, as jemalloc prints them at its exit.
 * @param {number} count
 * @param {(tables: GomokuTable[]) => Promise<unknown>} play
 */
async function allocations(count, play) {
  process.env.MALLOC_CONF = 'stats_print:true,stats_print_opts:Jgdablxe';
  const server = await BenchServer.launch().finally(() => delete process.env.MALLOC_CONF);
  const tables = await many(count, () => GomokuTable.open(server.socketUrl));
  await play(tables);
  for (const table of tables) table.close();
  await server.stop();
  const sizes = [...server.log.matchAll(/"nrequests": ?(\d+)/g)];
  if (sizes.length !== 2) throw new Error('The server printed no counts of jemalloc.');
  return sizes.reduce((sum, [, requests]) => sum + Number(requests), 0);
}

/** By name, for each move. @param {number} count */
async function systemCalls(count) {
  const server = await BenchServer.launch();
  const tables = await many(count, () => GomokuTable.open(server.socketUrl));
  await playTo(tables, FEW);
  const strace = spawn('strace', ['-c', '-f', '-U', 'calls,name', '-p', String(server.pid)]);
  const lines = createInterface(strace.stderr);
  await once(lines, 'line');
  /** @type {Map<string, number>} */
  const calls = new Map();
  lines.on('line', (line) => {
    const [, times, name] = /^ *(\d+) (\w+)$/.exec(line) ?? [];
    if (name) calls.set(name, Number(times) / count / (MANY - FEW));
  });
  await playTo(tables, MANY);
  strace.kill('SIGINT');
  await once(lines, 'close');
  if (!calls.has('total')) throw new Error('strace could not attach to the server.');
  return calls;
}

/**
 * Bytes to a client for each move, and bytes stored for each game.
 * @param {number} count
 * @param {object} options
 */
async function bytes(count, options) {
  const server = await BenchServer.launch();
  const sizeWhenStopped = async () => {
    await server.stop();
    return statSync(join(server.data, 'inarow.db')).size;
  };
  const empty = await sizeWhenStopped();
  await server.start();
  const tables = await many(count, () => GomokuTable.open(server.socketUrl, options));
  // The first game began when its table opened, so only the others are counted whole.
  await flatOut(server.pid, tables, (games) => games < 1);
  const { bytesPerMove } = await flatOut(server.pid, tables, (games) => games < 4);
  for (const table of tables) table.close();
  return { sent: bytesPerMove, stored: ((await sizeWhenStopped()) - empty) / (5 * count) };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function counts(scale) {
  const count = scale.count(180);
  const few = await allocations(count, (tables) => playTo(tables, FEW));
  const more = await allocations(count, (tables) => playTo(tables, MANY));
  const twoGames = await allocations(count, async (tables) => {
    await playTo(tables, Infinity);
    await Promise.all(tables.map((table) => table.begin()));
    await playTo(tables, FEW);
  });
  const perMove = (more - few) / count / (MANY - FEW);
  const calls = await systemCalls(count);
  const ofSockets = OF_SOCKETS.reduce((sum, name) => sum + (calls.get(name) ?? 0), 0);
  const [plain, clocked] = [await bytes(count, {}), await bytes(count, CLOCKED)];
  /** @param {number} bound */
  const atMost = (bound) => /** @type {const} */ ({ is: 'at most', bound });
  return [
    {
      what: 'Allocations for a gomoku move',
      figure: perMove,
      target: atMost(15),
      note: text`${(twoGames - few) / count - 60 * perMove} more to end a game and begin the next`,
    },
    {
      what: 'System calls on sockets for a move',
      figure: Number(ofSockets.toFixed(1)),
      target: atMost(3),
      note: text`${Number(calls.get('total')) - ofSockets} more for its batch, under strace`,
    },
    { what: 'Bytes to a client for a move', figure: plain.sent, unit: 'B', target: atMost(300) },
    { what: 'The same with a clock', figure: clocked.sent, unit: 'B', target: atMost(330) },
    { what: 'A stored game of 60 moves', figure: plain.stored, unit: 'B', target: atMost(5000) },
    { what: 'The same with a clock', figure: clocked.stored, unit: 'B' },
  ];
}
