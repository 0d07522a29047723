import { adjustmentText, clockFace } from '../../match/clock.js';
import { nameOf } from '../../match/layout.js';
import { h, linkButton } from '../../ui/dom.js';
import { lookUp } from '../../ui/i18n.js';
import { sound } from '../../ui/sound.js';
import { recall, remember } from '../../ui/storage.js';
import { canAnalyse, createAnalysis, studyAddress } from './analysis.js';
import { Board, stoneBadge } from './board.js';
import { t } from './i18n.js';
import { annotate, listSign } from './marks.js';
import { moveList, moveText } from './move_list.js';

/**
 * @import {MatchRecord} from '../../client/types.js'
 * @import {Color, GomokuOptions, GomokuPosition} from './types.js'
 * @typedef {MatchRecord<GomokuOptions, GomokuPosition>} GomokuRecord
 * @typedef {{moves: string[], candidates: string[], colors: Color[], caption: string,
 *   note?: string, times?: number[]}} Frame
 */

/** @param {GomokuRecord} record @param {Frame} before @param {any} played @returns {Frame} */
function frameAfter(record, { moves, candidates, colors, times }, { seat, event }) {
  if (['place', 'keep', 'pass'].includes(event.type)) {
    const longer = [...moves, event.at ?? 'pass'];
    const caption = moveText(longer, moves.length);
    return { moves: longer, candidates: [], colors, times, caption };
  }
  const values = {
    name: nameOf({ ...record, position: { colors } }, seat),
    color: lookUp(event.color) ?? '',
    n: event.count,
    at: event.at,
  };
  const caption = lookUp(`did.${event.type}`, values) ?? '';
  const proposed = event.type === 'propose' ? [...candidates, event.at] : candidates;
  const swaps = event.type === 'choose' && event.color !== colors[seat];
  const taken = swaps ? [colors[1], colors[0]] : colors;
  return { moves, candidates: proposed, colors: taken, times, caption };
}

/** One frame for the start, and one for each step that was not taken back. @param {GomokuRecord} record */
function framesOf(record) {
  /** @type {Frame[]} */
  const frames = [
    {
      moves: record.options.setup,
      candidates: [],
      colors: ['black', 'white'],
      caption: t('replay.start'),
    },
  ];
  for (const event of record.log.flatMap((entry) => entry.events)) {
    const last = frames[frames.length - 1];
    if (event.type === 'played') frames.push(frameAfter(record, last, event));
    if (event.type === 'took_back') frames.length = event.keep + 1;
    if (event.type === 'clock') last.times = event.remaining_ms;
    if (event.type === 'clock' && event.adjustment) last.note = adjustmentText(event.adjustment);
  }
  return frames;
}

/**
 * @param {GomokuRecord} record @param {(index: number) => void} go @param {AbortSignal} signal
 * @returns {import('../../match/game.js').Replay}
 */
export function createReplay(record, go, signal) {
  const { position, options } = record;
  const frames = framesOf(record);
  const board = new Board(options.size);
  const frameWith = (/** @type {number} */ count) =>
    frames.findIndex(({ moves }) => moves.length >= count);
  const analysis = canAnalyse(record)
    ? createAnalysis(record, { frameWith, go }, signal)
    : undefined;
  const list = moveList(
    (count) => go(frameWith(count)),
    (ply) => listSign(analysis?.marks() ?? [], ply),
  );
  let current = 0;
  const toggle = () => {
    remember('numbers', numbers.checked);
    go(current);
  };
  const numbers = h('input', { type: 'checkbox', checked: recall('numbers'), onchange: toggle });
  const study = linkButton(t('study'), '', 'tool');
  return {
    board: board.element,
    details: h('div', 'details', list.element, h('label', 'switch', numbers, t('move_numbers'))),
    analysis,
    tool: study,
    opensAtEnd: true,
    formats: ['sgf', 'psq', 'json'],
    frames: () => frames,
    show(index, stepped) {
      current = index;
      const { moves, candidates } = frames[index];
      const line = index === frames.length - 1 ? position.line : [];
      const picture = { moves, candidates, line, numbers: numbers.checked };
      board.draw(analysis ? annotate(board, picture, analysis.show(index)) : picture);
      list.draw(position.moves, moves.length);
      study.href = studyAddress(record.match, position.moves.length - moves.length);
      if (stepped) sound('stone');
    },
    seat(seat) {
      const { colors, times } = frames[current];
      return {
        badge: stoneBadge(colors[seat]),
        side: t(colors[seat]),
        clock: times && clockFace(times[seat]),
      };
    },
  };
}
