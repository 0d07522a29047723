import { gameAddress } from '../../match/layout.js';
import { connection } from '../../session/session.js';
import { DAY_MS, dayOf, dayText } from '../../ui/dates.js';
import { button, h, linkButton } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { taskButton } from '../../ui/tasks.js';
import { t } from './i18n.js';
import { playLevel, startMatch3 } from './new_game.js';
import { levelTitle } from './terms.js';

/**
 * @import {PastGame} from '../../client/types.js'
 * @import {Leaderboard, Picker} from '../../match/game.js'
 * @import {Level} from './types.js'
 * @typedef {(which: string) => void} OnPick
 */

/** @param {Level[]} levels @param {string} wanted @param {OnPick} onPick @returns {Picker} */
function levelPicker(levels, wanted, onPick) {
  const first = (levels.find(({ id }) => id === wanted) ?? levels[0]).id;
  const select = h(
    'select',
    { 'aria-label': t('top.which_level'), onchange: () => onPick(select.value) },
    levels.map((level) =>
      h('option', { value: level.id, selected: level.id === first }, levelTitle(level)),
    ),
  );
  const actions = (/** @type {string} */ level) => [
    taskButton(t('top.play_level'), () => playLevel(level), 'primary'),
  ];
  return { first, element: select, actions };
}

/** @param {string} today @param {string} wanted @param {OnPick} onPick @returns {Picker} */
function dailyPicker(today, wanted, onPick) {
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
  const earlier = button(icon('back'), () => step(-1), {
    'aria-label': t('top.earlier'),
    'data-repeats': true,
  });
  const later = button(icon('next'), () => step(1), {
    'aria-label': t('top.later'),
    'data-repeats': true,
  });
  draw();
  /** @type {Promise<{matches: PastGame[]}>} */
  const recent = connection.request('history', { limit: 100 }).catch(() => ({ matches: [] }));
  const actions = async (/** @type {string} */ shown) => {
    const own = (await recent).matches.filter((game) => game.day === shown).pop();
    return [
      own && linkButton(t('top.own_game', { n: own.score ?? 0 }), gameAddress(own, today)),
      shown === today &&
        taskButton(
          t(own ? 'top.practise' : 'top.play_daily'),
          () => startMatch3({ mode: 'daily' }),
          own ? '' : 'primary',
        ),
    ];
  };
  return { first: day, element: h('div', 'days', earlier, label, later), actions };
}

/** @returns {Promise<Leaderboard[]>} */
export async function leaderboards() {
  const [{ levels }, { daily }] = await Promise.all([
    connection.request('levels'),
    connection.request('commitment'),
  ]);
  /** @param {'level' | 'daily'} value */
  const kind = (value) => ({ value, label: t(`top.${value}`), hint: t(`top.${value}.hint`) });
  return [
    { ...kind('level'), field: 'level', picker: levelPicker.bind(null, levels) },
    { ...kind('daily'), field: 'day', picker: dailyPicker.bind(null, daily.day) },
  ];
}
