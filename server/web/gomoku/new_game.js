import { t } from '../words/words.js';
import { describeClock, RULES } from './terms.js';

/**
 * @import {Opening} from '../client/types.js'
 * @import {GameForm, Question, Rival} from '../match/new_match.js'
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

export const ruleOptions = () =>
  RULES.map((value) => ({ value, label: t(`rule.${value}`), hint: t(`rule.${value}.hint`) }));

/** @param {Rival} rival @returns {GameForm} */
export function gomokuForm(rival) {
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
    questions,
    terms: ({ rule, opening, clock, size, seat }) => ({
      game: 'gomoku',
      options: { rule, opening, size: Number(size), clock: JSON.parse(clock) },
      seat: seat ? Number(seat) : undefined,
    }),
  };
}
