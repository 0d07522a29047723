// Games as evidence: a rated one with its review, and any one's position and chat.
import { findGame, poolName, summaryWithStakes } from '../games/index.js';
import { resultText } from '../match/layout.js';
import { connection } from '../session/session.js';
import { timeText } from '../ui/dates.js';
import { h, linkButton } from '../ui/dom.js';
import { ratingChange } from '../ui/player.js';
import { admin } from './admin.js';
import { chartLegend, movesChart } from './chart.js';
import { t } from './i18n.js';
import { dotted, playerLink, table } from './parts.js';

/**
 * @import {ChatLine, Player, State} from '../client/types.js'
 * @import {RatedGame} from './types.js'
 */

/** @param {RatedGame} game */
function ratedGame({ match, rival, pool, at, score, change, thrown, review }) {
  const outcome = score === 1 ? 'won' : score === 0 ? 'lost' : 'drew';
  return h(
    'li',
    'rated-game',
    h(
      'p',
      'versus',
      h('span', `tag ${outcome}`, t(outcome)),
      ratingChange(change),
      h('span', 'muted', t('versus')),
      playerLink(rival),
      thrown && h('span', 'tag lost', t('mod.thrown')),
    ),
    h(
      'small',
      '',
      dotted([
        poolName(pool),
        timeText(at),
        h('a', { href: `#/replay/${match}` }, t('replay')),
        h('a', { href: `#/console/game/${match}` }, t('chat')),
      ]),
    ),
    review
      ? review.moves.length > 0 && movesChart(review.moves)
      : h('p', 'hint', t('mod.unreviewed')),
  );
}

/** @param {RatedGame[]} games */
export const ratedGames = (games) =>
  h(
    'div',
    'rated-games',
    games.some(({ review }) => review) && chartLegend(),
    h('ul', '', games.map(ratedGame)),
  );

/** @param {ChatLine} line @param {string} [suspect] A player's id. */
const chatLine = ({ player, channel, text, at }, suspect) =>
  h(
    'li',
    player.id === suspect ? 'suspect' : '',
    h(
      'div',
      'versus',
      playerLink(player),
      h('small', 'muted', dotted([channel === 'spectators' && t('chat.spectator'), timeText(at)])),
    ),
    h('p', { dir: 'auto' }, text),
  );

/** @param {ChatLine[]} chat @param {string} [suspect] Whose lines to mark. */
export function transcript(chat, suspect) {
  const lines = chat.map((line) => chatLine(line, suspect));
  return lines.length > 0
    ? h('ol', { class: 'transcript', 'aria-label': t('chat') }, lines)
    : connection.hasChat && h('p', 'muted', t('mod.no_chat'));
}

/** @param {string} [topic] */
export const isTournament = (topic) => topic?.startsWith('t-');

/** @param {State} state @param {ChatLine[]} chat @param {string} [suspect] Whose lines to mark. */
export function positionAndChat(state, chat, suspect) {
  const game = findGame(state.game);
  const [first, second] = state.seats.map(({ player }) => player && playerLink(player));
  const { title, why } = game && state.result ? resultText(game, state, []) : {};
  return h(
    'div',
    'pair',
    h(
      'div',
      'position',
      h('p', 'versus', first, second && [h('span', 'muted', t('versus')), second]),
      h('p', 'hint', dotted([summaryWithStakes(state), title, why])),
      state.status !== 'waiting' && game?.picture?.(state),
    ),
    transcript(chat, suspect),
  );
}

/** @param {string} match @returns {Promise<import('./types.js').Page>} */
export async function gamePage(match) {
  /** @type {{state: State & {name?: string}, chat: ChatLine[], advice?: {player: Player, count: number, at: number}[]}} */
  const { state, chat, advice = [] } = await admin('inspect', { match });
  if (isTournament(match)) {
    const parts = [
      h('h2', { dir: 'auto' }, state.name),
      transcript(chat),
      linkButton(t('show'), `#${match}`),
    ];
    return { title: t('tournament'), content: [h('section', 'card padded stack', parts)] };
  }
  const askers = advice.map(({ player, count, at }) => [playerLink(player), timeText(at), count]);
  const link = state.result
    ? linkButton(t('replay'), `#/replay/${match}`)
    : linkButton(t('mod.watch'), `#${match}`);
  const card = h(
    'section',
    'card padded stack',
    positionAndChat(state, chat),
    askers.length > 0 && table([t('mod.advice'), t('date'), t('mod.requests')], askers),
    link,
  );
  return { title: t('game'), content: [card] };
}
