// The buttons under a study's moves.
import { fetchOrRefuse, saveFile } from '../session/http.js';
import { button, h, linkButton } from '../ui/dom.js';
import { taskButton } from '../ui/tasks.js';
import * as dialogs from './dialogs.js';
import { t } from './i18n.js';
import { indexIn } from './model.js';
import { reword } from './refusals.js';
import { openShare } from './sharing.js';
import { originOf } from './sources.js';

/** @import {StudyModel} from './model.js' */

/** @param {string} label @param {() => unknown} action */
const tool = (label, action, disabled = false) =>
  button(label, action, { class: 'tool', disabled });

/** @param {StudyModel} study */
async function download({ id, state }) {
  const response = await fetchOrRefuse(`studies/${id}.sgf`).catch(reword('study'));
  saveFile(`${state.name ?? id}.sgf`, await response.blob());
}

/** @param {StudyModel} study */
export function nodeTools(study) {
  const { line, node, position } = study.view;
  const hasBranched = line.slice(0, indexIn(line, node)).some(({ branches }) => branches);
  // These act on the node on show, which is about to change while an edit waits.
  const settled = (/** @type {(study: StudyModel) => unknown} */ action) => () =>
    study.waiting.length === 0 && action(study);
  return [
    tool(t('comment'), settled(dialogs.openComment)),
    tool(t('promote'), () => study.edit({ command: 'promote' }), !hasBranched),
    tool(t('cut'), settled(dialogs.cut), node === 0),
    tool(t('pass'), () => study.edit({ command: 'pass' }), position.line.length > 0),
  ];
}

/** @param {StudyModel} study */
export function studyTools(study) {
  const { setup, line } = study.view.position;
  const { name } = study.state;
  const sgf = { class: 'tool', 'aria-label': t('download', { format: 'SGF' }) };
  return [
    h(
      'div',
      'tools',
      tool(t('computer.here'), () => dialogs.openComputer(study), !setup || line.length > 0),
      tool(t('share'), () => openShare(study)),
      taskButton('SGF', () => download(study), sgf),
    ),
    h(
      'div',
      'tools',
      study.isOwner && [
        tool(t(name ? 'rename' : 'save'), () => dialogs.openSave(study)),
        tool(t('rule'), () => dialogs.openRule(study)),
        taskButton(t('discard'), () => dialogs.discard(study), 'tool'),
      ],
      linkButton(t('studies'), '#/studies', 'tool'),
    ),
    !name && h('p', 'hint', t('study.unsaved')),
    !setup && !line.length && h('p', 'hint', t('computer.unreachable')),
  ];
}

/** If the study's source had several games. @param {StudyModel} study */
export function otherGames(study) {
  const origin = originOf(study.id);
  if (!origin || origin.games < 2) return undefined;
  return h(
    'div',
    'notice handing',
    h('p', 'grow', t('source.game', { game: origin.source.game ?? 1, n: origin.games })),
    button(t('source.other'), () => dialogs.openOtherGame(origin)),
  );
}
