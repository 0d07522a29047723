import { connection, keepPasscode } from '../session.js';
import { h } from '../ui/dom.js';
import { form } from '../ui/forms.js';
import { setTitle } from '../ui/notify.js';
import { t } from '../words/words.js';
import { passcodeField } from './fields.js';

/** Resolves once the match is being watched. @param {HTMLElement} root @param {string} id */
export const askPasscode = (root, id) =>
  new Promise((resolve) => {
    const watch = async (/** @type {Record<string, string>} */ { passcode }) => {
      await connection.request('watch', { topic: id, passcode });
      keepPasscode(id, passcode);
      resolve(undefined);
    };
    setTitle(t('locked'));
    root.replaceChildren(
      h(
        'section',
        'card sheet',
        h('h1', '', t('locked')),
        h('p', 'muted', t('locked.hint')),
        form([passcodeField(true)], t('locked.open'), watch),
      ),
    );
    root.querySelector('input')?.focus();
  });
