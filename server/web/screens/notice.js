import { button, byId, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../words/words.js';

/** Shows an operator's message until it is closed. @param {string} message */
export function showNotice(message) {
  const banner = byId('notice');
  const close = () => {
    banner.replaceChildren();
    byId('main').focus({ preventScroll: true });
  };
  banner.replaceChildren(
    h('p', 'grow', h('strong', '', t('notice')), ' ', h('bdi', '', message)),
    button(icon('close'), close, { class: 'bare', 'aria-label': t('close') }),
  );
}
