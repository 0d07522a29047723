import { duration, t } from '../words/words.js';

/** @import {GomokuOptions, Match, Rule, TimeControl} from '../client/types.js' */

/** @type {Rule[]} */
export const RULES = ['freestyle', 'standard', 'renju', 'caro', 'omok'];

/** The opening of rated quick pairing. @param {{rule?: string | null, size: number}} options */
export const balancedOpening = ({ rule, size }) =>
  rule === 'renju' && size % 2 ? 'taraguchi10' : 'swap2';

/** @param {TimeControl | null} clock */
export function describeClock(clock) {
  if (!clock) return { label: t('clock.none'), hint: t('clock.none.hint') };
  const { initial_ms = 0, increment_ms = 0, move_ms, days } = clock;
  if (days || move_ms) {
    const time = days ? t('days', { n: days }) : duration(move_ms ?? 0);
    return { label: t('clock.move', { time }), hint: t('clock.move.hint', { time }) };
  }
  const values = { time: duration(initial_ms), extra: duration(increment_ms) };
  return {
    label: `${initial_ms % 60_000 ? values.time : initial_ms / 60_000}+${increment_ms / 1000}`,
    hint: t(increment_ms ? 'clock.increment.hint' : 'clock.total.hint', values),
  };
}

/** @param {Match<GomokuOptions>} match @returns {import('../games.js').Terms} */
export function describe({ options: { rule, opening, size, clock } }) {
  const time = describeClock(clock);
  const [ruleName, openingName, board] = [
    t(`rule.${rule}`),
    t(`opening.${opening}`),
    `${size}×${size}`,
  ];
  return {
    title: t('gomoku'),
    summary: [ruleName, opening !== 'free' && openingName, board, clock && time.label]
      .filter(Boolean)
      .join(' · '),
    list: [
      { label: t('rule'), value: ruleName, hint: t(`rule.${rule}.hint`) },
      { label: t('opening'), value: openingName, hint: t(`opening.${opening}.hint`) },
      { label: t('clock'), value: time.label, hint: time.hint },
      { label: t('board'), value: board },
    ],
  };
}
