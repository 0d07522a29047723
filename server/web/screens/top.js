// The leaderboards. The address follows the choice, so that a board can be shared and come back to.
import { startMatch3 } from '../match3/start.js';
import { levelTitle } from '../match3/terms.js';
import { DAY_MS, dayOf, dayText } from '../players/dates.js';
import { gameAddress } from '../players/history.js';
import { POOLS, poolName } from '../players/pools.js';
import { ownRank, rankingTable } from '../players/ranking.js';
import { connection, hasAccount } from '../session.js';
import { button, fill, h } from '../ui/dom.js';
import { chips, form, textField } from '../ui/forms.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';
import { accountDialogs } from '../ui/parts.js';
import { taskButton } from '../ui/tasks.js';
import { explain, t } from '../words/words.js';

/**
 * @import {Level, PastGame} from '../client/types.js'
 * @import {Child} from '../ui/dom.js'
 * @typedef {object} Board
 * @property {string} field Of the request, that names one board of this kind.
 * @property {string} first The one to show.
 * @property {HTMLElement} picker
 * @property {(which: string) => Promise<Child[]> | Child[]} actions
 * @typedef {(which: string) => void} OnPick
 */

/** @param {string} wanted @param {OnPick} onPick @returns {Board} */
function ratingBoard(wanted, onPick) {
  const first = POOLS.find((pool) => pool === wanted) ?? POOLS[0];
  const options = POOLS.map((value) => ({ value, label: poolName(value) }));
  const picker = chips('pool', t('rule'), options, first, onPick);
  return { field: 'pool', first, picker, actions: () => [] };
}

/** @param {Level[]} levels @param {string} wanted @param {OnPick} onPick @returns {Board} */
function levelBoard(levels, wanted, onPick) {
  const first = (levels.find(({ id }) => id === wanted) ?? levels[0]).id;
  const select = h(
    'select',
    { 'aria-label': t('top.which_level'), onchange: () => onPick(select.value) },
    levels.map((level) =>
      h('option', { value: level.id, selected: level.id === first }, levelTitle(level)),
    ),
  );
  const actions = (/** @type {string} */ level) => [
    taskButton(t('top.play_level'), () => startMatch3({ level }), 'primary'),
  ];
  return { field: 'level', first, picker: select, actions };
}

/** @param {string} today @param {string} wanted @param {OnPick} onPick @returns {Board} */
function dailyBoard(today, wanted, onPick) {
  const isPast = Date.parse(wanted) < Date.parse(today) && dayOf(Date.parse(wanted)) === wanted;
  let day = isPast ? wanted : today;
  const label = h('strong', { 'aria-live': 'polite' });
  const draw = () => {
    label.textContent = day === today ? t('top.today', { date: dayText(day) }) : dayText(day);
    later.disabled = day === today;
  };
  const step = (/** @type {number} */ days) => {
    day = dayOf(Date.parse(day) + days * DAY_MS);
    if (day === today) earlier.focus();
    draw();
    onPick(day);
  };
  const earlier = button(icon('back'), () => step(-1), { 'aria-label': t('top.earlier') });
  const later = button(icon('next'), () => step(1), { 'aria-label': t('top.later') });
  draw();
  /** @type {Promise<{matches: PastGame[]}>} */
  const recent = connection.request('history', { limit: 100 }).catch(() => ({ matches: [] }));
  const actions = async (/** @type {string} */ shown) => {
    const own = (await recent).matches.filter((game) => game.day === shown).pop();
    return [
      own &&
        h(
          'a',
          { class: 'button', href: gameAddress(own, today) },
          t('top.own_game', { n: own.score ?? 0 }),
        ),
      shown === today &&
        taskButton(
          t(own ? 'top.practise' : 'top.play_daily'),
          () => startMatch3({ mode: 'daily' }),
          own ? '' : 'primary',
        ),
    ];
  };
  return { field: 'day', first: day, picker: h('div', 'days', earlier, label, later), actions };
}

function finder() {
  const find = async (/** @type {Record<string, string>} */ { who }) => {
    location.hash = `/player/${(await connection.request('profile', { name: who })).player.id}`;
  };
  const why = (/** @type {any} */ error) =>
    explain(['not_found', 'bad_request'].includes(error.code) ? { code: 'no_player' } : error);
  const field = textField(t('top.find'), { name: 'who', required: true, autocapitalize: 'none' });
  return h('div', 'card padded finder', form([field], t('top.find.do'), find, why));
}

/** @type {import('../main.js').Screen} */
export async function show(root, signal, path) {
  const [{ levels }, { daily }] = await Promise.all([
    connection.request('levels'),
    connection.request('commitment'),
  ]);
  signal.throwIfAborted();
  const kinds = {
    rating: ratingBoard,
    level: levelBoard.bind(null, levels),
    daily: dailyBoard.bind(null, daily.day),
  };
  const [picker, table, actions, note] = ['picker', '', 'row', 'hint'].map((name) =>
    h('div', name),
  );
  let asked = 0;

  /** @param {string} name @param {string} [wanted] */
  const open = (name, wanted = '') => {
    const kind = /** @type {keyof typeof kinds} */ (Object.hasOwn(kinds, name) ? name : 'rating');
    const load = async (/** @type {string} */ which) => {
      const mine = ++asked;
      history.replaceState(null, '', `#/top/${kind}/${which}`);
      const [content, buttons] = await Promise.all([
        connection.request('leaderboard', { board: kind, [board.field]: which }).then(
          (reply) => h('div', 'stack', ownRank(reply.own), rankingTable(t(`top.${kind}`), reply)),
          (error) => h('p', { class: 'problem nobody', role: 'alert' }, explain(error)),
        ),
        board.actions(which),
      ]);
      if (mine !== asked) return;
      table.replaceChildren(content);
      actions.replaceChildren();
      fill(actions, buttons);
      fill(note, t(`top.${kind}.hint`));
    };
    const board = kinds[kind](wanted, load);
    picker.replaceChildren(board.picker);
    return load(board.first);
  };

  const [first, wanted] = path.split('/');
  await open(first, wanted);
  signal.throwIfAborted();
  const tabs = /** @type {const} */ (['rating', 'level', 'daily']).map((value) => ({
    value,
    label: t(`top.${value}`),
  }));
  const register = async () => (await accountDialogs()).openRegister();
  setTitle(t('leaderboards'));
  root.replaceChildren(
    h(
      'div',
      'column',
      h(
        'div',
        'page-head',
        h('h1', 'grow', t('leaderboards')),
        h('div', 'tabs', chips('board', t('leaderboards'), tabs, first, open)),
      ),
      h(
        'section',
        'card padded stack',
        picker,
        actions,
        table,
        note,
        !hasAccount() &&
          h('p', 'hint', t('top.guests'), ' ', taskButton(t('register'), register, 'linkish')),
      ),
      finder(),
    ),
  );
}
