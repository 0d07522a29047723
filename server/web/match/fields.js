// What both ends of an invitation ask for.
import { connection, hasAccount } from '../session.js';
import { textField } from '../ui/forms.js';
import { recall } from '../ui/storage.js';
import { t } from '../words/words.js';

const MAX_PASSCODE_BYTES = 64;

/** @param {boolean} required To open a match. To create one, it is optional. */
export function passcodeField(required) {
  const field = textField(t('passcode'), {
    name: 'passcode',
    required,
    placeholder: !required && t('passcode.optional'),
    autocapitalize: 'none',
    spellcheck: 'false',
  });
  const input = /** @type {HTMLInputElement} */ (field.lastChild);
  input.addEventListener('input', () => {
    const bytes = new TextEncoder().encode(input.value.trim()).length;
    input.setCustomValidity(bytes > MAX_PASSCODE_BYTES ? t('passcode.long') : '');
  });
  return field;
}

/** @param {string} [value] */
export const nameField = (value) =>
  textField(t('your_name'), {
    name: 'name',
    value,
    maxlength: 32,
    autocomplete: 'nickname',
    placeholder: connection.player?.name,
  });

/** Only a guest who has yet to play is asked for a name. */
export const newcomerField = () => !hasAccount() && !recall('hasPlayed') && nameField();
