import { fromMenu, openLogin } from '../account/dialogs.js';
import { me, onMe } from '../session/me.js';
import { connection, hasAccount, needsAccount } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, byId, h } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { LANGUAGES, language, t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { notificationsButton } from '../ui/notifications.js';
import { showError } from '../ui/notify.js';
import { nameText } from '../ui/player.js';
import { recall, remember } from '../ui/storage.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function applyLook() {
  const theme = recall('theme');
  const dark = theme === 'auto' ? prefersDark.matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.documentElement.dataset.tiles = recall('tiles');
}

applyLook();
prefersDark.addEventListener('change', applyLook);

const indicator = h('span', { class: 'connection', role: 'status' });
const name = button('', fromMenu('openMenu'), 'bare name');
const logIn = button('', openLogin, 'bare log-in');
const consoleLink = h('a', { class: 'button bare', href: '#/console' });
onMe(() => {
  consoleLink.hidden = !me().moderator;
});

export function drawConnection() {
  const { status, player } = connection;
  indicator.dataset.status = status;
  indicator.title = t(`link.${status}`);
  indicator.replaceChildren(
    h('span', status === 'offline' ? '' : 'visually-hidden', indicator.title),
  );
  name.hidden = !player || status === 'closed' || needsAccount();
  name.title = t('account');
  name.replaceChildren(h('bdi', '', nameText(player)));
  logIn.hidden = name.hidden || hasAccount();
  logIn.textContent = t('log_in');
}

/** @param {() => Promise<void>} redraw Shows the whole page again, in the language now chosen. */
export function drawHeader(redraw) {
  const other = language === 'en' ? 'zh' : 'en';
  const translate = async () => {
    remember('language', other);
    await redraw().catch(showError);
    byId('language').focus();
  };
  const drawMute = () => {
    mute.replaceChildren(icon(recall('muted') ? 'muted' : 'sound'));
    mute.setAttribute('aria-pressed', String(recall('muted')));
  };
  const toggleMute = () => {
    remember('muted', !recall('muted'));
    drawMute();
  };
  /** @param {string} label */
  const labelled = (label) => ({ class: 'bare', 'aria-label': label, title: label });
  const mute = button('', toggleMute, labelled(t('mute')));
  drawMute();
  drawConnection();
  consoleLink.title = t('console');
  consoleLink.replaceChildren(icon('shield'), h('span', '', t('console')));
  byId('header').replaceChildren(
    h('a', { class: 'brand', href: '#' }, h('span', '', 'inarow')),
    h(
      'a',
      { class: 'button bare top', href: '#/top', title: t('leaderboards') },
      icon('trophy'),
      h('span', '', t('leaderboards')),
    ),
    consoleLink,
    indicator,
    name,
    logIn,
    button(LANGUAGES[other].name, translate, {
      id: 'language',
      class: 'bare',
      lang: LANGUAGES[other].tag,
    }),
    mute,
    button(icon('settings'), openSettings, labelled(t('settings'))),
  );
}

function openSettings() {
  /** @param {'theme' | 'tiles'} key @param {('auto' | 'light' | 'dark' | 'gems' | 'emoji')[]} values */
  const setting = (key, values) => {
    const options = values.map((value) => ({ value, label: t(`look.${value}`) }));
    return chips(key, t(key), options, recall(key), (value) => {
      remember(key, value);
      applyLook();
    });
  };
  openDialog(
    t('settings'),
    setting('theme', ['auto', 'light', 'dark']),
    setting('tiles', ['gems', 'emoji']),
    notificationsButton(),
    h('div', '', h('h3', '', t('keys')), h('p', 'hint', t('keys.hint'))),
  ).classList.add('small');
}

/** Shows an operator's message until it is closed. @param {string} message */
export function showNotice(message) {
  const banner = byId('notice');
  const close = () => {
    banner.replaceChildren();
    byId('main').focus({ preventScroll: true });
  };
  banner.replaceChildren(
    h('p', 'grow', h('strong', '', t('notice')), ' ', h('bdi', '', message)),
    button(icon('close'), close, { class: 'bare', 'aria-label': t('close') }),
  );
}
