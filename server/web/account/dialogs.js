import { connection, hasAccount } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';
import {
  knownUsername,
  nameField,
  openForm,
  passwordField,
  revealSwitch,
  usernameField,
} from './fields.js';
import { logOut } from './log_out.js';
import { enterAccount, mergeButton, mergeSwitch } from './merge.js';
import { blameName, rename } from './names.js';
import { openPrivacy } from './privacy.js';
import { openNewCode, openRecovery, showRecoveryCode } from './recovery.js';

/** @param {string} question @param {string} verb @param {() => void} open */
const otherWay = (question, verb, open) =>
  h('p', 'other-way', question, ' ', button(verb, open, 'linkish'));

/** @param {string} [why] What the player was about to do that needs an account. */
export function openRegister(why) {
  const name = connection.player?.name;
  const sheet = {
    title: t('register'),
    fields: [
      why && h('p', 'notice', why),
      h('p', 'muted', t('register.pitch')),
      usernameField(name?.startsWith('guest-') ? '' : name),
      passwordField('new', t('password')),
      h('p', 'hint', t('password.hint')),
      revealSwitch(),
    ],
    verb: t('register.do'),
    after: [otherWay(t('register.have'), t('log_in'), openLogin)],
  };
  openForm(sheet, async ({ username, new_password }) => {
    const { player, recovery_code } = await connection
      .request('register', {
        name: username,
        password: new_password,
      })
      .catch(blameName(username));
    toast(t('register.done', { name: player.name }));
    showRecoveryCode(player.name, recovery_code);
  });
}

export function openLogin() {
  const sheet = {
    title: t('log_in'),
    fields: [
      usernameField(),
      passwordField('current', t('password')),
      revealSwitch(),
      mergeSwitch(),
    ],
    verb: t('log_in'),
    wrong: { unauthorized: 'log_in.wrong', bad_request: 'log_in.wrong' },
    after: [
      otherWay(t('log_in.new'), t('register'), () => openRegister()),
      otherWay(t('recovery.ask'), t('recovery'), openRecovery),
    ],
  };
  openForm(sheet, ({ username, current_password, merge }) =>
    enterAccount('login', { name: username, password: current_password }, !!merge),
  );
}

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

/** @param {string} label @param {string} [kind] Its class. */
export const registerButton = (label, kind) => button(label, () => openRegister(), kind);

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
