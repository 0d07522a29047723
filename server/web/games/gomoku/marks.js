// How an analysis looks on the board and in the move list.
import { h, svg } from '../../ui/dom.js';
import { colorOfMove } from './board.js';
import { t } from './i18n.js';

/**
 * @import {Mark} from './types.js'
 * @import {Board, Picture} from './board.js'
 * @typedef {object} Findings
 * @property {Mark[]} marks
 * @property {Mark} [current] The one that is being explained.
 * @property {boolean} showsLine Of the current one.
 */

const SIGNS = { missed_win: '?', losing_move: '??' };
const LINE_PAUSE_MS = 220;

/** @param {Mark} mark */
export function sign({ kind }) {
  const title = t(`mark.${kind}`);
  return h('span', { class: `sign ${kind}`, role: 'img', 'aria-label': title, title }, SIGNS[kind]);
}

/** One move may both miss a win and lose. @param {Mark[]} marks @param {number} ply */
export function worstAt(marks, ply) {
  const here = marks.filter((mark) => mark.ply === ply);
  return here.find(({ kind }) => kind === 'losing_move') ?? here.at(0);
}

/** @param {Mark[]} marks @param {number} ply */
export function listSign(marks, ply) {
  const mark = worstAt(marks, ply);
  return mark && sign(mark);
}

/** How many moves stand before a mark's line begins. @param {Mark} mark */
export const lineStart = ({ ply, kind }) => (kind === 'missed_win' ? ply : ply + 1);

/** @param {Board} board @param {Mark} mark */
const lineStones = (board, mark) =>
  mark.line.flatMap((point, index) => {
    if (point === 'pass') return [];
    const color = colorOfMove(lineStart(mark) + index);
    const stone = board.stone(point, color, 'variation', svg('text', '', index + 1));
    stone.style.animationDelay = `${index * LINE_PAUSE_MS}ms`;
    return stone;
  });

/** @param {Board} board @param {string[]} moves @param {Mark[]} marks */
const stoneSigns = (board, moves, marks) =>
  moves.flatMap((point, ply) => {
    const kind = worstAt(marks, ply)?.kind;
    if (!kind || point === 'pass') return [];
    const disc = svg('circle', { cx: 44, cy: -44, r: 30 });
    return board.at(point, `mistake ${kind}`, disc, svg('text', { x: 44, y: -44 }, SIGNS[kind]));
  });

/** @param {Board} board @param {Picture} picture @param {Findings} findings @returns {Picture} */
export function annotate(board, picture, { marks, current, showsLine }) {
  if (current && showsLine)
    return { moves: picture.moves.slice(0, lineStart(current)), notes: lineStones(board, current) };
  const notes = stoneSigns(board, picture.moves, marks);
  if (current?.better && current.better !== 'pass') {
    const tick = svg('path', { d: 'M-18 2-5 15 19-13' });
    notes.unshift(board.at(current.better, 'better', svg('circle', { r: 40 }), tick));
  }
  return { ...picture, notes };
}
