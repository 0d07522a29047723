// A study's own screen.
import { addChat } from '../chat/chat.js';
import { Board } from '../games/gomoku/board.js';
import { listenForPoints } from '../games/gomoku/input.js';
import { moveList, moveName } from '../games/gomoku/move_list.js';
import { connection } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce, setTitle } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { recall, remember } from '../ui/storage.js';
import { Engine } from './engine.js';
import { evaluationView } from './evaluation.js';
import { boardFrame, keepingFocus } from './frame.js';
import { t } from './i18n.js';
import { indexIn, StudyModel } from './model.js';
import { createPalette } from './palette.js';
import { drawNode, foresee, letterOf } from './picture.js';
import { followerBar, stoneNotices } from './sharing.js';
import { listenForSteps, stepButtons } from './steps.js';
import { nodeTools, otherGames, studyTools } from './tools.js';

/** @import {Step} from './types.js' */

/** @param {Step} step */
const stepName = ({ move }) => (move ? moveName(move) : t('set_up'));

/** @param {StudyModel} study */
function continuations(study) {
  const { children } = study.view;
  const choice = (/** @type {Step} */ step, /** @type {number} */ index) =>
    button([h('small', '', letterOf(index)), ' ', stepName(step)], () => study.go(step.node));
  return children.length > 1 && children.map(choice);
}

/** ↑ and ↓ change the variation, and a letter takes its continuation. @param {StudyModel} study @param {string} key */
function branchByKey(study, key) {
  const { children, siblings } = study.view;
  const by = { ArrowUp: -1, ArrowDown: 1 }[key];
  const step = by
    ? siblings.length > 1 && siblings.at((indexIn(siblings, study.target) + by) % siblings.length)
    : children.find((_, index) => letterOf(index) === key);
  if (step) study.go(step.node);
  return !!step;
}

/** @param {StudyModel} study */
function lineList(study) {
  const stepAt = (/** @type {number} */ index) => study.view.line[index + 1];
  const notes = (/** @type {number} */ index) => {
    const n = study.view.line[index].branches;
    return h(
      'span',
      'signs',
      n && h('span', { title: t('branches', { n }) }, `+${n - 1}`),
      stepAt(index).commented && icon('chat'),
    );
  };
  return moveList(
    (count) => study.go(stepAt(count - 1).node),
    notes,
    (index) => stepAt(index).color ?? '',
  );
}

/** @param {StudyModel} study */
function turnText(study) {
  const { path, toMove } = foresee(study);
  const hasFive = study.target === study.view.node && study.view.position.line.length > 0;
  const step = path[path.length - 1];
  const last =
    step.color && t('move', { n: path.length - 1, color: t(step.color), at: stepName(step) });
  const next = hasFive ? t('ended.five') : t('to_move', { name: t(toMove) });
  return last ? `${last} · ${next}` : next;
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {string} id */
export function showStudy(root, signal, id) {
  const study = new StudyModel(id, signal);
  const board = new Board(study.state.size);
  const palette = createPalette(study);
  const engine = new Engine(study, signal);
  const evaluation = evaluationView(study, engine, board);
  const list = lineList(study);
  const step = (/** @type {number} */ by) => study.step(by);

  const picked = (/** @type {string} */ at) => {
    if (aim.by === 'touch') aim.point = undefined;
    palette.press(at);
  };
  const drawAim = () => {
    const color = aim.point ? palette.colorAt(aim.point) : undefined;
    board.mark(aim.point, { color, variant: aim.by === 'touch' ? 'armed' : 'hover' });
  };
  const moved = () => {
    if (aim.by === 'keys' && aim.point)
      announce(`${aim.point}, ${t(foresee(study).stones.get(aim.point) ?? 'point.empty')}`);
    if (aim.by !== 'touch') return drawAim();
    study.refusal = '';
    study.refresh();
  };
  const aim = listenForPoints(board, { moved, picked });
  listenForSteps(aim, step, signal, (key) => branchByKey(study, key));

  /** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} turn */
  const toggle = (label, checked, turn) => {
    /** @type {import('../ui/dom.js').Handler} */
    const onchange = (_, input) => turn(input.checked);
    return h('label', 'switch', h('input', { type: 'checkbox', checked, onchange }), label);
  };
  const showNumbers = (/** @type {boolean} */ isOn) => {
    remember('numbers', isOn);
    study.refresh();
  };
  const status = h('div', { class: 'status', role: 'status' });
  const choices = h('div', { class: 'options', 'data-repeats': true });
  const [notices, edits, tools] = [h('div', 'notices'), h('div', 'tools'), h('div', 'stack')];
  const comment = h('div', { class: 'comment', dir: 'auto', tabindex: 0, 'aria-live': 'polite' });
  const { element, heading, bar } = boardFrame('study', board.element, [
    h(
      'div',
      'prompt',
      status,
      h(
        'div',
        { class: 'tools', 'data-repeats': true },
        stepButtons(step),
        toggle(t('engine'), false, (isOn) => engine.turn(isOn)),
      ),
    ),
    h(
      'div',
      'details',
      notices,
      evaluation.element,
      choices,
      comment,
      evaluation.chart,
      edits,
      list.element,
    ),
  ]);
  element.append(
    h('div', 'card stack rest', tools, toggle(t('move_numbers'), recall('numbers'), showNumbers)),
  );

  const statusLine = () => {
    if (connection.status === 'offline') return h('p', '', t('link.offline'));
    if (study.refusal) return h('p', 'problem', study.refusal);
    if (aim.by === 'touch' && aim.point) return h('p', '', `${aim.point} · ${t('tap_again')}`);
    return h('p', '', connection.isStalled(id) ? t('link.stalled') : turnText(study));
  };
  let depth = Infinity;
  const draw = () => {
    const { state, view, hasStones } = study;
    const { path, sent } = foresee(study);
    const reached = path.length + sent.size;
    if (reached === depth + 1) sound('stone', depth % 2 ? 0 : 2);
    depth = reached;
    engine.update();
    evaluation.draw();
    drawNode(board, study, evaluation.advice(), recall('numbers') && !evaluation.showsWin());
    drawAim();
    list.draw(view.line.slice(1).map(stepName), path.length - 1);
    const title = state.name ?? t('study');
    setTitle(title);
    fill(
      heading,
      h('h1', { dir: 'auto' }, title),
      h('p', 'hint', `${t(`rule.${state.rule}`)} · ${state.size}×${state.size}`),
    );
    fill(bar, h('div', 'seat card', hasStones ? palette.modes() : followerBar(study)));
    fill(status, statusLine());
    fill(notices, hasStones && stoneNotices(study), otherGames(study));
    fill(choices, palette.mode() === 'play' ? continuations(study) : palette.options());
    fill(comment, view.comment);
    fill(edits, hasStones && nodeTools(study));
    fill(tools, studyTools(study));
  };
  const showGone = () =>
    root.replaceChildren(
      sheet(h('h1', '', t('study.gone')), linkButton(t('study.board'), '#/studies')),
    );
  study.refresh = () => {
    if (signal.aborted) return;
    if (study.state.discarded) showGone();
    else keepingFocus(element, draw);
  };
  connection.on('gone', ({ topic }) => topic === id && showGone(), signal);
  for (const type of /** @type {const} */ (['status', 'stalled']))
    connection.on(type, study.refresh, signal);
  root.replaceChildren(element);
  study.refresh();
  if (!connection.hasChat) return;
  element.classList.add('with-chat');
  addChat(element, study, signal);
}
