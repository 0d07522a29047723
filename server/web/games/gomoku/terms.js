import { describeClock } from '../../match/clock.js';
import { t } from './i18n.js';

/**
 * @import {Match} from '../../client/types.js'
 * @import {GomokuOptions, Rule} from './types.js'
 */

/** @type {Rule[]} */
const RULES = ['freestyle', 'standard', 'renju', 'caro', 'omok'];

export const ruleOptions = () =>
  RULES.map((value) => ({ value, label: t(`rule.${value}`), hint: t(`rule.${value}.hint`) }));

/** The opening of rated quick pairing. @param {{rule: string, size: number}} options */
export const balancedOpening = ({ rule, size }) =>
  rule === 'renju' && size % 2 ? 'taraguchi10' : 'swap2';

const USUAL_SIZE = 15;

/** @param {GomokuOptions} options */
export const summary = ({ rule, opening, size, clock }) => [
  t(`rule.${rule}`),
  clock ? describeClock(clock).label : t('untimed'),
  opening !== 'free' && t(`opening.${opening}`),
  size !== USUAL_SIZE && `${size}×${size}`,
];

/** @param {Match<GomokuOptions>} match @returns {import('../../match/game.js').Terms} */
export function terms({ options: { rule, opening, size, clock } }) {
  const time = describeClock(clock);
  const ruleName = t(`rule.${rule}`);
  const openingName = t(`opening.${opening}`);
  const board = `${size}×${size}`;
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
