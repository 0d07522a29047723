// A match in play or over: the frame around whichever game it is.
import { playComputer, termsOf, withLobby } from '../games.js';
import { connection } from '../session.js';
import { dropQuestion } from '../ui/dialogs.js';
import { fill, h } from '../ui/dom.js';
import { announce, complain, setTitle, toast } from '../ui/notify.js';
import { withParts } from '../ui/parts.js';
import { ratingChange, ratingText } from '../ui/player.js';
import { sound } from '../ui/sound.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { claimBox } from './claim.js';
import { adjustmentText, clockFace, LOW_TIME_MS, timeLeft } from './clock.js';
import { offerBox, offerText, rematchButton } from './controls.js';
import { arrange, isShared, nameOf, seatBar, verdict } from './layout.js';

/**
 * @import {State} from '../client/types.js'
 * @import {Child} from '../ui/dom.js'
 * @import {Table} from './table.js'
 *
 * @typedef {object} View A game's own part of the screen.
 * @property {HTMLElement} board
 * @property {HTMLElement} [scoreboard]
 * @property {HTMLElement} details Fills the rest of the panel.
 * @property {(before?: State, events?: any[]) => void} update Shows the table's new state.
 * @property {() => boolean} [isMoving] While it is, the result waits.
 * @property {() => string} status
 * @property {() => string | undefined} [guide] Explains the status.
 * @property {() => number} awaited Whose first move the game is waiting for.
 * @property {() => Child[]} choices Buttons for what the game asks now.
 * @property {() => Child[]} tools
 * @property {() => Child} [notice] Drawn as often as the clocks.
 * @property {(seat: number) => {badge: Child, note?: string}} seat
 * @property {() => {trophy?: Child, onward?: Child, review?: Child, exit?: Child}} [ending]
 */

/** @param {Table} table @param {View} view @param {number} seat @param {number} elapsed */
function playerBar(table, view, seat, elapsed) {
  const { state, mine, topic } = table;
  const { clock, series } = state;
  const { badge, note } = view.seat(seat);
  const notes = [
    mine.length === 1 && mine[0] === seat && t('you'),
    note,
    state.previous && state.seats.length === 2 && t('series', { n: series.wins[seat] }),
    topic.presence?.seats[seat].connected === false && t('away'),
  ];
  const running = state.status === 'playing' && clock?.running.includes(seat);
  return seatBar(state, seat, {
    badge,
    note: notes.filter(Boolean).join(' · '),
    clock: clock && clockFace(timeLeft(clock, seat, elapsed), running),
    active: state.position.turn === seat,
  });
}

/** @param {Table} table @param {number} awaited @param {number} elapsed */
function clockNotices({ state, mine }, awaited, elapsed) {
  const { clock } = state;
  if (!clock || state.status !== 'playing') return [];
  const n = Math.ceil(((clock.abort_ms ?? 0) + clock.delay_ms - elapsed) / 1000);
  const hurry = clock.abort_ms !== null && n <= 60;
  const isMine = mine.includes(awaited);
  const key = isMine ? 'first_move.yours' : 'first_move.theirs';
  const delay = Math.ceil((clock.delay_ms - elapsed) / 1000);
  return [
    clock.adjustment && h('p', 'notice', adjustmentText(clock.adjustment)),
    clock.adjustment && delay > 0 && h('p', 'hint', t('clock.waits', { n: delay })),
    hurry &&
      h(
        'p',
        isMine && n <= 30 ? 'notice' : 'hint',
        t(key, { n: Math.max(0, n), name: nameOf(state, awaited) }),
      ),
  ];
}

/** What is at stake until both have moved. @param {Table} table */
function startNotice({ state, isPlaying }) {
  const lines = [state.rated && t('start.rated'), state.paired && t('start.paired')].filter(
    Boolean,
  );
  return isPlaying && state.abortable && lines.length > 0 && h('p', 'hint', lines.join(' '));
}

/** The way to another game like this one. @param {Table} table @param {AbortSignal} signal */
function anew({ state, rival }, signal) {
  if (rival?.level) return taskButton(t('new_game'), () => playComputer(state.game));
  if (!rival || !state.public) return h('a', { class: 'button', href: '#' }, t('new_game'));
  return taskButton(t('new_opponent'), async () =>
    (await withLobby(import('../lobby/seeking.js'), 'seeking')).seekLike(state, signal),
  );
}

/** @param {Table} table @param {View} view @param {AbortSignal} signal */
function ending(table, view, signal) {
  const { title, why, won } = verdict(table.state, table.mine);
  const { trophy, onward, review, exit } = view.ending?.() ?? {};
  const { daily } = table.state.position;
  const replay =
    (!daily || daily.secret) &&
    h('a', { class: 'button', href: `#/replay/${table.id}` }, t('replay'));
  const rating = table.state.seats[table.mine[0]]?.rating;
  const moved =
    rating?.change !== undefined &&
    h(
      'p',
      'moved',
      t('your_rating', { rating: ratingText(rating) }),
      ' ',
      ratingChange(rating.change),
    );
  return {
    title,
    won,
    status: h(
      'div',
      won ? 'banner won' : 'banner',
      trophy,
      h('h2', '', title),
      h('p', '', why),
      moved,
      table.state.rated && table.state.result?.reason === 'aborted' && h('p', '', t('unrated')),
    ),
    choices: [
      offerBox(table),
      onward,
      rematchButton(table, !onward),
      exit ?? anew(table, signal),
      review,
      replay,
    ],
  };
}

/** Tells the player of what changed outside the board. @param {Table} table @param {State} before */
function notice(table, before) {
  const { state, mine } = table;
  const { offer } = state;
  if (state.rematch && !before.rematch && mine.length > 0) location.hash = state.rematch;
  if (offer && offer.id !== before.offer?.id) {
    announce(offerText(table));
    if (mine.length > 0 && !mine.includes(offer.by)) sound('notify');
  }
  if (JSON.stringify(state.position) !== JSON.stringify(before.position)) table.refusal = '';
  else if (before.offer && !offer && !state.rematch && mine.includes(before.offer.by)) {
    if (before.offer.id !== table.withdrawn) table.refusal = t(`closed.${before.offer.kind}`);
  }
}

/**
 * @param {HTMLElement} root @param {AbortSignal} signal @param {Table} table
 * @param {(table: Table, signal: AbortSignal) => View} createView
 */
export function showGame(root, signal, table, createView) {
  const view = createView(table, signal);
  const status = h('div', { class: 'status', role: 'status' });
  const [choices, notices, tools, crowd] = ['choices row', 'notices', 'tools', 'crowd hint'].map(
    (name) => h('div', name),
  );
  const { element, far, near } = arrange(table.state, view, [
    status,
    choices,
    notices,
    tools,
    view.details,
    crowd,
  ]);
  const home = table.mine[0] ?? 0;
  let wasOver = table.state.status === 'finished';
  let wasLow = false;
  /** @type {unknown} */
  let lastGuide;

  const drawTimes = () => {
    const { state, topic, mine } = table;
    const elapsed = performance.now() - topic.clockSetAt;
    const two = state.seats.length === 2;
    fill(far, two && playerBar(table, view, 1 - home, elapsed));
    fill(near, (two || mine.length === 0) && playerBar(table, view, home, elapsed));
    fill(
      notices,
      h('div', '', !state.result && offerBox(table)),
      h('div', '', view.notice?.()),
      h('div', '', claimBox(table)),
      clockNotices(table, view.awaited(), elapsed),
      startNotice(table),
    );
    const { clock } = state;
    const low =
      table.isPlaying &&
      !!clock &&
      mine.some((seat) => timeLeft(clock, seat, elapsed) < LOW_TIME_MS);
    if (low && !wasLow) {
      sound('notify', 5);
      announce(t('low_time'));
    }
    wasLow = low;
  };

  table.refresh = () => {
    if (signal.aborted) return;
    const hadFocus = element.contains(document.activeElement);
    const over = table.state.result && !view.isMoving?.() ? ending(table, view, signal) : undefined;
    if (over && !wasOver) {
      sound(over.won ? 'win' : 'end');
      dropQuestion();
    }
    wasOver = !!over;
    const stalled = connection.isStalled(table.id) && t('link.stalled');
    const line = connection.status === 'offline' ? t('link.offline') : stalled || view.status();
    const problem = table.refusal && h('p', 'problem', table.refusal);
    const guide = !over && view.guide?.();
    fill(status, over?.status ?? h('p', '', line), problem || (guide && h('p', 'guide', guide)));
    fill(choices, over?.choices ?? view.choices());
    fill(tools, table.isPlaying && view.tools());
    // On a short screen, the guide pushes the buttons that it explains out of sight.
    // Once they have gone, the rival's clock comes back.
    if (guide && guide !== lastGuide)
      (choices.lastElementChild ?? far).scrollIntoView({ block: 'nearest' });
    lastGuide = guide;
    const watching = table.topic.presence?.spectators ?? 0;
    fill(crowd, watching > 0 && t('spectators', { n: watching }));
    drawTimes();
    const myTurn = table.mine.length === 1 && table.state.position.turn === home;
    setTitle(over?.title ?? (myTurn ? t('your_turn') : termsOf(table.state).title));
    if (hadFocus && !element.contains(document.activeElement))
      view.board.focus({ preventScroll: true });
  };

  connection.on(
    'change',
    ({ topic, before, events }) => {
      if (topic !== table.id) return;
      if (before) notice(table, before);
      view.update(before, events);
      table.refresh();
    },
    signal,
  );
  connection.on('presence', ({ topic }) => topic === table.id && table.refresh(), signal);
  connection.on('in_play', ({ topic }) => topic === table.id && toast(t('in_play')), signal);
  connection.on('stalled', table.refresh, signal);
  connection.on('status', table.refresh, signal);
  const ticker = setInterval(() => table.state.status === 'playing' && drawTimes(), 100);
  signal.addEventListener('abort', () => clearInterval(ticker));
  root.replaceChildren(element);
  view.update();
  table.refresh();
  if (table.state.seats.length === 2 && !isShared(table.state) && !table.rival?.bot) {
    element.classList.add('social');
    withParts(import('../chat/chat.js'), ['chat'], ['chat'])
      .then(({ addChat }) => signal.aborted || addChat(element, table, signal))
      .catch(complain);
  }
}
