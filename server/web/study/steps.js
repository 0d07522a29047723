// Stepping through moves, by buttons and keys.
import { button } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from './i18n.js';

const FAR = 10_000;
const STEPS = /** @type {const} */ ([
  ['first', 'Home', -FAR],
  ['back', 'ArrowLeft', -1],
  ['next', 'ArrowRight', 1],
  ['last', 'End', FAR],
]);

/** @param {(by: number) => void} step */
export const stepButtons = (step) =>
  STEPS.map(([name, , by]) =>
    button(icon(name), () => step(by), { class: 'tool', 'aria-label': t(`replay.${name}`) }),
  );

/**
 * A click leaves the focus on the board, so that gets the arrows only while they aim.
 * @param {{point?: string, by?: string}} aim @param {(by: number) => void} step
 * @param {AbortSignal} signal @param {(key: string) => boolean} [other] Says whether it took the key.
 */
export function listenForSteps(aim, step, signal, other) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const isTaken =
      target instanceof Element && target.closest('dialog, [type=text], [type=radio]');
    if (isTaken || altKey || ctrlKey || metaKey || (aim.by === 'keys' && aim.point)) return;
    const by = STEPS.find(([, own]) => own === key)?.[2];
    if (by) step(by);
    else if (!other?.(key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('keydown', onKey, { signal, capture: true });
}
