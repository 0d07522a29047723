import { fill, h } from '../../ui/dom.js';
import { colorOfMove } from './board.js';
import { t } from './i18n.js';

/** @param {string} move */
export const moveName = (move) => (move === 'pass' ? t('pass') : move);

/** @param {string[]} moves @param {number} index */
export const moveText = (moves, index) =>
  t('move', { n: index + 1, color: t(colorOfMove(index)), at: moveName(moves[index]) });

/**
 * @param {(count: number) => void} onPick Gets how many moves to show.
 * @param {(index: number) => import('../../ui/dom.js').Child} [noteOn] What to show after a move.
 * @param {(index: number) => string} [colorOf]
 */
export function moveList(onPick, noteOn, colorOf = colorOfMove) {
  const element = h('ol', {
    class: 'moves',
    tabindex: 0,
    'aria-label': t('moves'),
    'data-empty': t('no_moves_yet'),
  });
  element.addEventListener('click', ({ target }) => {
    const item = target instanceof Element && target.closest('li');
    if (item) onPick([...element.children].indexOf(item) + 1);
  });
  // Not scrollIntoView, which on a phone would scroll the board away.
  const reveal = () => {
    const current = element.querySelector('[aria-current]');
    if (current instanceof HTMLElement)
      element.scrollTop = current.offsetTop - element.clientHeight / 2;
  };
  new ResizeObserver(reveal).observe(element);
  /** @param {string[]} moves @param {number} count */
  const draw = (moves, count) => {
    const item = (/** @type {string} */ move, /** @type {number} */ index) =>
      h(
        'li',
        { 'aria-current': index === count - 1 && 'step' },
        h('small', '', index + 1),
        h('i', `badge ${colorOf(index)}`),
        moveName(move),
        noteOn?.(index),
      );
    fill(element, moves.map(item));
    reveal();
  };
  return { element, draw };
}
