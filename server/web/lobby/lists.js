// The lobby's two lists: seeks to accept, and games to watch.

import { openRegister } from '../account/dialogs.js';
import { findGame, GAMES, summaryOf, summaryWithStakes } from '../games/index.js';
import { freshNonce, saveNonce } from '../session/nonces.js';
import { connection, hasAccount, isMe } from '../session/session.js';
import { linkRow, listCard } from '../ui/cards.js';
import { button, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { liveList } from './live_list.js';
import { openInviteForm } from './new_match.js';
import { enter, ownSeek, stopSeeking } from './seeking.js';

/** @import {LiveGame, Lobby, Seek} from '../client/types.js' */

/** @param {string} id @param {Seek} seek */
async function accept(id, { rated, commitment }) {
  if (rated && !hasAccount()) return openRegister(t('refused.account_needed'));
  const nonce = freshNonce();
  try {
    const { match } = await connection.request('accept_seek', { seek: id, nonce });
    if (commitment) saveNonce({ key: match, commitment, nonce });
    enter(match);
  } catch (error) {
    if (!['not_found', 'match_full'].includes(Object(error).code)) throw error;
    toast(t('seek.gone'));
  }
}

/** @param {string} id */
const cancel = async (id) =>
  id === ownSeek?.id ? stopSeeking() : connection.request('cancel_seek', { seek: id });

/** @param {string} id @param {Seek} seek */
function seekRow(id, seek) {
  const isOwn = isMe(seek.player);
  const side =
    seek.seat !== null && findGame(seek.game)?.sideName?.(isOwn ? seek.seat : 1 - seek.seat);
  const terms = [summaryWithStakes(seek), side && t('seek.side', { color: side })];
  return taskButton(
    [
      h('span', 'grow', playerTag(seek), ' ', h('small', '', terms.filter(Boolean).join(' · '))),
      ' ',
      h('span', isOwn ? 'tag' : 'tag urgent', t(isOwn ? 'seek.cancel' : 'seek.accept')),
    ],
    () => (isOwn ? cancel(id) : accept(id, seek)),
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
    list.draw(Object.entries(seeks).sort(([, a], [, b]) => a.at - b.at));
    fill(count, seeking > 0 && t('seek.count', { n: seeking }));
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
