import { button, h } from './dom.js';
import { t } from './i18n.js';
import { icon } from './icons.js';

/** @import {Child} from './dom.js' */

/** Opens a modal dialog, which leaves the document when it closes. Only the player closes a `.lasting` one. */
export function openDialog(/** @type {string} */ title, /** @type {Child[]} */ ...content) {
  /** @type {() => void} */
  const close = () => dialog.close();
  const dialog = h(
    'dialog',
    { 'aria-label': title, onclose: () => dialog.remove() },
    h(
      'div',
      'dialog-head',
      h('h2', '', title),
      button(icon('close'), close, { class: 'bare', 'aria-label': t('close') }),
    ),
    h('div', 'dialog-body', content),
  );
  dialog.addEventListener(
    'mousedown',
    ({ target }) => target === dialog && !dialog.matches('.lasting') && close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} verb @param {Child} [consequence] @returns {Promise<boolean>} */
export function confirmed(question, verb, consequence, refusal = t('keep_playing')) {
  return new Promise((resolve) => {
    const no = button(refusal, () => dialog.close(), { autofocus: true });
    const yes = button(verb, () => dialog.close('yes'), 'danger');
    const dialog = openDialog(
      question,
      consequence && h('p', '', consequence),
      h('div', 'row', no, yes),
    );
    dialog.classList.add('small', 'question');
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'));
  });
}

/** Answers no to an open question of `confirmed`. */
export const dismissConfirmation = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector('dialog.question'))?.close();
