import { brief, stakesText } from '../lobby/brief.js';
import { connection } from '../session.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { playerTag, ratingChange } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { dateText } from './dates.js';

/** @import {PastGame, Seat} from '../client/types.js' */

/** A daily has no replay until its day is over. @param {PastGame} game @param {string} today */
export const gameAddress = (game, today) =>
  game.day === today ? `#${game.match}` : `#/replay/${game.match}`;

/** @param {PastGame} game @param {number} seat @param {boolean} hasRival */
function outcome({ result: { winner, reason }, score }, seat, hasRival) {
  if (['stopped', 'too_long'].includes(reason)) return h('span', 'tag', t('called_off'));
  if (!hasRival) return score !== undefined && h('span', 'tag', t('points', { n: score }));
  const kind = winner === null ? 'drew' : winner === seat ? 'won' : 'lost';
  return h('span', `tag ${kind}`, t(kind));
}

/** The rating that was played against. @param {Seat} seat @returns {Seat} */
const asItBegan = ({ player, rating }) => ({
  player,
  rating: rating && { provisional: rating.provisional, value: rating.value - (rating.change ?? 0) },
});

/** @param {PastGame} game @param {string} player @param {string} today */
function gameRow(game, player, today) {
  const seat = game.seats.findIndex((each) => each.player?.id === player);
  const rival = game.seats.find((each) => each.player?.id !== player);
  const change = game.seats[seat]?.rating?.change;
  const when = dateText(game.ended_at, { timeStyle: 'short' });
  const note = rival
    ? `${brief(game)} · ${stakesText(game)}`
    : game.seats.length === 2 && t('one_device');
  return h(
    'li',
    '',
    h(
      'a',
      { class: 'entry', href: gameAddress(game, today) },
      h(
        'span',
        'grow',
        rival ? playerTag(asItBegan(rival)) : h('strong', '', brief(game)),
        ' ',
        h('small', '', note && `${note} · `, h('time', '', when)),
      ),
      change !== undefined && ratingChange(change),
      outcome(game, seat, !!rival),
      icon('next'),
    ),
  );
}

/** A player's finished games, a page at a time. @param {string} player @param {string} today */
export async function historyCard(player, today) {
  const list = h('ul', 'rows');
  /** @type {unknown} */
  let before;
  const load = async () => {
    /** @type {{matches: PastGame[], next: unknown}} */
    const { matches, next } = await connection.request('history', { player, before });
    const rows = matches.map((game) => gameRow(game, player, today));
    list.append(...rows);
    before = next;
    more.hidden = next === null;
    return rows[0];
  };
  const more = taskButton(
    t('history.more'),
    async () => (await load())?.querySelector('a')?.focus(),
    'bare more',
  );
  await load();
  return h(
    'section',
    'card listing history',
    h('div', 'card-head', h('h2', '', t('history'))),
    list,
    more,
    h(
      'div',
      'empty',
      h('p', 'muted', t(player === connection.player?.id ? 'history.none' : 'history.none_public')),
    ),
  );
}
