import { explain } from '../words/words.js';
import { h } from './dom.js';
import { whileBusy } from './tasks.js';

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
