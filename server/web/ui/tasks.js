import { button } from './dom.js';
import { showError } from './notify.js';

/** @import {Child} from './dom.js' */

/** A button for a request: it ignores presses until that is answered. */
export const taskButton = (
  /** @type {Child | Child[]} */ label,
  /** @type {() => Promise<unknown>} */ task,
  /** @type {import('./dom.js').Props} */ props = '',
) => button(label, (_, element) => whileBusy(element, task).catch(showError), props);

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

// Not `disabled`, which would drop the keyboard's focus.
export async function whileBusy(
  /** @type {Element} */ element,
  /** @type {() => Promise<unknown>} */ task,
) {
  if (busy.has(element) || element.ariaDisabled) return;
  busy.add(element);
  const dimmed = element.animate(
    { opacity: [1, 0.55] },
    { delay: 150, duration: 1, fill: 'forwards' },
  );
  try {
    await task();
  } finally {
    busy.delete(element);
    dimmed.cancel();
  }
}
