// A puzzle's screen.
import { Board, colorOfMove, stoneBadge } from '../games/gomoku/board.js';
import { listenForPoints } from '../games/gomoku/input.js';
import { moveName } from '../games/gomoku/move_list.js';
import { connection } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { button, fill, h, linkButton, svg } from '../ui/dom.js';
import { rememberAnswers } from '../ui/forms.js';
import { explain } from '../ui/i18n.js';
import { announce, setTitle } from '../ui/notify.js';
import { ratingChange, ratingText } from '../ui/player.js';
import { sound } from '../ui/sound.js';
import { recall } from '../ui/storage.js';
import { taskButton } from '../ui/tasks.js';
import { boardFrame, keepingFocus } from './frame.js';
import { t } from './i18n.js';
import { SHAPES, variation } from './picture.js';
import { reword } from './refusals.js';
import { openStudy } from './sources.js';
import { listenForSteps, stepButtons } from './steps.js';

/**
 * @import {Attempt} from './types.js'
 * @typedef {{puzzle?: string, pick?: string, match?: string, ply?: number}} Wanted
 */

const RULES = /** @type {const} */ (['freestyle', 'renju']);
const DEFENCE_MS = 450;
const WRONG_MS = 800;

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
const chosenRule = () => RULES.find((rule) => rule === recall('forms').puzzle_rule) ?? RULES[0];

/** The ways to other puzzles. @param {string} [pick] Of the one on show. */
function otherPuzzles(pick) {
  const ruleButton = (/** @type {(typeof RULES)[number]} */ rule) =>
    button(
      t(`rule.${rule}`),
      () => {
        rememberAnswers({ puzzle_rule: rule });
        location.hash = pick === 'daily' ? '/puzzles/daily' : '/puzzles';
      },
      { class: 'tool', 'aria-pressed': String(rule === chosenRule()) },
    );
  return [
    h('div', 'tools', RULES.map(ruleButton)),
    h(
      'div',
      'tools',
      linkButton(t('puzzle.daily'), '#/puzzles/daily', 'tool'),
      linkButton(t('puzzle.missed'), '#/puzzles/missed', 'tool'),
    ),
  ];
}

/** @param {Attempt} attempt @param {string} [pick] */
function exits({ puzzle, line, solution = [] }, pick) {
  const { rule, size, moves, match } = puzzle;
  const text = [...moves, ...line, ...solution].join(' ');
  return [
    linkButton(t('puzzle.next'), pick === 'missed' ? '#/puzzles/missed' : '#/puzzles', 'primary'),
    taskButton(t('study'), () =>
      openStudy({ text, rule, size }, { at: (all) => all[moves.length] }),
    ),
    match && linkButton(t('puzzle.game'), `#/replay/${match}`),
  ];
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Attempt} attempt @param {string} [pick] */
function showAttempt(root, signal, attempt, pick) {
  const { id, size, rule, moves } = attempt.puzzle;
  const color = colorOfMove(moves.length);
  const board = new Board(size);
  /** How many moves of the line, and then of the solution, are on the board. */
  let shown = attempt.line.length;
  /** @type {{at?: string, isWrong?: boolean} | undefined} From an answer until it has been shown. */
  let sent;
  /** @type {number | undefined} */
  let change;
  let problem = '';

  const isOver = () => attempt.status !== 'playing';
  const played = () => [...attempt.line, ...(attempt.solution ?? [])].slice(0, shown);
  const isFree = (/** @type {string} */ at) => ![...moves, ...played()].includes(at);
  const step = (/** @type {number} */ by) => {
    if (!attempt.solution) return;
    shown = Math.max(0, Math.min(shown + by, attempt.line.length + attempt.solution.length));
    announceLast();
    refresh();
  };
  const announceLast = () => {
    const mover = t(colorOfMove(moves.length + shown - 1));
    if (shown) announce(t('move', { n: shown, color: mover, at: moveName(played()[shown - 1]) }));
  };

  const showVerdict = async () => {
    const { verdict, status, line } = attempt;
    if (status === 'given_up') {
      shown = line.length + 1;
    } else if (verdict === 'wrong') {
      sent = { ...sent, isWrong: true };
      sound('refuse');
      refresh();
      await pause(WRONG_MS);
    } else if (verdict === 'right') {
      shown = line.length - 1;
      refresh();
      await pause(DEFENCE_MS);
      shown = line.length;
      sound('stone', 2);
      announceLast();
    } else {
      shown = line.length;
      sound('win');
    }
  };
  /** @param {string} [at] Without a move, it gives up. */
  const answer = async (at) => {
    if (sent || isOver()) return;
    sent = { at };
    problem = '';
    refresh();
    const fields = at ? { at, ply: attempt.line.length } : { give_up: true };
    try {
      attempt = await connection.request('answer', { puzzle: id, ...fields });
      change = attempt.rating.change ?? change;
      if (!signal.aborted) await showVerdict();
    } catch (/** @type {any} */ error) {
      problem = explain(error);
      sound('refuse');
      // Another tab has played on.
      if (['stale', 'not_playing'].includes(error.code)) {
        attempt = await connection.request('puzzle', { puzzle: id }).catch(() => attempt);
        shown = attempt.line.length;
      }
    }
    sent = undefined;
    refresh();
  };
  const picked = (/** @type {string} */ at) => {
    if (sent || isOver() || !isFree(at)) return;
    if (aim.by === 'touch') aim.point = undefined;
    sound('stone');
    answer(at);
  };
  const moved = () => {
    const index = [...moves, ...played()].indexOf(aim.point ?? '');
    if (aim.by === 'keys' && aim.point)
      announce(`${aim.point}, ${t(index < 0 ? 'point.empty' : colorOfMove(index))}`);
    refresh();
  };
  const aim = listenForPoints(board, { moved, picked });
  const isAiming = () => !!aim.point && !sent && !isOver() && isFree(aim.point);
  listenForSteps(aim, step, signal);

  const drawBoard = () => {
    const cross = svg('path', { d: SHAPES.cross });
    if (isOver()) board.draw({ moves, notes: variation(board, played(), color) });
    else {
      board.draw({
        moves: [...moves, ...played()],
        forbidden: sent ? [] : Object.keys(attempt.position.forbidden),
        notes: sent?.at && sent.isWrong ? [board.stone(sent.at, color, 'wrong', cross)] : [],
      });
    }
    const variant = aim.by === 'touch' ? 'armed' : 'hover';
    if (sent?.at && !sent.isWrong && isFree(sent.at))
      board.mark(sent.at, { color, variant: 'sent' });
    else if (isAiming()) board.mark(aim.point, { color, variant });
    else board.mark(aim.by === 'keys' ? aim.point : undefined);
  };
  const statusLine = () => {
    const { status, verdict } = attempt;
    if (status !== 'playing') return h('p', status, t(`puzzle.${status}`));
    if (connection.status === 'offline') return h('p', '', t('link.offline'));
    if (aim.by === 'touch' && isAiming()) return h('p', '', `${aim.point} · ${t('tap_again')}`);
    if (problem) return h('p', 'problem', problem);
    if (sent && !sent.isWrong && isFree(sent.at ?? '')) return h('p', '', t('puzzle.checking'));
    return h('p', verdict, t(verdict ? `puzzle.${verdict}` : 'puzzle.find'));
  };

  const status = h('div', { class: 'status', role: 'status' });
  const steps = h('div', { class: 'tools', 'data-repeats': true });
  const [choices, about] = [h('div', 'choices row'), h('p', 'hint')];
  const { element, heading, bar } = boardFrame('puzzle', board.element, [
    h('div', 'prompt', status, steps, choices),
    h('div', 'details others', otherPuzzles(pick), about),
  ]);
  const draw = () => {
    const { puzzle, rating, rated } = attempt;
    const own = [t('your_rating', { rating: ratingText(rating) }), ' '];
    const note = change === undefined ? !rated && `· ${t('puzzle.unrated')}` : ratingChange(change);
    drawBoard();
    fill(
      bar,
      h(
        'div',
        'seat card',
        stoneBadge(color),
        h(
          'span',
          'who',
          h('span', '', t('puzzle.task', { color: t(color) })),
          h('small', '', own, note),
        ),
      ),
    );
    fill(status, statusLine());
    fill(steps, isOver() && stepButtons(step));
    fill(choices, isOver() ? exits(attempt, pick) : button(t('puzzle.give_up'), () => answer()));
    fill(about, t('puzzle.about', { rating: String(puzzle.rating), n: puzzle.plays }));
  };
  const refresh = () => keepingFocus(element, draw);
  const title = t(pick === 'daily' ? 'puzzle.daily' : 'puzzle');
  setTitle(title);
  heading.append(h('h1', '', title), h('p', 'hint', t(`rule.${rule}`)));
  connection.on('status', refresh, signal);
  root.replaceChildren(element);
  refresh();
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Wanted} wanted */
export async function showPuzzle(root, signal, wanted) {
  /** @type {Attempt} */
  let attempt;
  try {
    attempt = await connection
      .request('puzzle', { rule: chosenRule(), ...wanted })
      .catch(reword('puzzle'));
  } catch (/** @type {any} */ error) {
    if (
      !['not_found', 'forbidden', 'not_playing'].includes(error.code) ||
      error.reason === 'account_needed'
    )
      throw error;
    const why = wanted.pick === 'missed' ? t('puzzle.missed.none') : explain(error);
    const next = linkButton(t('puzzle.next'), '#/puzzles', 'primary');
    return root.replaceChildren(sheet(h('h1', '', t('puzzles')), h('p', 'muted', why), next));
  }
  signal.throwIfAborted();
  const pick = wanted.pick ?? history.state?.pick;
  if (location.hash.startsWith('#/puzzle'))
    history.replaceState({ pick }, '', `#/puzzle/${attempt.puzzle.id}`);
  showAttempt(root, signal, attempt, pick);
}
