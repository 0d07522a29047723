import { orReload } from '../session/http.js';
import { connection } from '../session/session.js';
import { button, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { showError, toast } from '../ui/notify.js';
import { openForm, passwordField, revealSwitch, usernameField } from './fields.js';
import { enterAccount, mergeSwitch } from './merge.js';
import { blameName } from './names.js';
import { openRecovery, showRecoveryCode } from './recovery.js';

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

/** @param {string} label @param {string} [kind] Its class. */
export const registerButton = (label, kind) => button(label, () => openRegister(), kind);

/** @param {keyof typeof import('./menu.js')} name */
export const fromMenu = (name) => () =>
  orReload(import('./menu.js')).then(
    // On a slow link, the player may have pressed again.
    (menu) => document.querySelector('dialog[open]') || menu[name](),
    showError,
  );
