import { fill, h } from './dom.js';
import { takeDraft } from './drafts.js';
import { explain } from './i18n.js';
import { recall, remember } from './storage.js';
import { whileBusy } from './tasks.js';

/**
 * @import {Child, Handler} from './dom.js'
 * @typedef {{name: string, label: string, min: number, max: number, step?: number,
 *   usual: number}} Amount Its answer goes by the question's name, `_` and its own.
 * @typedef {{value: string, label: string, hint?: string, disabled?: boolean,
 *   amounts?: Amount[]}} Option Its `amounts` are asked for while it is picked.
 * @typedef {Omit<Option, 'label'> & {label: Child}} Chip
 * @typedef {Record<string, string>} Answers
 * @typedef {{name: string, legend: string, options: Option[], usual?: string, key?: string}} Question
 *   Its last answer is kept under `key`, or else its name.
 */

/**
 * A row of chips to pick one from, above a line that explains the pick.
 * @param {string} name @param {string} legend @param {Chip[]} options
 * @param {string | undefined} initial The first option, if this is none of them.
 * @param {(value: string) => void} [onPick]
 */
export function chips(name, legend, options, initial, onPick) {
  const picked =
    options.find(({ value, disabled }) => value === initial && !disabled) ?? options[0];
  const line = h('p', { class: 'hint', 'aria-live': 'polite' }, picked.hint);
  const chip = (/** @type {Chip} */ option) => {
    /** @type {Handler} */
    const onchange = (_, input) => {
      fill(input.closest('fieldset').lastChild, option.hint);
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
    h('input', {
      type: 'text',
      autocomplete: 'off',
      ...props,
      value: takeDraft(String(props.name)) ?? props.value,
    }),
  );

/** For up to 500 characters. `form` makes one line of them. @param {string} label @param {Record<string, unknown>} props */
export const textArea = (label, props, value = '') =>
  h(
    'label',
    'field',
    h('span', '', label),
    h('textarea', { maxlength: 500, dir: 'auto', ...props }, value),
  );

/**
 * A form that is submitted once at a time, and shows why that failed.
 * @param {Child[]} fields @param {string} verb
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {Record<string, string>} [refusals] For `explain`.
 */
export function form(fields, verb, submit, refusals) {
  /** @type {Handler} */
  const onsubmit = (event, /** @type {HTMLFormElement} */ element) => {
    event.preventDefault();
    const [problem, submitButton] = element.querySelectorAll('.submit > *');
    const values = [...new FormData(element)].map(([key, value]) => [
      key,
      key.endsWith('password')
        ? value
        : String(value)
            .replace(/\s*\n\s*/g, ' ')
            .trim(),
    ]);
    whileBusy(submitButton, async () => {
      fill(problem);
      try {
        await submit(Object.fromEntries(values));
      } catch (error) {
        fill(problem, explain(error, refusals));
      }
    });
  };
  const problem = h('p', { class: 'problem', role: 'alert' });
  const footer = h('div', 'submit', problem, h('button', 'primary', verb));
  return h('form', { method: 'post', onsubmit }, fields, footer);
}

/** @param {Answers} answers */
export const rememberAnswers = (answers) => remember('forms', { ...recall('forms'), ...answers });

/** @param {Question} question @param {(value: string) => void} [onPick] */
export function ask({ name, key = name, legend, options, usual }, onPick) {
  const row = h('div', 'row amounts');
  const field = (/** @type {Amount} */ { name: own, label, usual: initial, ...range }) =>
    textField(label, {
      ...range,
      type: 'number',
      name: `${name}_${own}`,
      value: recall('forms')[`${key}_${own}`] ?? initial,
      required: true,
    });
  const drawAmounts = () => {
    const picked = element.querySelector(':checked')?.getAttribute('value');
    const amounts = options.find(({ value }) => value === picked)?.amounts ?? [];
    row.replaceChildren(...amounts.map(field));
  };
  const element = chips(name, legend, options, recall('forms')[key] ?? usual, (value) => {
    drawAmounts();
    row.scrollIntoView({ block: 'nearest' });
    onPick?.(value);
  });
  element.lastChild?.before(row);
  drawAmounts();
  return element;
}
