import { isMe } from '../session/session.js';
import { h } from '../ui/dom.js';
import { number, t } from '../ui/i18n.js';
import { playerTag, ratingTag } from '../ui/player.js';

/** @import {Ranked} from '../client/types.js' */

/** @param {Ranked} row */
const tableRow = ({ rank, player, rating, games = 0, score = 0 }) =>
  h(
    'tr',
    isMe(player) ? 'own' : '',
    h('td', 'rank', h('span', { 'data-rank': rank }, rank ?? '–')),
    h('th', { scope: 'row' }, playerTag({ player }, true)),
    rating && h('td', 'figures muted', number(games)),
    h('td', 'figures', rating ? ratingTag(rating) : number(score)),
  );

/** The player's own place, which may be far down the table. @param {Ranked | null} own */
export function ownRank(own) {
  if (own?.rank) return h('p', 'notice', t('top.own_rank', { n: own.rank }));
  return own?.rating && h('p', 'notice', t('top.provisional'));
}

/** The best, and below them the player's own row if it is not among them. */
export function rankingTable(
  /** @type {string} */ title,
  /** @type {{rows: Ranked[], own: Ranked | null}} */ { rows, own },
) {
  const all = own && !rows.some(({ player }) => isMe(player)) ? [...rows, own] : rows;
  if (all.length === 0) return h('p', 'muted nobody', t('top.none'));
  const figures = all[0].rating ? [t('games'), t('rating')] : [t('score')];
  const columns = figures.map((label) => h('th', 'figures', label));
  const head = h('tr', '', h('th', 'rank', t('rank')), h('th', '', t('player')), columns);
  const parts = [h('thead', '', head), h('tbody', '', all.map(tableRow))];
  return h('table', { class: 'ranking', 'aria-label': title }, parts);
}
