// The player's half of docs/fairness.md: note the server's commitment, and only then pick a nonce.
import { connection } from '../session.js';
import { recall, remember } from '../ui/storage.js';

/**
 * `key` is the match's id, or for a rematch "after" and the id of the match before.
 * A seek may be dealt by its rival's secret, so `rivals` has the commitments that the lobby showed.
 * @typedef {{key: string, commitment: string, nonce: string, rivals?: string[],
 *   daily?: {day: string, commitment: string}}} Pledge
 */

const MAX_PLEDGES = 100;

export const toHex = (/** @type {Uint8Array} */ bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const freshNonce = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

const allBut = (/** @type {string} */ key) => recall('pledges').filter((each) => each.key !== key);

/** @param {Pledge} pledge */
export function keep(pledge) {
  remember('pledges', [pledge, ...allBut(pledge.key)].slice(0, MAX_PLEDGES));
}

export const retract = (/** @type {string} */ key) => remember('pledges', allBut(key));

/** Returns the nonce to send, if there is a commitment. @param {string} key @param {string | null} [commitment] */
export function pledgeTo(key, commitment) {
  if (!commitment) return undefined;
  const nonce = freshNonce();
  keep({ key, commitment, nonce });
  return nonce;
}

/** The same, for a request that spends this player's own next secret. @param {string} key */
export const pledgeNext = async (key) =>
  pledgeTo(key, (await connection.request('commitment')).commitment);

/** @param {string} id @param {import('../client/types.js').State} state */
export function pledgeFor(id, { previous, position: { commitment } }) {
  const pledge = recall('pledges').find(({ key }) => key === id || key === `after ${previous}`);
  if (!pledge?.rivals) return pledge;
  const wasSeen = [pledge.commitment, ...pledge.rivals].includes(commitment);
  return wasSeen ? { ...pledge, commitment } : undefined;
}
