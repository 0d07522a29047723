import { describeClock } from '../../match/clock.js';
import { t } from './i18n.js';
import { balancedOpening, ruleOptions } from './terms.js';

/**
 * @import {Opening} from './types.js'
 * @import {Game, GameForm, Rival} from '../../match/game.js'
 * @import {Question} from '../../ui/forms.js'
 */

/** @type {Opening[]} */
const OPENINGS = ['free', 'pro', 'long_pro', 'swap', 'swap2', 'soosyrv8', 'taraguchi10'];
const SIZES = ['9', '13', '15', '19'];
const CLOCKS = [
  null,
  { initial_ms: 180_000, increment_ms: 2000 },
  { initial_ms: 300_000, increment_ms: 3000 },
  { initial_ms: 600_000, increment_ms: 5000 },
  { initial_ms: 1_800_000, increment_ms: 30_000 },
  { move_ms: 30_000 },
  { days: 3 },
];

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
      options: CLOCKS.map((clock) => ({ value: JSON.stringify(clock), ...describeClock(clock) })),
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
    terms: ({ rule, opening, clock, size, seat }) => ({
      game: 'gomoku',
      options: { rule, opening, size: Number(size), clock: JSON.parse(clock) },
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
  const opening = () => (isRated() ? balancedOpening(board()) : 'free');
  return {
    choice: rule.element,
    tiles: QUICK_CLOCKS.map(([pace, clock]) => {
      const { label, hint } = describeClock(clock);
      const options = () => ({ ...board(), opening: opening(), clock });
      return { label, note: t(`pace.${pace}`), title: hint, options };
    }),
    hint: () =>
      isRated() ? t('quick.balanced', { opening: t(`opening.${opening()}`) }) : t('quick.free'),
  };
}
