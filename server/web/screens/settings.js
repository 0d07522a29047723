import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { recall, remember } from '../ui/storage.js';
import { t } from '../words/words.js';

/** @param {() => void} applyLook */
export function openSettings(applyLook) {
  /** @param {'theme' | 'tiles'} key @param {('auto' | 'light' | 'dark' | 'gems' | 'emoji')[]} values */
  const setting = (key, values) => {
    const options = values.map((value) => ({ value, label: t(`look.${value}`) }));
    return chips(key, t(key), options, recall(key), (value) => {
      remember(key, value);
      applyLook();
    });
  };
  openDialog(
    t('settings'),
    setting('theme', ['auto', 'light', 'dark']),
    setting('tiles', ['gems', 'emoji']),
    h('div', '', h('h3', '', t('keys')), h('p', 'hint', t('keys.hint'))),
  ).classList.add('small');
}
