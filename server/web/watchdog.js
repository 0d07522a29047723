// Reloads the page when a part of it fails to load. It stays out of the bundle, under one name for
// all versions, since the bundle may be the part that an upgrade has just taken away.
const RETRY_MS = 3000;

async function reloadOnceServed() {
  // A reload while the server is down would leave the browser's own error page.
  const response = await fetch('.', { cache: 'no-store' }).catch(() => undefined);
  if (response?.ok) location.reload();
  else setTimeout(reloadOnceServed, RETRY_MS);
}

// Not on `window`, which also hears of exceptions. Early on, it waits, so as not to spin.
document.addEventListener(
  'error',
  () => setTimeout(reloadOnceServed, RETRY_MS - performance.now()),
  { capture: true, once: true },
);
