import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { awaitExit, PATIENCE_MS } from './deadline.mjs';

const SCRIPT = fileURLToPath(new URL('../../support/postgres.sh', import.meta.url));

const runScript = (words) => promisify(execFile)(SCRIPT, words, { timeout: PATIENCE_MS });

function parentOf(pid) {
  try {
    return /^PPid:\s+(\d+)$/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  } catch {
    return undefined; // It has ended.
  }
}

/** A real PostgreSQL on a private socket. Its data outlives restarts. */
export class Postgres {
  folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  url = `postgresql://player1:the-password@/postgres?host=${this.folder}`;
  socket = join(this.folder, '.s.PGSQL.5432');

  /** Its URL for a proxy on `port`. */
  urlAt(port) {
    return `postgresql://player1:the-password@127.0.0.1:${port}/postgres`;
  }

  /** Starts one that is removed when test `t` ends. */
  static async start(t) {
    const postgres = Postgres.prepare(t);
    await postgres.start();
    return postgres;
  }

  /** The same, but only its folder. */
  static prepare(t) {
    const postgres = new Postgres();
    const guard = spawn(SCRIPT, ['guard', postgres.folder], {
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    t.after(async () => {
      guard.stdin.end();
      await awaitExit(guard, once(guard, 'exit'));
    });
    return postgres;
  }

  async start() {
    await runScript(['start', this.folder]);
  }

  /** `mode` is 'fast', or 'immediate' for a crash. */
  async stop(mode) {
    await runScript(['stop', this.folder, mode]);
  }

  /** Becomes a replica of `primary` as that is now, and falls behind from then on. */
  async copy(primary) {
    await runScript(['copy', this.folder, primary.folder]);
  }

  async promote() {
    await runScript(['promote', this.folder]);
  }

  async sql(statement) {
    await runScript(['sql', this.folder, statement]);
  }

  get pid() {
    return Number.parseInt(readFileSync(join(this.folder, 'data/postmaster.pid'), 'utf8'), 10);
  }

  /** Every one of its processes, the first one last. */
  get pids() {
    const { pid } = this;
    const children = readdirSync('/proc').filter((child) => parentOf(child) === String(pid));
    return [...children.map(Number), pid];
  }

  /** Suspends every one of its processes until `work` is done. */
  async frozen(work) {
    process.kill(this.pid, 'SIGSTOP');
    // A child that has ended stays a zombie for as long as its parent is stopped.
    const { pids } = this;
    const signalAll = (signal) => {
      for (const pid of pids) process.kill(pid, signal);
    };
    try {
      signalAll('SIGSTOP');
      await work();
    } finally {
      signalAll('SIGCONT');
    }
  }
}
