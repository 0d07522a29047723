// The page's one connection, and the player whom this browser remembers.
import { Connection } from '../client/connection.js';
import { recall, remember } from '../ui/storage.js';
import { tokenFromCookie, updateCookie } from './guest_cookie.js';

/** @import {Match, Player} from '../client/types.js' */

const url = new URL('ws', location.href);
url.protocol = url.protocol.replace('http', 'ws');

const restored = recall('token') ? undefined : await tokenFromCookie();
if (restored) remember('hasPlayed', true);

export const connection = new Connection(url, {
  token: recall('token') || restored,
  name: recall('name'),
  invitation: new URLSearchParams(location.search).get('invitation') ?? undefined,
  healthUrl: 'healthz',
});

let savedToken = connection.token;

/** Becomes whoever another tab has saved, unless this tab is that already. */
function followOtherTab() {
  const token = recall('token');
  if (!token || token === savedToken) return false;
  savedToken = token;
  connection.resume(token);
  return true;
}

connection.on('player', ({ name, account = false }) => {
  const isNew = connection.token !== savedToken;
  // A guest made for want of a valid token must not displace a login in another tab.
  if (!(isNew && account) && followOtherTab()) return;
  savedToken = connection.token;
  remember('token', savedToken ?? '');
  remember('name', account ? '' : name);
  remember('account', account);
  if (isNew) remember('hasPlayed', false);
  if (!account) remember('formerGuest', '');
  updateCookie(savedToken ?? '', account);
});

addEventListener('storage', ({ key }) => {
  if (!/:(token|name|account)$/.test(key ?? '') || followOtherTab()) return;
  const { player, status } = connection;
  const renamed = player?.account ? !recall('account') : recall('name') !== player?.name;
  if (renamed && status === 'online') connection.resume(connection.token);
});

for (const type of ['online', 'offline', 'pageshow'])
  addEventListener(type, () => connection.check());
document.addEventListener('visibilitychange', () => document.hidden || connection.check());

export const hasAccount = () => !!connection.player?.account;

/** Whether this is a guest, on a server that is for accounts. */
export const needsAccount = () => !connection.allowsGuests && !hasAccount();

/** @param {Player | null} [player] */
export const isMe = (player) => !!player && player.id === connection.player?.id;

/** Resolves once the server has said who the player is. */
export const identified = new Promise((resolve) => connection.on('welcome', resolve));

/** @param {string} [name] */
export async function takeName(name) {
  if (name && name !== connection.player?.name) await connection.request('rename', { name });
}

/** Creates a match and goes to it. @param {Record<string, unknown>} fields */
export async function startMatch(fields) {
  /** @type {{match: string, resumed?: boolean}} */
  const reply = await connection.request('create', fields);
  location.hash = reply.match;
  return reply;
}

const MAX_PASSCODES = 100;

/** @param {string} match @returns {string | undefined} */
export const passcodeOf = (match) => recall('passcodes').find(([id]) => id === match)?.[1];

/** @param {string} match @param {string} [passcode] */
export function keepPasscode(match, passcode) {
  if (!passcode) return;
  const others = recall('passcodes').filter(([id]) => id !== match);
  remember('passcodes', [[match, passcode], ...others].slice(0, MAX_PASSCODES));
}

/** @type {Record<string, number>} By topic: a dialog may follow the same as its screen. */
const followers = Object.create(null);

/** Subscribes until `signal` aborts. @param {string} topic @param {AbortSignal} signal */
export async function follow(topic, signal) {
  signal.throwIfAborted();
  followers[topic] = (followers[topic] ?? 0) + 1;
  signal.addEventListener('abort', () => {
    if (--followers[topic] === 0) connection.request('unwatch', { topic }).catch(() => {});
  });
  await connection.request('watch', { topic, passcode: passcodeOf(topic) });
  signal.throwIfAborted();
}

/** The seats that this player holds. @param {Match} match */
export const seatsOf = (match) =>
  match.seats.flatMap(({ player }, seat) => (isMe(player) ? [seat] : []));
