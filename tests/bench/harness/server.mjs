// @ts-check
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '../../e2e/support/server.mjs';

/** It goes, with all that the scenario started, when the scenario ends. */
export const newFolder = () => mkdtempSync(join(tmpdir(), 'data-'));

/** A server with the default settings, but for the limits on fair use. */
export class BenchServer extends Server {
  /** From starting the process to its saying that it listens. */
  startMs = 0;
  host = '127.0.0.1';
  /** @type {string | undefined} The certificate, under TLS. */
  ca;
  #wanted = false;

  /** @param {{data?: string, flags?: string[]}} options */
  constructor({ data = newFolder(), flags = [] } = {}) {
    super();
    this.data = data;
    this.flags = ['--rate-limits', 'off', ...flags];
  }

  /** @param {ConstructorParameters<typeof BenchServer>[0]} [options] */
  static async launch(options) {
    const server = new BenchServer(options);
    await server.start();
    return server;
  }

  async start() {
    const began = performance.now();
    await super.start();
    this.startMs = performance.now() - began;
    this.#wanted = true;
    this.exited?.then(([code, signal]) => {
      if (this.#wanted) throw new Error(`The server ended (${signal ?? code}).\n${this.log}`);
    });
  }

  /** @param {string} [signal] */
  stop(signal) {
    this.#wanted = false;
    return super.stop(signal);
  }
}
