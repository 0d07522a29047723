// @ts-check
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster } from '../../e2e/support/cluster.mjs';
import { bytesRead, cpuSeconds, familyCpuSeconds } from './proc.mjs';
import { BenchServer } from './server.mjs';

/**
 * @typedef {object} Usage
 * @property {number} seconds
 * @property {number} nodes CPU seconds, like the next two.
 * @property {number} postgres
 * @property {number} nats
 * @property {number} walBytes NaN where there is no psql to ask with.
 * @property {number} natsBytes What NATS has read, its own framing included.
 */

/** Servers with a PostgreSQL of their own, and if there are several, a NATS. */
export class Site {
  /**
   * @param {Record<string, any>} services A Cluster of tests/e2e/support.
   * @param {BenchServer[]} nodes
   */
  constructor(services, nodes) {
    this.services = services;
    this.nodes = nodes;
  }

  /** @param {number} size */
  static async launch(size) {
    chmodSync(tmpdir(), 0o711); // Under root, PostgreSQL runs as another user.
    /** @type {Record<string, any>} */
    const services = await Cluster.start(null, { size: 0 });
    const { postgres } = services;
    await postgres.stop('fast');
    appendFileSync(join(postgres.folder, 'data/postgresql.conf'), 'fsync = on\n');
    await postgres.start();
    const env = size > 1 ? services.env : { INAROW_POSTGRES: postgres.url };
    const nodes = Array.from({ length: size }, () => Object.assign(new BenchServer(), { env }));
    await Promise.all(nodes.map((node) => node.start()));
    if (size > 1) await services.settled(nodes);
    return new Site(services, nodes);
  }

  #walBytes() {
    const query = ['-XAtc', "SELECT pg_current_wal_insert_lsn() - '0/0'"];
    try {
      return Number(execFileSync('psql', [...query, this.services.postgres.url]));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return Number.NaN;
      throw error;
    }
  }

  /** @returns {Omit<Usage, 'walBytes'>} */
  #sample() {
    const { postgres, nats } = this.services;
    const clustered = this.nodes.length > 1;
    return {
      seconds: performance.now() / 1000,
      nodes: this.nodes.reduce((sum, { pid }) => sum + cpuSeconds(pid), 0),
      postgres: familyCpuSeconds(postgres.pids),
      nats: clustered ? cpuSeconds(nats.pid) : 0,
      natsBytes: clustered ? bytesRead(nats.pid) : 0,
    };
  }

  /**
   * What it all used while `work` ran.
   * @param {() => Promise<unknown>} work
   * @returns {Promise<Usage>}
   */
  async usageOf(work) {
    // psql comes outside the samples, since logging in costs PostgreSQL several milliseconds.
    const walBefore = this.#walBytes();
    const before = this.#sample();
    await work();
    const usage = this.#sample();
    for (const part of /** @type {(keyof typeof usage)[]} */ (Object.keys(usage))) {
      usage[part] -= before[part];
    }
    return { ...usage, walBytes: this.#walBytes() - walBefore };
  }
}
