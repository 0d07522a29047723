import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { awaitExit, within } from './deadline.mjs';

const CONFIG = fileURLToPath(new URL('../../../docker/nats.conf', import.meta.url));

/** A real nats-server with the settings that we ship. Its free loopback port outlives restarts. */
export class Nats {
  user = 'inarow';
  password = 'the-nats-password';
  /** -1 is how nats-server is asked for a free one. */
  port = -1;
  config = CONFIG;
  log = '';
  #process;
  #exited;

  /** Starts one that is stopped when test `t` ends. `flags` go to nats-server. */
  static async start(t, flags = []) {
    const nats = new Nats();
    nats.flags = flags;
    t.after(() => nats.stop('SIGKILL'));
    await nats.start();
    return nats;
  }

  get url() {
    return this.urlAt(this.port);
  }

  /** Its URL for a proxy on `port`. */
  urlAt(port) {
    return `nats://${this.user}:${encodeURIComponent(this.password)}@127.0.0.1:${port}`;
  }

  get pid() {
    return this.#process.pid;
  }

  async start() {
    const flags = ['--config', this.config, '--addr', '127.0.0.1', '--port', String(this.port)];
    const env = { ...process.env, QUOTED_PASSWORD: `"${this.password}"` };
    const child = spawn('nats-server', [...flags, ...this.flags], { env });
    await once(child, 'spawn').catch((cause) => {
      throw new Error('nats-server must be on PATH: see ./dev tools', { cause });
    });
    this.#process = child;
    this.#exited = once(child, 'close');
    const ready = new Promise((resolve, reject) => {
      createInterface(child.stderr).on('line', (line) => {
        this.log += `${line}\n`;
        this.port = Number(/client connections on .*:(\d+)$/.exec(line)?.[1] ?? this.port);
        if (line.endsWith('Server is ready')) resolve();
      });
      this.#exited.then(() => reject(new Error(`nats-server did not start: ${this.log}`)));
    });
    await within(ready, () => `nats-server to start: ${this.log}`);
  }

  /** SIGKILL is a crash. */
  async stop(signal = 'SIGTERM') {
    if (!this.#process) return;
    this.#process.kill(signal);
    await awaitExit(this.#process, this.#exited);
  }

  async restart(signal) {
    await this.stop(signal);
    await this.start();
  }

  /** Suspends it until `work` is done. */
  async frozen(work) {
    this.#process.kill('SIGSTOP');
    try {
      await work();
    } finally {
      this.#process.kill('SIGCONT');
    }
  }
}
