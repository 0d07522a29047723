import { isOnTheClock, me } from '../session/me.js';
import { connection } from '../session/session.js';
import { confirmed } from '../ui/dialogs.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';

/** Resolves to whether the player went through with it. @param {boolean} everywhere */
export async function logOut(everywhere) {
  const ask = () => confirmed(t('log_out.ask'), t('log_out'), t('log_out.cost'));
  if (Object.values(me().matches).some(isOnTheClock) && !(await ask())) return false;
  await connection.request('logout', { everywhere });
  toast(t(everywhere ? 'log_out.all.done' : 'log_out.done'));
  return true;
}
