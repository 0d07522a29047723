import { connection, hasAccount } from '../session.js';
import { button, byId, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { complain } from '../ui/notify.js';
import { accountDialogs, withParts } from '../ui/parts.js';
import { recall, remember } from '../ui/storage.js';
import { taskButton } from '../ui/tasks.js';
import { LANGUAGES, language, t } from '../words/words.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function applyLook() {
  const theme = recall('theme');
  const dark = theme === 'auto' ? prefersDark.matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.documentElement.dataset.tiles = recall('tiles');
}

applyLook();
prefersDark.addEventListener('change', applyLook);

const light = h('span', { class: 'light', role: 'status' });
const name = taskButton('', async () => (await accountDialogs()).openMenu(), 'bare name');
const logIn = taskButton('', async () => (await accountDialogs()).openLogin(), 'bare log-in');

export function drawConnection() {
  const { status, player } = connection;
  light.dataset.status = status;
  light.title = t(`link.${status}`);
  light.replaceChildren(h('span', status === 'offline' ? '' : 'unseen', light.title));
  name.hidden = !player || status === 'closed';
  name.title = t('account');
  name.replaceChildren(h('bdi', '', player?.name));
  logIn.hidden = name.hidden || hasAccount();
  logIn.textContent = t('log_in');
}

/** @param {() => Promise<void>} redraw Shows the whole page again, in the language now chosen. */
export function drawHeader(redraw) {
  const other = language === 'en' ? 'zh' : 'en';
  const translate = async () => {
    remember('language', other);
    await redraw().catch(complain);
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
  const openSettings = async () =>
    (await withParts(import('./settings.js'), [], ['settings'])).openSettings(applyLook);
  byId('header').replaceChildren(
    h(
      'a',
      { class: 'brand', href: '#' },
      h('img', { src: 'icon.svg', alt: '' }),
      h('span', '', 'inarow'),
    ),
    h(
      'a',
      { class: 'button bare top', href: '#/top', title: t('leaderboards') },
      icon('trophy'),
      h('span', '', t('leaderboards')),
    ),
    light,
    name,
    logIn,
    button(LANGUAGES[other].name, translate, {
      id: 'language',
      class: 'bare',
      lang: LANGUAGES[other].tag,
    }),
    mute,
    taskButton(icon('settings'), openSettings, labelled(t('settings'))),
  );
}
