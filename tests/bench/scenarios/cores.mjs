// @ts-check
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { program } from '../../e2e/support/server.mjs';

const PROGRAMS = ['gomoku_bench', 'match3_bench'];
const MICROS = { ns: 1e-3, us: 1, ms: 1e3, s: 1e6 };

/**
 * @typedef {object} Run As Google Benchmark reports it.
 * @property {string} run_name
 * @property {string} [aggregate_name]
 * @property {number} cpu_time
 * @property {keyof typeof MICROS} time_unit
 */

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function cores(scale) {
  /** @type {(name: string) => import('../harness/figures.mjs').Row[]} */
  const measure = (name) => {
    const path = program(`../bench/${name}`);
    if (!existsSync(path)) return [{ what: name, note: `there is no ${path}` }];
    const flags = ['format=json', 'repetitions=3', `min_time=${0.3 * scale.factor}`];
    const argv = flags.map((flag) => `--benchmark_${flag}`);
    const report = execFileSync(path, argv, { encoding: 'utf8', stdio: 'pipe' });
    return /** @type {Run[]} */ (JSON.parse(report).benchmarks)
      .filter((run) => run.aggregate_name === 'median')
      .map((run) => ({
        what: `${name}: ${run.run_name.replace(/\/iterations:\d+/, '')}`,
        figure: run.cpu_time * MICROS[run.time_unit],
        unit: 'µs',
      }));
  };
  return PROGRAMS.flatMap(measure);
}
