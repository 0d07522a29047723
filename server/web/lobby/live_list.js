import { button, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';

const FIRST_ROWS = 5;
const SWEEP_MS = 1500;
const canHover = matchMedia('(hover: hover)');

/**
 * A list that changes while it is used. Drawing it afresh would slide another game under the
 * pointer, so new rows go last, and one that has gone is greyed out until nobody is aiming at the list.
 * @template Item
 * @param {(id: string, item: Item) => HTMLElement} makeRow @param {AbortSignal} signal
 */
export function liveList(makeRow, signal) {
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  const list = h('ul', 'rows short');
  const unfold = () => {
    list.classList.toggle('short');
    drawMore();
  };
  const more = button('', unfold, 'bare more');
  const drawMore = () => {
    more.hidden = rows.size <= FIRST_ROWS;
    more.textContent = list.matches('.short') ? t('show_all', { n: rows.size }) : t('show_fewer');
  };
  const sweep = () => {
    if (canHover.matches && list.matches(':hover')) return;
    for (const [id, row] of rows) {
      if (!row.matches('.gone') || row.querySelector(':focus-visible')) continue;
      row.remove();
      rows.delete(id);
    }
    drawMore();
  };
  const timer = setInterval(sweep, SWEEP_MS);
  signal.addEventListener('abort', () => clearInterval(timer));

  /** @param {[string, Item][]} entries */
  const draw = (entries) => {
    for (const [id, item] of entries) {
      const row = rows.get(id) ?? list.appendChild(h('li'));
      rows.set(id, row);
      fill(row, makeRow(id, item));
    }
    const present = new Set(entries.map(([id]) => id));
    for (const [id, row] of rows) {
      row.classList.toggle('gone', !present.has(id));
      if (!present.has(id)) row.firstElementChild?.setAttribute('aria-disabled', 'true');
    }
    drawMore();
  };
  drawMore();
  return { elements: [list, more], draw };
}
