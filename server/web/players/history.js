import { summaryOf, summaryWithStakes } from '../games/index.js';
import { gameAddress, isCalledOff } from '../match/layout.js';
import { connection } from '../session/session.js';
import { linkRow, listCard } from '../ui/cards.js';
import { timeText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { playerTag, ratingChange } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';

/** @import {PastGame, Seat} from '../client/types.js' */

/** @param {PastGame} game @param {number} seat @param {boolean} hasRival */
function outcome({ result, score }, seat, hasRival) {
  if (isCalledOff(result)) return h('span', 'tag', t('called_off'));
  if (!hasRival) return score !== undefined && h('span', 'tag', t('points', { n: score }));
  const kind = result.winner === null ? 'drew' : result.winner === seat ? 'won' : 'lost';
  return h('span', `tag ${kind}`, t(kind));
}

/** The rating that was played against. @param {Seat} seat @returns {Seat} */
const asItBegan = ({ player, rating }) => ({
  player,
  rating: rating && { provisional: rating.provisional, value: rating.value - (rating.change ?? 0) },
});

/** @param {PastGame} game @param {string} player @param {string} href */
export function gameRow(game, player, href) {
  const seat = game.seats.findIndex((each) => each.player?.id === player);
  const rival = game.seats.find((each) => each.player?.id !== player);
  const change = game.seats[seat]?.rating?.change;
  const when = timeText(game.ended_at);
  const note = rival ? summaryWithStakes(game) : game.seats.length === 2 && t('one_device');
  const row = linkRow(
    href,
    rival ? playerTag(asItBegan(rival)) : h('strong', '', summaryOf(game)),
    [note && `${note} · `, h('time', '', when)],
    change !== undefined && ratingChange(change),
    outcome(game, seat, !!rival),
  );
  if (!game.tournament) return h('li', '', row);
  const label = t('tournament');
  const link = {
    class: 'button bare',
    href: `#${game.tournament}`,
    title: label,
    'aria-label': label,
  };
  return h('li', 'link', row, h('a', link, icon('trophy')));
}

/** A player's finished games, a page at a time. @param {string} player @param {string} today */
export async function historyCard(player, today) {
  const list = h('ul', 'rows');
  /** @type {unknown} */
  let before;
  const load = async () => {
    /** @type {{matches: PastGame[], next: unknown}} */
    const { matches, next } = await connection.request('history', { player, before });
    const rows = matches.map((game) => gameRow(game, player, gameAddress(game, today)));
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
  const none = t(player === connection.player?.id ? 'history.none' : 'history.none_public');
  const empty = h('div', 'empty', h('p', 'muted', none));
  return listCard('history', t('history'), null, list, more, empty);
}
