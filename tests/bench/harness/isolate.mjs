// @ts-check
// Runs one scenario in a process group and a folder of its own. None then inherits another's
// garbage, and however it ends, its servers and their data go with it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MINUTES = 15;
/**
 * With thousands of waiting tables to copy, a young collection takes over 10 ms. At the default
 * size one comes every second, often enough to be the crowd's p99.
 * @type {Record<string, string[]>}
 */
const NODE_FLAGS = { crowd: ['--min-semi-space-size=512', '--max-semi-space-size=512'] };

/**
 * PostgreSQL leaves the process group that starts it.
 * @param {string} folder
 */
async function stopDatabasesIn(folder) {
  for (const name of readdirSync(folder)) {
    const file = join(folder, name, 'data/postmaster.pid');
    try {
      process.kill(Number.parseInt(readFileSync(file, 'utf8'), 10), 'SIGQUIT');
    } catch {
      continue; // There is none here.
    }
    for (let tries = 0; tries < 500 && existsSync(file); tries++) await sleep(20);
  }
}

/**
 * @param {string} name
 * @param {number} scale
 * @param {AbortSignal} interrupt
 * @returns {Promise<{rows: import('./figures.mjs').Row[]} | {error: string}>}
 */
export async function runIsolated(name, scale, interrupt) {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
  const child = fork(new URL('child.mjs', import.meta.url), [name, String(scale)], {
    detached: true,
    execArgv: NODE_FLAGS[name] ?? [],
    env: { ...process.env, TMPDIR: folder },
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const exited = once(child, 'exit');
  const overdue = { error: `It had not ended after ${PATIENCE_MINUTES} minutes.` };
  try {
    return await Promise.race([
      once(child, 'message', { signal: interrupt }).then(([outcome]) => outcome),
      exited.then(([code, signal]) => ({ error: `Its driver ended (${signal ?? code}).` })),
      sleep(PATIENCE_MINUTES * 60_000, overdue, { ref: false }),
    ]);
  } catch (error) {
    return { error: interrupt.aborted ? 'It was interrupted.' : String(error) };
  } finally {
    try {
      process.kill(-Number(child.pid), 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    await exited;
    await stopDatabasesIn(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
