import { t } from '../ui/i18n.js';
import { gomoku } from './gomoku/game.js';
import { match3 } from './match3/game.js';

/** @import {Listed} from '../client/types.js' */

export const GAMES = [gomoku, match3];

/** Undefined for a game that is newer than the page. @param {string} [id] */
export const findGame = (id) => GAMES.find((game) => game.id === id);

/** @param {string} id */
export function gameOf(id) {
  const game = findGame(id);
  if (!game) throw new Error(`This page does not know the game ${id}.`);
  return game;
}

export const pools = () => GAMES.flatMap((game) => game.pools());

/** @param {string} pool */
export const poolName = (pool) => pools().find(({ value }) => value === pool)?.label ?? pool;

/** A game's terms in a few words. An unknown one goes by its id. @param {Listed} listed */
export const summaryOf = ({ game, options }) =>
  findGame(game)?.summary(options).filter(Boolean).join(' · ') ?? game;

/** @param {Listed} listed */
export const summaryWithStakes = (listed) =>
  `${summaryOf(listed)} · ${t(listed.rated ? 'rated' : 'casual')}`;
