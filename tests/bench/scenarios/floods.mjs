// @ts-check
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { certify } from '../../e2e/support/certificates.mjs';
import { Caller } from '../harness/caller.mjs';
import { median, percentile, shown, text } from '../harness/figures.mjs';
import { residentBytes } from '../harness/proc.mjs';
import { BenchServer, newFolder } from '../harness/server.mjs';

/** @typedef {import('../harness/figures.mjs').Row} Row */

const CAP_MIB = 384;
const VISIT_EVERY_MS = 500;
const PATIENCE_MS = 10_000;
/** From this scale up only the time shrinks, and all the pests come. */
const FULL_STRENGTH = 0.05;

/** Honest visits from 127.0.0.1. Each is a new connection, and waits for no other. */
class Visitor {
  /** @type {Record<string, number[]>} */
  latencies = { hello: [], create: [], act: [] };
  /** @type {string[]} */
  failures = [];
  /** @type {(match: string) => void} */
  created = () => {};
  #server;
  #visits = 0;
  /** @type {string | undefined} */
  #token;

  /** @param {BenchServer} server */
  constructor(server) {
    this.#server = server;
  }

  async visit() {
    const caller = new Caller(this.#server.socketUrl, { ca: this.#server.ca });
    const patience = setTimeout(() => caller.close(), PATIENCE_MS);
    /** @type {Caller['ask']} */
    const timed = async (type, fields) => {
      const began = performance.now();
      const reply = await caller.ask(type, fields);
      this.latencies[type].push(performance.now() - began);
      if (reply.type !== 'ok') throw new Error(`${type} ${reply.code}`);
      return reply;
    };
    try {
      // Every fourth is a new guest, which stays within an address's rate.
      const token = this.#visits++ % 4 === 0 ? undefined : this.#token;
      this.#token = (await timed('hello', { token })).token;
      const { match } = await timed('create', { game: 'gomoku', opponent: 'self' });
      this.created(match);
      for (const at of ['h8', 'i9', 'g9', 'i7']) {
        await sleep(100);
        await timed('act', { match, action: { type: 'place', at } });
      }
      await timed('act', { match, action: { type: 'resign' } });
    } catch (error) {
      this.failures.push(/** @type {Error} */ (error).message);
    }
    clearTimeout(patience);
    caller.close();
  }
}

/** @param {string} folder */
const bytesIn = (folder) =>
  readdirSync(folder).reduce(
    (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );

/**
 * @param {string} what
 * @param {number[]} bytes Evenly spaced.
 * @returns {Row}
 */
function growth(what, bytes) {
  /** @param {number} share Of the run. */
  const peakBy = (share) => Math.max(...bytes.slice(0, Math.ceil(share * bytes.length)));
  const tenths = Array.from({ length: 10 }, (_, i) => shown(peakBy((i + 1) / 10) / 1e6));
  return {
    what: `${what}: its peak, to that of the first two thirds`,
    figure: peakBy(1) / peakBy(2 / 3),
    unit: '×',
    target: { is: 'at most', bound: 1.1 },
    note: `the peak after each tenth: ${tenths.join(', ')} MB`,
  };
}

/**
 * @param {string} what
 * @param {number[]} ms
 * @returns {Row}
 */
function latency(what, ms) {
  if (ms.length === 0) return { what, note: 'No visit came so far.' };
  return {
    what: `Another visitor's ${what}: p99`,
    figure: percentile(ms, 0.99),
    unit: 'ms',
    target: { is: 'under', bound: 100 },
    note: text`${ms.length} times, median ${median(ms)} ms, worst ${percentile(ms, 1)} ms`,
  };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function floods(scale) {
  const tls = process.env.BENCH_TLS ? certify(newFolder(), 'floods') : undefined;
  const server = Object.assign(new BenchServer(), {
    flags: tls?.flags ?? [],
    ca: tls?.pem,
    prepare: `ulimit -d ${CAP_MIB * 1024}`,
  });
  await server.start();
  const seconds = scale.seconds(600);
  const { port, url, socketUrl, ca } = server;
  const share = Math.min(scale.factor / FULL_STRENGTH, 1);
  const longGameMs = 1000 * Math.min(12, seconds / 3);
  const pests = fork(new URL('../harness/pests.mjs', import.meta.url));
  pests.on('exit', (code, signal) => {
    throw new Error(`The pests ended (${signal ?? code}).`);
  });
  pests.send({ port, url, socketUrl, ca, match: 'none', share, longGameMs });

  const visitor = new Visitor(server);
  visitor.created = (match) => pests.send({ match });
  const [visits, memory, disk] = [[visitor.visit()], [0], [0]];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    await sleep(VISIT_EVERY_MS);
    visits.push(visitor.visit());
    memory.push(residentBytes(server.pid));
    disk.push(bytesIn(server.data));
  }
  await Promise.all(visits);
  pests.send({});
  /** @type {import('../harness/costly_pests.mjs').Tally} */
  const tally = (await once(pests, 'message'))[0];
  const counts = Object.entries(tally);

  return [
    latency('hello', visitor.latencies.hello),
    latency('create', visitor.latencies.create),
    latency('move', visitor.latencies.act),
    {
      what: 'Their visits that were refused, dropped or given up',
      figure: visitor.failures.length,
      target: { is: 'at most', bound: 0 },
      note: [...new Set(visitor.failures)].join(', '),
    },
    growth('Memory', memory),
    growth('Database and WAL', disk),
    {
      what: text`Failed allocations in the log, under a cap of ${CAP_MIB} MiB`,
      figure: server.log.match(/out of memory|bad_alloc/g)?.length ?? 0,
      target: { is: 'at most', bound: 0 },
    },
    {
      what: 'Requests of the costly visitors',
      figure: counts.reduce((sum, [, { served, refused }]) => sum + served + refused, 0),
      note: counts
        .map(([kind, { served, refused }]) => text`${kind}: ${served} served, ${refused} refused`)
        .join('\n'),
    },
  ];
}
