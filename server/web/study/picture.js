// How a study's node looks on the board.
import { svg } from '../ui/dom.js';
import { columnName, nameAt } from '../ui/grid.js';
import { indexIn } from './model.js';

/**
 * @import {Board} from '../games/gomoku/board.js'
 * @import {Color} from '../games/gomoku/types.js'
 * @import {StudyModel} from './model.js'
 * @import {Mark, Position, Step} from './types.js'
 */

export const SHAPES = {
  circle: 'M0-26a26 26 0 1 0 .01 0z',
  triangle: 'M0-30 27 18h-54z',
  square: 'M-23-23h46v46h-46z',
  cross: 'M-22-22 22 22M22-22-22 22',
};

/** Who moves so many moves after `color`. @param {Color} color @returns {Color} */
export const colorAfter = (color, moves = 1) =>
  (color === 'black') === (moves % 2 === 0) ? 'black' : 'white';

/** @param {number} index Of a continuation. */
export const letterOf = (index) => (index < 26 ? columnName(index) : '');

/** @param {Step} [step] */
const pointOf = (step) => (step?.move === 'pass' ? undefined : step?.move);

/** @param {Position} position @returns {Map<string, Color>} */
export function stonesOf({ rows }) {
  const size = { width: rows.length, height: rows.length };
  const stones = new Map();
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries())
      if (sign !== '.') stones.set(nameAt(x, y, size), sign === 'x' ? 'black' : 'white');
  }
  return stones;
}

/** Numbered stones. @param {Board} board @param {string[]} moves @param {Color} first */
export const variation = (board, moves, first) =>
  moves.flatMap((point, index) =>
    point === 'pass'
      ? []
      : board.stone(point, colorAfter(first, index), 'variation', svg('text', '', index + 1)),
  );

/**
 * The stones as they will be when the server has answered the steps and moves that wait.
 * @param {StudyModel} study
 */
export function foresee({ view, target, waiting }) {
  const upTo = (/** @type {number} */ node) => view.line.slice(0, indexIn(view.line, node) + 1);
  const known = upTo(view.node);
  const path = upTo(target).length
    ? upTo(target)
    : [...known, ...view.children.filter(({ node }) => node === target)];
  const stones = stonesOf(view.position);
  for (const step of known) if (!path.includes(step)) stones.delete(pointOf(step) ?? '');
  for (const step of path) {
    const point = pointOf(step);
    if (point && step.color && !known.includes(step)) stones.set(point, step.color);
  }
  const mover = target === view.node ? undefined : path.at(-1)?.color;
  let toMove = mover ? colorAfter(mover) : view.position.to_move;
  /** @type {Map<string, Color>} */
  const sent = new Map();
  for (const { command, at = '', color, by } of waiting) {
    const undone = command === 'go' ? [...sent].slice(by && by > 0 ? sent.size : by) : [];
    for (const [point] of undone) sent.delete(point);
    toMove = undone[0]?.[1] ?? toMove;
    if (command === 'set_up' && color) sent.set(at, color);
    if (command !== 'place' || stones.has(at)) continue;
    sent.set(at, toMove);
    toMove = colorAfter(toMove);
  }
  return { path, stones, sent, toMove };
}

/** @param {Board} board @param {string} point @param {Mark} mark @param {Color} [under] */
const markAt = (board, point, { mark, text }, under) =>
  board.at(
    point,
    `note ${mark} ${under ?? 'free'}`,
    mark === 'label' && !under && svg('circle', { r: 38 }),
    mark === 'label' ? svg('text', '', text) : svg('path', { d: SHAPES[mark] }),
  );

/** @param {Board} board @param {StudyModel} study @param {Node[]} advice The engine's.
 * @param {boolean} isNumbered */
export function drawNode(board, study, advice, isNumbered) {
  const { path, stones, sent } = foresee(study);
  const isThere = study.target === study.view.node && sent.size === 0;
  const { position, children } = study.view;
  const marks = isThere ? study.view.marks : {};
  const numbers = new Map(path.map((step, index) => [pointOf(step), index]));
  const latest = pointOf(path.at(-1));
  // In the order of play, so that a step redraws only its own stone.
  const placed = [...stones]
    .sort(([a], [b]) => (numbers.get(a) ?? 0) - (numbers.get(b) ?? 0))
    .map(([point, color]) => {
      const n = isNumbered && !marks[point] && numbers.get(point);
      return board.stone(
        point,
        color,
        'stone',
        n && svg('text', point === latest ? 'latest' : '', n),
      );
    });
  const letters = children.flatMap((step, index) => {
    const point = pointOf(step);
    if (!point || children.length < 2 || marks[point]) return [];
    const letter = svg('text', '', letterOf(index));
    return board.at(point, `branch ${step.color}`, svg('circle', { r: 33 }), letter);
  });
  const notes = [
    ...(isThere ? [...letters, ...advice] : []),
    ...Object.entries(marks).map(([point, mark]) => markAt(board, point, mark, stones.get(point))),
    ...[...sent].map(([point, color]) => board.stone(point, color, 'ghost sent')),
  ];
  if (latest && !isNumbered && !marks[latest])
    notes.push(board.at(latest, 'last', svg('circle', { r: 13 })));
  const facts = isThere && { line: position.line, forbidden: Object.keys(position.forbidden) };
  board.draw({ moves: [], placed, notes, ...facts });
}
