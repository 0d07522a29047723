import { nameOf } from '../../match/layout.js';
import { button, h, linkButton } from '../../ui/dom.js';
import { explain } from '../../ui/i18n.js';
import { announce } from '../../ui/notify.js';
import { sound } from '../../ui/sound.js';
import { analysisAddress, canAnalyse, studyAddress } from './analysis.js';
import { Board, colorOfMove, stoneBadge } from './board.js';
import { t } from './i18n.js';
import { listenForPoints } from './input.js';
import { moveList, moveText } from './move_list.js';
import { changeNews, passNews } from './news.js';
import { guide, isMyTurn, isThinking, statusLine, stepButtons, tools } from './prompts.js';

/**
 * @import {GomokuPosition} from './types.js'
 * @import {GomokuMatch} from './prompts.js'
 */

/** @param {GomokuPosition} position @param {string} point */
function describePoint({ moves, forbidden, candidates, step }, point) {
  if (moves.includes(point)) return `${point}, ${t(colorOfMove(moves.indexOf(point)))}`;
  if (forbidden[point]) return `${point}, ${explain({ reason: forbidden[point] })}`;
  if (candidates.includes(point)) return `${point}, ${t('point.candidate')}`;
  return `${point}, ${t(step?.allowed?.includes(point) === false ? 'point.barred' : 'point.empty')}`;
}

/** @param {GomokuMatch} match @param {GomokuPosition} before */
function announceChange({ state }, before) {
  const { moves, colors, candidates } = state.position;
  for (let index = before.moves.length; index < moves.length; index++)
    announce(moveText(moves, index));
  if (moves.length > before.moves.length) sound('stone', moves.length % 2 ? 0 : 2);
  if (moves.length < before.moves.length)
    announce(t('taken_back', { n: before.moves.length - moves.length }));
  for (const at of candidates.slice(before.candidates.length))
    announce(`${at}, ${t('point.candidate')}`);
  if (colors[0] !== before.colors[0]) {
    announce(t('did.choose', { name: nameOf(state, 0), color: t(colors[0]) }));
    sound('notify');
  }
}

/** @param {GomokuMatch} match @returns {import('../../match/game.js').View} */
export function createView(match) {
  const board = new Board(match.state.options.size);
  /** @type {number | undefined} How many moves are shown, while the player looks back. */
  let lookingAt;
  /** @type {string | undefined} */
  let sent;
  /** @type {string | undefined} Stays until the player's own next step: a bot moves on at once. */
  let news;

  const verb = () => {
    const { actions } = match.state.position;
    return isMyTurn(match)
      ? ['place', 'propose', 'keep'].find((each) => actions.includes(each))
      : undefined;
  };
  const hiddenMoves = () =>
    lookingAt === undefined ? 0 : match.state.position.moves.length - lookingAt;
  const isFree = (/** @type {string} */ point) => !match.state.position.moves.includes(point);
  const isArmed = () => aim.by === 'touch' && !!aim.point && isFree(aim.point) && !!verb() && !sent;

  const drawMarker = () => {
    const color = colorOfMove(match.state.position.moves.length);
    const { point, by } = aim;
    if (sent && isFree(sent)) board.mark(sent, { color, variant: 'sent' });
    else if (point && verb() && isFree(point) && lookingAt === undefined) {
      board.mark(point, { color, variant: by === 'touch' ? 'armed' : 'hover' });
    } else board.mark(by === 'keys' ? point : undefined);
  };
  const draw = () => {
    const { position, offer } = match.state;
    const { moves, line, candidates, step } = position;
    const allowed = verb() && step?.allowed ? [...step.allowed, ...candidates] : null;
    const present = {
      moves,
      line,
      candidates,
      allowed,
      forbidden: Object.keys(position.forbidden),
      leaving: offer?.removes,
    };
    board.draw(lookingAt === undefined ? present : { moves: moves.slice(0, lookingAt) });
    list.draw(moves, lookingAt ?? moves.length);
    drawMarker();
  };
  const lookAt = (/** @type {number} */ count) => {
    lookingAt = count < match.state.position.moves.length ? Math.max(0, count) : undefined;
    match.refusal = '';
    draw();
    match.refresh();
  };

  const picked = async (/** @type {string} */ at) => {
    if (lookingAt !== undefined) return lookAt(Infinity);
    if (sent || !match.isPlaying) return;
    const type = verb();
    if (!type)
      return match.refuse(t(isMyTurn(match) ? 'refused.wrong_step' : 'refused.not_your_turn'));
    sent = at;
    if (aim.by === 'touch') aim.point = undefined;
    match.refusal = '';
    drawMarker();
    match.refresh();
    await match.act({ type, at });
    sent = undefined;
    drawMarker();
    match.refresh();
  };
  const moved = () => {
    drawMarker();
    if (aim.by === 'keys' && aim.point) announce(describePoint(match.state.position, aim.point));
    if (aim.by !== 'touch') return;
    match.refusal = '';
    lookAt(Infinity);
  };
  const aim = listenForPoints(board, { moved, picked });
  const list = moveList(lookAt);
  list.element.addEventListener('keydown', ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) lookAt((lookingAt ?? match.state.position.moves.length) + step);
  });

  return {
    board: board.element,
    details: h('div', 'details', list.element),
    update(before) {
      if (before && JSON.stringify(before.position) !== JSON.stringify(match.state.position)) {
        announceChange(match, before.position);
        const byRival = match.mine.length === 1 && before.position.turn !== match.mine[0];
        news = changeNews(match, before) ?? (byRival ? news : undefined);
      }
      if (before?.position.moves.length !== match.state.position.moves.length) {
        lookingAt = undefined;
        if (aim.by === 'touch') aim.point = undefined;
      }
      draw();
    },
    status() {
      if (lookingAt !== undefined) return t('looking_back', { n: lookingAt });
      return isArmed() ? t('tap_again') : statusLine(match);
    },
    choices() {
      if (lookingAt !== undefined) return [button(t('back_to_game'), () => lookAt(Infinity))];
      const confirm = () => aim.point && picked(aim.point);
      return [
        isArmed() && button(t('confirm', { at: aim.point ?? '' }), confirm, 'primary confirm'),
        ...stepButtons(match),
      ];
    },
    tools: () => tools(match),
    guide: () => (lookingAt === undefined ? guide(match) : undefined),
    news: () => (lookingAt === undefined ? (passNews(match) ?? news) : undefined),
    awaited: () => match.state.position.turn ?? 0,
    seat(seat) {
      const badge = stoneBadge(match.state.position.colors[seat]);
      const busy = badge.classList.toggle('thinking', isThinking(match, seat));
      return { badge, note: busy ? t('thinking') : undefined };
    },
    ending: () => ({
      analysis: canAnalyse(match.state) && linkButton(t('analyse'), analysisAddress(match.id)),
      study:
        canAnalyse(match.state) && linkButton(t('study'), studyAddress(match.id, hiddenMoves())),
    }),
  };
}
