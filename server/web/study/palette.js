// What a press on the board does: play a move, set a stone up, or mark a point.
import { stoneBadge } from '../games/gomoku/board.js';
import { button, svg } from '../ui/dom.js';
import { columnName } from '../ui/grid.js';
import { t } from './i18n.js';
import { colorAfter, foresee, SHAPES } from './picture.js';

/**
 * @import {Color} from '../games/gomoku/types.js'
 * @import {Child} from '../ui/dom.js'
 * @import {Shape} from './types.js'
 * @typedef {Shape | 'letter' | 'number'} Pen
 */

const MODES = /** @type {const} */ (['play', 'set_up', 'mark']);
const COLORS = /** @type {const} */ (['black', 'white']);
const PENS = /** @type {const} */ (['circle', 'triangle', 'square', 'cross', 'letter', 'number']);

/** @param {Pen} pen */
function penFace(pen) {
  if (pen === 'letter' || pen === 'number') return labelText(pen, 0);
  const props = { class: 'icon shape', viewBox: '-40 -40 80 80', 'aria-hidden': 'true' };
  return svg('svg', props, svg('path', { d: SHAPES[pen] }));
}

/** @param {'letter' | 'number'} pen @param {number} index */
const labelText = (pen, index) =>
  pen === 'letter' && index < 26 ? columnName(index).toUpperCase() : String(index + 1);

/** @param {import('./model.js').StudyModel} study */
export function createPalette(study) {
  /** @type {{mode: (typeof MODES)[number], color: Color, pen: Pen}} */
  const chosen = { mode: 'play', color: 'black', pen: 'circle' };
  const mode = () => (study.hasStones ? chosen.mode : 'play');

  /** @template {keyof typeof chosen} K @param {K} kind @param {(typeof chosen)[K]} value @param {Child} face @param {string} [label] */
  const option = (kind, value, face, label) =>
    button(
      face,
      () => {
        chosen[kind] = value;
        study.refresh();
      },
      { 'aria-pressed': String(chosen[kind] === value), 'aria-label': label, title: label },
    );

  const play = (/** @type {string} */ at) => {
    const { view, waiting } = study;
    const known = waiting.length === 0 && view.children.find(({ move }) => move === at);
    const { stones, sent } = foresee(study);
    if (known) study.go(known.node);
    else if (!study.hasStones) study.refuse(t('refused.study.not_owner'));
    else if (stones.has(at) || sent.has(at)) study.refuse(t('refused.occupied'));
    else study.edit({ command: 'place', at });
  };
  const setUp = (/** @type {string} */ at) => {
    const { stones, sent } = foresee(study);
    const lifts = (sent.get(at) ?? stones.get(at)) === chosen.color;
    study.edit({ command: 'set_up', at, color: lifts ? null : chosen.color });
  };
  const mark = (/** @type {string} */ at) => {
    const { marks } = study.view;
    const { pen } = chosen;
    const isLabel = pen === 'letter' || pen === 'number';
    if (marks[at]?.mark === (isLabel ? 'label' : pen))
      return study.edit({ command: 'mark', at, mark: null });
    if (!isLabel) return study.edit({ command: 'mark', at, mark: pen });
    const used = [...Object.values(marks), ...study.waiting].map(({ text }) => text);
    let index = 0;
    while (used.includes(labelText(pen, index))) index++;
    study.edit({ command: 'mark', at, mark: 'label', text: labelText(pen, index) });
  };

  return {
    mode,
    press: (/** @type {string} */ at) => ({ play, set_up: setUp, mark })[mode()](at),
    /** Of the stone that a press would put there. @param {string} at */
    colorAt(at) {
      const { stones, sent, toMove } = foresee(study);
      if (!study.hasStones || mode() === 'mark' || stones.has(at) || sent.has(at)) return undefined;
      return mode() === 'play' ? toMove : chosen.color;
    },
    modes: () => MODES.map((each) => option('mode', each, t(`mode.${each}`))),
    options() {
      if (mode() === 'mark')
        return PENS.map((pen) => option('pen', pen, penFace(pen), t(`pen.${pen}`)));
      const color = colorAfter(study.view.position.to_move);
      return [
        ...COLORS.map((each) => option('color', each, stoneBadge(each), t(`stone.${each}`))),
        button(t('give_turn', { color: t(color) }), () => study.edit({ command: 'turn', color })),
      ];
    },
  };
}
