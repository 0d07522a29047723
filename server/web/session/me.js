// The topic `me`: what happens to the player, the same in every tab.
import { connection, isMe } from './session.js';

/** @import {Me, OwnMatch, Player} from '../client/types.js' */

/** @type {Me} */
const NOTHING = {
  matches: {},
  seeks: {},
  closed_seeks: {},
  challenges: {},
  following: {},
  blocked: {},
  muted: {},
  preferences: { challenges: true },
  moderator: false,
  notices: {},
  tournaments: {},
  studies: {},
};

// Requests are served in order, so a screen's first reply comes after this snapshot.
const watch = () =>
  connection.request('watch', { topic: 'me' }).catch((error) => {
    if (['rate_limited', 'unavailable'].includes(error.code))
      setTimeout(watch, error.retryAfterMs ?? 5000);
  });
watch();

// A connection that closes drops its subscriptions.
let wasClosed = false;
connection.on('status', (status) => {
  if (wasClosed) watch();
  wasClosed = status === 'closed';
});

/** Empty, and with no `player`, until the present player's has come. @returns {Me} */
export function me() {
  const state = connection.topics.get('me')?.state;
  return isMe(state?.player) ? state : NOTHING;
}

/** Calls `listener` now, and whenever `me()` may have changed. @param {() => void} listener @param {AbortSignal} [signal] */
export function onMe(listener, signal) {
  connection.on('change', ({ topic }) => topic === 'me' && listener(), signal);
  connection.on('status', listener, signal);
  listener();
}

/** Whether another person, or their program, has the other seat. @param {OwnMatch} match */
export const hasRival = ({ opponent }) => !!opponent && !opponent.level && !isMe(opponent);

/** Whether a clock runs that a day's absence would not survive. @param {OwnMatch} [match] */
export const isOnTheClock = (match) =>
  match?.status === 'playing' && match.deadline !== null && !match.correspondence;

/** @param {OwnMatch} match */
export const isDue = (match) => match.your_turn && hasRival(match);

const NEVER = Number.MAX_SAFE_INTEGER;

/** Those in which a rival waits come first, and then those with the least time left. */
export const matchesByUrgency = () =>
  Object.entries(me().matches).sort(
    ([, a], [, b]) =>
      Number(isDue(b)) - Number(isDue(a)) ||
      (a.deadline ?? NEVER) - (b.deadline ?? NEVER) ||
      b.created_at - a.created_at,
  );

export const dueMatches = () => matchesByUrgency().filter(([, match]) => isDue(match));

/** @param {Player | null} [player] */
export const isMuted = (player) => !!player && player.id in me().muted;

/** @param {Player | null} [player] */
export const isBlocked = (player) => !!player && player.id in me().blocked;
