import { button } from './dom.js';
import { complain } from './notify.js';

/** @import {Child} from './dom.js' */

/** A button for a request: it ignores presses until that is answered. */
export function taskButton(
  /** @type {Child | Child[]} */ label,
  /** @type {() => Promise<unknown>} */ task,
  /** @type {import('./dom.js').Props} */ props = '',
) {
  const element = button(label, () => whileBusy(element, task).catch(complain), props);
  return element;
}

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

// Not `disabled`, which would drop the keyboard's focus.
export async function whileBusy(
  /** @type {HTMLElement} */ element,
  /** @type {() => Promise<unknown>} */ task,
) {
  if (busy.has(element)) return;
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
