import { connection, hasAccount } from '../session.js';
import { button, h } from '../ui/dom.js';
import { toast } from '../ui/notify.js';
import { recall } from '../ui/storage.js';
import { t } from '../words/words.js';
import { knownUsername, openForm, passwordField, revealSwitch, usernameField } from './fields.js';

/** @param {string} question @param {string} verb @param {() => void} open */
const otherWay = (question, verb, open) =>
  h(
    'p',
    'other-way',
    question,
    ' ',
    button(verb, () => open(), 'linkish'),
  );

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
    wrong: { bad_request: t('username.bad') },
    after: [otherWay(t('register.have'), t('log_in'), openLogin)],
  };
  openForm(sheet, async ({ username, new_password }) => {
    const { player } = await connection.request('register', {
      name: username,
      password: new_password,
    });
    toast(t('register.done', { name: player.name }));
  });
}

export function openLogin() {
  const sheet = {
    title: t('log_in'),
    fields: [
      usernameField(),
      passwordField('current', t('password')),
      revealSwitch(),
      recall('hasPlayed') && h('p', 'notice', t('log_in.warning')),
    ],
    verb: t('log_in'),
    wrong: { unauthorized: t('log_in.wrong'), bad_request: t('log_in.wrong') },
    after: [otherWay(t('log_in.new'), t('register'), openRegister)],
  };
  openForm(sheet, ({ username, current_password }) =>
    connection.request('login', { name: username, password: current_password }),
  );
}

export function openPasswordChange() {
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
    wrong: { unauthorized: t('password.wrong'), bad_request: t('password.length') },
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
      ...(hasAccount() ? [knownUsername(), passwordField('current', t('password'))] : []),
    ],
    verb: t('delete.do'),
    wrong: { unauthorized: t('password.wrong'), bad_request: t('password.wrong') },
  };
  const dialog = openForm(sheet, async ({ current_password }) => {
    await connection.request('delete_account', { password: current_password });
    location.hash = '';
    toast(t('delete.done'));
  });
  dialog.querySelector('.primary')?.classList.replace('primary', 'danger');
}
