// What a study asks in a dialog, where no patch disturbs the answer.
import { openRegister } from '../account/dialogs.js';
import { ruleOptions } from '../games/gomoku/terms.js';
import { levelQuestion } from '../lobby/computer.js';
import { hasAccount, startMatch } from '../session/session.js';
import { confirmed, openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { ask, chips, form, rememberAnswers, textArea, textField } from '../ui/forms.js';
import { t } from './i18n.js';
import { openStudy } from './sources.js';

/** @import {StudyModel} from './model.js' */

const MAX_COMMENT_LENGTH = 4000;

/** @type {Map<string, string>} Comments that are not saved yet, by study and node. */
const drafts = new Map();

/** @param {string} title @param {Parameters<typeof form>} parts */
function openForm(title, ...[fields, verb, submit, refusals]) {
  const send = (/** @type {Record<string, string>} */ values) =>
    submit(values).then(() => dialog.close());
  const dialog = openDialog(title, form(fields, verb, send, refusals));
  dialog.classList.add('small');
}

/** @param {StudyModel} study */
export function openComment(study) {
  const { node, comment } = study.view;
  const key = `${study.id} ${node}`;
  const props = {
    maxlength: MAX_COMMENT_LENGTH,
    autofocus: true,
    oninput: (/** @type {Event} */ _, /** @type {HTMLTextAreaElement} */ area) =>
      drafts.set(key, area.value),
    onkeydown: (/** @type {KeyboardEvent} */ event, /** @type {HTMLTextAreaElement} */ area) =>
      event.key === 'Enter' && (event.ctrlKey || event.metaKey) && area.form?.requestSubmit(),
  };
  const field = textArea(t('comment.text'), props, drafts.get(key) ?? comment);
  openForm(t('comment'), [field], t('save'), async () => {
    const draft = drafts.get(key);
    if (draft !== undefined) await study.request('comment', { node, text: draft.trim() });
    if (drafts.get(key) === draft) drafts.delete(key);
  });
}

/** @param {StudyModel} study */
export function openSave(study) {
  if (!hasAccount()) return openRegister(t('refused.study.account_needed'));
  const props = { name: 'name', value: study.state.name, required: true, maxlength: 60 };
  const field = textField(t('study.name'), { ...props, autofocus: true });
  openForm(t('study.save'), [field], t('save'), ({ name }) => study.request('save', { name }));
}

/** @param {StudyModel} study */
export function openRule(study) {
  const field = chips('rule', t('rule'), ruleOptions(), study.state.rule);
  openForm(t('rule.change'), [field], t('save'), ({ rule }) => study.request('rule', { rule }));
}

/** @param {StudyModel} study */
export function openComputer({ state: { rule, size }, view: { position } }) {
  const key = 'computer gomoku level';
  const sides = [t('black'), t('white')].map((label, seat) => ({ value: String(seat), label }));
  const fields = [
    h('div', 'strength', ask({ ...levelQuestion(), key })),
    chips('seat', t('computer.side'), sides, position.to_move === 'black' ? '0' : '1'),
  ];
  const start = (/** @type {Record<string, string>} */ { level, seat }) => {
    rememberAnswers({ [key]: level });
    const options = { rule, size, setup: position.setup };
    const opponent = { bot: Number(level) };
    return startMatch({ game: 'gomoku', options, opponent, seat: Number(seat) });
  };
  openForm(t('computer.here'), fields, t('start'), start, { unavailable: 'computer.busy' });
}

/** @param {{source: import('./sources.js').Source, games: number}} origin */
export function openOtherGame({ source, games }) {
  const value = ((source.game ?? 1) % games) + 1;
  const props = { name: 'game', type: 'number', min: 1, max: games, value, required: true };
  const field = textField(t('source.number', { n: games }), { ...props, autofocus: true });
  openForm(t('source.other'), [field], t('source.open'), ({ game }) =>
    openStudy({ ...source, game: Number(game) }),
  );
}

/** @param {StudyModel} study */
export async function cut(study) {
  const { node, children, comment } = study.view;
  const losesMore = children.length > 0 || comment;
  if (!losesMore || (await confirmed(t('cut.ask'), t('cut'), t('cut.cost'), t('cancel'))))
    study.edit({ command: 'cut', node });
}

/** @param {StudyModel} study */
export async function discard(study) {
  if (!(await confirmed(t('discard.ask'), t('discard'), t('discard.cost'), t('cancel')))) return;
  await study.request('discard');
  location.replace('#/studies');
}
