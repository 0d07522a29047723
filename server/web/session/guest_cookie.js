// A guest's token has a copy in a cookie that the server sets. Safari clears a page's own storage
// after a week without a visit, but not that.
import { byId, fill, h } from '../ui/dom.js';

const LONGEST_RETRY_MS = 5000;

/**
 * Asks until it is answered. A failure read as "no guest" would make a new one, whose token would
 * replace the cookie.
 * @returns {Promise<string | undefined>}
 */
export async function tokenFromCookie() {
  for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    const reply = await fetch('guest/token')
      .then((response) => response.ok && response.json())
      .catch(() => {});
    if (reply) return reply.token;
    // The texts load only after this.
    fill(byId('main'), h('p', 'loading', 'Connecting… 正在连接…'));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

let lastSent = '';
/** @type {Promise<unknown>} One request at a time, or an earlier player's could have the last word. */
let queue = Promise.resolve();

/** An account's token is never kept so: it has a password. @param {string} token @param {boolean} isAccount */
export function updateCookie(token, isAccount) {
  const url = isAccount ? 'guest/forget' : 'guest/token';
  if (lastSent === url + token) return;
  lastSent = url + token;
  queue = queue
    .then(() => fetch(url, { headers: { Authorization: `Bearer ${token}` } }))
    .then((response) => response.text())
    .catch(() => {
      lastSent = '';
    });
}
