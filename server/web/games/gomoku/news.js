// What the other player did that leaves no stone on the board.

import { nameOf } from '../../match/layout.js';
import { t } from './i18n.js';

/**
 * @import {State} from '../../client/types.js'
 * @import {GomokuMatch} from './prompts.js'
 * @import {GomokuOptions, GomokuPosition} from './types.js'
 */

/** @param {GomokuMatch} match */
export function passNews({ state, mine }) {
  const { moves, turn } = state.position;
  if (turn === null || moves.at(-1) !== 'pass' || moves.length === state.options.setup.length)
    return undefined;
  const isOwn = mine.length === 1 && mine[0] !== turn;
  return isOwn ? t('news.own_pass') : t('news.pass', { name: nameOf(state, 1 - turn) });
}

/** @param {GomokuMatch} match @param {State<GomokuOptions, GomokuPosition>} before */
export function changeNews({ state, mine }, { position: old, offer }) {
  const { moves, colors, step } = state.position;
  const n = old.moves.length - moves.length;
  if (n > 0) return t('taken_back', { n });
  if (old.turn === null || mine.includes(old.turn) || state.result) return undefined;
  if (offer?.kind === 'takeback' && !state.offer) return undefined;
  const name = nameOf(state, old.turn);
  const color = t(colors[old.turn]);
  if (colors[0] !== old.colors[0]) return t('news.swap', { name, color });
  if (old.step?.kind !== 'choose') return undefined;
  if (old.actions.includes('defer') && step) return t('news.defer', { name });
  return t('news.stay', { name, color });
}
