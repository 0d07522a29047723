// What several pages of the console show.
import { listCard } from '../ui/cards.js';
import { DAY_MS } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { duration } from '../ui/i18n.js';
import { playerTag } from '../ui/player.js';
import { t } from './i18n.js';

/**
 * @import {Player} from '../client/types.js'
 * @import {Child} from '../ui/dom.js'
 */

/** @param {Player} player */
export const playerLink = (player) =>
  player.deleted
    ? playerTag({ player })
    : h('a', { class: 'who-link', href: `#/console/player/${player.id}` }, playerTag({ player }));

/** @param {number} ms */
export const periodText = (ms) => (ms % DAY_MS ? duration(ms) : t('days', { n: ms / DAY_MS }));

/** It says so if the list is empty. @param {string} title @param {Child} list @param {Child} [more] */
export const section = (title, list, more) =>
  listCard('history', title, null, list, more, h('div', 'empty', h('p', 'muted', t('mod.none'))));

/** @param {Child[]} parts */
export const dotted = (parts) =>
  parts.filter(Boolean).flatMap((part, index) => (index ? [' · ', part] : [part]));

/** @param {Child[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const row = (/** @type {'th' | 'td'} */ tag, /** @type {Child[]} */ cells) =>
    h(
      'tr',
      '',
      cells.map((cell) => h(tag, '', cell)),
    );
  return h(
    'table',
    '',
    h('thead', '', row('th', headings)),
    h(
      'tbody',
      '',
      rows.map((cells) => row('td', cells)),
    ),
  );
}
