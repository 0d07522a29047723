// The moderators' console: its tabs, and the page that an address names.
import { orReload } from '../session/http.js';
import { byId, h } from '../ui/dom.js';
import { loadTexts } from '../ui/i18n.js';
import { setTitle, showError } from '../ui/notify.js';
import { auditPage } from './audit.js';
import { casePage, casesPage } from './cases.js';
import { gamePage } from './games.js';
import { healthPage } from './health.js';
import { locales, t } from './i18n.js';
import { playerPage, searchPage } from './players.js';

/** @type {Record<string, (id: string, refresh: () => void) => Promise<import('./types.js').Page>>} */
const PAGES = {
  open: () => casesPage(false),
  closed: () => casesPage(true),
  players: searchPage,
  audit: auditPage,
  health: healthPage,
  case: casePage,
  player: playerPage,
  game: gamePage,
};

const TABS = /** @type {const} */ (['open', 'closed', 'players', 'audit', 'health']);

/** @param {string} current @param {() => void} refresh */
function tabs(current, refresh) {
  const link = (/** @type {(typeof TABS)[number]} */ name) =>
    h(
      'a',
      {
        href: `#/console/${name}`,
        'aria-current': name === current && 'page',
        onclick: (/** @type {Event} */ _, /** @type {HTMLAnchorElement} */ { hash }) =>
          hash === location.hash && refresh(),
      },
      t(`tab.${name}`),
    );
  return h('nav', { 'aria-label': t('console') }, TABS.map(link));
}

/** @type {import('../ui/dom.js').Screen} */
export async function showConsole(root, signal, path) {
  const [name, id = ''] = (path || 'open').split('/');
  if (!Object.hasOwn(PAGES, name)) throw { code: 'no_page' };
  await orReload(loadTexts([locales]));
  const draw = async () => {
    const { title, content } = await PAGES[name](id, refresh).catch((error) => {
      throw ['not_found', 'bad_request'].includes(error.code) ? { code: 'no_page' } : error;
    });
    if (signal.aborted) return;
    setTitle(title);
    const hadFocus = root.contains(document.activeElement);
    root.replaceChildren(
      h('div', 'column console', tabs(name, refresh), h('h1', '', h('bdi', '', title)), content),
    );
    if (hadFocus) byId('main').focus({ preventScroll: true });
  };
  const refresh = () => {
    draw().catch(showError);
  };
  await draw();
}
