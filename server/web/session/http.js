// What the page fetches, apart from its socket.
import { Refusal } from '../client/connection.js';
import { h } from '../ui/dom.js';
import { isTokenSaved } from '../ui/storage.js';
import { connection } from './session.js';

/**
 * Wraps whatever fetches a part of the page. If that fails, as when an upgrade has taken the part
 * away, the page reloads: a browser never tries a failed import again.
 * @template Part @param {Promise<Part>} loading @returns {Promise<Part>}
 */
export const orReload = (loading) =>
  loading.catch(async (error) => {
    // A guest whom the browser can't remember would lose their games.
    if (!isTokenSaved()) throw error;
    // Moves that wait for the server go first.
    await connection.request('unwatch', { topic: '-' }).catch(() => {});
    document.dispatchEvent(new Event('error'));
    return new Promise(() => {});
  });

/** @type {Record<number, string>} */
const HTTP_CODES = { 404: 'not_found', 409: 'no_record', 422: 'no_format', 429: 'rate_limited' };

/** @param {string} url @param {RequestInit} [options] */
export async function fetchOrRefuse(url, options) {
  const response = await fetch(url, options).catch(() => undefined);
  if (response?.ok) return response;
  throw new Refusal({ code: HTTP_CODES[response?.status ?? 0] ?? 'unavailable', message: url });
}

/** @param {string} file */
export const fetchRecord = (file) => fetchOrRefuse(`matches/${file}`);

export const fetchOwnData = () =>
  fetchOrRefuse('me.json', { headers: { Authorization: `Bearer ${connection.token}` } });

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
