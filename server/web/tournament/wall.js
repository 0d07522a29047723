// The boards in play and the standings, on one screen for a projector.
import { gameOf } from '../games/index.js';
import { clockFace, timeLeft } from '../match/clock.js';
import { seatBar } from '../match/layout.js';
import { connection, follow } from '../session/session.js';
import { fill, h } from '../ui/dom.js';
import { setTitle } from '../ui/notify.js';
import { nameText } from '../ui/player.js';
import { t } from './i18n.js';
import { latestAnnouncement } from './log.js';
import { byRank, every, inOrder, seatedIn } from './model.js';
import { progressLine } from './progress.js';
import { qrCode } from './share.js';
import { podium, standingsTable } from './standings.js';
import { SIGNS, signOf, termsText } from './words.js';

/**
 * @import {State} from '../client/types.js'
 * @import {EventModel} from './model.js'
 * @import {EventGame, Tournament} from './types.js'
 */

const MAX_BOARDS = 16;
const MAX_ROWS = 20;

/** Top boards first. A round's finished games stay while there is room. @param {Tournament} state */
function wallGames({ games, round, system, status, players, entrants }) {
  if (status !== 'playing') return [];
  const isArena = system === 'arena';
  const rank = (/** @type {EventGame} */ { seats, number }) =>
    isArena ? Math.min(...seats.map((id) => players[id]?.rank ?? entrants)) : number;
  const byBoard = (/** @type {EventGame} */ a, /** @type {EventGame} */ b) => rank(a) - rank(b);
  return inOrder(games)
    .filter((game) => !game.result || (!isArena && game.round === round && !game.walkover))
    .sort((a, b) => Number(!!a.result) - Number(!!b.result) || byBoard(a, b))
    .slice(0, MAX_BOARDS)
    .sort(byBoard);
}

/** The grid that gives so many square boards the most room on a wide screen. @param {number} count */
const columnsFor = (count) => Math.ceil(count / (count <= 3 ? 1 : count <= 10 ? 2 : 3));

/** One game, watched until `signal` aborts. @param {EventModel} event @param {string} id @param {AbortSignal} signal */
function wallBoard(event, id, signal) {
  const bars = seatedIn(event.state, event.state.games[id]).map((player) =>
    h('div', '', h('div', 'seat card', h('span', 'who', h('bdi', '', nameText(player))))),
  );
  const picture = h('a', { class: 'picture', href: `#${id}`, 'aria-label': t('wall.open') });
  const element = h('li', { 'data-match': id }, h('div', 'wall-game', bars[0], picture, bars[1]));
  const game = gameOf(event.state.game);
  const drawBars = () => {
    const topic = connection.topics.get(id);
    if (!topic) return;
    /** @type {State} */
    const state = topic.state;
    const { clock } = state;
    const result = event.state.games[id]?.result;
    const elapsed = state.result ? 0 : performance.now() - topic.clockSetAt;
    for (const [seat, bar] of bars.entries()) {
      const time = result
        ? h('strong', 'clock', SIGNS[signOf(result, seat)][0])
        : clock && clockFace(timeLeft(clock, seat, elapsed), clock.running.includes(seat));
      fill(bar, seatBar(state, seat, { ...game.seat(state, seat), clock: time }));
    }
  };
  connection.on(
    'change',
    ({ topic, state }) => {
      if (topic !== id) return;
      fill(picture, game.picture?.(state, true));
      drawBars();
    },
    signal,
  );
  every(250, drawBars, signal);
  follow(id, signal).catch(() => fill(picture, t('failed')));
  return element;
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {EventModel} event */
export function showWall(root, signal, event) {
  /** @type {Map<string, {element: HTMLElement, watching: AbortController}>} */
  const boards = new Map();
  const grid = h('ol', { class: 'boards', 'aria-label': t('games') });
  const [status, news, table] = [
    progressLine(event, signal),
    h('div'),
    h('div', 'card wall-standings'),
  ];
  const result = h('div', 'wall-podium');
  const welcome = h(
    'div',
    'wall-welcome',
    qrCode(event.url),
    h('strong', '', t('wall.scan')),
    h('p', '', event.url),
  );
  const main = h('div', 'wall-main');

  const drawBoards = (/** @type {string[]} */ wanted) => {
    for (const [id, { element, watching }] of boards) {
      if (wanted.includes(id)) continue;
      watching.abort();
      element.remove();
      boards.delete(id);
    }
    for (const [index, id] of wanted.entries()) {
      const watching = new AbortController();
      const board = boards.get(id) ?? { element: wallBoard(event, id, watching.signal), watching };
      boards.set(id, board);
      if (grid.children[index] !== board.element)
        grid.insertBefore(board.element, grid.children[index] ?? null);
    }
    grid.style.setProperty('--columns', String(columnsFor(wanted.length)));
  };
  const draw = () => {
    const { state } = event;
    drawBoards(wallGames(state).map(({ match }) => match));
    fill(news, latestAnnouncement(state));
    fill(result, podium(state));
    fill(table, standingsTable(state, byRank(state.players).slice(0, MAX_ROWS)));
    const shown = { waiting: welcome, playing: grid, finished: result }[state.status];
    if (!shown.isConnected) main.replaceChildren(shown);
  };
  const title = h('h1', { dir: 'auto' }, h('a', { href: `#${event.id}` }, event.state.name));
  setTitle(event.state.name);
  root.className = `wall wall-${event.state.game}`;
  root.replaceChildren(
    h('div', 'wall-head', h('div', 'grow', title, h('p', 'muted', termsText(event.state))), status),
    main,
    h('div', 'wall-side', news, table),
  );
  signal.addEventListener('abort', () => drawBoards([]));
  event.onChange(draw, signal);
}
