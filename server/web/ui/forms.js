import { explain, t } from '../words/words.js';
import { button, h } from './dom.js';
import { icon } from './icons.js';
import { complain } from './notify.js';

/**
 * @import {Child} from './dom.js'
 * @typedef {{value: string, label: string, hint?: string, disabled?: boolean}} Option
 */

/**
 * A row of chips to pick one from, above a line that explains the pick.
 * @param {string} name @param {string} legend @param {Option[]} options
 * @param {string | undefined} initial The first option, if this is none of them.
 * @param {(value: string) => void} [onPick]
 */
export function chips(name, legend, options, initial, onPick) {
  const picked =
    options.find(({ value, disabled }) => value === initial && !disabled) ?? options[0];
  const line = h('p', { class: 'hint', 'aria-live': 'polite' }, picked.hint);
  const chip = (/** @type {Option} */ option) => {
    const onchange = () => {
      line.textContent = option.hint ?? '';
      onPick?.(option.value);
    };
    const props = {
      type: 'radio',
      name,
      value: option.value,
      checked: option === picked,
      disabled: option.disabled,
      onchange,
    };
    return h(
      'label',
      { class: 'chip', title: option.hint },
      h('input', props),
      h('span', '', option.label),
    );
  };
  return h('fieldset', '', h('legend', '', legend), h('div', 'chips', options.map(chip)), line);
}

/** @param {string} label @param {Record<string, unknown>} props */
export const textField = (label, props) =>
  h(
    'label',
    'field',
    h('span', '', label),
    h('input', { type: 'text', autocomplete: 'off', ...props }),
  );

/**
 * A form that is submitted once at a time, and shows why that failed.
 * @param {Child[]} fields @param {string} verb
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {(error: unknown) => string} [why]
 */
export function form(fields, verb, submit, why = explain) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const go = h('button', 'primary', verb);
  const element = h('form', { method: 'post' }, fields, h('div', 'submit', problem, go));
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    const values = [...new FormData(element)].map(([key, value]) => [
      key,
      key.endsWith('password') ? value : String(value).trim(),
    ]);
    whileBusy(go, async () => {
      problem.textContent = '';
      try {
        await submit(Object.fromEntries(values));
      } catch (error) {
        problem.textContent = why(error);
      }
    });
  });
  return element;
}

/** A button for a request: it ignores presses until that is answered. */
export function taskButton(
  /** @type {Child | Child[]} */ label,
  /** @type {() => Promise<unknown>} */ task,
  /** @type {import('./dom.js').Props} */ props = '',
) {
  const element = button(label, () => whileBusy(element, task).catch(complain), props);
  return element;
}

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

// Not `disabled`, which would drop the keyboard's focus.
async function whileBusy(
  /** @type {HTMLElement} */ element,
  /** @type {() => Promise<unknown>} */ task,
) {
  if (busy.has(element)) return;
  busy.add(element);
  const dimmed = element.animate(
    { opacity: [1, 0.55] },
    { delay: 150, duration: 1, fill: 'forwards' },
  );
  try {
    await task();
  } finally {
    busy.delete(element);
    dimmed.cancel();
  }
}

/** Opens a modal dialog, which leaves the document when it closes. */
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
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} verb @returns {Promise<boolean>} */
export function confirmed(question, verb) {
  return new Promise((resolve) => {
    const no = button(t('keep_playing'), () => dialog.close(), { autofocus: true });
    const yes = button(verb, () => dialog.close('yes'), 'danger');
    const dialog = openDialog(question, h('div', 'row', no, yes));
    dialog.classList.add('small');
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'));
  });
}
