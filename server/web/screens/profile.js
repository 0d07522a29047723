import { fromMenu, registerButton } from '../account/dialogs.js';
import { pools } from '../games/index.js';
import {
  blockButton,
  challengeButton,
  followButton,
  isOtherPlayer,
  presenceTag,
} from '../lobby/people.js';
import { ratingChart } from '../players/chart.js';
import { historyCard } from '../players/history.js';
import { reportButton } from '../report/report.js';
import { isBlocked, onMe } from '../session/me.js';
import { connection, isMe } from '../session/session.js';
import { dateText } from '../ui/dates.js';
import { button, fill, h } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { number, t } from '../ui/i18n.js';
import { setTitle } from '../ui/notify.js';
import { nameText, playerTag, ratingText } from '../ui/player.js';

/** @import {Player, PoolRecord} from '../client/types.js' */

const gamesOf = (/** @type {PoolRecord} */ { wins, losses, draws }) => wins + losses + draws;

/** @param {Record<string, PoolRecord>} ratings @param {Player} player */
function ratingsCard(ratings, { bot }) {
  const played = pools()
    .filter(({ value }) => ratings[value])
    .sort((a, b) => gamesOf(ratings[b.value]) - gamesOf(ratings[a.value]));
  if (played.length === 0) return undefined;
  const detail = h('div', 'stack');
  const draw = (/** @type {string} */ name) => {
    const { value: pool, label } = played.find(({ value }) => value === name) ?? played[0];
    const record = ratings[pool];
    const figures = [
      [t('rating'), ratingText(record)],
      [t('wins_count'), number(record.wins)],
      [t('losses_count'), number(record.losses)],
      [t('draws_count'), number(record.draws)],
    ];
    detail.replaceChildren(
      h(
        'dl',
        'record',
        figures.map(([term, value]) => h('div', '', h('dt', '', term), h('dd', '', value))),
      ),
      h(
        'p',
        'hint',
        record.provisional && `${t('provisional')} `,
        !bot && h('a', { href: `#/top/rating/${pool}` }, t('see_ranking')),
      ),
      record.chart.length > 0 ? ratingChart(label, record.chart) : '',
    );
  };
  draw(played[0].value);
  const options = played.map(({ value, label }) => ({
    value,
    label: `${label} ${ratingText(ratings[value])}`,
  }));
  return h(
    'section',
    'card padded stack ratings',
    chips('pool', t('ratings'), options, played[0].value, draw),
    detail,
  );
}

/** @param {Player} player @param {number} createdAt */
function heading(player, createdAt) {
  const own = player.account
    ? button(t('account'), fromMenu('openMenu'))
    : registerButton(t('register'), 'primary');
  return h(
    'div',
    'page-head',
    h(
      'div',
      'grow',
      h('h1', '', playerTag({ player })),
      !player.deleted && h('p', 'muted', t('since', { date: dateText(createdAt) })),
      player.bot && !player.level && h('p', 'hint', t('bot.hint')),
    ),
    isMe(player) && own,
  );
}

/** @param {Player} player @param {boolean} takesChallenges @param {AbortSignal} signal */
function relations(player, takesChallenges, signal) {
  const [buttons, note] = [h('div', 'row'), h('p', 'hint')];
  onMe(() => {
    const focused = document.activeElement?.parentElement === buttons && document.activeElement;
    const fromEnd = focused ? [...buttons.children].indexOf(focused) - buttons.children.length : 0;
    fill(
      buttons,
      takesChallenges && challengeButton(player, 'primary'),
      followButton(player),
      blockButton(player),
      reportButton(player),
    );
    if (focused && !focused.isConnected)
      [...buttons.querySelectorAll('button')].at(fromEnd)?.focus();
    const why = isBlocked(player)
      ? t('blocked.hint')
      : !takesChallenges && t('refused.challenges_off');
    fill(note, presenceTag(player), ' ', why);
  }, signal);
  return h('div', 'relations', note, buttons);
}

/** @type {import('../ui/dom.js').Screen} */
export async function showProfile(root, signal, id) {
  const [{ player, created_at, ratings, takes_challenges }, { daily }] = await Promise.all([
    connection.request('profile', { player: id }),
    connection.request('commitment'),
  ]).catch((error) => {
    throw error.code === 'not_found' ? { code: 'no_player' } : error;
  });
  const history = !player.deleted && (await historyCard(id, daily.day));
  signal.throwIfAborted();
  let head = heading(player, created_at);
  const rename = (/** @type {Player} */ now) => {
    if (now.id !== id) return;
    const old = head;
    head = heading(now, created_at);
    old.replaceWith(head);
  };
  connection.on('player', rename, signal);
  setTitle(nameText(player));
  const actions = isOtherPlayer(player) && relations(player, takes_challenges, signal);
  root.replaceChildren(h('div', 'column', head, actions, ratingsCard(ratings, player), history));
}
