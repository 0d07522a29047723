// The player's unfinished games, and the challenges that may become games.

import { summaryOf, summaryWithStakes } from '../games/index.js';
import { clockText } from '../match/clock.js';
import { dueMatches, hasRival, isDue, matchesByUrgency, me, onMe } from '../session/me.js';
import { connection, isMe } from '../session/session.js';
import { linkRow, listCard } from '../ui/cards.js';
import { fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { notificationsButton } from '../ui/notifications.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { outcomeOf, rivalsOffer } from './news.js';
import { acceptSeek, cancelSeek, seekSummary } from './seeking.js';

/** @import {OwnMatch, Seek} from '../client/types.js' */

/** @param {number} deadline */
const timeLeft = (deadline) =>
  h('small', '', t('time_left', { time: clockText(Math.max(0, deadline - connection.now())) }));

/** @param {OwnMatch} match */
function statusTag(match) {
  const offer = rivalsOffer(match);
  if (offer) return h('span', 'tag urgent', t(`offered.${offer.kind}`));
  if (match.result) return h('span', `tag ${outcomeOf(match)}`, t(outcomeOf(match)));
  if (match.status === 'waiting') return h('span', 'tag', t('invited'));
  if (isDue(match)) return h('span', 'tag urgent', t('your_turn'));
  return hasRival(match) && h('span', 'tag', t('their_turn'));
}

/** @param {string} id @param {OwnMatch} match */
function gameRow(id, match) {
  const { opponent, deadline } = match;
  const isVersus = opponent && !isMe(opponent);
  const title = isVersus ? playerTag({ player: opponent }) : h('strong', '', summaryOf(match));
  const note = isVersus ? summaryWithStakes(match) : opponent && t('one_device');
  const status = h('span', 'standing', statusTag(match), deadline !== null && timeLeft(deadline));
  return h('li', '', linkRow(`#${id}`, title, note, status));
}

/** @param {string} id @param {Seek} seek */
export const challengeButtons = (id, seek) =>
  h(
    'span',
    { class: 'answers', 'data-seek': id },
    taskButton(t('accept'), () => acceptSeek(id, seek), 'primary'),
    taskButton(t('decline'), () => connection.request('decline_seek', { seek: id })),
  );

/** @param {string} id @param {Seek} seek */
function seekRow(id, seek) {
  const isOwn = isMe(seek.player);
  const other = isOwn ? seek.to : seek.player;
  const title = other
    ? playerTag({ player: other, rating: isOwn ? null : seek.rating }, true)
    : h('strong', '', t('seek.anyone'));
  const note = `${t(isOwn ? 'challenge.sent' : 'challenge.received')} · ${seekSummary(seek)}`;
  return h(
    'li',
    { class: 'entry wraps', 'data-seek': id },
    h(
      'span',
      'grow',
      title,
      ' ',
      h('small', '', note),
      seek.expires_at && timeLeft(seek.expires_at),
    ),
    isOwn ? taskButton(t('seek.cancel'), () => cancelSeek(id)) : challengeButtons(id, seek),
  );
}

/** The list, and a reminder of those that wait for a move. @param {AbortSignal} signal */
export function yourGames(signal) {
  const list = h('ul', 'rows');
  const reminder = h('p', 'reminder');
  const offer = h('span');
  const draw = () => {
    const matches = matchesByUrgency();
    // A live seek for the lobby is in the bar.
    const sent = Object.entries(me().seeks).filter(([, seek]) => seek.to || seek.expires_at);
    fill(
      list,
      Object.entries(me().challenges).map(([id, seek]) => seekRow(id, seek)),
      matches.map(([id, match]) => gameRow(id, match)),
      sent.map(([id, seek]) => seekRow(id, seek)),
    );
    const due = dueMatches();
    fill(
      reminder,
      due.length > 0 &&
        h('a', { class: 'tag urgent', href: `#${due[0][0]}` }, t('your_turns', { n: due.length })),
    );
    fill(offer, matches.some(([, each]) => each.correspondence) && notificationsButton('linkish'));
  };
  onMe(draw, signal);
  const ticker = setInterval(draw, 1000);
  signal.addEventListener('abort', () => clearInterval(ticker));
  return { element: listCard('yours', t('your_games'), offer, list), reminder };
}
