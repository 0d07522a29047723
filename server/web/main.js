import { GAMES, withLobby } from './games.js';
import { drawConnection, drawHeader } from './screens/header.js';
import { problemSheet } from './screens/problem.js';
import { connection } from './session.js';
import { byId, h } from './ui/dom.js';
import { complain, toast } from './ui/notify.js';
import { withParts } from './ui/parts.js';
import { recall } from './ui/storage.js';
import { loadWords, lookUp, t } from './words/words.js';

/**
 * A screen draws itself into `root`, and lets go of everything when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, id: string) => Promise<void>} Screen
 */

/** @param {Promise<{show: Screen}>} module */
const withPlayers = (module) => withParts(module, ['lists', 'players'], ['players', ...GAMES]);

/** @type {[RegExp, () => Promise<{show: Screen}>][]} */
const ROUTES = [
  [/^\/?$/, () => withLobby(import('./screens/home.js'), 'seeking', 'lists', 'home', ...GAMES)],
  [/^\/levels$/, () => withParts(import('./screens/levels.js'), ['levels'], ['match3'])],
  [/^\/top(?:\/(.{1,80}))?$/, () => withPlayers(import('./screens/top.js'))],
  [/^\/player\/([\w-]{1,64})$/, () => withPlayers(import('./screens/profile.js'))],
  [
    /^\/replay\/(\w{1,64}(?:\/analysis)?)$/,
    () => withParts(import('./screens/replay.js'), ['replay'], ['replay']),
  ],
  [/^(?!lobby$)(\w{1,64})$/, () => import('./screens/match.js')],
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
    if (connection.status === 'closed') throw connection.closedBy;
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
  dispatchEvent(new Event('translated'));
  await route();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** What a screen may take for granted of the player. */
function standing() {
  const { status, player } = connection;
  return status === 'closed' ? status : player && `${player.id} ${player.account}`;
}

/** @type {string | undefined} */
let shownFor;

function onConnection() {
  drawConnection();
  const before = shownFor;
  shownFor = standing();
  if (shownFor === before || (!before && shownFor !== 'closed')) return;
  closeDialogs();
  route();
}

// Listened for before the words are there, since `hello` may be answered first.
const ready = loadWords();
connection.on('signed_out', ({ reason }) => {
  if (!recall('account')) return;
  ready.then(
    () => reason === 'banned' || toast(lookUp(`signed_out.${reason}`) ?? t('signed_out.logout')),
  );
});
connection.on('notice', async ({ message }) => {
  await ready;
  (await withParts(import('./screens/notice.js'), ['notice'])).showNotice(message);
});
await ready;

shownFor = standing();
connection.on('status', onConnection);
connection.on('player', onConnection);
addEventListener('hashchange', () => {
  closeDialogs();
  byId('main').focus();
  scrollTo(0, 0);
  route();
});
if (recall('seek').fields)
  withLobby(import('./lobby/seeking.js'), 'seeking').then((part) => part.keepSeeking(), complain);
await redraw();
