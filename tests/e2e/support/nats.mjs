import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** A real nats-server on a free loopback port, which outlives restarts. It wants a password. */
export class Nats {
  user = 'inarow';
  password = 'the-nats-password';
  /** -1 is how nats-server is asked for a free one. */
  port = -1;
  log = '';
  #process;
  #exited;

  /** Starts one that is stopped when test `t` ends. */
  static async start(t) {
    const nats = new Nats();
    t.after(() => nats.stop('SIGKILL'));
    await nats.start();
    return nats;
  }

  get url() {
    return `nats://${this.user}:${this.password}@127.0.0.1:${this.port}`;
  }

  get pid() {
    return this.#process.pid;
  }

  async start() {
    const flags = ['--addr', '127.0.0.1', '--port', String(this.port)];
    const child = spawn('nats-server', [...flags, '--user', this.user, '--pass', this.password]);
    await once(child, 'spawn').catch((cause) => {
      throw new Error('nats-server must be on PATH: see ./dev tools', { cause });
    });
    this.#process = child;
    this.#exited = once(child, 'close');
    await new Promise((resolve, reject) => {
      createInterface(child.stderr).on('line', (line) => {
        this.log += `${line}\n`;
        this.port = Number(/client connections on .*:(\d+)$/.exec(line)?.[1] ?? this.port);
        if (line.endsWith('Server is ready')) resolve();
      });
      this.#exited.then(() => reject(new Error(`nats-server did not start: ${this.log}`)));
    });
  }

  /** SIGKILL is a crash. */
  async stop(signal = 'SIGTERM') {
    this.#process?.kill(signal);
    await this.#exited;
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
