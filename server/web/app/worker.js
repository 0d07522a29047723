// Shows the page's notifications. It controls no page and caches nothing.

/** @type {any} The DOM's types, which the page is checked with, lack a worker's. */
const worker = self;
const HOME = new URL('..', location.href).href;

/** @returns {Promise<any[]>} */
async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter((/** @type {{url: string}} */ { url }) => url.split(/[?#]/)[0] === HOME);
}

/** @param {{title: string, body: string, hash: string}} notification */
async function show({ title, body, hash }) {
  if ((await tabs()).some(({ focused }) => focused)) return;
  // Each tab asks, and the tag makes one of them all.
  const options = { body, tag: `${hash} ${title}`, data: hash, icon: 'icon-192.png' };
  await worker.registration.showNotification(title, options);
}

/** @param {Notification} notification */
async function openTab(notification) {
  notification.close();
  const [tab] = await tabs();
  tab?.postMessage(notification.data);
  await (tab ? tab.focus() : worker.clients.openWindow(`${HOME}#${notification.data}`));
}

worker.onmessage = (/** @type {any} */ event) => event.waitUntil(show(event.data));
worker.onnotificationclick = (/** @type {any} */ event) =>
  event.waitUntil(openTab(event.notification));
