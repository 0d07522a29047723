import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text as readAll } from 'node:stream/consumers';
import { Client } from './client.mjs';
import { awaitExit, PATIENCE_MS, within } from './deadline.mjs';

export const program = (name) => resolve(process.env.INAROW_BIN ?? 'build/release/bin', name);
export const isSanitized = program('').endsWith('sanitize/bin');

/** A folder that is removed when test `t` ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs inarow-server to its end, for a task other than serving or a start that must fail. */
export async function runServer(flags, env = {}) {
  const options = { env: { ...process.env, ...env }, timeout: PATIENCE_MS, killSignal: 'SIGKILL' };
  const child = spawn(program('inarow-server'), flags, options);
  const [stdout, stderr, [status]] = await Promise.all([
    readAll(child.stdout),
    readAll(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

/** Resolves to the first truthy value of `probe`, for what no event announces. */
export async function eventually(probe) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await within(probe(), () => String(probe));
    if (found) return found;
    assert.ok(Date.now() < deadline, `gave up waiting for ${probe}`);
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

/** For a program that can't be given port 0. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

/** A GET on a connection of its own. `options` are those of node:http or node:https. */
export async function get(url, options = {}) {
  const usual = { agent: false, signal: AbortSignal.timeout(PATIENCE_MS) };
  const request = (url.startsWith('https:') ? https : http).get(url, { ...usual, ...options });
  const [response] = await once(request, 'response');
  return { status: response.statusCode, headers: response.headers, text: await readAll(response) };
}

/** A real server process on a free loopback port. Its data and its port outlive restarts. */
export class Server {
  log = '';
  port = 0;
  scheme = 'http';
  prefix = '';
  #clients = [];
  #process;

  /**
   * Starts a server that is stopped when test `t` ends, and must then exit cleanly.
   * `prepare` is a shell command to run first, such as a ulimit. `env` adds variables. `ca` is the
   * certificate that clients trust, if the flags turn TLS on.
   */
  static async start(t, options = {}) {
    const { flags = [], rateLimits = false, host = '127.0.0.1', prepare, env, ca } = options;
    const server = new Server();
    server.folder = mkdtempSync(join(tmpdir(), 'inarow-'));
    server.data = join(server.folder, 'data');
    server.flags = ['--threads', '2', '--rate-limits', rateLimits ? 'on' : 'off', ...flags];
    Object.assign(server, { host, prepare, env, ca });
    t.after(() => server.#dispose());
    await server.start();
    return server;
  }

  get url() {
    return `${this.scheme}://${this.host}:${this.port}${this.prefix}`;
  }

  get socketUrl() {
    return `${this.url.replace('http', 'ws')}/ws`;
  }

  get pid() {
    return this.#process.pid;
  }

  get running() {
    return this.#process !== undefined;
  }

  async start() {
    const argv = [program('inarow-server'), '--listen', `${this.host}:${this.port}`];
    argv.push('--data', this.data, ...this.flags);
    const env = { ...process.env, ...this.env };
    const child = spawn('sh', ['-c', `${this.prepare ?? ':'}; exec "$@"`, 'sh', ...argv], { env });
    this.#process = child;
    this.exited = once(child, 'close');
    child.stderr.on('data', (text) => {
      this.log += text;
    });
    const first = Promise.race([once(createInterface(child.stdout), 'line'), this.exited]);
    const [line] = await within(first, () => `the server to start: ${this.log}`);
    const ready = /^listening on (https?):\/\/(.+):(\d+)(\/.+)?$/.exec(line);
    assert.ok(ready, `the server did not start: ${this.log}`);
    [, this.scheme, this.host, , this.prefix = ''] = ready;
    this.port = Number(ready[3]);
  }

  /** Resolves to the match once the log has one. */
  logged(pattern) {
    return eventually(() => pattern.exec(this.log));
  }

  /** The samples of /metrics by series, such as `inarow_moves_total{game="gomoku"}`. */
  async metrics(url = this.url) {
    const { text } = await get(`${url}/metrics`, { ca: this.ca });
    const samples = [...text.matchAll(/^([^#].*) (\S+)$/gm)];
    return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
  }

  /** Resolves once a series of /metrics has this value. */
  async shows(series, value) {
    await eventually(async () => (await this.metrics())[series] === value).catch((cause) => {
      throw new Error(`${series} did not become ${value}: ${this.log}`, { cause });
    });
  }

  /** Resolves to the exit code. */
  async stop(signal = 'SIGTERM') {
    const child = this.#process;
    this.#process = undefined;
    child.kill(signal);
    child.kill('SIGCONT');
    return (await awaitExit(child, this.exited))[0];
  }

  async kill() {
    await this.stop('SIGKILL');
  }

  pause() {
    this.#process.kill('SIGSTOP');
  }

  resume() {
    this.#process.kill('SIGCONT');
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** A connection that has said nothing yet. */
  async connect(options) {
    const client = await Client.connect(this.socketUrl, { ca: this.ca, ...options });
    this.#clients.push(client);
    return client;
  }

  /** A connection that has said hello: a new guest, or with `token` an old one. */
  async player(hello = {}, options = {}) {
    const client = await this.connect(options);
    client.me = await client.ok('hello', hello);
    return client;
  }

  async get(path) {
    const response = await fetch(this.url + path, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  /** The status of /readyz. */
  async readiness() {
    return (await get(`${this.url}/readyz`, { ca: this.ca })).status;
  }

  async #dispose() {
    const code = this.#process ? await this.stop() : 0;
    for (const client of this.#clients) client.socket.terminate();
    rmSync(this.folder, { recursive: true, force: true });
    assert.equal(code, 0, this.log);
    for (const client of this.#clients) assert.ifError(client.fault);
  }
}
