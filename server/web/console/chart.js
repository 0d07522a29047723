// A player's moves in one game: how good each was, and how long it took.
import { h, svg } from '../ui/dom.js';
import { lookUp, number } from '../ui/i18n.js';
import { t } from './i18n.js';
import { table } from './parts.js';

/** @import {Move} from './types.js' */

// As the review counts a move.
const HARD_FROM = 50;
const KINDS = /** @type {const} */ (['hard', 'plain', 'obvious']);
// So that a short game's bars are not drawn wide.
const LEAST_COLUMNS = 12;

const kindOf = (/** @type {Move} */ [, , , , difficulty]) =>
  difficulty >= HARD_FROM ? 'hard' : difficulty > 0 ? 'plain' : 'obvious';

const secondsText = (/** @type {number | null} */ ms) =>
  ms === null ? '–' : t('seconds', { n: Math.round(ms / 100) / 10 });

/** @param {Move[]} moves @param {string} label @param {number} top @param {(move: Move) => number} measure */
function bars(moves, label, top, measure) {
  const bar = (/** @type {Move} */ move, /** @type {number} */ index) => {
    // A stub, so that a move of no quality still shows.
    const height = Math.max(4, (100 * measure(move)) / top);
    const [n, at, , quality, , ms] = move;
    const tip = svg('title', '', `${n}. ${at} · ${quality} · ${secondsText(ms)}`);
    return svg('rect', { class: kindOf(move), x: index, y: 100 - height, width: 0.8, height }, tip);
  };
  const viewBox = `0 0 ${Math.max(moves.length, LEAST_COLUMNS)} 100`;
  const props = {
    class: 'bars',
    viewBox,
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': label,
  };
  return h('div', '', h('small', '', label), svg('svg', props, moves.map(bar)));
}

/** @param {Move[]} moves */
function movesTable(moves) {
  const headings = [
    t('move.played'),
    t('move.best'),
    t('move.quality'),
    t('move.difficulty'),
    t('move.time'),
  ];
  const rows = moves.map(([n, move, best, quality, difficulty, ms, remark]) => [
    h('span', '', `${n}. ${move}`, remark && h('small', '', lookUp(`remark.${remark}`) ?? remark)),
    best || '–',
    number(quality),
    number(difficulty),
    secondsText(ms),
  ]);
  return h('details', 'values', h('summary', '', t('chart.table')), table(headings, rows));
}

/** @param {Move[]} moves */
export function movesChart(moves) {
  const longest = Math.max(1000, ...moves.map((move) => move[5] ?? 0));
  return h(
    'div',
    'moves-chart',
    bars(moves, t('move.qualities'), 100, (move) => move[3]),
    bars(moves, t('move.times', { time: secondsText(longest) }), longest, (move) => move[5] ?? 0),
    movesTable(moves),
  );
}

export const chartLegend = () =>
  h(
    'p',
    'legend hint',
    KINDS.map((kind) => h('span', kind, t(`move.${kind}`))),
  );
