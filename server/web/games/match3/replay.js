import { adjustmentText } from '../../match/clock.js';
import { nameOf } from '../../match/layout.js';
import { seatsOf } from '../../session/session.js';
import { h } from '../../ui/dom.js';
import { chips } from '../../ui/forms.js';
import { Animator } from './animator.js';
import { Board } from './board.js';
import { fairnessNote } from './fairness.js';
import { t } from './i18n.js';
import { unrankedNotice } from './ranking.js';
import { scoreboard, seatSummary } from './scoreboard.js';

/**
 * @import {MatchRecord} from '../../client/types.js'
 * @import {Match3Options, Match3Position, TileBoard, TileEvent} from './types.js'
 * @typedef {MatchRecord<Match3Options, Match3Position>} Match3Record
 * @typedef {{boards: TileBoard[], events: TileEvent[], caption: string, note?: string}} Frame
 */

/** The deal, then each swap of one seat, with all boards as they then stood. */
function framesOf(/** @type {Match3Record} */ record, /** @type {number} */ seat) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {TileBoard[]} */
  let boards = [];
  for (const { type, event, ...rest } of record.log.flatMap((entry) => entry.events)) {
    if (type === 'started') {
      boards = record.seats.map(() => event.board);
      frames.push({ boards, events: [], caption: t('replay.start') });
    }
    if (type === 'clock' && rest.adjustment)
      frames[frames.length - 1].note = adjustmentText(rest.adjustment);
    if (type !== 'played') continue;
    boards = boards.map((board, each) => (each === rest.seat ? event.resting : board));
    if (rest.seat !== seat) continue;
    const { from, to } = event.events[0];
    const caption = t('replay.swap', { n: frames.length, from, to });
    frames.push({ boards, events: event.events, caption });
  }
  // The other seat played on.
  if (frames[frames.length - 1].boards !== boards)
    frames.push({ boards, events: [], caption: t('replay.end') });
  return frames;
}

/**
 * @param {Match3Record} record @param {(index: number) => void} go @param {AbortSignal} signal
 * @returns {import('../../match/game.js').Replay}
 */
export function createReplay(record, go, signal) {
  const board = new Board(record.position);
  const numbers = scoreboard(record);
  const animator = new Animator(board, signal, numbers.draw);
  let seat = seatsOf(record)[0] ?? 0;
  let frames = framesOf(record, seat);
  let current = frames[0];
  let queue = Promise.resolve();

  const events = record.log.flatMap((entry) => entry.events);
  const { previous, practice } = events.find(({ type }) => type === 'created');
  const unranked = practice ? 'practice' : events.find(({ type }) => type === 'unranked')?.reason;
  const state = { position: record.position, previous };
  const fairness = fairnessNote({ id: record.match, state, mine: seatsOf(record), record });
  fairness.update();

  const players = record.seats.map((_, each) => ({
    value: String(each),
    label: nameOf(record, each),
  }));
  const follow = (/** @type {string} */ value) => {
    seat = Number(value);
    frames = framesOf(record, seat);
    go(0);
  };
  return {
    board: board.element,
    scoreboard: numbers.element,
    details: h(
      'div',
      'details',
      players.length > 1 && chips('seat', t('replay.whose'), players, String(seat), follow),
      unranked && unrankedNotice(unranked),
      fairness.element,
    ),
    formats: ['json'],
    frames: () => frames,
    show(index, stepped) {
      const frame = frames[index];
      const [before, after] = [frames[index - 1]?.boards[seat], frame.boards[seat]];
      current = frame;
      animator.skipping = true;
      queue = queue.then(async () => {
        if (current !== frame) return;
        animator.skipping = false;
        if (stepped) {
          board.show(before);
          await animator.play(before, frame.events);
        }
        board.show(after);
        numbers.draw(after);
      });
      return queue;
    },
    seat: (each) => seatSummary(current.boards[each]),
  };
}
