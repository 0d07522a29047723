// The browser's own notifications. Phones show them only for a service worker.
import { t } from './i18n.js';
import { toast } from './notify.js';
import { taskButton } from './tasks.js';

const permission = () =>
  'Notification' in window && 'serviceWorker' in navigator ? Notification.permission : 'denied';

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registration;

function register() {
  if (permission() !== 'granted') return undefined;
  registration ??= navigator.serviceWorker.register('app/worker.js').catch(() => undefined);
  return registration;
}

register();
navigator.serviceWorker?.addEventListener('message', ({ data }) => {
  location.hash = data;
});

/** Shown once for all tabs, unless one has the focus. @param {{title: string, body: string, hash: string}} notification */
export async function notify(notification) {
  (await register())?.active?.postMessage(notification);
}

/** Asks for the permission, if it is yet to be asked for. @param {string} [kind] Its class. */
export function notificationsButton(kind) {
  const ask = async () => {
    await Notification.requestPermission();
    toast(t((await register()) ? 'notifications.on' : 'notifications.off'));
  };
  return permission() === 'default' && taskButton(t('notifications.ask'), ask, kind);
}
