import { connection } from '../session/session.js';
import { fill, h } from '../ui/dom.js';
import { takeDraft } from '../ui/drafts.js';
import { explain, t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';

const MAX_CHARACTERS = 200;
const COUNTED_FROM = 160;

/** The field to write a line in. A line that is refused comes back to it. @param {{match: string} | {topic: string}} where */
export function composer(where) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const counter = h('small', 'counter');
  const written = () => input.value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim();
  const count = () => {
    const { length } = [...written()];
    fill(counter, length >= COUNTED_FROM && `${length}/${MAX_CHARACTERS}`);
    fill(problem, length > MAX_CHARACTERS && t('chat.long', { n: length - MAX_CHARACTERS }));
    return length;
  };
  /** Resolves to whether it was accepted. @param {string} text */
  const say = async (text) => {
    fill(problem);
    try {
      await connection.request('chat', { ...where, text });
      return true;
    } catch (error) {
      fill(problem, explain(error, { rate_limited: 'chat.slow' }));
      return false;
    }
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = written();
    if (!text || count() > MAX_CHARACTERS) return;
    input.value = '';
    count();
    if (!(await say(text))) input.value = `${text} ${input.value}`.trim();
  };
  const input = h('input', {
    type: 'text',
    name: 'line',
    value: takeDraft('line'),
    autocomplete: 'off',
    enterkeyhint: 'send',
    placeholder: t('chat.placeholder'),
    'aria-label': t('chat.message'),
    'aria-describedby': 'chat-readers',
    oninput: count,
  });
  const send = h('button', { 'aria-label': t('chat.send') }, icon('next'));
  count();
  return {
    hasDraft: input.value !== '',
    element: h('form', { class: 'composer', onsubmit }, problem, input, counter, send),
    say,
  };
}
