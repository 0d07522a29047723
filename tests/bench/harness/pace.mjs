// @ts-check
// The two ways in which tables are played: flat out, and by the clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, text } from './figures.mjs';
import { metered } from './proc.mjs';

/** @typedef {import('./gomoku.mjs').GomokuTable | import('./match3.mjs').Match3Table} Table */

/**
 * Each table plays whole games, with no pause, for as long as `goOn` says.
 * @param {number} pid The server's.
 * @param {Table[]} tables
 * @param {(games: number) => boolean} goOn Is given the games that this table has played.
 */
export async function flatOut(pid, tables, goOn) {
  const players = tables.flatMap((table) => table.players);
  const received = () => players.reduce((sum, player) => sum + player.bytesReceived, 0);
  const receivedBefore = received();
  let moves = 0;
  /** @param {Table} table */
  const play = async (table) => {
    for (let games = 0; goOn(games); games++) {
      if (table.over) await table.begin();
      for (; !table.over; moves++) await table.move();
    }
  };
  const cost = await metered(pid, () => Promise.all(tables.map(play)));
  const bytesPerMove = (received() - receivedBefore) / moves / tables[0].players.length;
  return { ...cost, moves, bytesPerMove };
}

/**
 * A game at each table to warm up, then games until the time is up.
 * @param {number} pid
 * @param {Table[]} tables
 * @param {number} seconds
 */
export async function flatOutFor(pid, tables, seconds) {
  await flatOut(pid, tables, (games) => games < 1);
  const end = performance.now() + 1000 * seconds;
  const run = await flatOut(pid, tables, () => performance.now() < end);
  const note = text`${run.moves / run.seconds} moves a second; ${coresOf(run)}`;
  return { ...run, note };
}

/** @param {{serverCores: number, driverCores: number}} cost */
const coresOf = (cost) => text`cores: server ${cost.serverCores}, driver ${cost.driverCores}`;

/**
 * Each table moves once a period, from a random start. Latency counts from when a move was due, not
 * from when it was sent: a stall would otherwise hide itself, by putting off the moves that meet it.
 * @param {number} pid
 * @param {Table[]} tables
 * @param {{periodMs: number, seconds: number, boundMs: number}} pace `boundMs` is the target of p99.
 */
export async function paced(pid, tables, { periodMs, seconds, boundMs }) {
  // Late enough for all the timers to have been set.
  const start = performance.now() + 100 + tables.length / 20;
  const end = start + 1000 * seconds;
  /** @type {number[]} */
  const latencies = [];
  /** @type {number[]} How late this process's event loop woke for a move. */
  const delays = [];
  /** @param {Table} table */
  const play = async (table) => {
    for (let due = start + Math.random() * periodMs; due < end; due += periodMs) {
      if (table.over) await table.begin();
      if (due > performance.now()) {
        await sleep(Math.ceil(due - performance.now()));
        delays.push(Math.max(performance.now() - due, 0));
      }
      const from = Math.min(due, performance.now());
      await table.move();
      latencies.push(performance.now() - from);
    }
  };
  const cost = await metered(pid, () => Promise.all(tables.map(play)));
  const [figure, delay] = [percentile(latencies, 0.99), percentile(delays, 0.99)];
  const note =
    text`${latencies.length} moves, median ${median(latencies)} ms, ` +
    text`worst ${percentile(latencies, 1)} ms; ${coresOf(cost)}; ` +
    text`the driver's event-loop delay: p99 ${delay} ms`;
  // The driver can only add to a latency, so it leaves no doubt of a target that is met.
  const inTheWay = figure >= boundMs && (figure - delay < boundMs || cost.driverCores > 0.8);
  /** @type {Omit<import('./figures.mjs').Row, 'what'>} */
  const row = {
    figure,
    unit: 'ms',
    target: { is: 'under', bound: boundMs },
    note,
    doubt: inTheWay ? 'the driver fell behind' : undefined,
  };
  return { ...cost, row, latencies };
}
