import { connection } from '../session.js';
import { button, byId, h } from '../ui/dom.js';
import { chips, openDialog } from '../ui/forms.js';
import { icon } from '../ui/icons.js';
import { complain } from '../ui/notify.js';
import { recall, remember } from '../ui/storage.js';
import { LANGUAGES, language, t } from '../words/words.js';
import { openName } from './name.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function applyLook() {
  const theme = recall('theme');
  const dark = theme === 'auto' ? prefersDark.matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.documentElement.dataset.tiles = recall('tiles');
}

applyLook();
prefersDark.addEventListener('change', applyLook);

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
    h('div', '', h('h3', '', t('keys')), h('p', 'hint', t('keys.hint'))),
  ).classList.add('small');
}

const light = h('span', { class: 'light', role: 'status' });
const name = button('', openName, 'bare name');

function drawConnection() {
  const status = connection.status === 'closed' ? 'offline' : connection.status;
  light.dataset.status = status;
  light.title = t(`link.${status}`);
  light.replaceChildren(h('span', status === 'offline' ? '' : 'unseen', light.title));
  name.hidden = !connection.player;
  name.title = t('name.change');
  name.replaceChildren(h('bdi', '', connection.player?.name));
}

connection.on('status', drawConnection);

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
  byId('header').replaceChildren(
    h(
      'a',
      { class: 'brand', href: '#' },
      h('img', { src: 'icon.svg', alt: '' }),
      h('span', '', 'inarow'),
    ),
    light,
    name,
    button(LANGUAGES[other].name, translate, {
      id: 'language',
      class: 'bare',
      lang: LANGUAGES[other].tag,
    }),
    mute,
    button(icon('settings'), openSettings, labelled(t('settings'))),
  );
}
