// The parts that a live match and a replay share.
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { lookUp, t, translate } from '../ui/i18n.js';
import { nameText, playerTag } from '../ui/player.js';

/**
 * @import {Match, PastGame, Result, State} from '../client/types.js'
 * @import {Game, ResultText, Terms} from './game.js'
 * @import {Child} from '../ui/dom.js'
 */

/** @param {Game} game @param {Match} match */
export function termsOf(game, match) {
  const terms = game.terms(match);
  if (match.rated) {
    terms.summary = `${t('rated')} · ${terms.summary}`;
    terms.list.unshift({ label: t('stakes'), value: t('rated'), hint: t('rated.hint') });
  }
  if (match.public) terms.list.push({ label: t('audience'), value: t('public') });
  return terms;
}

/** @param {Terms} terms */
export const termsList = ({ list }) =>
  h(
    'dl',
    'terms',
    list.flatMap(({ label, value, hint }) => [
      h('dt', '', label),
      h('dd', '', value, hint && h('small', '', hint)),
    ]),
  );

/**
 * Puts the board beside, or on a phone above, the players and the panel.
 * @param {Game} game @param {Match} match @param {{board: HTMLElement, scoreboard?: HTMLElement}} view
 * @param {Child[]} panel
 */
export function matchLayout(game, match, { board, scoreboard }, panel) {
  const terms = termsOf(game, match);
  const explainTerms = () => openDialog(terms.title, termsList(terms));
  const heading = h(
    'div',
    'heading',
    h('h1', '', terms.title),
    button(terms.summary, explainTerms, { class: 'summary', title: t('terms') }),
  );
  const far = h('div', 'far');
  const near = h('div', 'near');
  const element = h(
    'div',
    `match ${match.game}`,
    heading,
    far,
    scoreboard,
    h('div', { class: 'stage', 'data-repeats': true }, board),
    near,
    h('div', 'panel card', panel),
  );
  return { element, far, near };
}

/** Whether two people play at one device. @param {Pick<Match, 'seats'>} match */
export const isShared = ({ seats }) =>
  seats.length === 2 && seats[0].player?.id === seats[1].player?.id;

/** Two people at one device share a name, so they go by colour. @param {Match} match @param {number} seat */
export const nameOf = (match, seat) =>
  isShared(match) ? translate(match.position.colors[seat]) : nameText(match.seats[seat]?.player);

/**
 * @param {Match} match @param {number} seat
 * @param {{badge: Child, note?: Child, clock?: Child, active?: boolean, side?: string}} parts
 *   `side` names a seat of a shared device, where that is not its colour in `match`.
 */
export const seatBar = (match, seat, { badge, note, clock, active, side }) =>
  h(
    'div',
    { class: `seat card ${active ? 'active' : ''}`, 'data-seat': seat },
    badge,
    h(
      'span',
      'who',
      isShared(match)
        ? h('bdi', '', side ?? nameOf(match, seat))
        : playerTag(match.seats[seat], true),
      note && h('small', '', note),
    ),
    clock,
  );

/** Until both have moved. A tournament's game is not `abortable` even then. @param {State} state */
export const isBeginning = ({ abortable, clock }) => abortable || !!clock?.abort_ms;

/** Whether it has no winner and is no draw. @param {Result | null} result */
export const isCalledOff = (result) =>
  result?.winner === null &&
  ['aborted', 'expired', 'too_long', 'stopped', 'no_show'].includes(result.reason);

/** @param {Game} game @param {Match} match @param {number[]} mine @returns {ResultText} */
export function resultText(game, match, mine) {
  const { winner = null, reason = '' } = match.result ?? {};
  const loser = nameOf(match, winner === null ? 0 : 1 - winner);
  const why = lookUp(`ended.${reason}`, { name: loser, n: winner === null ? 2 : 1 }) ?? '';
  if (isCalledOff(match.result)) return { title: t('called_off'), why, won: false };
  if (match.seats.length === 1 && game.soloResult) return game.soloResult(match);
  if (winner === null) return { title: t('drawn'), why, won: false };
  const won = mine.includes(winner);
  return {
    title: won && mine.length === 1 ? t('you_win') : t('wins', { name: nameOf(match, winner) }),
    why,
    won,
  };
}

/** A daily has no replay until its day is over. @param {PastGame} game @param {string} today */
export const gameAddress = (game, today) =>
  game.day === today ? `#${game.match}` : `#/replay/${game.match}`;
