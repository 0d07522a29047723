// The screen that begins a study, and lists the saved ones.
import { SIZES } from '../games/gomoku/new_game.js';
import { ruleOptions } from '../games/gomoku/terms.js';
import { me, onMe } from '../session/me.js';
import { linkRow, listCard } from '../ui/cards.js';
import { fill, h } from '../ui/dom.js';
import { ask, form, rememberAnswers, textArea } from '../ui/forms.js';
import { explain } from '../ui/i18n.js';
import { setTitle } from '../ui/notify.js';
import { whileBusy } from '../ui/tasks.js';
import { t } from './i18n.js';
import { openStudy, pasted } from './sources.js';

function newStudyForm() {
  const sizes = SIZES.map((value) => ({ value, label: `${value}×${value}` }));
  const text = textArea(t('source.paste'), { maxlength: null, placeholder: 'h8 i9 h9 …' });
  const terms = () => {
    const { study_rule, study_size } = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(element))
    );
    rememberAnswers({ study_rule, study_size });
    return { rule: study_rule, size: Number(study_size) };
  };
  const problem = h('p', { class: 'problem', role: 'alert' });
  const onchange = () => {
    const [file] = picker.files ?? [];
    fill(problem);
    whileBusy(choose, () => openStudy({ file, ...terms() }))
      .catch((error) => fill(problem, explain(error)))
      .finally(() => {
        picker.value = '';
      });
  };
  /** @type {HTMLInputElement} */
  const picker = h('input', { type: 'file', class: 'visually-hidden', onchange });
  const choose = h('label', 'button', t('source.file'), picker);
  const fields = [
    ask({ name: 'study_rule', legend: t('rule'), options: ruleOptions() }),
    ask({ name: 'study_size', legend: t('board'), options: sizes, usual: '15' }),
    text,
  ];
  // Not the form's own value, which has lost the lines of a record.
  const written = () => text.querySelector('textarea')?.value.trim();
  /** @type {HTMLFormElement} */
  const element = form(fields, t('source.open'), () => {
    const moves = written();
    return openStudy({ ...(moves && pasted(moves)), ...terms() });
  });
  return [element, h('div', 'submit', problem, choose), h('p', 'hint', t('source.hint'))];
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function showStudies(root, signal) {
  const list = h('ul');
  const row = (/** @type {[string, {name: string}]} */ [id, { name }]) =>
    h('li', '', linkRow(`#${id}`, h('strong', '', h('bdi', '', name)), ''));
  const draw = () => {
    const saved = Object.entries(me().studies);
    fill(list, saved.sort(([, a], [, b]) => a.name.localeCompare(b.name)).map(row));
  };
  onMe(draw, signal);
  setTitle(t('study.board'));
  root.className = 'stack studies';
  root.replaceChildren(
    h('section', 'card padded stack', h('h1', '', t('study.board')), newStudyForm()),
    listCard('saved', t('study.saved'), '', list, h('p', 'empty hint', t('study.none'))),
  );
}
