// What the study and the puzzle screens share: a match's layout, without its players.
import { h } from '../ui/dom.js';

/** @param {string} kind @param {HTMLElement} board @param {import('../ui/dom.js').Child[]} panel */
export function boardFrame(kind, board, panel) {
  const [heading, bar] = [h('div', 'heading'), h('div', 'near')];
  const element = h(
    'div',
    `match ${kind}`,
    heading,
    h('div', 'far'),
    h('div', { class: 'stage', 'data-repeats': true }, board),
    bar,
    h('div', 'panel card', panel),
  );
  return { element, heading, bar };
}

/** Draws, and gives the focus to whatever has taken the place of its element. @param {HTMLElement} frame @param {() => void} draw */
export function keepingFocus(frame, draw) {
  const focused = document.activeElement;
  const parent = focused?.parentElement;
  if (!parent || !frame.contains(parent)) return draw();
  const index = [...parent.children].indexOf(focused);
  draw();
  if (focused.isConnected) return;
  const next = parent.children[index] ?? parent.lastElementChild;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
