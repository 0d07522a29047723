// Bringing a guest's games along into an account.
import { connection, hasAccount } from '../session/session.js';
import { h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { showError, toast } from '../ui/notify.js';
import { recall, remember } from '../ui/storage.js';
import { taskButton } from '../ui/tasks.js';

export const mergeSwitch = () =>
  recall('hasPlayed') &&
  !!connection.token &&
  !hasAccount() &&
  h(
    'div',
    'notice',
    h(
      'label',
      'switch',
      h('input', { type: 'checkbox', name: 'merge', checked: true }),
      t('merge'),
    ),
    h('small', '', t('merge.hint')),
  );

async function merge() {
  const token = recall('formerGuest');
  // The guest is gone if an earlier try got through.
  const reply = await connection.request('merge_guest', { token }).catch((error) => {
    if (error.code !== 'not_found') throw error;
  });
  remember('formerGuest', '');
  toast(t(reply?.matches ? 'merge.done' : 'merge.none', { n: reply?.matches }));
}

/** For a merge that was refused or cut short. */
export const mergeButton = () => recall('formerGuest') && taskButton(t('merge'), merge);

/** @param {'login' | 'recover'} type @param {Record<string, unknown>} fields @param {boolean} bringGuest */
export async function enterAccount(type, fields, bringGuest) {
  const { token = '' } = connection;
  const reply = await connection.request(type, fields);
  if (bringGuest) {
    remember('formerGuest', token);
    merge().catch(showError);
  }
  return reply;
}
