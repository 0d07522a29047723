// @ts-check
import { setTimeout as sleep } from 'node:timers/promises';
import { interleaved, median, percentile, text } from '../harness/figures.mjs';
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { paced } from '../harness/pace.mjs';
import { many, Player } from '../harness/player.mjs';
import { requireRoomFor, residentBytes } from '../harness/proc.mjs';
import { Site } from '../harness/site.mjs';

/**
 * @typedef {import('../harness/figures.mjs').Row} Row
 * @typedef {import('../harness/figures.mjs').Scale} Scale
 * @typedef {import('../harness/site.mjs').Usage} Usage
 * @typedef {{name: string, site: Site, apart: boolean}} Layout
 * @typedef {Layout & {tables: GomokuTable[], bytes: number}} Hall
 * @typedef {{usage: Usage, latencies: number[]}} Run
 */

const PERIOD_MS = 400;
const PAIRING_MS = 20;

/**
 * Where the two players of that table connect.
 * @param {Layout} layout
 * @param {number} table
 */
function urlsOf({ site, apart }, table) {
  return [table, table + Number(apart)].map((i) => site.nodes[i % site.nodes.length].socketUrl);
}

/**
 * Seats many, to weigh them, and plays a few to a stage of their own, so that games end and begin
 * during a run in their usual share.
 * @param {Layout} layout
 * @param {Scale} scale
 * @returns {Promise<Hall>}
 */
async function seat(layout, scale) {
  /** @param {number} table */
  const open = (table) => GomokuTable.open(urlsOf(layout, table), CLOCKED);
  const memory = () => layout.site.nodes.reduce((sum, { pid }) => sum + residentBytes(pid), 0);
  // What the first matches alone bring into memory is no cost of a connection.
  const tables = await many(scale.count(200), open, 25);
  await many(tables.length, async (index) => {
    const table = tables[index];
    while (table.made < 2 + (index % (table.plan.length - 2))) await table.move();
  });
  const before = memory();
  const seated = await many(
    scale.count(1500),
    async (index) => {
      const table = await open(index);
      await table.move().then(() => table.move()); // Or it would be aborted after a minute.
    },
    25,
  );
  return { ...layout, tables, bytes: (memory() - before) / (2 * seated.length) };
}

/**
 * @param {Hall} hall
 * @param {(latencies: number[]) => Promise<unknown>} work
 * @returns {Promise<Run>}
 */
async function measure({ site }, work) {
  /** @type {number[]} */
  const latencies = [];
  return { usage: await site.usageOf(() => work(latencies)), latencies };
}

/** @type {(hall: Hall, seconds: number) => Promise<Run>} */
const steadily = (hall, seconds) =>
  measure(hall, async (latencies) => {
    const pace = { periodMs: PERIOD_MS, seconds, boundMs: Infinity };
    latencies.push(...(await paced(hall.site.nodes[0].pid, hall.tables, pace)).latencies);
  });

/** @type {(hall: Hall, seconds: number) => Promise<Run>} */
const withoutPause = (hall, seconds) =>
  measure(hall, (latencies) => {
    const end = performance.now() + 1000 * seconds;
    return many(hall.tables.length, async (index) => {
      while (performance.now() < end) latencies.push(await hall.tables[index].timedMove());
    });
  });

/**
 * Two guests post the same quick seek, and join the match that comes of it.
 * @param {Hall} hall
 * @param {number} count
 */
async function pairings(hall, count) {
  /** @param {number} index */
  const connect = (index) => Promise.all(urlsOf(hall, index).map((url) => Player.connect(url)));
  const pairs = await many(count, connect, 25);
  /** @type {(player: Player, index: number) => Promise<unknown>} */
  const seek = async (player, index) => {
    // Terms of its own keep each pair together, and so in the layout.
    const options = { clock: { ...CLOCKED.clock, increment_ms: index } };
    const paired = player.nextPairing();
    await player.ask('seek', { game: 'gomoku', options, quick: true, key: 'seek' });
    return player.ask('join', { match: await paired });
  };
  return measure(hall, (latencies) =>
    Promise.all(
      pairs.map(async (players, index) => {
        await sleep(index * PAIRING_MS);
        const began = performance.now();
        await Promise.all(players.map((player) => seek(player, index)));
        latencies.push(performance.now() - began);
      }),
    ),
  );
}

/**
 * @param {string} what
 * @param {Run[]} runs
 * @returns {Row}
 */
function costRow(what, runs) {
  /** @param {(usage: Usage) => number} part */
  const each = (part) => median(runs.map(({ usage, latencies }) => part(usage) / latencies.length));
  /** @param {'nodes' | 'postgres' | 'nats'} part */
  const micros = (part) => 1e6 * each((usage) => usage[part]);
  const latencies = runs.flatMap((run) => run.latencies);
  const wal = each((usage) => usage.walBytes);
  const note = [
    text`nodes ${micros('nodes')}, PostgreSQL ${micros('postgres')}, NATS ${micros('nats')} µs; ` +
      (Number.isNaN(wal) ? 'WAL needs psql, ' : text`${wal} bytes of WAL, `) +
      text`${each((usage) => usage.natsBytes)} into NATS`,
    text`${1 / each((usage) => usage.seconds)} a second; latency: median ${median(latencies)} ms, ` +
      text`p99 ${percentile(latencies, 0.99)} ms`,
  ].join('\n');
  return { what, figure: micros('nodes') + micros('postgres') + micros('nats'), unit: 'µs', note };
}

/**
 * @param {Hall} hall
 * @param {Usage} usage
 * @returns {Row[]}
 */
function restRows({ name, bytes }, { seconds, nodes, postgres, nats }) {
  const [ours, store, bus] = [nodes, postgres, nats].map((cpu) => (100 * cpu) / seconds);
  const note = text`nodes ${ours}, PostgreSQL ${store}, NATS ${bus} %`;
  return [
    { what: `${name}: share of a core with no moves`, figure: ours + store + bus, unit: '%', note },
    { what: `${name}: memory per seated connection`, figure: bytes / 1024, unit: 'KiB' },
  ];
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function cluster(scale) {
  requireRoomFor(scale.count(12_000));
  /** @type {Hall[]} */
  const halls = [];
  for (const { name, size, apart } of [
    { name: 'One node', size: 1, apart: false },
    { name: 'Three, players together', size: 3, apart: false },
    { name: 'Three, players apart', size: 3, apart: true },
  ]) {
    halls.push(await seat({ name, apart, site: await Site.launch(size) }, scale));
  }
  const resting = sleep(1000 * scale.count(4));
  const rests = await Promise.all(halls.map(({ site }) => site.usageOf(() => resting)));
  const rounds = scale.count(3);
  const steady = await interleaved(rounds, halls, (hall) => steadily(hall, scale.count(4)));
  const flat = await interleaved(rounds, halls, (hall) => withoutPause(hall, scale.count(2)));
  const paired = await interleaved(1, halls, (hall) => pairings(hall, scale.count(200)));
  return halls.flatMap((hall, i) => [
    costRow(`${hall.name}: CPU time per move, at a steady rate`, steady[i]),
    costRow(`${hall.name}: CPU time per move, flat out`, flat[i]),
    costRow(`${hall.name}: CPU time per quick pairing`, paired[i]),
    ...restRows(hall, rests[i]),
  ]);
}
