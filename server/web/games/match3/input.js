import { centreOf, listenForKeys, locate, neighbour } from '../../ui/grid.js';
import { announce } from '../../ui/notify.js';
import { t } from './i18n.js';
import { tileName } from './tiles.js';

// Of a cell's side: how far a drag goes before it is a swap.
const DRAG_THRESHOLD = 0.35;

/**
 * Turns clicks, drags, swipes and keys into swaps. Returns a function that drops the selection.
 * @param {import('./board.js').Board} board
 * @param {{isReady(): boolean, swap(from: string, to: string): void}} game
 */
export function listenForSwaps(board, game) {
  const { element, size } = board;
  /** @type {string | undefined} */
  let selected;
  /** @type {{at: string, x: number, y: number} | undefined} */
  let drag;
  let cursor = centreOf(size);

  const select = (/** @type {string | undefined} */ at) => {
    selected = at;
    board.highlight('selected', [at]);
  };
  const swap = (/** @type {string} */ from, /** @type {string | undefined} */ to) => {
    select(undefined);
    if (to && game.isReady()) game.swap(from, to);
  };
  const pick = (/** @type {string} */ at) => {
    if (!game.isReady()) return;
    const [a, b] = [locate(selected ?? at, size), locate(at, size)];
    if (selected && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1) swap(selected, at);
    else select(at === selected ? undefined : at);
  };
  const point = (/** @type {string} */ at) => {
    cursor = at;
    board.highlight('cursor', [at]);
  };
  const describe = () => {
    const jelly = board.cells.get(cursor)?.dataset.jelly !== '0' && t('jelly');
    announce([cursor, tileName(board.tileAt(cursor)), jelly].filter(Boolean).join(', '));
  };

  element.addEventListener('pointerdown', (event) => {
    const at = board.cellAt(event);
    if (!at || event.button !== 0 || !event.isPrimary || !game.isReady()) return;
    drag = { at, x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    if (!drag || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (Math.hypot(dx, dy) < (DRAG_THRESHOLD * element.clientWidth) / size.width) return;
    const direction = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
    swap(drag.at, neighbour(drag.at, direction, size));
    drag = undefined;
  });
  element.addEventListener('pointerup', () => drag && pick(drag.at));
  element.addEventListener('lostpointercapture', () => {
    drag = undefined;
  });
  listenForKeys(element, t('match3.board'), {
    arrow(direction) {
      const to = neighbour(selected ?? cursor, direction, size);
      point(to ?? cursor);
      if (selected) swap(selected, to);
      else describe();
    },
    press() {
      pick(cursor);
      if (selected) announce(t('picked_up', { at: selected }));
    },
    cancel: () => select(undefined),
  });
  point(cursor);
  return () => select(undefined);
}
