import { clockText } from '../match/clock.js';
import { nameOf } from '../match/layout.js';
import { h } from '../ui/dom.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';

/** @import {Table} from '../match/table.js' */

/** Shown while the other player is away from a game that can be claimed. @param {Table} table */
export function claimBox(table) {
  const { presence } = table.topic;
  const rival = 1 - table.mine[0];
  const wait = presence?.seats[rival]?.claim_in_ms;
  if (!presence || wait === undefined || !table.isPlaying) return undefined;
  const left = wait - (performance.now() - presence.at);
  const name = nameOf(table.state, rival);
  if (left > 0) {
    const time = left < 60_000 ? t('seconds', { n: Math.ceil(left / 1000) }) : clockText(left);
    return h('p', 'notice', t('claim.soon', { name, time }));
  }
  /** @param {'win' | 'draw'} as */
  const claim = (as) =>
    taskButton(
      t(`claim.${as}`),
      () => table.act({ type: 'claim', as }),
      as === 'win' ? 'primary' : '',
    );
  return h(
    'div',
    'notice',
    h('p', '', t('claim.now', { name })),
    h('div', 'row', claim('win'), claim('draw')),
  );
}
