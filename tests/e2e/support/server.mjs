import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from './client.mjs';

export const program = (name) => resolve(process.env.INAROW_BIN ?? 'build/release/bin', name);

/** A real server process on a free loopback port. Its data and its port outlive restarts. */
export class Server {
  log = '';
  port = 0;
  #clients = [];
  #process;

  /**
   * Starts a server that is stopped when test `t` ends, and must then exit cleanly.
   * `prepare` is a shell command to run first, such as a ulimit.
   */
  static async start(t, { flags = [], rateLimits = false, host = '127.0.0.1', prepare } = {}) {
    const server = new Server();
    server.folder = mkdtempSync(join(tmpdir(), 'inarow-'));
    server.data = join(server.folder, 'data');
    server.flags = ['--threads', '2', '--rate-limits', rateLimits ? 'on' : 'off', ...flags];
    Object.assign(server, { host, prepare });
    t.after(() => server.#dispose());
    await server.start();
    return server;
  }

  get url() {
    return `http://${this.host}:${this.port}`;
  }

  get pid() {
    return this.#process.pid;
  }

  async start() {
    const argv = [program('inarow-server'), '--listen', `${this.host}:${this.port}`];
    argv.push('--data', this.data, ...this.flags);
    const child = spawn('sh', ['-c', `${this.prepare ?? ':'}; exec "$@"`, 'sh', ...argv]);
    this.#process = child;
    this.exited = once(child, 'close');
    child.stderr.on('data', (text) => {
      this.log += text;
    });
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), this.exited]);
    const ready = /^listening on http:\/\/(.+):(\d+)$/.exec(line);
    assert.ok(ready, `the server did not start: ${this.log}`);
    this.host = ready[1];
    this.port = Number(ready[2]);
  }

  /** Resolves to the exit code. */
  async stop(signal = 'SIGTERM') {
    const child = this.#process;
    this.#process = undefined;
    child.kill(signal);
    return (await this.exited)[0];
  }

  async kill() {
    await this.stop('SIGKILL');
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** A connection that has said nothing yet. */
  async connect(options) {
    const client = await Client.connect(`ws://${this.host}:${this.port}/ws`, options);
    this.#clients.push(client);
    return client;
  }

  /** A connection that has said hello: a new guest, or with `token` an old one. */
  async player(hello = {}) {
    const client = await this.connect();
    client.me = await client.ok('hello', hello);
    return client;
  }

  async get(path) {
    const response = await fetch(this.url + path);
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  async #dispose() {
    const code = this.#process ? await this.stop() : 0;
    for (const client of this.#clients) client.socket.terminate();
    rmSync(this.folder, { recursive: true, force: true });
    assert.equal(code, 0, this.log);
    for (const client of this.#clients) assert.ifError(client.fault);
  }
}
