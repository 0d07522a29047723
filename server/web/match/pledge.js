// The player's half of docs/clients/fairness.md: note the server's commitment, then pick a nonce.
import { connection } from '../session.js';
import { collection } from '../ui/storage.js';

/**
 * @typedef {{commitment: string, nonce: string}} Pledge
 * @typedef {{day: string, commitment: string}} Daily
 *
 * `key` is the id of a match or a seek, or for a rematch "after" and the id of the match before.
 * A key may have several notes: two tabs may each send a nonce, of which the server takes one.
 * @typedef {Pledge & {key: string, daily?: Daily}} Note
 */

const MAX_NOTES = 100;
// Few, since a dishonest server could refuse each nonce whose tiles it dislikes.
const MAX_TRIES = 3;

export const freshNonce = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** @type {ReturnType<typeof collection<Note & {at: number}>>} By nonce. */
const notes = collection('pledge');

/** @param {Note} note */
export function keep(note) {
  notes.set(note.nonce, { ...note, at: Date.now() });
  const newestFirst = notes.values().sort((a, b) => b.at - a.at);
  for (const { nonce } of newestFirst.slice(MAX_NOTES)) notes.delete(nonce);
}

/** Forgets the notes that pass `test`. @param {(note: Note) => boolean} test */
export function retract(test) {
  for (const { nonce } of notes.values().filter(test)) notes.delete(nonce);
}

/** Files a seek's notes under the match that it led to. @param {string} seek @param {string} match */
export function carryOver(seek, match) {
  for (const note of notes.values()) if (note.key === seek) keep({ ...note, key: match });
}

/** Returns the nonce to send, if there is a commitment. @param {string} key @param {string | null} [commitment] */
export function pledgeTo(key, commitment) {
  if (!commitment) return undefined;
  const nonce = freshNonce();
  keep({ key, commitment, nonce });
  return nonce;
}

/**
 * Makes a request that spends this player's next secret. If another tap or tab spent it first,
 * the server refuses, and the exchange starts again.
 * @template Reply
 * @param {(pledge: Pledge, daily: Daily) => Promise<Reply>} send
 */
export async function withPledge(send) {
  for (let tries = 1; ; tries++) {
    const { commitment, daily } = await connection.request('commitment');
    try {
      return await send({ commitment, nonce: freshNonce() }, daily);
    } catch (error) {
      if (Object(error).code !== 'stale' || tries === MAX_TRIES) throw error;
    }
  }
}

/** @param {string} id @param {string | null} previous The match that it is a rematch of. */
export const notesFor = (id, previous) =>
  notes.values().filter(({ key }) => key === id || key === `after ${previous}`);
