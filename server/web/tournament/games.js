// Lists of a tournament's games: a round's, and one player's.
import { isMe } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { nameText, playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';
import { byRank, inOrder, seatedIn } from './model.js';
import { askAndDirect, openCorrection } from './organiser.js';
import { dotted, scoreText, totalText } from './words.js';

/**
 * @import {Player} from '../client/types.js'
 * @import {EventModel} from './model.js'
 * @import {EventGame, Pairing, Row} from './types.js'
 */

const MAX_ARENA_GAMES = 50;

/** @param {EventModel} event @param {EventGame} game @param {Player[]} players By seat. @param {number} label */
function gameRow(event, game, players, label) {
  const { match, result, walkover } = game;
  const [first, second] = players.map((player, seat) =>
    h('bdi', result?.winner === seat ? 'winner' : '', nameText(player)),
  );
  const open = event.state.status === 'finished' ? t('uncounted') : t('event.playing');
  const score = result ? h('strong', '', scoreText(result)) : h('small', '', open);
  const parts = [h('small', '', label), ' ', first, ' ', score, ' ', second];
  const names = { first: nameText(players[0]), second: nameText(players[1]) };
  return h(
    'li',
    players.some(isMe) ? 'pairing own' : 'pairing',
    walkover
      ? h('div', 'entry', parts)
      : h('a', { class: 'entry', href: `#${match}`, 'data-key': match }, parts),
    event.isOrganiser &&
      button(t('correct'), () => openCorrection(event, game, players), {
        class: 'linkish',
        'aria-label': t('correct.game', names),
        'data-key': `correct ${match}`,
      }),
  );
}

/** The games of one round, or an arena's latest. @param {EventModel} event */
export function pairingsView(event) {
  const element = h('div', 'pairings');
  /** @type {number | undefined} Unless it is the current one. */
  let picked;
  const draw = () => {
    const { system, players, round: current } = event.state;
    const round = picked ?? current;
    const all = inOrder(event.state.games);
    const isArena = system === 'arena';
    const games = isArena
      ? all.reverse().slice(0, MAX_ARENA_GAMES)
      : all.filter((game) => game.round === round);
    const rows = games.map((game, index) =>
      gameRow(event, game, seatedIn(event.state, game), isArena ? game.number : index + 1),
    );
    const step = (/** @type {'earlier' | 'later'} */ way, /** @type {number} */ to) =>
      button(
        way === 'earlier' ? '‹' : '›',
        () => {
          picked = to === current ? undefined : to;
          draw();
        },
        {
          'aria-label': t(`round.${way}`),
          'data-key': way,
          disabled: !all.some((game) => game.round === to),
        },
      );
    const bye = byRank(players).find(({ results }) => results[round - 1] === 'b');
    fill(
      element,
      !isArena &&
        round > 0 &&
        h(
          'div',
          { class: 'pager', 'data-repeats': true },
          step('earlier', round - 1),
          h('strong', '', t('round', { n: round })),
          step('later', round + 1),
        ),
      h('ul', '', rows),
      bye && h('p', 'hint', t('bye.of', { name: nameText(bye.player) })),
      games.length === 0 && h('p', 'hint', t('pairings.none')),
    );
  };
  return { element, draw };
}

/** A player's row and games, in a dialog. @param {EventModel} event @param {Player} player */
export async function openPlayer(event, player) {
  const body = h('div', 'stack event-player');
  const remove = async () => (await askAndDirect(event, 'remove', player)) && dialog.close();
  const draw = async () => {
    /** @type {{players: Record<string, Row>, games?: Record<string, Pairing>}} */
    const { players, games = {} } = await event.request('standings', { player: player.id });
    const { rank = 0, score = 0, status = 'left', rating = 0 } = players[player.id] ?? {};
    const { system, entrants } = event.state;
    const rows = inOrder(games).map((game) => {
      const seated = game.seats.map((id) =>
        id === player.id ? player : (game.opponent ?? player),
      );
      return gameRow(event, game, seated, system === 'arena' ? game.number : game.round);
    });
    const mayRemove =
      event.isOrganiser && status !== 'removed' && event.state.status !== 'finished';
    fill(
      body,
      h(
        'p',
        'muted',
        dotted([
          rank > 0 && t('player.rank', { rank, all: entrants, points: totalText(score) }),
          player.account && `${t('rating')} ${rating}`,
          status !== 'active' && t(`attendance.${status}`),
        ]),
      ),
      rows.length > 0 && h('ul', '', rows),
      h(
        'div',
        'row',
        !player.deleted && linkButton(t('profile'), `#/player/${player.id}`),
        mayRemove && taskButton(t('direct.remove'), remove),
      ),
    );
  };
  await draw();
  const dialog = openDialog(nameText(player), body);
  dialog.classList.add('small');
  const open = new AbortController();
  dialog.addEventListener('close', () => open.abort());
  // The log grows with each round and correction. Every patch of a large event would be too often.
  const news = () =>
    `${Object.keys(event.state.log).at(-1)} ${event.state.players[player.id]?.results}`;
  let shown = news();
  event.onChange(() => {
    if (shown !== news()) draw().catch(() => {});
    shown = news();
  }, open.signal);
}

/** @param {EventModel} event @param {Player} player */
export const playerButton = (event, player) =>
  taskButton(playerTag({ player }), () => openPlayer(event, player), {
    class: 'entrant',
    'data-key': player.id,
  });
