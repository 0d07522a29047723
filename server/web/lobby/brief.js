// A game's terms in a few words, from its options alone: a list has no positions.
import { describeClock } from '../gomoku/terms.js';
import { duration, t } from '../words/words.js';

/** @import {Game, Listed} from '../client/types.js' */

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

/** @type {Record<Game, (options: any) => unknown[]>} */
const WORDS = { gomoku: gomokuWords, match3: match3Words };

/** A game that is newer than the page goes by the server's name for it. @param {Listed} listed */
export const brief = ({ game, options }) =>
  Object.hasOwn(WORDS, game) ? WORDS[game](options).filter(Boolean).join(' · ') : game;

/** @param {Listed} listed */
export const stakesText = ({ rated }) => t(rated ? 'rated' : 'casual');
