import { connection, follow } from '../session/session.js';
import { confirmed } from '../ui/dialogs.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';

/** Whether a clock runs in one of the player's games that a day's absence would not survive. */
async function isOnTheClock() {
  const look = new AbortController();
  const unseen = connection.matches.filter((id) => !connection.topics.has(id));
  if (connection.status === 'online')
    await Promise.allSettled(unseen.map((id) => follow(id, look.signal)));
  /** @type {(import('../client/types.js').State | undefined)[]} */
  const states = connection.matches.map((id) => connection.topics.get(id)?.state);
  look.abort();
  return states.some(
    (state) => state?.status === 'playing' && state.clock && !state.options.clock?.days,
  );
}

/** Resolves to whether the player went through with it. @param {boolean} everywhere */
export async function logOut(everywhere) {
  const ask = () => confirmed(t('log_out.ask'), t('log_out'), t('log_out.cost'));
  if ((await isOnTheClock()) && !(await ask())) return false;
  await connection.request('logout', { everywhere });
  toast(t(everywhere ? 'log_out.all.done' : 'log_out.done'));
  return true;
}
