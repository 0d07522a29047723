/** For one thing to happen: a reply, a start, an exit, a line on a screen. */
export const PATIENCE_MS = 60_000;

/** For a whole test, or a command that it runs to its end. As ctest's, in tests/CMakeLists.txt. */
export const TEST_MS = 600_000;

/**
 * Settles as `promise` does, or rejects after `ms`.
 * @template T
 * @param {T | Promise<T>} promise
 * @param {() => string} describe Says what was waited for.
 * @returns {Promise<T>}
 */
export function within(promise, describe, ms = PATIENCE_MS) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`gave up waiting for ${describe()}`)), ms);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Resolves as `closed` does, once `child` has been told to end. If it stays, kills it and rejects. */
export function awaitExit(child, closed) {
  return within(closed, () => `${child.spawnargs.join(' ')} to exit`).finally(() =>
    child.kill('SIGKILL'),
  );
}

/** Runs every one of `endings`, each with a deadline, and then throws the first fault. */
export async function runAll(endings) {
  const faults = [];
  for (const ending of endings) {
    try {
      await within(ending(), () => `the hook ${ending}`, 2 * PATIENCE_MS);
    } catch (fault) {
      faults.push(fault);
    }
  }
  if (faults.length > 0) throw faults[0];
}
