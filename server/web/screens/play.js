// A match in play or over: the frame around whichever game it is.
import { addChat } from '../chat/chat.js';
import { openComputerForm } from '../lobby/computer.js';
import { blockButton, challengeButton, followButton, isOtherPlayer } from '../lobby/people.js';
import { seekLike } from '../lobby/seeking.js';
import { adjustmentText, clockFace, LOW_TIME_MS, timeLeft } from '../match/clock.js';
import {
  claimBox,
  closedOfferText,
  offerBox,
  offerText,
  rematchButton,
} from '../match/controls.js';
import { isShared, matchLayout, nameOf, resultText, seatBar, termsOf } from '../match/layout.js';
import { reportButton } from '../report/report.js';
import { dueMatches, onMe } from '../session/me.js';
import { connection } from '../session/session.js';
import { timeText } from '../ui/dates.js';
import { dismissConfirmation } from '../ui/dialogs.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { t, translate } from '../ui/i18n.js';
import { announce, setTitle, toast } from '../ui/notify.js';
import { ratingChange, ratingText } from '../ui/player.js';
import { sound } from '../ui/sound.js';
import { taskButton } from '../ui/tasks.js';

/**
 * @import {Clock, State} from '../client/types.js'
 * @import {View} from '../match/game.js'
 * @import {MatchModel} from '../match/model.js'
 */

/** The time for a first move, before the game is called off. @param {Clock} clock @param {number} elapsed */
const firstMoveLeft = ({ abort_ms, delay_ms }, elapsed) =>
  Math.max(0, (abort_ms ?? 0) + delay_ms - elapsed);

/** At days per move, that is the only time that counts. @param {State} state */
const awaitsSlowFirstMove = ({ status, clock, options }) =>
  status === 'playing' && !!options.clock?.days && clock?.abort_ms !== null;

/** @param {MatchModel} match @param {View} view @param {number} seat @param {number} elapsed */
function playerBar(match, view, seat, elapsed) {
  const { state, mine, topic } = match;
  const { clock, series } = state;
  const { badge, note } = view.seat(seat);
  const inSeries = state.previous && state.seats.length === 2;
  const notes = [
    mine.length === 1 && mine[0] === seat && t('you'),
    note,
    inSeries && t('series', { n: series.wins[seat] }),
    inSeries && series.draws > 0 && t('series.draws', { n: series.draws }),
    topic.presence?.seats[seat].connected === false && t('away'),
  ];
  const isAwaited = awaitsSlowFirstMove(state) && view.awaited() === seat;
  const running = isAwaited || (state.status === 'playing' && clock?.running.includes(seat));
  return seatBar(state, seat, {
    badge,
    note: notes.filter(Boolean).join(' · '),
    clock:
      clock &&
      clockFace(
        isAwaited ? firstMoveLeft(clock, elapsed) : timeLeft(clock, seat, elapsed),
        running,
      ),
    active: state.position.turn === seat,
  });
}

/** @param {MatchModel} match @param {number | undefined} awaited @param {number} elapsed */
function clockNotices({ state, mine }, awaited, elapsed) {
  const { clock } = state;
  if (!clock || state.status !== 'playing') return [];
  const left = firstMoveLeft(clock, elapsed);
  const n = Math.ceil(left / 1000);
  const hurry = clock.abort_ms !== null && n <= 60;
  const isMine = mine.some((seat) => seat === awaited);
  const whose = isMine ? 'yours' : awaited === undefined ? 'both' : 'theirs';
  const penalty = state.tournament ? 'no_show' : 'first_move';
  const delay = Math.ceil((clock.delay_ms - elapsed) / 1000);
  return [
    clock.adjustment && h('p', 'notice', adjustmentText(clock.adjustment)),
    clock.adjustment && delay > 0 && h('p', 'hint', t('clock.waits', { n: delay })),
    !hurry &&
      awaitsSlowFirstMove(state) &&
      h('p', 'hint', translate(`${penalty}.by`, { time: timeText(connection.now() + left) })),
    hurry &&
      h(
        'p',
        isMine && n <= 30 ? 'notice' : 'hint',
        translate(`${penalty}.${whose}`, { n, name: nameOf(state, awaited ?? 0) }),
      ),
  ];
}

/** What is at stake until both have moved. @param {MatchModel} match */
function startNotice({ state, isPlaying }) {
  if (!isPlaying || !state.abortable || !(state.rated || state.paired)) return undefined;
  const lines = [state.rated && t('start.rated'), state.paired && t('start.paired')];
  return h('p', 'hint', lines.filter(Boolean).join(' '));
}

/** The way to another game like this one. @param {MatchModel} match @param {AbortSignal} signal */
function newGameButton({ game, state, rival }, signal) {
  if (rival?.bot) return button(t('new_game'), () => openComputerForm(game));
  if (!rival || !state.public) return linkButton(t('new_game'), '#');
  return taskButton(t('new_opponent'), () => seekLike(state, signal));
}

/** @param {MatchModel} match @param {View} view @param {AbortSignal} signal */
function ending(match, view, signal) {
  const { title, why, won } = resultText(match.game, match.state, match.mine);
  const { trophy, next, analysis, study, exit, noReplay, noRematch } = view.ending?.() ?? {};
  const replay = !noReplay && linkButton(t('replay'), `#/replay/${match.id}`);
  const rating = match.state.seats[match.mine[0]]?.rating;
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
      match.state.rated && match.state.result?.reason === 'aborted' && h('p', '', t('unrated')),
    ),
    choices: [
      offerBox(match),
      next,
      ...(match.event?.exits() ?? [
        !noRematch && rematchButton(match, !next),
        exit ?? newGameButton(match, signal),
      ]),
      analysis,
      study,
      replay,
    ],
  };
}

/** At days per move, a player goes from game to game. @param {MatchModel} match */
function nextGameButton({ id, state, mine, isPlaying }) {
  if (!isPlaying || !state.options.clock?.days || state.position.turn === mine[0]) return undefined;
  const due = dueMatches().filter(([other]) => other !== id);
  return (
    due.length > 0 && linkButton(t('next_game', { n: due.length }), `#${due[0][0]}`, 'primary')
  );
}

/** After a game. @param {MatchModel} match */
const rivalTools = ({ id, rival }) =>
  isOtherPlayer(rival) && [
    ...[challengeButton, followButton, blockButton].map((make) => make(rival, 'tool')),
    reportButton(rival, 'tool', id),
  ];

/** The line under the status. An offer needs its room. @param {MatchModel} match @param {View} view */
function remark({ state, refusal, news }, view) {
  if (refusal) return h('p', 'problem', refusal);
  if (state.offer) return undefined;
  const latest = [news, !state.result && view.news?.()].filter(Boolean).join(' ');
  const guide = !state.result && view.guide?.();
  return (latest || guide) && h('p', 'guide', latest && h('strong', '', latest), ' ', guide);
}

/** Tells the player of what changed outside the board. @param {MatchModel} match @param {State} before */
function reportChange(match, before) {
  const { state, mine } = match;
  const { offer } = state;
  if (state.rematch && !before.rematch && mine.length > 0) location.hash = state.rematch;
  if (offer && offer.id !== before.offer?.id) {
    announce(offerText(match));
    if (mine.length > 0 && !mine.includes(offer.by)) sound('notify');
  }
  if (JSON.stringify(state.position) !== JSON.stringify(before.position)) match.refusal = '';
  match.news = closedOfferText(match, before);
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {MatchModel} match */
export function showGame(root, signal, match) {
  const view = match.game.createView(match, signal);
  const status = h('div', { class: 'status', role: 'status' });
  const choices = h('div', 'choices row');
  const questions = h('div', 'questions');
  const notices = h('div', 'notices');
  const tools = h('div', 'tools');
  const audience = h('div', 'audience hint');
  const { element, far, near } = matchLayout(match.game, match.state, view, [
    h('div', 'prompt', status, choices, questions),
    notices,
    tools,
    match.event?.element,
    view.details,
    audience,
  ]);
  const nearSeat = match.mine[0] ?? 0;
  let wasOver = match.state.status === 'finished';
  let wasLow = false;

  const drawTimes = () => {
    const { state, topic, mine } = match;
    const elapsed = performance.now() - topic.clockSetAt;
    const two = state.seats.length === 2;
    fill(far, two && playerBar(match, view, 1 - nearSeat, elapsed));
    fill(near, (two || mine.length === 0) && playerBar(match, view, nearSeat, elapsed));
    fill(questions, !state.result && offerBox(match), claimBox(match));
    fill(
      notices,
      h('div', '', view.notice?.()),
      clockNotices(match, view.awaited(), elapsed),
      startNotice(match),
    );
    const { clock } = state;
    const low =
      match.isPlaying &&
      !!clock &&
      mine.some((seat) => timeLeft(clock, seat, elapsed) < LOW_TIME_MS);
    if (low && !wasLow) {
      sound('notify', 5);
      announce(t('low_time'));
    }
    wasLow = low;
  };

  match.refresh = () => {
    if (signal.aborted) return;
    const hadFocus = element.contains(document.activeElement);
    const over = match.state.result && !view.isMoving?.() ? ending(match, view, signal) : undefined;
    if (over && !wasOver) {
      sound(over.won ? 'win' : 'end');
      dismissConfirmation();
    }
    wasOver = !!over;
    const stalled = connection.isStalled(match.id) && t('link.stalled');
    const line = connection.status === 'offline' ? t('link.offline') : stalled || view.status();
    fill(status, over?.status ?? h('p', '', line), remark(match, view));
    fill(choices, over?.choices ?? [...view.choices(), nextGameButton(match)]);
    fill(tools, match.isPlaying ? view.tools() : over && rivalTools(match));
    const watching = match.topic.presence?.spectators ?? 0;
    fill(audience, watching > 0 && t('spectators', { n: watching }));
    drawTimes();
    const myTurn = match.mine.length === 1 && match.state.position.turn === nearSeat;
    setTitle(over?.title ?? (myTurn ? t('your_turn') : termsOf(match.game, match.state).title));
    if (hadFocus && !element.contains(document.activeElement))
      view.board.focus({ preventScroll: true });
  };

  connection.on(
    'change',
    ({ topic, before, events }) => {
      if (topic !== match.id) return;
      if (before) reportChange(match, match.filtered(before));
      view.update(before, events);
      match.refresh();
    },
    signal,
  );
  connection.on('presence', ({ topic }) => topic === match.id && match.refresh(), signal);
  connection.on('in_play', ({ topic }) => topic === match.id && toast(t('in_play')), signal);
  connection.on('stalled', match.refresh, signal);
  connection.on('status', match.refresh, signal);
  const ticker = setInterval(() => match.state.status === 'playing' && drawTimes(), 100);
  signal.addEventListener('abort', () => clearInterval(ticker));
  root.replaceChildren(element);
  view.update();
  onMe(match.refresh, signal);
  if (
    connection.hasChat &&
    match.state.seats.length === 2 &&
    !isShared(match.state) &&
    !match.rival?.level
  ) {
    element.classList.add('with-chat');
    addChat(element, match, signal);
  }
}
