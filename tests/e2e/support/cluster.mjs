import assert from 'node:assert/strict';
import { runAll } from './deadline.mjs';
import { Nats } from './nats.mjs';
import { Postgres } from './postgres.mjs';
import { eventually, get, Server } from './server.mjs';

/** Stands in for a test where things must end in the reverse of the order they began in. */
class Scope {
  #endings = [];

  after(ending) {
    this.#endings.push(ending);
  }

  end() {
    return runAll(this.#endings.splice(0).reverse());
  }
}

/** Waits for all, so that none is still starting when a failure ends the rest. */
async function all(promises) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** A connection to each of `nodes` that has said `hello`. */
export const onEach = (nodes, hello) => Promise.all(nodes.map((node) => node.player(hello)));

/** A real PostgreSQL, a real NATS, and `nodes`: each a `Server`. */
export class Cluster {
  nodes = [];
  scope = new Scope();

  /**
   * Starts the services, then `size` nodes at once, and waits until they have met. It all stops
   * when test `t` ends; with null for `t`, at `stop()`. Other options are those of `Server.start`.
   */
  static async start(t, { size = 3, leaseMs, flags = [], ...options } = {}) {
    const cluster = new Cluster();
    const lease = leaseMs ? ['--lease-ms', String(leaseMs)] : [];
    cluster.options = { ...options, flags: [...lease, ...flags] };
    t?.after(() => cluster.stop());
    try {
      const { scope } = cluster;
      [cluster.postgres, cluster.nats] = await all([Postgres.start(scope), Nats.start(scope)]);
      cluster.nodes = await all(Array.from({ length: size }, () => cluster.#startNode()));
      await cluster.settled();
    } catch (fault) {
      await cluster.stop().catch(() => {});
      throw fault;
    }
    return cluster;
  }

  /** The variables that make a server one of its nodes. */
  get env() {
    return { INAROW_POSTGRES: this.postgres.url, INAROW_NATS: this.nats.url };
  }

  #startNode({ flags = [], env } = {}) {
    return Server.start(this.scope, {
      ...this.options,
      flags: [...this.options.flags, ...flags],
      env: { ...this.env, ...this.options.env, ...env },
    });
  }

  /** Starts one more node, with further `flags` and `env`, and waits until all have met. */
  async add(options) {
    const node = await this.#startNode(options);
    this.nodes.push(node);
    await this.settled();
    return node;
  }

  /** Resolves once each of `nodes` is ready and hears all the others, and no other lease lives. */
  async settled(nodes = this.nodes.filter((node) => node.running)) {
    const whole = async (node) => {
      const metrics = await node.metrics();
      return (
        metrics.inarow_cluster_serving === 1 &&
        metrics.inarow_cluster_nodes === nodes.length &&
        metrics.inarow_cluster_nodes_reached === nodes.length &&
        (await node.readiness()) === 200
      );
    };
    await eventually(async () => (await Promise.all(nodes.map(whole))).every(Boolean)).catch(
      (cause) => {
        throw new Error(`the cluster did not settle:\n${this.log}`, { cause });
      },
    );
  }

  /** Resolves to a match's record, which must be the same on every running node. */
  async record(match) {
    const read = (node) =>
      eventually(async () => {
        const { status, text } = await get(`${node.url}/matches/${match}.json`);
        assert.ok([200, 503].includes(status), text);
        return status === 200 && JSON.parse(text);
      });
    const records = await Promise.all(this.nodes.filter((node) => node.running).map(read));
    for (const record of records) assert.deepEqual(record, records[0]);
    return records[0];
  }

  get log() {
    return this.nodes.map((node, index) => `--- node ${index}\n${node.log}`).join('');
  }

  /** Fails if a running node does not exit cleanly, or if any has logged a password. */
  async stop() {
    await this.scope.end();
    assert.doesNotMatch(this.log, /the-(nats-)?password/);
  }
}
