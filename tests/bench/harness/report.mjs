// @ts-check
import { execFileSync } from 'node:child_process';
import * as os from 'node:os';
import { shown, text } from './figures.mjs';

/**
 * @typedef {import('./figures.mjs').Row} Row
 * @typedef {Row & {scenario: string, met?: boolean, error?: string}} Finding
 */

export function describeMachine() {
  const [cpu] = os.cpus();
  const df = execFileSync('df', ['--output=fstype', os.tmpdir()], { encoding: 'utf8' });
  const fileSystem = df.trim().split('\n')[1];
  const hardware =
    text`${os.cpus().length} × ${cpu.model}, ${os.totalmem() / 2 ** 30} GiB, ${fileSystem}, ` +
    text`Linux ${os.release()}, Node.js ${process.versions.node}; ` +
    `load average ${os.loadavg()[0].toFixed(1)} at the start`;
  return { hardware, syncsToDisk: !['tmpfs', 'ramfs'].includes(fileSystem) };
}

/**
 * Undefined where there is no telling.
 * @param {Row} row
 */
export function isMet({ figure, target, doubt }) {
  if (figure === undefined || !target || doubt) return undefined;
  const { is, bound } = target;
  if (figure === bound) return is === 'at most' || is === 'at least';
  return figure < bound === (is === 'under' || is === 'at most');
}

/** @param {Finding} finding */
function verdictOf({ error, figure, target, met, doubt }) {
  if (error) return 'FAILED';
  if (figure === undefined) return 'skipped';
  if (!target) return '';
  if (met === undefined) return `not judged: ${doubt}`;
  return met ? 'met' : 'NOT MET';
}

/**
 * @param {string[][]} rows
 * @param {number[]} numeric The columns that are set to the right.
 */
export function inColumns(rows, numeric) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((cells) => cells[i].length)));
  return rows.map((cells) =>
    cells
      .map((cell, i) => (numeric.includes(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
}

/** @param {Finding[]} findings */
export function asTable(findings) {
  const cellsOf = (/** @type {Finding} */ finding) => {
    const { scenario, what, figure, target, unit } = finding;
    /** @param {number} value */
    const amount = (value) => [shown(value), unit ?? ''].join(unit === '×' ? '' : ' ').trim();
    return [
      scenario,
      what,
      figure === undefined ? '' : amount(figure),
      target ? `${target.is} ${amount(target.bound)}` : '',
      verdictOf(finding),
    ];
  };
  const rows = [['Scenario', 'What', 'Figure', 'Target', 'Met'], ...findings.map(cellsOf)];
  const lines = inColumns(rows, [2]);
  const indent = ' '.repeat(lines[0].indexOf('What') + 2);
  const asides = ['', ...findings.map(({ note, error }) => (error ?? note ?? '').trim())];
  return lines
    .map((line, i) => (asides[i] ? `${line}\n${asides[i].replace(/^/gm, indent)}` : line))
    .join('\n');
}
