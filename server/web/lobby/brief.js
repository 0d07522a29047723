// A game's terms in a few words, from its options alone: a list has no positions.
import { describeClock } from '../gomoku/terms.js';
import { duration, t } from '../words/words.js';

/** @import {Listed} from '../client/types.js' */

const USUAL_SIZE = 15;

/** @param {import('../client/types.js').GomokuOptions} options */
const gomokuWords = ({ rule, opening, size, clock }) => [
  t(`rule.${rule}`),
  clock ? describeClock(clock).label : t('untimed'),
  opening !== 'free' && t(`opening.${opening}`),
  size !== USUAL_SIZE && `${size}×${size}`,
];

/** @param {import('../client/types.js').Match3Options & {level?: string}} options */
const match3Words = ({ mode, level, moves, time_limit_ms }) => [
  mode === 'solo' ? t('match3') : t(`mode.${mode}`),
  level && t('level_id', { id: level }),
  moves === null ? t('endless') : moves && t('n_moves', { n: moves }),
  mode === 'duel' && time_limit_ms && duration(time_limit_ms),
];

/** @param {Listed} listed */
export const brief = ({ game, options }) =>
  (game === 'gomoku' ? gomokuWords(options) : match3Words(options)).filter(Boolean).join(' · ');

/** @param {Listed} listed */
export const stakesText = ({ rated }) => t(rated ? 'rated' : 'casual');
