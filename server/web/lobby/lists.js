// The lobby's two lists: seeks to accept, and games to watch.

import { GAMES, summaryOf, summaryWithStakes } from '../games/index.js';
import { isBlocked } from '../session/me.js';
import { isMe } from '../session/session.js';
import { linkRow, listCard } from '../ui/cards.js';
import { button, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { liveList } from './live_list.js';
import { openInviteForm } from './new_match.js';
import { acceptSeek, cancelSeek, seekSummary } from './seeking.js';

/** @import {LiveGame, Lobby, Seek} from '../client/types.js' */

/** @param {string} id @param {Seek} seek */
function seekRow(id, seek) {
  const isOwn = isMe(seek.player);
  return taskButton(
    [
      h('span', 'grow', playerTag(seek), ' ', h('small', '', seekSummary(seek))),
      ' ',
      h('span', isOwn ? 'tag' : 'tag urgent', t(isOwn ? 'seek.cancel' : 'seek.accept')),
    ],
    () => (isOwn ? cancelSeek(id) : acceptSeek(id, seek)),
    'entry',
  );
}

/** @param {string} id @param {LiveGame} game */
function gameRow(id, game) {
  const players = game.seats.flatMap((seat, index) => [
    index > 0 && h('span', 'muted', ` ${t('versus')} `),
    playerTag(seat),
  ]);
  const terms = game.seats.length === 2 ? summaryWithStakes(game) : summaryOf(game);
  return linkRow(`#${id}`, h('span', 'versus', players), terms);
}

/** @param {AbortSignal} signal */
export function seeksCard(signal) {
  const list = liveList(seekRow, signal);
  const count = h('span', 'hint');
  const empty = h(
    'div',
    'empty',
    h('p', 'muted', t('seeks.none')),
    h(
      'div',
      'row',
      button(t('invite.title'), () => openInviteForm(GAMES[0])),
      GAMES.map((game) => game.soloButton?.()),
    ),
  );
  /** @param {Lobby} lobby */
  const draw = ({ seeks, seeking }) => {
    const all = Object.entries(seeks);
    const shown = all.filter(([, { player }]) => !isBlocked(player));
    list.draw(shown.sort(([, a], [, b]) => a.at - b.at));
    const n = seeking - all.length + shown.length;
    fill(count, n > 0 && t('seek.count', { n }));
  };
  return { element: listCard('seeks', t('seeks'), count, ...list.elements, empty), draw };
}

/** @param {AbortSignal} signal */
export function watchCard(signal) {
  const list = liveList(gameRow, signal);
  const count = h('span', 'hint');
  const strength = (/** @type {LiveGame} */ { seats }) =>
    seats.reduce((sum, { rating }) => sum + (rating?.value ?? 0), 0);
  /** @param {Lobby} lobby */
  const draw = ({ games, playing }) => {
    fill(count, playing > 0 && t('lobby.playing', { n: playing }));
    list.draw(
      Object.entries(games).sort(([, a], [, b]) => strength(b) - strength(a) || b.at - a.at),
    );
  };
  return { element: listCard('watch', t('watch'), count, ...list.elements), draw };
}
