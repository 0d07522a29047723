import { drawHeader } from './screens/header.js';
import { problemSheet } from './screens/problem.js';
import { byId, h } from './ui/dom.js';
import { loadWords, t } from './words/words.js';

/**
 * A screen draws itself into `root`, and lets go of everything when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, id: string) => Promise<void>} Screen
 */

/** @type {[RegExp, () => Promise<{show: Screen}>][]} */
const ROUTES = [
  [/^\/?$/, () => import('./screens/home.js')],
  [/^\/levels$/, () => import('./screens/levels.js')],
  [/^\/replay\/(\w{1,64})$/, () => import('./screens/replay.js')],
  [/^(\w{1,64})$/, () => import('./screens/match.js')],
];

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const path = location.hash.slice(1);
  const root = h('div', '', h('p', 'loading', t('loading')));
  byId('main').replaceChildren(root);
  try {
    const found = ROUTES.find(([pattern]) => pattern.test(path));
    if (!found) return root.replaceChildren(problemSheet({ code: 'no_page' }));
    const screen = await found[1]();
    signal.throwIfAborted();
    await screen.show(root, signal, found[0].exec(path)?.[1] ?? '');
  } catch (error) {
    if (!signal.aborted) root.replaceChildren(problemSheet(error));
  }
}

async function redraw() {
  await loadWords();
  drawHeader(redraw);
  await route();
}

await loadWords();
addEventListener('hashchange', () => {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  byId('main').focus();
  scrollTo(0, 0);
  route();
});
await redraw();
