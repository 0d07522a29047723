import { abortTool, resignTool, tool } from '../match/controls.js';
import { connection } from '../session.js';
import { button, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { taskButton } from '../ui/tasks.js';
import { lookUp, t } from '../words/words.js';
import { Animator } from './animator.js';
import { Board } from './board.js';
import { fairnessNote } from './fairness.js';
import { takeSwaps } from './hand.js';
import { mayHint, rankingNotice } from './ranking.js';
import { scoreboard, standing, stars } from './scoreboard.js';
import { startMatch3 } from './start.js';
import { goalText } from './terms.js';
import { isBlocker, tileArt } from './tiles.js';

/**
 * @import {Level, TileBoard, TileEvent} from '../client/types.js'
 * @import {Match3Table} from './fairness.js'
 */

/** Explains what this board holds or can make. @param {Match3Table} table @param {TileBoard} board */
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
  if (next) await startMatch3({ level: next.id });
  else location.hash = '/levels';
}

/** @param {Match3Table} table */
function ending({ state, mine }) {
  const { level, boards, daily } = state.position;
  if (daily) {
    const href = `#/top/daily/${daily.day}`;
    return { onward: h('a', { class: 'button primary', href }, t('daily.ranking')) };
  }
  if (!level || boards.length > 1) return {};
  const earned = boards[0].stars ?? 0;
  const onward =
    mine.length > 0 &&
    earned > 0 &&
    taskButton(t('next_level'), () => playLevelAfter(level), 'primary');
  return {
    trophy: earned > 0 && stars(earned),
    onward,
    exit: h('a', { class: 'button', href: '#/levels' }, t('levels')),
  };
}

/** @param {TileBoard} before @param {TileBoard} after @param {TileEvent[]} events */
function tell(before, { score, moves_left }, events) {
  const parts = [t('scored', { n: score - before.score, score })];
  if (moves_left !== null) parts.push(t('n_left', { n: moves_left }));
  if (events.some(({ type }) => type === 'shuffle')) parts.push(t('shuffled'));
  announce(parts.join(' '));
}

/** @param {Match3Table} table @param {AbortSignal} signal @returns {import('../match/game.js').View} */
export function createView(table, signal) {
  const seat = table.mine[0] ?? 0;
  const latest = () => table.state.position.boards[seat];
  const board = new Board(table.state.position);
  const numbers = scoreboard(table.state);
  const fairness = fairnessNote(table);
  /** The board as the player sees it, which trails the state while tiles move. */
  let shown = latest();
  /** @type {{from: string, to: string} | undefined} Slid, but not yet judged by the server. */
  let tried;
  /** @type {{from: string, to: string} | undefined} */
  let hint;
  let queue = Promise.resolve();
  let jobs = 0;
  let awaiting = false;

  const onTally = (/** @type {TileBoard} */ tally) => {
    shown = tally;
    numbers.draw(tally);
    table.refresh();
  };
  const animator = new Animator(board, signal, onTally);
  const isReady = () => table.isPlaying && !latest().done && jobs === 0 && !awaiting;
  const settle = () => {
    board.element.setAttribute('aria-busy', String(jobs > 0 || awaiting));
    board.element.classList.toggle('live', table.isPlaying && !latest().done);
    table.refresh();
  };
  const enqueue = (/** @type {() => unknown} */ job) => {
    // A spectator of a fast player must not fall ever further behind.
    if (++jobs > 3) animator.hurried = true;
    settle();
    queue = queue.then(async () => {
      await job();
      if (--jobs === 0) animator.hurried = false;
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
    await table.act({ type: 'swap', from, to });
    if (tried) enqueue(() => animator.slide(to, from));
    tried = undefined;
    awaiting = false;
    settle();
  };
  const deselect = takeSwaps(board, { isReady, swap });
  const askHint = async () => {
    if (!(await mayHint(table))) return;
    const asked = latest().tiles;
    const found = await connection.request('hint', { match: table.id });
    await queue;
    if (asked !== latest().tiles) return;
    table.refusal = '';
    setHint(found);
    announce(t('hint.try', found));
    table.refresh();
  };

  /** @param {TileBoard | undefined} before @param {TileBoard} after @param {TileEvent[]} [events] */
  const advance = (before, after, events) => {
    const slid = tried;
    tried = undefined;
    const first = events?.[0];
    const asTried = first?.type === 'swap' && first.from === slid?.from && first.to === slid?.to;
    if (before?.tiles !== after.tiles || !table.isPlaying) {
      deselect();
      setHint(undefined);
    }
    enqueue(async () => {
      if (before && events) {
        if (!asTried) board.show(before);
        await animator.play(before, events, asTried);
        if (!signal.aborted) tell(before, after, events);
      }
      board.show(after);
      board.element.dataset.veil = after.tiles
        ? ''
        : t(table.state.position.daily ? 'veil.daily' : 'veil.duel');
      onTally(after);
    });
  };

  return {
    board: board.element,
    scoreboard: numbers.element,
    details: h('div', 'details', legend(table, shown), fairness.element),
    update(before, events) {
      const old = before?.position.boards[seat];
      if (old !== latest() || events) advance(old, latest(), events);
      fairness.update();
      settle();
    },
    isMoving: () => jobs > 0,
    status() {
      if (animator.inBonus) return t('bonus');
      if (table.mine.length === 0) return t('watching');
      if (shown.done && !table.state.result) return t('rival_playing');
      if (hint) return t('hint.lit');
      const goals = shown.goals?.filter(({ left }) => left) ?? [];
      return goals.length > 0 ? goals.map(goalText).join(' · ') : t('make_lines');
    },
    choices: () => [
      animator.inBonus && button(t('skip'), () => Object.assign(animator, { hurried: true })),
    ],
    tools: () => [
      !table.state.rated && tool('hint', t('hint'), askHint, latest().done),
      table.state.position.level &&
        h('a', { class: 'button tool', href: '#/levels' }, icon('map'), t('levels')),
      abortTool(table),
      resignTool(table),
    ],
    notice: () => rankingNotice(table),
    // Every swap scores.
    awaited: () => (table.state.position.boards[seat].score === 0 ? seat : 1 - seat),
    seat: (each) => standing(each === seat ? shown : table.state.position.boards[each]),
    ending: () => ending(table),
  };
}
