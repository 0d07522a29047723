// How the engine's findings look: the bar, the verdict, the graph and the moves on the board.
import { moveName } from '../games/gomoku/move_list.js';
import { button, fill, h, svg } from '../ui/dom.js';
import { GRAPH_STEPS } from './engine.js';
import { t } from './i18n.js';
import { indexIn } from './model.js';
import { variation } from './picture.js';

/**
 * @import {Board} from '../games/gomoku/board.js'
 * @import {Engine} from './engine.js'
 * @import {StudyModel} from './model.js'
 */

/** Only a proof is certain. @param {number} chance */
const percent = (chance) => Math.max(1, Math.min(99, Math.round(chance * 100)));

/** The move list does the same for a keyboard. @param {StudyModel} study @param {Engine} engine */
function graph(study, { chances }) {
  const line = study.view.line.slice(0, GRAPH_STEPS);
  if (line.length < 2) return undefined;
  const points = line.flatMap(({ node }, x) => {
    const chance = chances.get(node);
    return chance === undefined ? [] : [[x, 100 - chance * 100]];
  });
  const width = line.length - 1;
  const onclick = (/** @type {MouseEvent} */ { clientX }, /** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    const share = (clientX - box.left) / box.width;
    study.go(line[Math.round(Math.max(0, Math.min(1, share)) * width)].node);
  };
  const d = points.length ? `M${points[0][0]} 100L${points.join(' ')}V100z` : '';
  return svg(
    'svg',
    {
      class: 'graph',
      viewBox: `0 0 ${width} 100`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': t('engine.graph'),
      'data-repeats': true,
      onclick,
    },
    svg('path', { class: 'area', d }),
    svg('path', { class: 'even', d: `M0 50H${width}` }),
    svg('path', { class: 'cursor', d: `M${indexIn(line, study.target)} 0V100` }),
  );
}

/** @param {StudyModel} study @param {Engine} engine @param {Board} board */
export function evaluationView(study, engine, board) {
  const share = h('div');
  const [verdict, chart] = [h('div', 'verdict'), h('div')];
  const element = h('div', 'evaluation', h('div', 'chance', share), verdict);
  /** @type {number | undefined} The node whose winning line is on the board. */
  let shownFor;
  const showsWin = () => shownFor === study.view.node && !!engine.found?.winner;
  const toggle = () => {
    shownFor = showsWin() ? undefined : study.view.node;
    study.refresh();
  };
  const words = () => {
    if (engine.problem) return h('p', 'problem', engine.problem);
    if (!engine.found) return h('p', 'pulse', t('thinking'));
    const { winner, line = [], chance = 0.5, best = [], last } = engine.found;
    const moves = (/** @type {string[]} */ all) => {
      const text = all.map(moveName).join(' ');
      return h('small', { title: text }, text);
    };
    if (winner) {
      const text = t(line.length ? 'engine.proved' : 'wins', { name: t(winner) });
      return [
        h('p', '', h('strong', '', text), ' ', moves(line)),
        line.length > 0 && button(t(showsWin() ? 'engine.hide' : 'show'), toggle),
      ];
    }
    const odds = t('engine.chance', { black: percent(chance), white: 100 - percent(chance) });
    return h(
      'p',
      last ? '' : 'deepening',
      h('strong', '', odds),
      ' ',
      moves(best.map(({ at }) => at)),
    );
  };
  return {
    element,
    chart,
    showsWin,
    draw() {
      element.hidden = !engine.isOn;
      fill(chart, engine.isOn && !engine.problem && graph(study, engine));
      const chance = engine.chances.get(study.target);
      if (chance !== undefined) share.style.width = `${chance * 100}%`;
      element.classList.toggle('refused', !!engine.problem);
      fill(verdict, words());
    },
    /** What goes on the board. */
    advice() {
      const { best = [], line = [], winner } = engine.found ?? {};
      const { position, children } = study.view;
      if (showsWin()) return variation(board, line, position.to_move);
      return best.map(({ at, chance }, index) => {
        const own = position.to_move === 'black' ? chance : 1 - chance;
        const isLettered = children.length > 1 && children.some(({ move }) => move === at);
        const kind = `best ${index ? '' : 'first'} ${isLettered ? 'ring' : ''}`;
        const text = winner && Number.isInteger(own) ? '✗✓'[own] : percent(own);
        return board.at(at, kind, svg('circle', { r: 43 }), !isLettered && svg('text', '', text));
      });
    },
  };
}
