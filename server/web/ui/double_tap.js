// A double tap counts once. Its second half would press whatever the first has put under the finger,
// or undo the first. Only within one element marked `data-repeats` does every tap count.

const MAX_GAP_MS = 500;
const MAX_DISTANCE = 32;
const CONTROLS = 'button, a';

/** @param {Event} event */
const aimOf = ({ target }) =>
  target instanceof Element
    ? (target.closest('[data-repeats]') ?? target.closest(CONTROLS) ?? target)
    : undefined;

export function ignoreDoubleTaps() {
  /** @type {{aim?: Element, x: number, y: number, at: number}} The last tap that counted. */
  let first = { x: 0, y: 0, at: -Infinity };
  let byMouse = true;
  let isSecond = false;

  const isStray = (/** @type {Event} */ event) => {
    const aim = aimOf(event);
    return (
      isSecond && (aim !== first.aim || !!aim?.matches(`:is(${CONTROLS}):not([data-repeats])`))
    );
  };
  const stopStray = (/** @type {Event} */ event) => {
    if (!isStray(event)) return false;
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  };
  const early = { capture: true };

  addEventListener(
    'pointerdown',
    (event) => {
      byMouse = event.pointerType === 'mouse';
      // Safari does not count a finger's taps in `detail`.
      isSecond =
        !byMouse &&
        event.timeStamp - first.at < MAX_GAP_MS &&
        Math.hypot(event.clientX - first.x, event.clientY - first.y) < MAX_DISTANCE;
      stopStray(event);
    },
    early,
  );
  addEventListener(
    'mousedown',
    (event) => {
      if (byMouse) isSecond = event.detail > 1;
      stopStray(event);
    },
    early,
  );
  addEventListener(
    'click',
    (event) => {
      // Made by a key.
      if (event.detail === 0) return;
      if (!stopStray(event))
        first = { aim: aimOf(event), x: event.clientX, y: event.clientY, at: event.timeStamp };
      isSecond = false;
    },
    early,
  );
}
