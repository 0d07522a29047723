// A private server for a test. It needs Node.js.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startBot } from './bot.js';
import { connect } from './connect.js';

/**
 * @import {BotOptions, Client, ConnectOptions} from '../types/index.js'
 * @import * as api from '../types/testing.js'
 */

/** @type {typeof api.startServer} */
export async function startServer(test, options = {}) {
  const server = new TestServer(options);
  try {
    await server.restart();
    test?.after(() => server.close());
    return server;
  } catch (error) {
    await server.close();
    throw error;
  }
}

class TestServer {
  httpUrl = '';
  log = '';
  data = mkdtempSync(join(tmpdir(), 'inarow-'));
  #options;
  /** @type {Client[]} */
  #clients = [];
  /** @type {(() => Promise<unknown>) | undefined} */
  #kill;

  /** @param {api.ServerOptions} options */
  constructor(options) {
    this.#options = options;
  }

  get url() {
    return `${this.httpUrl.replace('http', 'ws')}/ws`;
  }

  /** @param {ConnectOptions} [options] */
  async connect(options) {
    return this.#keep(await connect(this.url, options));
  }

  /** @param {BotOptions} options */
  async startBot(options) {
    return this.#keep(await startBot(this.url, options));
  }

  /** @param {number} ms */
  async advance(ms) {
    if (!this.#kill) throw new Error('The server is not running.');
    const open = this.#clients.filter(({ status }) => status !== 'closed');
    // Those that are reconnecting must be back first, or the time would count as their absence.
    await Promise.all(open.map((client) => client.sync()));
    await (open[0] ?? (await this.connect())).request('advance_clock', { ms });
    await Promise.all(open.map((client) => client.sync()));
  }

  async kill() {
    const kill = this.#kill;
    this.#kill = undefined;
    await kill?.();
  }

  async restart() {
    await this.kill();
    const { flags = [], timeoutMs = 30_000 } = this.#options;
    const program = this.#options.program ?? join(process.env.INAROW_BIN ?? '', 'inarow-server');
    const listen = this.httpUrl ? new URL(this.httpUrl).host : '127.0.0.1:0';
    // The shell's settings could name a real database. Ours are variables, so that `flags` win.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('INAROW_'));
    const settings = { INAROW_RATE_LIMITS: 'off', INAROW_THREADS: '2' };
    const env = { ...Object.fromEntries(inherited), ...settings };
    const own = ['--test-clock', '--listen', listen, '--data', this.data];
    const child = spawn(program, [...own, ...flags], { env });
    await once(child, 'spawn').catch((cause) => {
      const advice = 'Give its path as `program`, set INAROW_BIN to its folder, or add it to PATH.';
      throw new Error(`Could not run ${program} (${cause.code}). ${advice}`, { cause });
    });

    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    const closed = once(child, 'close').finally(() => process.off('exit', kill));
    this.#kill = () => {
      kill();
      return closed;
    };
    child.stderr.setEncoding('utf8').on('data', (text) => {
      this.log += text;
    });

    const timer = setTimeout(kill, Math.min(timeoutMs, 2 ** 31 - 1));
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
    clearTimeout(timer);
    const url = /^listening on (\S+)/.exec(line)?.[1];
    if (!url) throw new Error(`${program} did not start.\n${this.log}`);
    this.httpUrl = url;
  }

  async close() {
    for (const client of this.#clients) client.close();
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** @param {Client} client */
  #keep(client) {
    this.#clients.push(client);
    return client;
  }
}
