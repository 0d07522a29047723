import { GAMES } from '../games/index.js';
import { openComputerForm } from '../lobby/computer.js';
import { seeksCard, watchCard } from '../lobby/lists.js';
import { openInviteForm, openLocalForm } from '../lobby/new_match.js';
import { peopleCard } from '../lobby/people.js';
import { quickCard } from '../lobby/quick.js';
import { tournamentsCard } from '../lobby/tournaments.js';
import { yourGames } from '../lobby/your_games.js';
import { onMe } from '../session/me.js';
import { connection, follow } from '../session/session.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';

/** @param {import('../match/game.js').Game} game */
function gameCard(game) {
  const { title, pitch, art, buttons } = game.card({
    invite: () => openInviteForm(game),
    local: () => openLocalForm(game),
  });
  return h(
    'section',
    'card game',
    h('div', { class: `art art-${game.id}`, 'aria-hidden': 'true' }, art),
    h('div', 'game-body', h('h2', '', title), h('p', 'muted', pitch), buttons),
  );
}

function computerButton() {
  const pitch = h('small', { id: 'computer-pitch' }, t('computer.pitch'));
  const text = h('span', 'grow', h('strong', '', t('play_computer')), pitch);
  return button([icon('robot'), text, icon('next')], () => openComputerForm(), {
    class: 'computer primary',
    'aria-label': t('play_computer'),
    'aria-describedby': pitch.id,
  });
}

const practiceCard = () =>
  h(
    'section',
    'card game-body',
    h('h2', '', t('practice')),
    h(
      'div',
      'row',
      linkButton(t('puzzles'), '#/puzzles'),
      linkButton(t('puzzle.daily'), '#/puzzles/daily'),
      linkButton(t('study.board'), '#/studies'),
    ),
  );

/** @type {import('../ui/dom.js').Screen} */
export async function showHome(root, signal) {
  await follow('lobby', signal);
  const drawLobby = () => {
    /** @type {import('../client/types.js').Lobby | undefined} */
    const lobby = connection.topics.get('lobby')?.state;
    quick.draw(lobby);
    if (!lobby) return;
    seeks.draw(lobby);
    watch.draw(lobby);
    events.draw(lobby);
    fill(online, t('lobby.online', { n: lobby.online }));
  };
  const online = h('p', 'online');
  const [quick, seeks, watch] = [quickCard(drawLobby), seeksCard(signal), watchCard(signal)];
  const events = tournamentsCard(signal);
  const yours = yourGames(signal);
  connection.on('change', ({ topic }) => topic === 'lobby' && drawLobby(), signal);
  onMe(drawLobby, signal);
  setTitle(t('home.title'));
  root.className = 'home';
  root.replaceChildren(
    h(
      'div',
      'welcome',
      h('h1', '', t('home.title')),
      h('p', 'muted grow', t('home.pitch')),
      online,
    ),
    yours.reminder,
    h(
      'div',
      'lobby',
      computerButton(),
      quick.element,
      yours.element,
      practiceCard(),
      events.element,
      seeks.element,
      peopleCard(signal),
      watch.element,
    ),
    h('div', 'games', GAMES.map(gameCard)),
  );
}
