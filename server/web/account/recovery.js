// Recovery codes, which stand in for a lost password.
import { saveFile } from '../session/http.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { textField } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { openForm, passwordField, revealSwitch, usernameField } from './fields.js';
import { enterAccount, mergeSwitch } from './merge.js';

/** The server never shows it again. @param {string} name @param {string} code */
export function showRecoveryCode(name, code) {
  const text = `${new URL('.', location.href)}\n${t('username')}: ${name}\n${t('recovery.code')}: ${code}\n`;
  const dialog = openDialog(
    t('recovery.title'),
    h('p', '', t('recovery.keep')),
    h('code', 'recovery-code', code),
    h(
      'div',
      'row',
      button(t('recovery.save'), () => saveFile('inarow-recovery-code.txt', new Blob([text]))),
      button(t('recovery.kept'), () => dialog.close(), 'primary'),
    ),
  );
  dialog.classList.add('small', 'lasting');
}

export function openRecovery() {
  const sheet = {
    title: t('recovery'),
    fields: [
      usernameField(),
      textField(t('recovery.code'), { name: 'code', required: true, spellcheck: 'false' }),
      h('p', 'hint', t('recovery.hint')),
      passwordField('new', t('password.new')),
      revealSwitch(),
      mergeSwitch(),
    ],
    verb: t('recovery.do'),
    wrong: { unauthorized: 'recovery.wrong', bad_request: 'recovery.wrong' },
  };
  openForm(sheet, async ({ username, code, new_password, merge }) => {
    const fields = { name: username, code, password: new_password };
    const { player, recovery_code } = await enterAccount('recover', fields, !!merge);
    showRecoveryCode(player.name, recovery_code);
  });
}
