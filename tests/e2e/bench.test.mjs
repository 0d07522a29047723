// That the benchmarks still run. No figure is judged here.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { interleaved, percentile } from '../bench/harness/figures.mjs';
import { asTable, isMet } from '../bench/harness/report.mjs';
import { isSanitized, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

function bench(t, words, env = {}) {
  const TMPDIR = scratch(t);
  chmodSync(TMPDIR, 0o711); // Under root, PostgreSQL runs as another user.
  const options = { encoding: 'utf8', env: { ...process.env, ...env, TMPDIR } };
  const run = spawnSync(process.execPath, ['tests/bench/bench.mjs', ...words], options);
  assert.deepEqual(readdirSync(TMPDIR), [], 'it left data behind');
  return run;
}

test('each load scenario gives its figures, and scaled down judges none', (t) => {
  // One reads jemalloc's counts, and the other caps the memory in which a sanitizer would live.
  const needsRelease = isSanitized ? '' : ' counts floods';
  const names =
    `throughput idle alone crowd spectators restart unfinished history bots tournaments cluster${needsRelease}`.split(
      ' ',
    );
  const run = bench(t, ['--json', '--scale', '0.01', ...names]);
  assert.equal(run.status, 0, run.stdout + run.stderr);
  const { findings } = JSON.parse(run.stdout);
  assert.deepEqual([...new Set(findings.map(({ scenario }) => scenario))], names);
  for (const { what, figure, met } of findings) {
    assert.deepEqual([typeof figure, met], ['number', undefined], what);
  }
});

test('a scenario that fails is named with its cause, and the next still runs', (t) => {
  const run = bench(t, ['alone', 'peers'], { INAROW_THREADS: 'many', BENCH_PEERS: '' });
  assert.equal(run.status, 1);
  assert.match(run.stdout, /alone +FAILED\n +the server did not start: .*INAROW_THREADS/);
  assert.match(run.stdout, /peers .* skipped\n/);
});

test('a bad argument is refused before anything runs', (t) => {
  for (const [words, cause] of [
    [['alone', 'constructor'], /no scenario 'constructor'/],
    [['--scale', 'half'], /--scale must be from/],
    [['--quickly'], /--quickly/],
  ]) {
    const run = bench(t, words);
    assert.deepEqual([run.status, run.stdout], [2, '']);
    assert.match(run.stderr, cause);
  }
});

test('a figure is held to its target, on either side of the bound and on it', () => {
  const verdicts = (is) => [1, 2, 3].map((figure) => isMet({ figure, target: { is, bound: 2 } }));
  assert.deepEqual(verdicts('under'), [true, false, false]);
  assert.deepEqual(verdicts('at most'), [true, true, false]);
  assert.deepEqual(verdicts('at least'), [false, true, true]);
  assert.deepEqual(verdicts('over'), [false, false, true]);
  const row = { scenario: 'a', what: 'b', figure: 1234.5, target: { is: 'under', bound: 25 } };
  assert.match(asTable([{ ...row, unit: 'ms', met: false }]), /1,230 ms +under 25 ms +NOT MET$/);
});

test('subjects are measured in turn, and a percentile is a value that was measured', async () => {
  let clock = 0;
  const [first, second] = await interleaved(100, ['a', 'b'], async () => ++clock);
  assert.deepEqual([percentile(first, 0.5), percentile(second.reverse(), 0.99)], [99, 198]);
});
