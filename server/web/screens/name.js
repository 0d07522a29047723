import { connection, takeName } from '../session.js';
import { h } from '../ui/dom.js';
import { form, openDialog, textField } from '../ui/forms.js';
import { recall } from '../ui/storage.js';
import { explain, t } from '../words/words.js';

/** @param {string} [value] */
export const nameField = (value) =>
  textField(t('your_name'), {
    name: 'name',
    value,
    maxlength: 32,
    autocomplete: 'nickname',
    placeholder: connection.player?.name,
  });

export function openName() {
  const field = nameField(connection.player?.name);
  const note = h('p', 'hint', t(recall('hasPlayed') ? 'name.warning' : 'name.hint'));
  const save = async (/** @type {Record<string, string>} */ { name }) => {
    await takeName(name);
    dialog.close();
  };
  const why = (/** @type {any} */ error) =>
    error.code === 'bad_request' ? t('name.bad') : explain(error);
  const dialog = openDialog(t('name.change'), form([field, note], t('save'), save, why));
  dialog.classList.add('small');
  field.querySelector('input')?.focus();
  field.querySelector('input')?.select();
}
