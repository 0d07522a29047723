// A tournament's terms and results, in words.
import { summaryWithStakes } from '../games/index.js';
import { DAY_MS } from '../ui/dates.js';
import { duration } from '../ui/i18n.js';
import { t } from './i18n.js';

/**
 * @import {Result} from '../client/types.js'
 * @import {Tournament} from './types.js'
 */

/** @param {number} ms */
export const lengthText = (ms) =>
  ms % DAY_MS || !ms ? duration(ms) : t('days', { n: ms / DAY_MS });

/** Their values are in milliseconds. @param {number[]} seconds @param {string} [zero] Its label. */
export const lengthOptions = (seconds, zero = '') =>
  seconds.map((n) => ({ value: String(n * 1000), label: n ? lengthText(n * 1000) : zero }));

export const delayOptions = () =>
  lengthOptions([0, 15, 60, 300, 900], t('delay.none')).map((option) => ({
    ...option,
    hint: t('delay.hint'),
  }));

/** @param {unknown[]} parts Falsy ones are left out. */
export const dotted = (parts) => parts.filter(Boolean).join(' · ');

/** @param {number} points */
export const pointsText = (points) => (points === 0.5 ? '½' : String(points).replace(/\.5$/, '½'));

/** With the unit. @param {number} n */
export const totalText = (n) => t('n_points', { points: pointsText(n), n: Math.ceil(n) });

/** @param {Tournament} state */
export const systemText = ({ system, rounds, minutes, cycles }) =>
  dotted([
    t(`system.${system}`),
    system === 'swiss' && t('n_rounds', { n: rounds ?? 0 }),
    cycles === 2 && t('cycles.two'),
    minutes && duration(minutes * 60_000),
  ]);

/** @param {Tournament} state */
export const termsText = (state) => `${systemText(state)} · ${summaryWithStakes(state)}`;

/** A seat's character in a row's `results`. @param {Result | null} result @param {number} seat */
export function signOf(result, seat) {
  if (!result) return '*';
  const { winner, reason } = result;
  if (UNPLAYED.includes(reason)) return winner === seat ? '+' : '-';
  return winner === null ? '=' : winner === seat ? '1' : '0';
}

const UNPLAYED = ['forfeit', 'no_show', 'aborted', 'expired', 'too_long', 'stopped'];

/** @type {Record<string, [shown: string, kind: string]>} */
export const SIGNS = {
  1: ['1', 'won'],
  '=': ['½', 'drew'],
  0: ['0', 'lost'],
  '+': ['+', 'won_forfeit'],
  '-': ['−', 'lost_forfeit'],
  b: ['B', 'bye'],
  '*': ['•', 'playing'],
  '.': ['·', 'unpaired'],
};

/** Such as 1 : 0. @param {Result} result */
export const scoreText = (result) =>
  [0, 1].map((seat) => SIGNS[signOf(result, seat)][0]).join(' : ');
