// @ts-check
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { multiply, sql, storeIn } from '../harness/archive.mjs';
import { interleaved, median, text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { flatOut } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { residentBytes } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

// In multiples of one run's matches. The small store is a tenth of the large when the runs have
// added theirs, and less before.
const RUNS = 5;
const SIZES = [20, 250];
const STARTS = 25;

/**
 * Plays two games at each table, on a new server.
 * @param {string | undefined} data
 * @param {number} count Of tables.
 */
async function play(data, count) {
  const server = await BenchServer.launch({ data });
  const tables = await many(count, () => GomokuTable.open(server.socketUrl));
  const { cpu, moves } = await flatOut(server.pid, tables, (games) => games < 2);
  const megabytes = residentBytes(server.pid, 'VmHWM') / 1e6;
  for (const table of tables) table.close();
  await server.stop();
  return { data: server.data, micros: (1e6 * cpu) / moves, megabytes };
}

/** @param {string} data */
async function startMs(data) {
  const server = await BenchServer.launch({ data });
  await server.stop();
  return server.startMs;
}

/**
 * Says how large a store is, once the server has shown that it can replay the last of its copies.
 * @param {string} data
 */
async function describe(data) {
  const [id] = sql(data, 'SELECT id FROM matches ORDER BY number DESC LIMIT 1;');
  const [matches] = sql(data, 'SELECT count(*) FROM results;');
  const server = await BenchServer.launch({ data });
  const record = await server.get(`/matches/${id}.json`);
  assert.equal(record.status, 200, record.text);
  assert.equal(JSON.parse(record.text).result.reason, 'five');
  await server.stop();
  return text`${Number(matches)} matches (${statSync(storeIn(data)).size / 1e6} MB)`;
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function history(scale) {
  // With fewer, a run could take less CPU time than the kernel's tick.
  const tables = Math.max(scale.count(200), 10);
  const seed = (await play(undefined, tables)).data;
  const stores = SIZES.map((times) => multiply(seed, times));
  const sizes = `, from ${await describe(stores[0])} to ${await describe(stores[1])}`;
  const starts = await interleaved(scale.count(STARTS), stores, startMs);
  const runs = await interleaved(RUNS, stores, (data) => play(data, tables));

  /**
   * @param {string} what
   * @param {number[][]} figures By store.
   * @param {string} unit
   * @returns {import('../harness/figures.mjs').Row}
   */
  const ratio = (what, [small, large], unit, more = '') => ({
    what: `Ten times the stored history: ${what}`,
    figure: median(large) / median(small),
    unit: '×',
    target: { is: 'at most', bound: 1.2 },
    note: text`from ${median(small)} to ${median(large)} ${unit}${more}`,
  });
  /** @param {'micros' | 'megabytes'} figure */
  const ofRuns = (figure) => runs.map((store) => store.map((run) => run[figure]));
  return [
    ratio('CPU time per move', ofRuns('micros'), 'µs', sizes),
    ratio('start-up time', starts, 'ms'),
    ratio('peak memory', ofRuns('megabytes'), 'MB'),
  ];
}
