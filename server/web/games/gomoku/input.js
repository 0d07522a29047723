import { centreOf, listenForKeys, neighbour } from '../../ui/grid.js';
import { t } from './i18n.js';

/**
 * Turns the mouse, fingers and keys into points. A finger aims first, and a second tap confirms.
 * @param {import('./board.js').Board} board
 * @param {{moved(): void, picked(point: string): void}} listener
 */
export function listenForPoints(board, listener) {
  const { element, size } = board;
  /** @type {{point?: string, by?: 'mouse' | 'touch' | 'keys'}} */
  const aim = {};
  let cursor = centreOf(size);
  let byTouch = false;

  /** @param {string | undefined} point @param {typeof aim.by} by */
  const move = (point, by) => {
    if (point === aim.point && by === aim.by) return;
    Object.assign(aim, { point, by });
    cursor = point ?? cursor;
    listener.moved();
  };

  element.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'touch') move(board.pointAt(event), 'mouse');
  });
  element.addEventListener('pointerleave', () => aim.by === 'mouse' && move(undefined, 'mouse'));
  // Not every browser says in a click what made it.
  element.addEventListener('pointerdown', (event) => {
    byTouch = event.pointerType === 'touch';
  });
  element.addEventListener('click', (event) => {
    const point = board.pointAt(event);
    if (byTouch && (point !== aim.point || aim.by !== 'touch')) move(point, 'touch');
    else if (point) listener.picked(point);
  });
  element.addEventListener(
    'focus',
    () => element.matches(':focus-visible') && move(cursor, 'keys'),
  );
  element.addEventListener('blur', () => aim.by === 'keys' && move(undefined, 'keys'));
  listenForKeys(element, t('gomoku.board'), {
    arrow: (direction) => move(neighbour(cursor, direction, size) ?? cursor, 'keys'),
    press: () => (aim.point ? listener.picked(aim.point) : move(cursor, 'keys')),
    cancel: () => move(undefined, 'keys'),
  });
  return aim;
}
