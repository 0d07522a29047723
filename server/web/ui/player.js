// How a player is shown, on every screen.

import { h } from './dom.js';
import { t } from './i18n.js';

/** @import {Player, Rating, Seat} from '../client/types.js' */

/** A bot's mark comes first, where cutting a long name can't lose it. @param {Player | null} [player] */
export function nameText(player) {
  if (player?.level) return t('computer');
  if (player?.deleted) return t('deleted_player');
  return player?.bot ? `${t('bot')} ${player.name}` : (player?.name ?? '');
}

/** @param {Rating} rating */
export const ratingText = ({ value, provisional }) => Math.round(value) + (provisional ? '?' : '');

/** @param {number} change */
export function ratingChange(change) {
  const points = Math.round(change);
  const [variant, sign] = points > 0 ? ['up', '+'] : points < 0 ? ['down', '−'] : ['', '±'];
  return h('span', `change ${variant}`, sign + Math.abs(points));
}

/** @param {Rating} rating */
export const ratingTag = (rating) =>
  h('span', { class: 'rating', title: rating.provisional && t('provisional') }, ratingText(rating));

/**
 * A name, with a bot's or a guest's mark, or any rating. A long name is cut before they are.
 * @param {Seat} seat @param {boolean} [linked] To the profile.
 */
export function playerTag({ player, rating }, linked = false) {
  if (!player || player.deleted) return h('span', 'player deleted', nameText(player));
  const { level } = player;
  const name = h('bdi', '', level ? t('computer.name') : player.name);
  return h(
    'span',
    'player',
    linked && !level ? h('a', { href: `#/player/${player.id}` }, name) : name,
    ' ',
    player.bot
      ? h('span', 'bot', level ? t('computer.level', { n: level }) : t('bot'))
      : !player.account && h('span', 'guest', t('guest')),
    rating && ratingTag(rating),
    rating?.change !== undefined && [' ', ratingChange(rating.change)],
  );
}
