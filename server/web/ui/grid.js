// Names of points and cells: a letter from the left, and a number from the bottom.

/** @typedef {{width: number, height: number}} Size */

/** The column from the left and the row from the top. @param {string} name @param {Size} size */
export const locate = (name, { height }) => ({
  x: name.charCodeAt(0) - 97,
  y: height - Number(name.slice(1)),
});

export const columnName = (/** @type {number} */ x) => String.fromCharCode(97 + x);

/** Undefined off the grid. @param {number} x @param {number} y @param {Size} size */
export function nameAt(x, y, { width, height }) {
  return x >= 0 && x < width && y >= 0 && y < height ? columnName(x) + (height - y) : undefined;
}

export const centreOf = (/** @type {Size} */ { width, height }) =>
  columnName(width >> 1) + ((height >> 1) + 1);

/** @param {string} name @param {number[]} direction @param {Size} size */
export function neighbour(name, [dx, dy], size) {
  const { x, y } = locate(name, size);
  return nameAt(x + dx, y + dy, size);
}

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes a board one tab stop that takes the arrows, Enter, Space and Escape.
 * @param {HTMLElement} board @param {string} label
 * @param {{arrow(direction: number[]): void, press(): void, cancel(): void}} keys
 */
export function listenForKeys(board, label, keys) {
  board.tabIndex = 0;
  board.setAttribute('role', 'application');
  board.setAttribute('aria-label', label);
  board.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];
    if (direction) keys.arrow(direction);
    else if (event.key === 'Escape') keys.cancel();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) keys.press();
    event.preventDefault();
  });
}
