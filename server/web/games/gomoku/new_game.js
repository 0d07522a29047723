import { describeClock } from '../../match/clock.js';
import { t } from './i18n.js';
import { balancedOpening, ruleOptions } from './terms.js';

/**
 * @import {Opening} from './types.js'
 * @import {Game, GameForm, Rival} from '../../match/game.js'
 * @import {Answers, Option, Question} from '../../ui/forms.js'
 */

/** @type {Opening[]} */
const OPENINGS = ['free', 'pro', 'long_pro', 'swap', 'swap2', 'soosyrv8', 'taraguchi10'];
export const SIZES = ['9', '13', '15', '19'];
const CLOCKS = [
  null,
  { initial_ms: 180_000, increment_ms: 2000 },
  { initial_ms: 300_000, increment_ms: 3000 },
  { initial_ms: 600_000, increment_ms: 5000 },
  { initial_ms: 1_800_000, increment_ms: 30_000 },
];

/** @returns {Option[]} */
const clockOptions = () => [
  ...CLOCKS.map((clock) => ({ value: JSON.stringify(clock), ...describeClock(clock) })),
  {
    value: 'custom',
    label: t('clock.custom'),
    amounts: [
      { name: 'minutes', label: t('clock.minutes'), min: 0.25, max: 1440, step: 0.25, usual: 15 },
      { name: 'increment', label: t('clock.increment'), min: 0, max: 3600, usual: 10 },
    ],
  },
  {
    value: 'move',
    label: t('clock.per_move'),
    amounts: [{ name: 'seconds', label: t('clock.seconds'), min: 1, max: 86_400, usual: 30 }],
  },
  {
    value: 'days',
    label: t('clock.in_days'),
    amounts: [{ name: 'days', label: t('clock.days'), min: 1, max: 30, usual: 3 }],
  },
];

/** @param {Answers} answers @returns {import('../../client/types.js').TimeControl | null} */
function clockOf({ clock, clock_minutes, clock_increment, clock_seconds, clock_days }) {
  if (clock === 'days') return { days: Number(clock_days) };
  if (clock === 'move') return { move_ms: Number(clock_seconds) * 1000 };
  if (clock !== 'custom') return JSON.parse(clock);
  return {
    initial_ms: Number(clock_minutes) * 60_000,
    increment_ms: Number(clock_increment) * 1000,
  };
}

/** @param {Rival} rival @returns {GameForm} */
export function form(rival) {
  /** @type {Question[]} */
  const questions = [
    { name: 'rule', legend: t('rule'), options: ruleOptions() },
    {
      name: 'opening',
      legend: t('opening'),
      options: OPENINGS.map((value) => ({
        value,
        label: t(`opening.${value}`),
        hint: t(`opening.${value}.hint`),
      })),
    },
    {
      name: 'clock',
      legend: t('clock'),
      options: clockOptions(),
      usual: rival === 'stranger' ? JSON.stringify(CLOCKS[2]) : undefined,
    },
    {
      name: 'size',
      legend: t('board'),
      options: SIZES.map((value) => ({ value, label: `${value}×${value}` })),
      usual: '15',
    },
  ];
  const seats = [
    { value: '', label: t('random') },
    { value: '0', label: t('black') },
    { value: '1', label: t('white') },
  ];
  if (rival !== 'self') questions.push({ name: 'seat', legend: t('you_start'), options: seats });
  return {
    name: t('gomoku'),
    inviteTitle: t('play_friend'),
    questions,
    terms: ({ rule, opening, size, seat, ...answers }) => ({
      game: 'gomoku',
      options: { rule, opening, size: Number(size), clock: clockOf(answers) },
      seat: seat ? Number(seat) : undefined,
    }),
  };
}

const QUICK_CLOCKS = /** @type {const} */ ([
  ['bullet', { initial_ms: 60_000, increment_ms: 2000 }],
  ['blitz', { initial_ms: 180_000, increment_ms: 2000 }],
  ['blitz', { initial_ms: 300_000, increment_ms: 3000 }],
  ['rapid', { initial_ms: 600_000, increment_ms: 5000 }],
]);

/** @type {Game['quickPairing']} */
export function quickPairing(ask, isRated) {
  const rule = ask({ name: 'quick_rule', legend: t('rule'), options: ruleOptions() });
  const board = () => ({ rule: rule.answer(), size: 15 });
  const opening = (rated = isRated()) => (rated ? balancedOpening(board()) : 'free');
  return {
    choice: rule.element,
    tiles: QUICK_CLOCKS.map(([pace, clock]) => {
      const { label, hint } = describeClock(clock);
      const options = (/** @type {boolean} */ rated) => ({
        ...board(),
        opening: opening(rated),
        clock,
      });
      return { label, note: t(`pace.${pace}`), title: hint, options };
    }),
    hint: () =>
      isRated() ? t('quick.balanced', { opening: t(`opening.${opening()}`) }) : t('quick.free'),
  };
}
