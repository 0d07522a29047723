// A replay's analysis: asking for it, and the panel that leads from mistake to mistake.
import { connection } from '../../session/session.js';
import { button, fill, h } from '../../ui/dom.js';
import { explain } from '../../ui/i18n.js';
import { colorOfMove } from './board.js';
import { t } from './i18n.js';
import { lineStart, sign, worstAt } from './marks.js';
import { moveName, moveText } from './move_list.js';

/**
 * @import {Match} from '../../client/types.js'
 * @import {GomokuOptions, GomokuPosition, Mark} from './types.js'
 * @typedef {{frameWith(moves: number): number, go(frame: number): void}} Frames
 */

/** @type {Map<string, Mark[]>} By match: a change of language draws the screen anew. */
const known = new Map();

const REFUSALS = { rate_limited: 'analysis.slow', unavailable: 'analysis.busy' };

/** @param {Mark[]} marks */
function summary(marks) {
  if (marks.length === 0) return t('analysis.clean');
  const n = marks.filter(({ kind }) => kind === 'missed_win').length;
  const lost = marks.find(({ kind }) => kind === 'losing_move');
  const parts = [
    n > 0 && t('analysis.missed', { n }),
    lost && t('analysis.lost', { n: lost.ply + 1 }),
  ];
  return parts.filter(Boolean).join(' ');
}

/** @param {Mark} mark @param {boolean} showsLine */
function explanation(mark, showsLine) {
  const { ply, kind, better, line } = mark;
  const values = {
    color: t(colorOfMove(ply)),
    rival: t(colorOfMove(ply + 1)),
    at: moveName(better ?? ''),
  };
  if (!showsLine) return t(better ? `mark.${kind}.why` : 'mark.losing_move.alone', values);
  const moves = line.map(
    (move, index) => `${t(colorOfMove(lineStart(mark) + index))} ${moveName(move)}`,
  );
  return [
    t(`mark.${kind}.line`, values),
    h('span', 'visually-hidden', ' ', t('analysis.line', { moves: moves.join(', ') })),
  ];
}

/** A button for each mark, in a row that scrolls. @param {string[]} moves @param {(mark: Mark) => void} onPick */
function markRow(moves, onPick) {
  const element = h('div', { class: 'mistakes', role: 'group', 'aria-label': t('analysis.marks') });
  const markButton = (/** @type {Mark} */ mark) =>
    button([sign(mark), mark.ply + 1], () => onPick(mark), {
      'aria-label': `${t(`mark.${mark.kind}`)} · ${moveText(moves, mark.ply)}`,
    });
  /** @param {Mark[]} marks @param {Mark} [current] */
  const draw = (marks, current) => {
    if (!element.firstChild) element.append(...marks.map(markButton));
    element.querySelectorAll('button').forEach((each, index) => {
      each.ariaCurrent = marks[index] === current ? 'step' : null;
      if (each.ariaCurrent)
        element.scrollLeft = each.offsetLeft - (element.clientWidth - each.offsetWidth) / 2;
    });
  };
  return { element, draw };
}

/** @param {import('./replay.js').GomokuRecord} record @param {Frames} frames @param {AbortSignal} signal */
export function createAnalysis({ match, position }, { frameWith, go }, signal) {
  /** @type {Mark[] | undefined} */
  let marks;
  /** @type {Mark | undefined} */
  let current;
  let showsLine = false;
  let isWaiting = false;
  let frame = 0;

  const frameOf = (/** @type {Mark} */ { ply }) => frameWith(ply + 1);
  const jumpTo = (/** @type {Mark} */ mark, withLine = false) => {
    current = mark;
    showsLine = withLine;
    go(frameOf(mark));
  };
  const start = async () => {
    if (isWaiting) return;
    isWaiting = true;
    const askedAt = frame;
    history.replaceState(null, '', analysisAddress(match));
    // Not `disabled`, which would drop the keyboard's focus.
    action.ariaDisabled = 'true';
    fill(text, h('p', 'pulse', t('analysis.running')));
    try {
      if (!known.has(match))
        known.set(match, (await connection.request('analyze', { match })).marks);
      marks = known.get(match);
    } catch (error) {
      fill(text, h('p', 'problem', explain(error, REFUSALS)));
    }
    isWaiting = false;
    action.ariaDisabled = null;
    if (!marks || signal.aborted) return;
    if (marks.length > 0 && frame === askedAt) jumpTo(marks[0]);
    else go(frame);
  };
  const press = () => {
    if (!marks) start();
    else if (current?.line.length) jumpTo(current, !showsLine);
    else jumpTo(marks.find((mark) => frameOf(mark) > frame) ?? marks[0]);
  };

  const row = markRow(position.moves, jumpTo);
  const text = h('div', { role: 'status', tabindex: -1 });
  const action = button(t('analyse'), press);
  const element = h('div', 'analysis', row.element, text, action);

  /** @param {Mark[]} found */
  const draw = (found) => {
    row.draw(found, current);
    const retry =
      current?.kind === 'missed_win' &&
      current.proved &&
      h('a', { href: `#/puzzles/${match}/${current.ply}` }, t('try_again'));
    fill(
      text,
      h('p', '', current ? explanation(current, showsLine) : summary(found), retry && [' ', retry]),
    );
    const toggle = showsLine ? 'analysis.hide' : 'analysis.show';
    fill(action, t(current?.line.length ? toggle : 'analysis.next'));
    if (found.length === 0 && action.matches(':focus')) text.focus();
    action.hidden = found.length === 0;
  };
  return {
    element,
    start,
    marks: () => marks ?? [],
    /** @param {number} index Of the frame. @returns {import('./marks.js').Findings} */
    show(index) {
      frame = index;
      if (!marks) return { marks: [], showsLine };
      if (!current || frameOf(current) !== frame) {
        const here = marks.find((mark) => frameOf(mark) === frame);
        current = here && worstAt(marks, here.ply);
        showsLine = false;
      }
      draw(marks);
      return { marks, current, showsLine };
    },
  };
}

/** @param {Match<GomokuOptions, GomokuPosition>} match One that is over. */
export const canAnalyse = ({ position, options }) => position.moves.length > options.setup.length;

/**
 * Makes a study of a match. It counts from the end, since a set-up has no step for each stone.
 * @param {string} match @param {number} later How many moves follow the position to open at.
 */
export const studyAddress = (match, later) => `#/study/${match}/${later}`;

/** The replay, with its analysis asked for. @param {string} match */
export const analysisAddress = (match) => `#/replay/${match}/analysis`;
