// The page's one connection, and the guest whom this browser remembers.
import { Connection } from './client/connection.js';
import { recall, remember } from './ui/storage.js';

const url = new URL('ws', location.href);
url.protocol = url.protocol.replace('http', 'ws');

export const connection = new Connection(url, { token: recall('token'), name: recall('name') });

let savedToken = connection.token;
connection.on('welcome', (player) => {
  // Only a new guest is saved: another tab may have become one since this tab read the token.
  if (connection.token === savedToken) return;
  savedToken = connection.token;
  remember('token', savedToken ?? '');
  remember('name', player.name);
  remember('hasPlayed', false);
});

addEventListener('online', () => connection.check());
addEventListener('offline', () => connection.check());
document.addEventListener('visibilitychange', () => document.hidden || connection.check());

/** A guest's name is fixed, so another name means another guest. @param {string} [name] */
export async function takeName(name) {
  if (name && name !== connection.player?.name) await connection.becomeGuest(name);
}

/** Creates a match and goes to it. @param {Record<string, unknown>} fields */
export async function startMatch(fields) {
  const { match } = await connection.request('create', fields);
  location.hash = match;
  return /** @type {string} */ (match);
}

/** Subscribes until `signal` aborts. @param {string} topic @param {AbortSignal} signal */
export async function follow(topic, signal) {
  signal.throwIfAborted();
  signal.addEventListener('abort', () => connection.request('unwatch', { topic }).catch(() => {}));
  await connection.request('watch', { topic });
  signal.throwIfAborted();
}

/** The seats that this player holds. @param {import('./client/types.js').Match} match */
export const seatsOf = (match) =>
  match.seats.flatMap(({ player }, seat) =>
    player && player.id === connection.player?.id ? [seat] : [],
  );
