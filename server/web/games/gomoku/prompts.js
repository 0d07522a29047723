// What the position asks of whom, in words and buttons.

import { abortTool, resignTool, tool } from '../../match/controls.js';
import { isShared, nameOf } from '../../match/layout.js';
import { confirmed } from '../../ui/dialogs.js';
import { taskButton } from '../../ui/tasks.js';
import { colorOfMove, stoneBadge } from './board.js';
import { t } from './i18n.js';

/**
 * @import {GomokuOptions, GomokuPosition} from './types.js'
 * @typedef {import('../../match/model.js').MatchModel<GomokuOptions, GomokuPosition>} GomokuMatch
 */

/** @param {GomokuMatch} match */
export function isMyTurn({ state, mine }) {
  return state.position.turn !== null && mine.includes(state.position.turn);
}

/** Whether it is the turn of a bot that is there. @param {GomokuMatch} match @param {number} seat */
export const isThinking = ({ state, topic }, seat) =>
  !state.result &&
  state.position.turn === seat &&
  !!state.seats[seat].player?.bot &&
  topic.presence?.seats[seat].connected !== false;

/** @param {GomokuMatch} match */
export function statusLine(match) {
  const { state, mine } = match;
  const { turn, step, moves } = state.position;
  if (turn === null) return '';
  const name = nameOf(state, turn);
  if (!step && isThinking(match, turn)) return t('is_thinking', { name });
  if (!step) return isMyTurn(match) && mine.length === 1 ? t('your_turn') : t('to_move', { name });
  if (!isMyTurn(match)) return t(`awaited.${step.kind}`, { name });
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

/** @param {GomokuMatch} match */
export function stepButtons(match) {
  if (!isMyTurn(match)) return [];
  const { actions, step } = match.state.position;
  const choose = (/** @type {'black' | 'white'} */ color) => {
    const badge = stoneBadge(color);
    badge.setAttribute('aria-hidden', 'true');
    return taskButton([badge, t(`take.${color}`)], () => match.act({ type: 'choose', color }));
  };
  const counts = actions.includes('declare') ? (step?.counts ?? []) : [];
  const declare = (/** @type {number} */ count) =>
    taskButton(
      counts.length > 1 ? count : t('declare', { n: count }),
      () => match.act({ type: 'declare', count }),
      counts.length > 1 ? 'count' : '',
    );
  return [
    ...(actions.includes('choose') ? [choose('black'), choose('white')] : []),
    actions.includes('defer') && taskButton(t('defer'), () => match.act({ type: 'defer' })),
    ...counts.map(declare),
  ];
}

/** @param {GomokuMatch} match */
export function tools(match) {
  const { position, options, offer, rated } = match.state;
  const played = position.moves.length - options.setup.length;

  const propose = (/** @type {string} */ kind) => () => match.act({ type: 'offer', kind });
  // On one device, nobody else is asked.
  const draw = async () => {
    if (!isShared(match.state) || (await confirmed(t('draw.ask'), t('draw'))))
      await propose('draw')();
  };
  const pass = async () => {
    const cost = t(position.moves.at(-1) === 'pass' ? 'pass.draws' : 'pass.cost');
    if (await confirmed(t('pass.ask'), t('pass'), cost)) await match.act({ type: 'pass' });
  };
  return [
    !rated && tool('undo', t('takeback'), propose('takeback'), played === 0 || !!offer),
    abortTool(match) || tool('draw', t('draw'), draw, !!offer),
    resignTool(match),
    options.rule === 'renju' &&
      tool('next', t('pass'), pass, !isMyTurn(match) || !position.actions.includes('pass')),
  ];
}

/** The most stones that each such opening places. @type {Record<string, number | undefined>} */
const STONES = { swap: 3, swap2: 5, soosyrv8: 6, taraguchi10: 6 };

/** Leads a newcomer through an opening in which colours may swap. @param {GomokuMatch} match */
export function guide(match) {
  const { options, position } = match.state;
  const { step, moves, actions, colors } = position;
  const { opening } = options;
  const stones = STONES[opening];
  if (!stones) return undefined;
  if (!step) {
    const isFresh = match.mine.length === 1 && moves.length <= stones + 1;
    return isFresh ? t('guide.over', { color: t(colors[match.mine[0]]) }) : undefined;
  }
  if (step.kind === 'choose' && step.declared) return t('guide.declared', { n: step.declared });
  if (!isMyTurn(match))
    return t('guide.opening', {
      opening: t(`opening.${opening}`),
      how: t(`opening.${opening}.hint`),
    });
  if (step.kind === 'place') {
    if (opening === 'taraguchi10') return t('guide.one', { n: moves.length + 1 });
    if (moves.length < 3) return t('guide.three');
    return t(opening === 'swap2' ? 'guide.two' : 'guide.fourth');
  }
  if (step.kind !== 'choose') return t(`guide.${step.kind}`);
  if (actions.includes('defer')) return t('guide.defer');
  if (actions.includes('declare')) return t('guide.ten');
  return t('guide.choose', { color: t(colorOfMove(moves.length)) });
}
