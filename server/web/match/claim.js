import { h } from '../ui/dom.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { clockText } from './clock.js';
import { nameOf } from './layout.js';

/** @import {Table} from './table.js' */

/** Shown while the other player is away from a game that can be claimed. @param {Table} table */
export function claimBox(table) {
  const { state, topic } = table;
  const { presence } = topic;
  if (!presence || !table.rival || !table.isPlaying) return undefined;
  const rival = 1 - table.mine[0];
  const { connected, claim_in_ms: wait } = presence.seats[rival];
  const name = nameOf(state, rival);
  if (wait === undefined) {
    const isLater = !connected && !state.abortable && !state.options.clock?.days;
    return isLater && h('p', 'hint', t(`claim.later.${state.game}`, { name }));
  }
  const left = wait - (performance.now() - presence.at);
  if (left > 0) {
    const time = left < 60_000 ? t('seconds', { n: Math.ceil(left / 1000) }) : clockText(left);
    return h('p', 'notice', t('claim.soon', { name, time }));
  }
  /** @param {'win' | 'draw'} as */
  const claim = (as, label = t(`claim.${as}`)) =>
    taskButton(label, () => table.act({ type: 'claim', as }), as === 'win' ? 'primary' : '');
  const claims =
    state.rated && state.abortable
      ? [claim('win', t('claim.abort'))]
      : [claim('win'), state.game === 'gomoku' && claim('draw')];
  return h('div', 'notice', h('p', '', t('claim.now', { name })), h('div', 'row', claims));
}
