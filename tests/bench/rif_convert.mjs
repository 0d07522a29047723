// Measures `inarow record convert` on RIF databases of growing size: the median of three runs.
// Usage: node tests/bench/rif_convert.mjs [GAMES...]. Needs `./dev build`, and GNU time on PATH.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rifDatabase } from './rif_database.mjs';

const inarow = join(process.env.INAROW_BIN ?? 'build/release/bin', 'inarow');
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [15e3, 75e3, 150e3];
const formats = ['moves', 'sgf', 'rif', 'json'];
const folder = mkdtempSync(join(tmpdir(), 'inarow-bench-'));
const input = join(folder, 'games.rif');

function measure(format) {
  const command = [inarow, 'record', 'convert', input, '--to', format, '-o', join(folder, 'out')];
  const run = spawnSync('time', ['-f', '%e %U %S %M', ...command], { encoding: 'utf8' });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  const [wall, user, system, kib] = run.stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { wall, cpu: user + system, mib: kib / 1024 };
}

try {
  console.log('  games  file MiB  to     wall s   CPU s  peak MiB');
  for (const games of sizes) {
    writeFileSync(input, [...rifDatabase(games)].join(''));
    const fileMib = statSync(input).size / 2 ** 20;
    for (const format of formats) {
      const { wall, cpu, mib } = [1, 2, 3]
        .map(() => measure(format))
        .sort((a, b) => a.cpu - b.cpu)[1];
      const cell = (number, digits, width) => number.toFixed(digits).padStart(width);
      console.log(
        `${cell(games, 0, 7)}${cell(fileMib, 1, 10)}  ${format.padEnd(5)}` +
          `${cell(wall, 2, 8)}${cell(cpu, 2, 8)}${cell(mib, 0, 10)}`,
      );
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
