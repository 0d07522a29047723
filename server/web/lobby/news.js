// What has happened to the player, in words. It follows from `me` alone.
import { poolName, summaryWithStakes } from '../games/index.js';
import { isCalledOff } from '../match/layout.js';
import { hasRival, isOnTheClock, matchesByUrgency, me } from '../session/me.js';
import { timeText } from '../ui/dates.js';
import { lookUp, t } from '../ui/i18n.js';
import { nameText } from '../ui/player.js';
import { seekSummary } from './seeking.js';

/**
 * @import {Notice, OwnMatch, Seek} from '../client/types.js'
 * @typedef {object} News
 * @property {'begun' | 'challenge' | 'offer' | 'result' | 'closed' | 'moderation'} kind
 * @property {string} id Of its match, seek or notice.
 * @property {string} key Unique to this piece of news.
 * @property {string} title
 * @property {string} note
 * @property {boolean} [isUrgent]
 */

/** @param {OwnMatch} match */
export const rivalsOffer = ({ offer, seat }) => (offer?.by === 1 - seat ? offer : undefined);

/** @param {OwnMatch} match */
export function outcomeOf({ result, seat }) {
  if (isCalledOff(result)) return 'called_off';
  return result?.winner === null ? 'drew' : result?.winner === seat ? 'won' : 'lost';
}

/** @param {string} id @param {OwnMatch} match @returns {News[]} */
function ofMatch(id, match) {
  const name = nameText(match.opponent);
  const note = summaryWithStakes(match);
  const offer = rivalsOffer(match);
  const isUrgent = isOnTheClock(match);
  if (offer) {
    const title = t(offer.kind === 'takeback' ? 'news.takeback' : `asks.${offer.kind}`, { name });
    return [{ kind: 'offer', id, key: `${id} ${offer.id}`, title, note, isUrgent }];
  }
  if (match.result) {
    const title = match.opponent ? t(`news.${outcomeOf(match)}`, { name }) : t('invite.over');
    return [{ kind: 'result', id, key: `${id} result`, title, note }];
  }
  if (match.status !== 'playing' || !hasRival(match)) return [];
  return [{ kind: 'begun', id, key: id, title: t('news.begun', { name }), note, isUrgent }];
}

/** @param {string} id @param {Seek} seek @returns {News} */
function ofChallenge(id, seek) {
  const name = nameText(seek.player);
  const title = t(seek.player.account ? 'news.challenge' : 'news.challenge.guest', { name });
  return { kind: 'challenge', id, key: id, title, note: seekSummary(seek) };
}

/** @param {string} id @param {Seek} seek @returns {News} */
function ofClosedSeek(id, seek) {
  const title =
    lookUp(`seek.closed.${seek.reason}`, { name: nameText(seek.to) }) ?? t('seek.closed');
  return { kind: 'closed', id, key: `${id} closed`, title, note: seekSummary(seek) };
}

/** @param {string} id @param {Notice} notice @returns {News[]} */
function ofNotice(id, { kind, at, message = '', until, pool, games = 0, points = 0 }) {
  const title = lookUp(until ? `notice.${kind}.until` : `notice.${kind}`, {
    message,
    time: until ? timeText(until) : '',
    name: me().player?.name ?? '',
    pool: poolName(pool ?? ''),
    n: games,
    points: points < 0 ? `−${-points}` : `+${points}`,
  });
  return title ? [{ kind: 'moderation', id, key: `${id} ${at}`, title, note: timeText(at) }] : [];
}

/** The most pressing first. */
export function allNews() {
  const matches = matchesByUrgency().flatMap(([id, match]) => ofMatch(id, match));
  return [
    ...matches.filter(({ isUrgent }) => isUrgent),
    ...Object.entries(me().notices).flatMap(([id, notice]) => ofNotice(id, notice)),
    ...Object.entries(me().challenges).map(([id, seek]) => ofChallenge(id, seek)),
    ...matches.filter(({ isUrgent, kind }) => !isUrgent && kind !== 'result'),
    ...matches.filter(({ kind }) => kind === 'result'),
    ...Object.entries(me().closed_seeks).map(([id, seek]) => ofClosedSeek(id, seek)),
  ];
}
