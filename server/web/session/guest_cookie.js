// A guest's token has a copy in a cookie that the server sets. Safari clears a page's own storage
// after a week without a visit, but not that.

/** @returns {Promise<string | undefined>} */
export const tokenFromCookie = () =>
  fetch('guest/token')
    .then((response) => response.json())
    .then(({ token }) => token)
    .catch(() => undefined);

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
