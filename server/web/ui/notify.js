import { byId, h } from './dom.js';
import { explain } from './i18n.js';

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  const log = byId('announcer');
  log.append(h('p', '', text));
  if (log.children.length > 5) log.firstChild?.remove();
}

/** Shows a line for a few seconds. @param {string} text */
export function toast(text) {
  const note = h('p', '', text);
  byId('toast').replaceChildren(note);
  setTimeout(() => note.remove(), 6000);
}

/** Shows why something failed, where the screen has no place of its own for it. */
export const showError = (/** @type {unknown} */ error) => toast(explain(error));

const favicon = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel=icon]'));
const usualIcon = favicon.href;
let [screenTitle, alertText] = ['', ''];

/** @param {string} text */
export function setTitle(text) {
  screenTitle = text;
  const parts = [alertText, !alertText.endsWith(text) && text, 'inarow'];
  document.title = parts.filter(Boolean).join(' · ');
}

/** Says in the tab's title and icon that something waits for the player. @param {string} text Empty if nothing does. */
export function setAlert(text) {
  if (!text !== !alertText) favicon.href = text ? 'app/icon-alert.svg' : usualIcon;
  alertText = text;
  setTitle(screenTitle);
}
