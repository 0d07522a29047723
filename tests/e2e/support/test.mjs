// node:test with deadlines. Its own --test-timeout is not in Node.js 18, and in 20 it is for a whole
// file and leaves that file's servers running.
// biome-ignore lint/style/noRestrictedImports: this is what the others import instead.
import * as runner from 'node:test';
import { Worker } from 'node:worker_threads';
import { PATIENCE_MS, runAll, TEST_MS } from './deadline.mjs';

// On a thread, since no timer fires here during a spawnSync() or an endless loop.
const WATCHDOG = `let timer;
  require('node:worker_threads').parentPort.on('message', ({ what, ms }) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      require('node:fs').writeSync(2, 'gave up waiting for ' + what + '\\n');
      process.kill(process.pid, 'SIGKILL');
    }, ms);
  });`;
const watchdog = new Worker(WATCHDOG, { eval: true });
watchdog.unref();
const watch = (what, ms) => watchdog.postMessage({ what, ms });
watch(`the first test of ${process.argv[1]}`, TEST_MS);

/** As node:test's, but a hook of `t.after` also runs when an earlier one has failed. */
export function test(name, ...rest) {
  const body = rest.pop();
  return runner.test(name, { timeout: TEST_MS, ...rest[0] }, (t) => {
    watch(`the test "${name}"`, TEST_MS + 3 * PATIENCE_MS);
    const endings = [];
    t.after(() => runAll(endings));
    t.after = (ending) => endings.push(ending);
    return body(t);
  });
}

const lastEndings = [];
runner.after(() => {
  watch(`${process.argv[1]} to exit: a socket, timer or process is still open`, PATIENCE_MS);
  return runAll(lastEndings);
});

/** Runs `ending` after the file's last test. */
export const after = (ending) => lastEndings.push(ending);
