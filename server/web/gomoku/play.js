import { nameOf } from '../match/layout.js';
import { button, h } from '../ui/dom.js';
import { announce } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { explain, t } from '../words/words.js';
import { aimAt } from './aim.js';
import { Board, colorOfMove, stoneBadge } from './board.js';
import { guide } from './guide.js';
import { moveList, moveText } from './move_list.js';
import { isMyTurn, isThinking, statusLine, stepButtons, tools } from './prompts.js';
import { analysisAddress, canAnalyse } from './review.js';

/**
 * @import {GomokuPosition} from '../client/types.js'
 * @import {GomokuTable} from './prompts.js'
 */

/** @param {GomokuPosition} position @param {string} point */
function describePoint({ moves, forbidden, candidates, step }, point) {
  if (moves.includes(point)) return `${point}, ${t(colorOfMove(moves.indexOf(point)))}`;
  if (forbidden[point]) return `${point}, ${explain({ reason: forbidden[point] })}`;
  if (candidates.includes(point)) return `${point}, ${t('point.candidate')}`;
  return `${point}, ${t(step?.allowed?.includes(point) === false ? 'point.barred' : 'point.empty')}`;
}

/** @param {GomokuTable} table @param {GomokuPosition} before */
function tell({ state }, before) {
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

/** @param {GomokuTable} table @returns {import('../match/game.js').View} */
export function createView(table) {
  const board = new Board(table.state.options.size);
  /** @type {number | undefined} How many moves are shown, while the player looks back. */
  let lookingAt;
  /** @type {string | undefined} */
  let sent;

  const verb = () => {
    const { actions } = table.state.position;
    return isMyTurn(table)
      ? ['place', 'propose', 'keep'].find((each) => actions.includes(each))
      : undefined;
  };
  const isFree = (/** @type {string} */ point) => !table.state.position.moves.includes(point);
  const isArmed = () => aim.by === 'touch' && !!aim.point && isFree(aim.point) && !!verb() && !sent;

  const drawMarker = () => {
    const color = colorOfMove(table.state.position.moves.length);
    const { point, by } = aim;
    if (sent && isFree(sent)) board.mark(sent, { color, mood: 'sent' });
    else if (point && verb() && isFree(point) && lookingAt === undefined) {
      board.mark(point, { color, mood: by === 'touch' ? 'armed' : 'hover' });
    } else board.mark(by === 'keys' ? point : undefined);
  };
  const draw = () => {
    const { position, offer } = table.state;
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
    lookingAt = count < table.state.position.moves.length ? Math.max(0, count) : undefined;
    table.refusal = '';
    draw();
    table.refresh();
  };

  const picked = async (/** @type {string} */ at) => {
    if (lookingAt !== undefined) return lookAt(Infinity);
    if (sent || !table.isPlaying) return;
    const type = verb();
    if (!type)
      return table.refuse(t(isMyTurn(table) ? 'refused.wrong_step' : 'refused.not_your_turn'));
    sent = at;
    if (aim.by === 'touch') aim.point = undefined;
    table.refusal = '';
    drawMarker();
    table.refresh();
    await table.act({ type, at });
    sent = undefined;
    drawMarker();
    table.refresh();
  };
  const moved = () => {
    drawMarker();
    if (aim.by === 'keys' && aim.point) announce(describePoint(table.state.position, aim.point));
    if (aim.by !== 'touch') return;
    table.refusal = '';
    lookAt(Infinity);
  };
  const aim = aimAt(board, { moved, picked });
  const list = moveList(lookAt);
  list.element.addEventListener('keydown', ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) lookAt((lookingAt ?? table.state.position.moves.length) + step);
  });

  return {
    board: board.element,
    details: h('div', 'details', list.element),
    update(before) {
      if (before) tell(table, before.position);
      if (before?.position.moves.length !== table.state.position.moves.length) {
        lookingAt = undefined;
        if (aim.by === 'touch') aim.point = undefined;
      }
      draw();
    },
    status() {
      if (lookingAt !== undefined) return t('looking_back', { n: lookingAt });
      return isArmed() ? t('tap_again') : statusLine(table);
    },
    choices() {
      if (lookingAt !== undefined) return [button(t('back_to_game'), () => lookAt(Infinity))];
      const confirm = () => aim.point && picked(aim.point);
      return [
        isArmed() && button(t('confirm', { at: aim.point ?? '' }), confirm, 'primary confirm'),
        ...stepButtons(table),
      ];
    },
    tools: () => tools(table),
    guide: () => (lookingAt === undefined ? guide(table) : undefined),
    awaited: () => table.state.position.turn ?? 0,
    seat(seat) {
      const badge = stoneBadge(table.state.position.colors[seat]);
      const busy = badge.classList.toggle('thinking', isThinking(table, seat));
      return { badge, note: busy ? t('thinking') : undefined };
    },
    ending: () => ({
      review:
        canAnalyse(table.state) &&
        h('a', { class: 'button', href: analysisAddress(table.id) }, t('analyse')),
    }),
  };
}
