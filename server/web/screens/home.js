import { GAMES, loadGame, playComputer } from '../games.js';
import { Board } from '../gomoku/board.js';
import { seeksCard, watchCard } from '../lobby/lists.js';
import { quickCard } from '../lobby/quick.js';
import { keepSeeking } from '../lobby/seeking.js';
import { yourGames } from '../lobby/yours.js';
import { openInviteForm, openLocalForm } from '../match/new_match.js';
import { startMatch3 } from '../match3/start.js';
import { levelTitle, nextToWin } from '../match3/terms.js';
import { tileArt } from '../match3/tiles.js';
import { connection, follow } from '../session.js';
import { button, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';

/** @param {import('../client/types.js').Game} game @param {Node} art @param {...Node} rows */
const gameCard = (game, art, ...rows) =>
  h(
    'section',
    'card game',
    h('div', { class: `art art-${game}`, 'aria-hidden': 'true' }, art),
    h('div', 'game-body', h('h2', '', t(game)), h('p', 'muted', t(`${game}.pitch`)), rows),
  );

const computerButton = () =>
  taskButton(
    [
      icon('robot'),
      h(
        'span',
        'grow',
        h('strong', '', t('play_computer')),
        h('small', { id: 'computer-pitch' }, t('computer.pitch')),
      ),
      icon('next'),
    ],
    playComputer,
    {
      class: 'computer primary',
      'aria-label': t('play_computer'),
      'aria-describedby': 'computer-pitch',
    },
  );

function gomokuCard() {
  const board = new Board(13);
  const moves = 'g7 h8 f8 h6 h7 f7 e8 i7 g8 j8 d8 c8 g6 k6 e6'.split(' ');
  board.draw({ moves });
  return gameCard(
    'gomoku',
    board.element,
    button(t('play_friend'), () => openInviteForm('gomoku'), 'primary'),
    button(t('play_here'), openLocalForm),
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
      button(t('duel'), () => openInviteForm('match3')),
    ),
  );
  return { card, label: () => label().catch(() => {}) };
}

/** @type {import('../main.js').Screen} */
export async function show(root, signal) {
  keepSeeking();
  await Promise.all([follow('lobby', signal), ...GAMES.map(loadGame)]);
  signal.throwIfAborted();
  const drawLobby = () => {
    /** @type {import('../client/types.js').Lobby | undefined} */
    const lobby = connection.topics.get('lobby')?.state;
    quick.draw(lobby);
    if (!lobby) return;
    seeks.draw(lobby);
    watch.draw(lobby);
    fill(crowd, t('lobby.online', { n: lobby.online }));
  };
  const crowd = h('p', 'online');
  const [quick, seeks, watch] = [quickCard(drawLobby), seeksCard(signal), watchCard(signal)];
  const yours = yourGames(signal);
  const match3 = match3Card();
  match3.label();
  connection.on('change', ({ topic }) => topic === 'lobby' && drawLobby(), signal);
  addEventListener('search', drawLobby, { signal });
  drawLobby();
  setTitle(t('home.title'));
  root.className = 'home';
  root.replaceChildren(
    h('div', 'welcome', h('h1', '', t('home.title')), h('p', 'muted grow', t('home.pitch')), crowd),
    yours.reminder,
    h('div', 'lobby', computerButton(), quick.element, yours.element, seeks.element, watch.element),
    h('div', 'games', gomokuCard(), match3.card),
  );
}
