import { RULES } from '../gomoku/terms.js';
import { t } from '../words/words.js';

export const POOLS = /** @type {const} */ ([...RULES, 'duel']);

export const poolName = (/** @type {(typeof POOLS)[number]} */ pool) =>
  t(pool === 'duel' ? 'mode.duel' : `rule.${pool}`);
