// The fields of the account forms, named as password managers expect.
import { connection } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { form, textField } from '../ui/forms.js';
import { t } from '../ui/i18n.js';

const PASSWORD_LENGTHS = [8, 256];

/** @param {string} [value] */
export const usernameField = (value) =>
  textField(t('username'), {
    id: 'username',
    name: 'username',
    value,
    required: true,
    autocomplete: 'username',
    autocapitalize: 'none',
    spellcheck: 'false',
  });

/** Tells a password manager whose password a form is about. */
export const knownUsername = () =>
  h('input', {
    name: 'username',
    autocomplete: 'username',
    value: connection.player?.name,
    hidden: true,
  });

/** @param {'current' | 'new'} kind @param {string} label */
export function passwordField(kind, label) {
  const [least, most] = PASSWORD_LENGTHS;
  // Not `minlength` and `maxlength`, which count UTF-16 units and cut a paste without a word.
  /** @type {import('../ui/dom.js').Handler} */
  const check = (_, input) => {
    const { length } = [...input.value];
    input.setCustomValidity(length < least || length > most ? t('password.length') : '');
  };
  return textField(label, {
    type: 'password',
    id: `${kind}-password`,
    name: `${kind}_password`,
    required: true,
    autocomplete: `${kind}-password`,
    autocapitalize: 'none',
    spellcheck: 'false',
    oninput: kind === 'new' && check,
  });
}

/** In place of typing a new password twice. */
export function revealSwitch() {
  const toggle = () => {
    for (const input of box.form?.querySelectorAll('[name$=password]') ?? [])
      input.setAttribute('type', box.checked ? 'text' : 'password');
  };
  const box = h('input', { type: 'checkbox', onchange: toggle });
  return h('label', 'switch', box, t('password.show'));
}

/**
 * Opens a dialog with one form, which closes when that has been accepted.
 * @param {{title: string, fields: import('../ui/dom.js').Child[], verb: string,
 *   wrong?: Record<string, string>, after?: import('../ui/dom.js').Child[]}} sheet
 *   `wrong` is for `explain`.
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 */
export function openForm({ title, fields, verb, wrong = {}, after = [] }, submit) {
  const send = async (/** @type {Record<string, string>} */ values) => {
    await submit(values);
    dialog.close();
  };
  const refusals = { rate_limited: 'throttled', ...wrong };
  // Removed now, not at its `close` event: a password manager should never see two of these forms.
  for (const other of document.querySelectorAll('dialog')) {
    other.close();
    other.remove();
  }
  const dialog = openDialog(title, form(fields, verb, send, refusals), ...after);
  dialog.classList.add('small', 'account');
  /** @type {HTMLElement | null} */ (dialog.querySelector('input:not([hidden])'))?.focus();
  return dialog;
}

/** @param {string} [value] */
export const nameField = (value) =>
  textField(t('your_name'), {
    name: 'name',
    value,
    autocomplete: 'nickname',
    placeholder: connection.player?.name,
  });
