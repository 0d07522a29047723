// Tells the player the news on any screen: by a card, the tab's title and icon, and a notification.
import { dueMatches, isOnTheClock, me, onMe } from '../session/me.js';
import { connection } from '../session/session.js';
import { button, byId, fill, h, linkButton } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { notify } from '../ui/notifications.js';
import { announce, setAlert, toast } from '../ui/notify.js';
import { nameText } from '../ui/player.js';
import { sound } from '../ui/sound.js';
import { allNews } from './news.js';
import { challengeButtons } from './your_games.js';

/** @import {News} from './news.js' */

// A game that this tab is about to open is no news, but `me` may hear of it first.
const SETTLE_MS = 300;

/** @type {Set<string>} The keys of the news that has been announced. */
const announced = new Set();
/** @type {Set<string>} Those of the news that needs no card any more. */
const seen = new Set();
/** @type {string[]} */
let due = [];
/** @type {string | undefined} */
let player;

const unseenNews = () => allNews().filter(({ key }) => !seen.has(key));

/** @param {News} news */
function markSeen({ kind, id, key }) {
  seen.add(key).add(id);
  if (['closed', 'result', 'moderation'].includes(kind)) putAway(id);
}

/** Removes a notice, a closed seek or a finished match from all tabs. @param {string} id */
const putAway = (id) =>
  connection
    .request('dismiss', {
      [id in me().notices ? 'notice' : id in me().closed_seeks ? 'seek' : 'match']: id,
    })
    .catch(() => {});

/** @param {News} news @param {number} more */
function card(news, more) {
  const { kind, id, key, title, note } = news;
  const close = () => {
    markSeen(news);
    if (kind === 'offer' && me().matches[id]?.result) putAway(id);
    draw();
  };
  const actions =
    kind === 'challenge'
      ? [challengeButtons(id, me().challenges[id]), linkButton(t('show'), '#', 'primary')]
      : id in me().matches &&
        linkButton(t(kind === 'begun' ? 'play_now' : 'show'), `#${id}`, 'primary');
  return h(
    'div',
    { class: kind, 'data-key': key },
    h(
      'p',
      'grow',
      h('strong', '', title),
      h('small', '', note, ' ', more > 0 && h('span', 'tag', t('news.more', { n: more }))),
    ),
    actions,
    button(icon('close'), close, { class: 'bare', 'aria-label': t('dismiss') }),
  );
}

function draw() {
  const isShown = (/** @type {News} */ { id, kind }) =>
    [id, kind === 'result' && me().matches[id].tournament].includes(location.hash.slice(1));
  if (!document.hidden) unseenNews().filter(isShown).forEach(markSeen);
  const waiting = unseenNews().filter(({ key }) => announced.has(key));
  const cards = waiting.filter((news) => !isShown(news));
  const place = byId('news');
  const hadFocus = place.matches(':focus-within');
  place.ariaLabel = t('news');
  fill(place, cards.length > 0 && card(cards[0], cards.length - 1));
  if (hadFocus && !place.matches(':focus-within'))
    (place.querySelector(/** @type {'button'} */ ('.bare')) ?? byId('main')).focus({
      preventScroll: true,
    });
  const n = due.length;
  setAlert(n > 0 ? `(${n}) ${t('your_turn')}` : (waiting[0]?.title ?? ''));
}

function announceNews() {
  const fresh = unseenNews().filter(({ key }) => !announced.has(key));
  for (const news of fresh) {
    const { id, key, title, note } = news;
    announced.add(key);
    if (me().closed_seeks[id]?.reason === 'playing') {
      // A card would cover the game that has just begun.
      toast(title);
      markSeen(news);
      continue;
    }
    announce(title);
    notify({ title, body: note, hash: id in me().matches ? id : '' });
  }
  if (fresh.some(({ id, key }) => !seen.has(key) && location.hash !== `#${id}`)) sound('notify');
  draw();
}

function update() {
  const { matches } = me();
  const before = due;
  due = dueMatches().map(([id]) => id);
  if (player !== me().player?.id) {
    player = me().player?.id;
    // Of the games that began before this visit, only one with a running clock can't wait.
    for (const [id, match] of Object.entries(matches))
      if (match.status === 'playing' && !isOnTheClock(match)) seen.add(id);
  } else {
    // One who has moved, on whichever device, knows that the game has begun.
    for (const id of before) if (!due.includes(id)) seen.add(id);
    for (const id of due.filter((each) => matches[each].correspondence && !before.includes(each))) {
      const body = t('news.turn', { name: nameText(matches[id].opponent) });
      notify({ title: t('your_turn'), body, hash: id });
    }
  }
  draw();
  setTimeout(announceNews, SETTLE_MS);
}

/** Called once, when the texts have loaded. */
export function watchNews() {
  onMe(update);
  for (const type of ['hashchange', 'translated', 'visibilitychange']) addEventListener(type, draw);
}
