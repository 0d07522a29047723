// What the screens know of each game, which is loaded when first needed.
import { withParts } from './ui/parts.js';
import { t } from './words/words.js';

/**
 * @import {Game, Match} from './client/types.js'
 * @typedef {{label: string, value: string, hint?: string}} Term
 * @typedef {{title: string, summary: string, list: Term[]}} Terms
 */

/** @type {Game[]} Each also names a folder, a pack of texts and a style sheet. */
export const GAMES = ['gomoku', 'match3'];

/** @template Module @param {Promise<Module>} module @param {string[]} styles */
export const withLobby = (module, ...styles) =>
  withParts(module, styles, ['lobby', 'invitation', ...GAMES]);

/** @type {Record<string, (match: Match) => Terms>} */
const describers = {};

/** Loads a game's terms, texts and style. @param {Game} game */
export async function loadGame(game) {
  describers[game] = (await withParts(import(`./${game}/terms.js`), [game], [game])).describe;
}

/** @param {Game} game @param {'play' | 'replay'} part */
export async function loadPart(game, part) {
  const module = withParts(import(`./${game}/${part}.js`), [game, `${game}_play`]);
  return (await Promise.all([module, loadGame(game)]))[0];
}

/** @param {Match} match Of a game that is loaded. @returns {Terms} */
export function termsOf(match) {
  const terms = describers[match.game](match);
  if (match.rated) {
    terms.summary = `${t('rated')} · ${terms.summary}`;
    terms.list.unshift({ label: t('stakes'), value: t('rated'), hint: t('rated.hint') });
  }
  if (match.public) terms.list.push({ label: t('audience'), value: t('public') });
  return terms;
}

/** @param {Game} [game] The last one, if absent. */
export async function playComputer(game) {
  const form = withParts(import('./match/computer.js'), ['computer'], ['computer']);
  (await withLobby(form)).openComputerForm(game);
}
