// What the position asks of whom, in words and buttons.
import { abortTool, resignTool, tool } from '../match/controls.js';
import { nameOf } from '../match/layout.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { colorOfMove, stoneBadge } from './board.js';

/**
 * @import {GomokuOptions, GomokuPosition} from '../client/types.js'
 * @typedef {import('../match/table.js').Table<GomokuOptions, GomokuPosition>} GomokuTable
 */

/** @param {GomokuTable} table */
export function isMyTurn({ state, mine }) {
  return state.position.turn !== null && mine.includes(state.position.turn);
}

/** Whether it is the turn of a bot that is there. @param {GomokuTable} table @param {number} seat */
export const isThinking = ({ state, topic }, seat) =>
  !state.result &&
  state.position.turn === seat &&
  !!state.seats[seat].player?.bot &&
  topic.presence?.seats[seat].connected !== false;

/** @param {GomokuTable} table */
export function statusLine(table) {
  const { state, mine } = table;
  const { turn, step, moves } = state.position;
  if (turn === null) return '';
  const name = nameOf(state, turn);
  if (!step && isThinking(table, turn)) return t('is_thinking', { name });
  if (!step) return isMyTurn(table) && mine.length === 1 ? t('your_turn') : t('to_move', { name });
  if (!isMyTurn(table)) return t(`awaited.${step.kind}`, { name });
  const stone = t(`stone.${colorOfMove(moves.length)}`);
  const key =
    step.kind === 'place' && step.allowed
      ? 'step.place_within'
      : /** @type {const} */ (`step.${step.kind}`);
  const task = t(key, { stone, n: step.left });
  const line =
    step.kind === 'place' && step.left > 1 ? t('step.more', { task, n: step.left }) : task;
  return mine.length === 1 ? line : t('step.by', { name, task: line });
}

/** @param {GomokuTable} table */
export function stepButtons(table) {
  if (!isMyTurn(table)) return [];
  const { actions, step } = table.state.position;
  const choose = (/** @type {'black' | 'white'} */ color) => {
    const badge = stoneBadge(color);
    badge.setAttribute('aria-hidden', 'true');
    return taskButton([badge, t(`take.${color}`)], () => table.act({ type: 'choose', color }));
  };
  const counts = actions.includes('declare') ? (step?.counts ?? []) : [];
  const declare = (/** @type {number} */ count) =>
    taskButton(
      counts.length > 1 ? count : t('declare', { n: count }),
      () => table.act({ type: 'declare', count }),
      counts.length > 1 ? 'count' : '',
    );
  return [
    ...(actions.includes('choose') ? [choose('black'), choose('white')] : []),
    actions.includes('defer') && taskButton(t('defer'), () => table.act({ type: 'defer' })),
    ...counts.map(declare),
  ];
}

/** @param {GomokuTable} table */
export function tools(table) {
  const { position, options, offer, rated } = table.state;
  const played = position.moves.length - options.setup.length;

  const propose = (/** @type {string} */ kind) => () => table.act({ type: 'offer', kind });
  return [
    !rated && tool('undo', t('takeback'), propose('takeback'), played === 0 || !!offer),
    abortTool(table) || tool('draw', t('draw'), propose('draw'), !!offer),
    resignTool(table),
    options.rule === 'renju' &&
      tool(
        'next',
        t('pass'),
        () => table.act({ type: 'pass' }),
        !isMyTurn(table) || !position.actions.includes('pass'),
      ),
  ];
}
