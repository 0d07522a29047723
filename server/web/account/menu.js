// The menu under the player's name, and its dialogs. It loads when it is first opened.
import { connection, hasAccount } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';
import { openLogin, registerButton } from './dialogs.js';
import { knownUsername, nameField, openForm, passwordField, revealSwitch } from './fields.js';
import { logOut } from './log_out.js';
import { mergeButton } from './merge.js';
import { rename } from './names.js';
import { openPrivacy } from './privacy.js';
import { showRecoveryCode } from './recovery.js';

function openPasswordChange() {
  const sheet = {
    title: t('password.change'),
    fields: [
      knownUsername(),
      passwordField('current', t('password.current')),
      passwordField('new', t('password.new')),
      h('p', 'hint', t('password.change.hint')),
      revealSwitch(),
    ],
    verb: t('password.change'),
    wrong: { unauthorized: 'password.wrong', bad_request: 'password.length' },
  };
  openForm(sheet, async ({ current_password, new_password }) => {
    await connection.request('set_password', { password: current_password, new_password });
    toast(t('password.changed'));
  });
}

export function openDeletion() {
  const sheet = {
    title: t(hasAccount() ? 'delete' : 'delete.guest'),
    fields: [
      h('p', '', t('delete.warning')),
      h('p', 'hint', t('delete.reports')),
      ...(hasAccount() ? [knownUsername(), passwordField('current', t('password'))] : []),
    ],
    verb: t('delete.do'),
    wrong: { unauthorized: 'password.wrong', bad_request: 'password.wrong' },
  };
  const dialog = openForm(sheet, async ({ current_password }) => {
    await connection.request('delete_account', { password: current_password });
    location.hash = '';
    toast(t('delete.done'));
  });
  dialog.querySelector('.primary')?.classList.replace('primary', 'danger');
}

function openNewCode() {
  const sheet = {
    title: t('recovery.new'),
    fields: [
      h('p', 'muted', t('recovery.new.hint')),
      knownUsername(),
      passwordField('current', t('password')),
    ],
    verb: t('recovery.new.do'),
    wrong: { unauthorized: 'password.wrong', bad_request: 'password.wrong' },
  };
  openForm(sheet, async ({ username, current_password }) => {
    const reply = await connection.request('new_recovery_code', { password: current_password });
    showRecoveryCode(username, reply.recovery_code);
  });
}

const privacyButton = () =>
  button(t('privacy'), (_, element) => {
    element.closest('dialog').close();
    openPrivacy();
  });

function profileLink() {
  /** @type {import('../ui/dom.js').Handler} */
  const onclick = (_, link) => link.closest('dialog').close();
  const href = `#/player/${connection.player?.id}`;
  return h('a', { class: 'button', href, onclick }, t('your_profile'));
}

function openGuestMenu() {
  const sheet = {
    title: t('guest.title'),
    fields: [nameField(connection.player?.name), h('p', 'hint', t('name.hint'))],
    verb: t('save'),
    after: [
      h(
        'div',
        'menu apart',
        h('p', 'muted', t('register.pitch')),
        h('div', 'row', registerButton(t('register')), button(t('log_in'), openLogin)),
        profileLink(),
        privacyButton(),
      ),
      button(t('delete.guest'), openDeletion, 'bare destructive'),
    ],
  };
  openForm(sheet, ({ name }) => rename(name))
    .querySelector('input')
    ?.select();
}

function openAccountMenu() {
  /** @param {boolean} everywhere */
  const leave = (everywhere) => async () => (await logOut(everywhere)) && dialog.close();
  const dialog = openDialog(
    connection.player?.name ?? '',
    h(
      'div',
      'menu',
      profileLink(),
      mergeButton(),
      privacyButton(),
      button(t('password.change'), openPasswordChange),
      button(t('recovery.new'), openNewCode),
      taskButton(t('log_out'), leave(false)),
      taskButton(t('log_out.all'), leave(true)),
    ),
    button(t('delete'), openDeletion, 'bare destructive'),
  );
  dialog.classList.add('small', 'account');
}

export const openMenu = () => (hasAccount() ? openAccountMenu() : openGuestMenu());
