// Lists a position's moves, for a bot to choose from. The server remains the judge.

/**
 * @import * as api from '../types/index.js'
 */

/** @type {(column: number, row: number, height: number) => string} Row 0 is the top one. */
const pointAt = (column, row, height) => String.fromCharCode(97 + column) + (height - row);

/** @type {typeof api.gomokuActions} */
export function gomokuActions({ rows, actions, step, forbidden, candidates }) {
  const empty = rows.flatMap((stones, row) =>
    [...stones].flatMap((stone, column) =>
      stone === '.' ? pointAt(column, row, rows.length) : [],
    ),
  );
  const free = (step?.allowed ?? empty).filter((at) => !forbidden[at] && !candidates.includes(at));
  /** @type {(type: api.GomokuAction['type']) => api.GomokuAction[]} */
  const ofType = (type) => {
    if (type === 'place' || type === 'propose') return free.map((at) => ({ type, at }));
    if (type === 'keep') return candidates.map((at) => ({ type, at }));
    if (type === 'declare') return step?.counts.map((count) => ({ type, count })) ?? [];
    if (type !== 'choose') return [{ type }];
    return /** @type {const} */ (['black', 'white']).map((color) => ({ type, color }));
  };
  return actions.flatMap(ofType);
}

/** @param {string | undefined} tile */
const isMovable = (tile) => !!tile && !tile.startsWith('#');

/** @param {string[][]} rows @param {number} x @param {number} y */
function isInLine(rows, x, y) {
  /** @type {(dx: number, dy: number, steps?: number) => number} */
  const run = (dx, dy, steps = 1) =>
    rows[y + dy * steps]?.[x + dx * steps]?.[0] === rows[y][x][0]
      ? run(dx, dy, steps + 1)
      : steps - 1;
  return run(-1, 0) + run(1, 0) >= 2 || run(0, -1) + run(0, 1) >= 2;
}

/** @type {(rows: string[][], x: number, y: number, toX: number, toY: number) => boolean} */
function canSwap(rows, x, y, toX, toY) {
  const pair = [rows[y][x], rows[toY]?.[toX]];
  if (!pair.every(isMovable)) return false;
  if (pair.includes('*') || pair.every((tile) => tile.length > 1)) return true;
  const swapped = rows.map((row) => [...row]);
  [swapped[toY][toX], swapped[y][x]] = pair;
  return isInLine(swapped, x, y) || isInLine(swapped, toX, toY);
}

/** @type {typeof api.match3Actions} */
export function match3Actions({ tiles, done }) {
  if (!tiles || done) return [];
  const rows = tiles.split('/').map((row) => row.split(' '));
  /** @type {(x: number, y: number, toX: number, toY: number) => api.Match3Action[]} */
  const swap = (x, y, toX, toY) =>
    canSwap(rows, x, y, toX, toY)
      ? [{ type: 'swap', from: pointAt(x, y, rows.length), to: pointAt(toX, toY, rows.length) }]
      : [];
  return rows.flatMap((row, y) =>
    row.flatMap((_, x) => [...swap(x, y, x + 1, y), ...swap(x, y, x, y + 1)]),
  );
}
