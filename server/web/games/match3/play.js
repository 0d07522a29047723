import { abortTool, resignTool, tool } from '../../match/controls.js';
import { isBeginning } from '../../match/layout.js';
import { connection } from '../../session/session.js';
import { button, h, linkButton } from '../../ui/dom.js';
import { lookUp } from '../../ui/i18n.js';
import { icon } from '../../ui/icons.js';
import { announce } from '../../ui/notify.js';
import { sound } from '../../ui/sound.js';
import { taskButton } from '../../ui/tasks.js';
import { Animator } from './animator.js';
import { Board } from './board.js';
import { fairnessNote } from './fairness.js';
import { t } from './i18n.js';
import { listenForSwaps } from './input.js';
import { playLevel } from './new_game.js';
import { mayHint, rankingNotice } from './ranking.js';
import { scoreboard, seatSummary, stars } from './scoreboard.js';
import { goalText } from './terms.js';
import { isBlocker, tileArt } from './tiles.js';

/**
 * @import {Level, TileBoard, TileEvent} from './types.js'
 * @import {Match3Match} from './fairness.js'
 */

/** Explains what this board holds or can make. @param {Match3Match} match @param {TileBoard} board */
function legend({ state }, { tiles, jelly }) {
  const entry = (/** @type {string} */ tile) =>
    h('li', '', tileArt(tile), lookUp(`legend.${tile.at(-1)}`));
  const specials = (state.position.level ?? state.options).specials !== false;
  return h(
    'ul',
    'legend',
    Object.keys(jelly ?? {}).length > 0 && h('li', '', h('i', 'jelly-art'), t('legend.jelly')),
    tiles?.includes('#') && entry('#'),
    specials && ['3-', '1+', '*'].map(entry),
  );
}

/** @param {Level} level */
async function playLevelAfter(level) {
  /** @type {{levels: Level[]}} */
  const { levels } = await connection.request('levels');
  const next = levels[levels.findIndex(({ id }) => id === level.id) + 1];
  if (next) await playLevel(next.id);
  else location.hash = '/levels';
}

/** @param {Match3Match} match */
function ending({ state, mine }) {
  const { level, boards, daily } = state.position;
  if (daily) {
    const next = linkButton(t('daily.ranking'), `#/top/daily/${daily.day}`, 'primary');
    return { next, noReplay: !daily.secret, noRematch: true };
  }
  if (!level || boards.length > 1)
    return { noReplay: !!state.tournament && !state.position.secret };
  const earned = boards[0].stars ?? 0;
  const next =
    mine.length > 0 &&
    earned > 0 &&
    taskButton(t('next_level'), () => playLevelAfter(level), 'primary');
  return {
    trophy: earned > 0 && stars(earned),
    next,
    exit: linkButton(t('levels'), '#/levels'),
  };
}

/** @param {TileBoard} before @param {TileBoard} after @param {TileEvent[]} events */
function announceChange(before, { score, moves_left }, events) {
  const parts = [t('scored', { n: score - before.score, score })];
  if (moves_left !== null) parts.push(t('n_left', { n: moves_left }));
  if (events.some(({ type }) => type === 'shuffle')) parts.push(t('shuffled'));
  announce(parts.join(' '));
}

/** @param {Match3Match} match @param {AbortSignal} signal @returns {import('../../match/game.js').View} */
export function createView(match, signal) {
  const seat = match.mine[0] ?? 0;
  const latest = () => match.state.position.boards[seat];
  const board = new Board(match.state.position);
  const numbers = scoreboard(match.state);
  const fairness = fairnessNote(match);
  /** The board as the player sees it, which trails the state while tiles move. */
  let shown = latest();
  /** @type {{from: string, to: string} | undefined} Slid, but not yet judged by the server. */
  let tried;
  /** @type {{from: string, to: string} | undefined} */
  let hint;
  let queue = Promise.resolve();
  let jobs = 0;
  let awaiting = false;

  /** Until both have swapped, the server shows others a rated board as it began. */
  const isHidden = (/** @type {number} */ each) =>
    !!match.state.rated && isBeginning(match.state) && !match.mine.includes(each);
  const onProgress = (/** @type {TileBoard} */ tally) => {
    shown = tally;
    numbers.draw(tally);
    match.refresh();
  };
  const animator = new Animator(board, signal, onProgress);
  const isReady = () => match.isPlaying && !latest().done && jobs === 0 && !awaiting;
  const settle = () => {
    board.element.setAttribute('aria-busy', String(jobs > 0 || awaiting));
    board.element.classList.toggle('live', match.isPlaying && !latest().done);
    match.refresh();
  };
  const enqueue = (/** @type {() => unknown} */ job) => {
    // A spectator of a fast player must not fall ever further behind.
    if (++jobs > 3) animator.skipping = true;
    settle();
    queue = queue.then(async () => {
      await job();
      if (--jobs === 0) animator.skipping = false;
      settle();
    });
  };
  const setHint = (/** @type {typeof hint} */ swap) => {
    hint = swap;
    board.highlight('hinted', [swap?.from, swap?.to]);
  };

  const swap = async (/** @type {string} */ from, /** @type {string} */ to) => {
    setHint(undefined);
    sound('swap');
    awaiting = true;
    if (![from, to].some((at) => isBlocker(board.tileAt(at)))) {
      tried = { from, to };
      enqueue(() => animator.slide(from, to));
    }
    await match.act({ type: 'swap', from, to });
    if (tried) enqueue(() => animator.slide(to, from));
    tried = undefined;
    awaiting = false;
    settle();
  };
  const deselect = listenForSwaps(board, { isReady, swap });
  const askHint = async () => {
    if (!(await mayHint(match))) return;
    const asked = latest().tiles;
    const found = await connection.request('hint', { match: match.id });
    await queue;
    if (asked !== latest().tiles) return;
    match.refusal = '';
    setHint(found);
    announce(t('hint.try', found));
    match.refresh();
  };

  /** @param {TileBoard | undefined} before @param {TileBoard} after @param {TileEvent[]} [events] */
  const advance = (before, after, events) => {
    const slid = tried;
    tried = undefined;
    const first = events?.[0];
    const asTried = first?.type === 'swap' && first.from === slid?.from && first.to === slid?.to;
    if (before?.tiles !== after.tiles || !match.isPlaying) {
      deselect();
      setHint(undefined);
    }
    enqueue(async () => {
      if (before && events) {
        if (!asTried) board.show(before);
        await animator.play(before, events, asTried);
        if (!signal.aborted) announceChange(before, after, events);
      }
      board.show(after);
      board.element.dataset.cover = after.tiles
        ? ''
        : match.event
          ? lookUp('hidden.round')
          : t(match.state.position.daily ? 'hidden.daily' : 'hidden.duel');
      onProgress(after);
    });
  };

  return {
    board: board.element,
    scoreboard: numbers.element,
    details: h('div', 'details', legend(match, shown), fairness.element),
    update(before, events) {
      const old = before?.position.boards[seat];
      if (old !== latest() || events) advance(old, latest(), events);
      fairness.update();
      settle();
    },
    isMoving: () => jobs > 0,
    status() {
      if (animator.inBonus) return t('bonus');
      if (match.mine.length === 0) return t('watching');
      if (shown.done && !match.state.result) return t('rival_playing');
      if (hint) return t('hint.lit');
      const goals = shown.goals?.filter(({ left }) => left) ?? [];
      return goals.length > 0 ? goals.map(goalText).join(' · ') : t('make_lines');
    },
    choices: () => [
      animator.inBonus && button(t('skip'), () => Object.assign(animator, { skipping: true })),
    ],
    tools: () => [
      !match.state.rated && !match.event && tool('hint', t('hint'), askHint, latest().done),
      match.state.position.level && linkButton([icon('map'), t('levels')], '#/levels', 'tool'),
      abortTool(match),
      resignTool(match),
    ],
    notice: () => rankingNotice(match),
    awaited() {
      if (isHidden(seat)) return undefined;
      // Every swap scores.
      return latest().score === 0 ? seat : 1 - seat;
    },
    seat(each) {
      if (isHidden(each)) return { badge: h('strong', 'seat-score', '?'), note: t('hidden.score') };
      return seatSummary(each === seat ? shown : match.state.position.boards[each]);
    },
    ending: () => ending(match),
  };
}
