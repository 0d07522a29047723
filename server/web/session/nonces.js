// The player's half of docs/clients/fairness.md: note the server's commitment, then pick a nonce.

import { collection } from '../ui/storage.js';
import { connection } from './session.js';

/**
 * @typedef {{commitment: string, nonce: string}} Exchange The server's commitment, and the answer.
 * @typedef {{day: string, commitment: string}} Daily
 *
 * `key` is a match's id, "seek" and a seek's id, or for a rematch "after" and the id of the match before.
 * A key may have several nonces: two tabs may each send a nonce, of which the server takes one.
 * @typedef {Exchange & {key: string, daily?: Daily}} SavedNonce
 */

const MAX_SAVED = 100;
// Few, since a dishonest server could refuse each nonce whose tiles it dislikes.
const MAX_TRIES = 3;

export const freshNonce = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

// Browsers hold earlier nonces under this name.
/** @type {ReturnType<typeof collection<SavedNonce & {at: number}>>} By nonce. */
const nonces = collection('pledge');

/** @param {SavedNonce} saved */
export function saveNonce(saved) {
  nonces.set(saved.nonce, { ...saved, at: Date.now() });
  const newestFirst = nonces.values().sort((a, b) => b.at - a.at);
  for (const { nonce } of newestFirst.slice(MAX_SAVED)) nonces.delete(nonce);
}

/** Forgets the nonces that pass `test`. @param {(saved: SavedNonce) => boolean} test */
export function forgetNonces(test) {
  for (const { nonce } of nonces.values().filter(test)) nonces.delete(nonce);
}

/** Files a seek's nonces under the match that it led to. @param {string} seek @param {string} match */
export function moveNonces(seek, match) {
  for (const saved of nonces.values())
    if (saved.key === `seek ${seek}`) saveNonce({ ...saved, key: match });
}

/** Returns the nonce to send, if there is a commitment. @param {string} key @param {string | null} [commitment] */
export function nonceFor(key, commitment) {
  if (!commitment) return undefined;
  const nonce = freshNonce();
  saveNonce({ key, commitment, nonce });
  return nonce;
}

/**
 * Makes a request that spends this player's next secret. If another tap or tab spent it first,
 * the server refuses, and the exchange starts again.
 * @template Reply
 * @param {(exchange: Exchange, daily: Daily) => Promise<Reply>} send
 */
export async function withCommitment(send) {
  for (let tries = 1; ; tries++) {
    const { commitment, daily } = await connection.request('commitment');
    try {
      return await send({ commitment, nonce: freshNonce() }, daily);
    } catch (error) {
      if (Object(error).code !== 'stale' || tries === MAX_TRIES) throw error;
    }
  }
}

/**
 * @param {string} id @param {string | null} previous The match that it is a rematch of.
 * @param {unknown[]} commitments The match's. They find the nonce of a seek that was taken unseen.
 */
export const savedNonces = (id, previous, commitments) =>
  nonces
    .values()
    .filter(
      ({ key, commitment }) =>
        key === id ||
        key === `after ${previous}` ||
        (key.startsWith('seek ') && commitments.includes(commitment)),
    );
