import { reportLostName } from './account/names.js';
import { GAMES } from './games/index.js';
import { watchNews } from './lobby/alerts.js';
import { watchSeeks } from './lobby/seeking.js';
import { errorCard } from './screens/error.js';
import { drawConnection, drawHeader, showNotice } from './screens/header.js';
import { showHome } from './screens/home.js';
import { showMatch } from './screens/match.js';
import { showReplay } from './screens/replay.js';
import { orReload } from './session/http.js';
import { me, onMe } from './session/me.js';
import { connection } from './session/session.js';
import { locales as studyTexts } from './study/i18n.js';
import { locales as tournamentTexts } from './tournament/i18n.js';
import { byId, h } from './ui/dom.js';
import { ignoreDoubleTaps } from './ui/double_tap.js';
import { onFileDrop } from './ui/file_drop.js';
import { loadTexts, lookUp, t } from './ui/i18n.js';
import { toast } from './ui/notify.js';
import { recall } from './ui/storage.js';

/** @param {keyof typeof import('./screens/players.js')} name @returns {import('./ui/dom.js').Screen} */
const onDemand = (name) => async (root, signal, id) => {
  const screens = await orReload(import('./screens/players.js'));
  signal.throwIfAborted();
  await screens[name](root, signal, id);
};

/** @type {Promise<typeof import('./screens/tournaments.js')> | undefined} */
let tournaments;

function loadTournaments() {
  tournaments ??= orReload(
    Promise.all([
      import('./screens/tournaments.js'),
      loadStyle('tournament'),
      loadTexts([tournamentTexts]),
    ]),
  ).then(([part]) => {
    part.escortToGames();
    return part;
  });
  return tournaments;
}

/** @type {Promise<typeof import('./screens/studies.js')> | undefined} */
let studies;

function loadStudies() {
  studies ??= orReload(
    Promise.all([import('./screens/studies.js'), loadStyle('study'), loadTexts([studyTexts])]),
  ).then(([part]) => part);
  return studies;
}

/** @type {import('./ui/dom.js').Screen} */
function showStart(root, signal, path) {
  onFileDrop(async (file) => (await loadStudies()).openDropped(file), signal);
  return showHome(root, signal, path);
}

/** @type {[RegExp, import('./ui/dom.js').Screen][]} */
const ROUTES = [
  [/^\/?$/, showStart],
  [/^\/top(?:\/(.{1,80}))?$/, onDemand('showLeaderboards')],
  [/^\/player\/([\w-]{1,64})$/, onDemand('showProfile')],
  [/^\/console(?:\/(.{1,400}))?$/, showConsole],
  [/^\/replay\/(\w{1,64}(?:\/analysis)?)$/, showReplay],
  [/^(?!(?:lobby|me)$)(\w{1,64})$/, (...visit) => showMatch(...visit, loadTournaments)],
  [/^(\/organise|t-.{0,80})$/, async (...visit) => (await loadTournaments()).show(...visit)],
  [/^((?:s-|\/stud|\/puzzle).{0,99})$/, async (...visit) => (await loadStudies()).show(...visit)],
  ...GAMES.flatMap((game) => game.routes ?? []),
];

const loadLanguage = () => orReload(loadTexts(GAMES.map((game) => game.locales)));

/** @param {string} folder */
const loadStyle = (folder) =>
  new Promise((onload) => {
    const href = new URL(`${folder}/style.css`, import.meta.url);
    document.head.append(h('link', { rel: 'stylesheet', href, onload }));
  });

/** @type {Promise<unknown> | undefined} */
let consoleStyle;

/** Only a moderator's browser fetches it. @type {import('./ui/dom.js').Screen} */
async function showConsole(root, signal, path) {
  await connection.request('watch', { topic: 'me' });
  if (!me().moderator) throw { code: 'not_moderator' };
  onMe(() => me().player && !me().moderator && route(), signal);
  consoleStyle ??= loadStyle('console');
  const [screen] = await Promise.all([orReload(import('./console/console.js')), consoleStyle]);
  await screen.showConsole(root, signal, path);
}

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
    if (!found) return root.replaceChildren(errorCard({ code: 'no_page' }));
    await found[1](root, signal, found[0].exec(path)?.[1] ?? '');
  } catch (error) {
    if (!signal.aborted) root.replaceChildren(errorCard(error));
  }
}

function redraw() {
  drawHeader(() => loadLanguage().then(redraw));
  dispatchEvent(new Event('translated'));
  return route();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog'))
    if (!dialog.matches('.lasting')) dialog.close();
}

/** What a screen may take for granted of the player. */
function identity() {
  const { status, player } = connection;
  return status === 'closed' ? status : player && `${player.id} ${player.account}`;
}

/** @type {string | undefined} */
let shownFor;

function onConnection() {
  drawConnection();
  const before = shownFor;
  shownFor = identity();
  if (shownFor === before || (!before && shownFor !== 'closed')) return;
  closeDialogs();
  route();
}

// Listened for before the texts are there, since `hello` may be answered first.
const ready = Promise.all([loadLanguage(), ...GAMES.map(({ id }) => loadStyle(`games/${id}`))]);
connection.on('signed_out', ({ reason }) => {
  if (!(connection.player ? connection.player.account : recall('account'))) return;
  ready.then(
    () => reason === 'banned' || toast(lookUp(`signed_out.${reason}`) ?? t('signed_out.logout')),
  );
});
connection.on('notice', ({ message }) => ready.then(() => showNotice(message)));
reportLostName(ready);
ignoreDoubleTaps();
await ready;

shownFor = identity();
connection.on('status', onConnection);
connection.on('player', onConnection);
addEventListener('hashchange', () => {
  closeDialogs();
  byId('main').focus();
  scrollTo(0, 0);
  route();
});
watchSeeks();
watchNews();
onMe(() => Object.values(me().matches).some((match) => match.tournament) && loadTournaments());
// Not awaited: in the bundle, a screen that loads on demand waits for this module to finish.
redraw();
