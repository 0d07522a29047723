// What the page fetches, apart from its socket.
import { Refusal } from '../client/connection.js';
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

/** @param {string} file */
export async function fetchRecord(file) {
  const response = await fetch(`matches/${file}`).catch(() => undefined);
  if (response?.ok) return response;
  throw new Refusal({ code: HTTP_CODES[response?.status ?? 0] ?? 'unavailable', message: file });
}
