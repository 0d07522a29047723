// What the screens know of each game. Play and replay are loaded when first needed.
import { gomokuTerms } from './gomoku/terms.js';
import { match3Terms } from './match3/terms.js';

/**
 * @import {Match} from './client/types.js'
 * @typedef {{label: string, value: string, hint?: string}} Term
 * @typedef {{title: string, summary: string, list: Term[]}} Terms
 */

export const GAMES = {
  gomoku: {
    terms: gomokuTerms,
    play: () => import('./gomoku/play.js'),
    replay: () => import('./gomoku/replay.js'),
  },
  match3: {
    terms: match3Terms,
    play: () => import('./match3/play.js'),
    replay: () => import('./match3/replay.js'),
  },
};

/** @param {Match} match @returns {Terms} */
export const termsOf = (match) => GAMES[match.game].terms(match);
