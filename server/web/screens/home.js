import { termsOf } from '../games.js';
import { Board } from '../gomoku/board.js';
import { openGomokuForm } from '../gomoku/new_game.js';
import { openDuelForm, startMatch3 } from '../match3/new_game.js';
import { levelTitle, nextToWin } from '../match3/terms.js';
import { tileArt } from '../match3/tiles.js';
import { connection, follow, seatsOf } from '../session.js';
import { button, fill, h } from '../ui/dom.js';
import { taskButton } from '../ui/forms.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';
import { t } from '../words/words.js';

/** @import {State} from '../client/types.js' */

/** @param {'gomoku' | 'match3'} game @param {Node} art @param {...Node} rows */
const gameCard = (game, art, ...rows) =>
  h(
    'section',
    'card game',
    h('div', { class: `art art-${game}`, 'aria-hidden': 'true' }, art),
    h('div', 'game-body', h('h2', '', t(game)), h('p', 'muted', t(`${game}.pitch`)), rows),
  );

function gomokuCard() {
  const board = new Board(13);
  const moves = 'g7 h8 f8 h6 h7 f7 e8 i7 g8 j8 d8 c8 g6 k6 e6'.split(' ');
  board.draw({ moves });
  return gameCard(
    'gomoku',
    board.element,
    button(t('play_friend'), () => openGomokuForm('friend'), 'primary'),
    button(t('play_here'), () => openGomokuForm('self')),
  );
}

function match3Card() {
  const tiles = '2 5 4 1 6 3 5 2 4 4 3 1 1 * 1 4- 6 2 6 5+ 2 3 4 5 2 1 3'.split(' ');
  const levels = () => connection.request('levels').then((reply) => nextToWin(reply.levels));
  const playNext = async () => startMatch3({ level: (await levels()).id });
  const next = taskButton(t('play'), playNext, 'primary');
  const label = async () => {
    next.textContent = t('play_level', { level: levelTitle(await levels()) });
  };
  const card = gameCard(
    'match3',
    h('div', '', tiles.map(tileArt)),
    next,
    h(
      'div',
      'row',
      h('a', { class: 'button', href: '#/levels' }, t('levels')),
      taskButton(t('daily'), () => startMatch3({ mode: 'daily' })),
      button(t('duel'), openDuelForm),
    ),
  );
  return { card, label: () => label().catch(() => {}) };
}

/** @param {State} state */
function awaitsMe(state) {
  const mine = seatsOf(state);
  return mine.length === 1 && state.position.turn === mine[0];
}

/** @param {string} id @param {State} state */
function gameLink(id, state) {
  const mine = seatsOf(state);
  const rival = state.seats.find((_, seat) => !mine.includes(seat))?.player;
  const { title, summary } = termsOf(state);
  const myTurn = awaitsMe(state);
  const waiting = state.status === 'waiting';
  return h(
    'li',
    '',
    h(
      'a',
      { href: `#${id}` },
      h(
        'span',
        'grow',
        h('strong', '', rival ? t('against', { game: title, name: rival.name }) : title),
        h('small', '', summary),
      ),
      (myTurn || waiting) &&
        h('span', myTurn ? 'tag urgent' : 'tag', t(waiting ? 'invited' : 'your_turn')),
      icon('next'),
    ),
  );
}

/** @type {import('../main.js').Screen} */
export async function show(root, signal) {
  const games = h('div');
  const pitch = h('p', 'muted', t('home.pitch'));
  const match3 = match3Card();
  const followed = new Set();
  const drawGames = () => {
    const open = connection.matches.flatMap((id) => {
      const state = followed.has(id) && connection.topics.get(id)?.state;
      return state && state.status !== 'finished' ? [{ id, state }] : [];
    });
    const links = open.map(({ id, state }) => gameLink(id, state));
    const due = open.filter(({ state }) => awaitsMe(state));
    const reminder =
      due.length > 0 &&
      h(
        'a',
        { class: 'tag urgent reminder', href: `#${due[0].id}` },
        t('your_turns', { n: due.length }),
      );
    fill(pitch, reminder || t('home.pitch'));
    fill(
      games,
      links.length > 0 &&
        h('section', 'card yours', h('h2', '', t('your_games')), h('ul', '', links)),
    );
  };
  const load = () => {
    for (const id of connection.matches.filter((each) => !followed.has(each))) {
      followed.add(id);
      follow(id, signal).catch(() => {});
    }
    drawGames();
    match3.label();
  };
  connection.on('change', drawGames, signal);
  connection.on('welcome', load, signal);
  if (connection.player) load();
  setTitle(t('home.title'));
  root.className = 'home';
  root.replaceChildren(
    h('div', 'intro', h('h1', '', t('home.title')), pitch),
    h('div', 'games', gomokuCard(), match3.card),
    games,
  );
}
