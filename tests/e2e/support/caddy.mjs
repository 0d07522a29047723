import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from './client.mjs';
import { eventually, freePort } from './server.mjs';

const SHIPPED = readFileSync(new URL('../../../docker/cluster.Caddyfile', import.meta.url), 'utf8');

/** Real Caddy with the cluster's Caddyfile, on loopback. */
export class Balancer {
  log = '';
  #clients = [];

  /** Starts one in front of `nodes`, until test `t` ends. */
  static async start(t, nodes) {
    const balancer = new Balancer();
    const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
    const text = SHIPPED.replace('{$SITE} {\n', (line) => `${line}\tbind 127.0.0.1\n`);
    assert.notEqual(text, SHIPPED);
    writeFileSync(join(folder, 'Caddyfile'), text);

    const SITE = `:${await freePort()}`;
    const NODES = nodes.map(({ host, port }) => `${host}:${port}`).join(' ');
    const env = { PATH: process.env.PATH, HOME: folder, SITE, NODES };
    const caddy = spawn('caddy', ['run'], { cwd: folder, env });
    await once(caddy, 'spawn');
    const closed = once(caddy, 'close');
    t.after(async () => {
      for (const client of balancer.#clients) client.socket.terminate();
      caddy.kill('SIGKILL');
      await closed;
      rmSync(folder, { recursive: true, force: true });
    });
    caddy.stderr.on('data', (more) => {
      balancer.log += more;
    });
    await eventually(() => {
      assert.equal(caddy.exitCode, null, balancer.log);
      return balancer.log.includes('serving initial configuration');
    });
    balancer.url = `http://127.0.0.1${SITE}`;
    return balancer;
  }

  async connect(options) {
    const client = await Client.connect(`${this.url.replace('http', 'ws')}/ws`, options);
    this.#clients.push(client);
    return client;
  }

  async player() {
    const client = await this.connect();
    client.me = await client.ok('hello');
    return client;
  }
}
