import { nameField } from '../screens/name.js';
import { takeName } from '../session.js';
import { h } from '../ui/dom.js';
import { chips, form, openDialog, passcodeField } from '../ui/forms.js';
import { recall, remember } from '../ui/storage.js';
import { t } from '../words/words.js';

/** @typedef {{name: string, legend: string, options: import('../ui/forms.js').Option[], usual?: string}} Question */

/**
 * Asks for a match's terms, starting from the last answers.
 * @param {{title: string, invites: boolean, questions: Question[]}} sheet
 * @param {(answers: Record<string, string>, passcode?: string) => Promise<unknown>} start
 */
export function askTerms({ title, invites, questions }, start) {
  const last = recall('forms');
  const fields = questions.map(({ name, legend, options, usual }) =>
    chips(name, legend, options, last[name] ?? usual),
  );
  const extras =
    invites && h('div', 'row', !recall('hasPlayed') && nameField(), passcodeField(false));
  const submit = async (/** @type {Record<string, string>} */ { name, passcode, ...answers }) => {
    remember('forms', { ...last, ...answers });
    await takeName(name);
    await start(answers, passcode || undefined);
  };
  openDialog(title, form([...fields, extras], t(invites ? 'create_invite' : 'start'), submit));
}
