// Plays the server's events on a board. It knows what each event looks like, and no rule.
import { h } from '../../ui/dom.js';
import { locate } from '../../ui/grid.js';
import { number } from '../../ui/i18n.js';
import { sound } from '../../ui/sound.js';

/** @import {Clear, TileBoard, TileEvent} from './types.js' */

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const FALLING = 'cubic-bezier(.45, 0, .75, 1.15)';
/** From so many cells away. @param {number} dx @param {number} dy */
const arriving = (dx, dy) => ({ translate: [`${-100 * dx}% ${-100 * dy}%`, '0 0'] });
const fallTime = (/** @type {number} */ rows) => 130 + 85 * Math.sqrt(rows);

/** The flashes of each effect, as width and height in cells. @type {Record<string, number[][]>} */
const FLASHES = {
  row: [[24, 0.7]],
  column: [[0.7, 24]],
  area: [[3, 3]],
  cross: [
    [24, 0.7],
    [0.7, 24],
  ],
  wide_cross: [
    [24, 3],
    [3, 24],
  ],
  wide_area: [[5, 5]],
};

/** The numbers of a board after an event. @param {TileBoard} board @param {TileEvent} event @returns {TileBoard} */
function afterEvent(board, event) {
  if (event.type === 'swap' || event.type === 'bonus')
    return { ...board, moves_left: event.moves_left };
  if (event.type !== 'clear') return board;
  const goals = board.goals?.map((goal, index) => ({
    ...goal,
    left: event.goals_left?.[index] ?? goal.left,
  }));
  return { ...board, score: board.score + event.points, goals: goals ?? null };
}

export class Animator {
  #board;
  #signal;
  #onProgress;
  #speed = 1;
  /** While true, events take no time and make no sound. */
  skipping = false;
  /** Whether spare moves are being spent, which may take a while. */
  inBonus = false;

  /** @param {import('./board.js').Board} board @param {AbortSignal} signal @param {(tally: TileBoard) => void} onProgress */
  constructor(board, signal, onProgress) {
    this.#board = board;
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  /** @param {string} from @param {string} to */
  async slide(from, to) {
    const moved = this.#board.move([
      [from, to],
      [to, from],
    ]);
    await Promise.all(
      moved.map(({ element, dx, dy }) =>
        this.#run('slide', element, arriving(dx, dy), 170, 'ease-in-out'),
      ),
    );
  }

  /**
   * @param {TileBoard} before @param {TileEvent[]} events
   * @param {boolean} [slid] Whether the tiles of the swap have changed places already.
   */
  async play(before, events, slid) {
    let tally = before;
    /** @type {Promise<unknown>[]} */
    const running = [];
    for (const event of events) {
      // New tiles drop in while the old ones fall, and specials appear together.
      if (event.type !== 'spawn' && event.type !== 'special') await Promise.all(running.splice(0));
      if (event.type === 'bonus') this.inBonus = true;
      this.#speed = this.inBonus ? 2.5 : 1;
      tally = afterEvent(tally, event);
      this.#onProgress(tally);
      if (event.type === 'swap' && !slid) await this.slide(event.from, event.to);
      else if (event.type === 'clear') await this.#clear(event);
      else running.push(...this.#start(event));
    }
    await Promise.all(running);
    this.inBonus = false;
    this.#speed = 1;
  }

  /** @param {TileEvent} event @returns {Promise<unknown>[]} */
  #start(event) {
    const board = this.#board;
    switch (event.type) {
      case 'special':
        return [
          this.#run('appear', board.put(event.at, event.tile), { scale: [0.4, 1.25, 1] }, 190),
        ];
      case 'fall':
        return board
          .move(event.moves)
          .map(({ element, dy }) =>
            this.#run('fall', element, arriving(0, dy), fallTime(dy), FALLING),
          );
      case 'spawn': {
        const cells = Object.keys(event.tiles);
        return cells.map((at) => {
          const rows = cells.filter((other) => other[0] === at[0]).length;
          const frames = { ...arriving(0, rows), scale: [0.4, 1], opacity: [0, 1, 1] };
          const tile = board.put(at, event.tiles[at]);
          return this.#run('pop', tile, frames, fallTime(rows) + 40, FALLING);
        });
      }
      case 'shuffle':
        board.setTiles(event.tiles);
        return [...board.tiles.values()].map((tile) =>
          this.#run('shuffle', tile, { scale: [0, 1], rotate: ['-180deg', '0deg'] }, 600),
        );
      default:
        return [];
    }
  }

  /** @param {Clear} event */
  async #clear({ cells, points, step, fired, jelly }) {
    const board = this.#board;
    if (!this.skipping && !this.#signal.aborted)
      sound(fired.length > 0 ? 'blast' : 'clear', Math.min(2 * step - 2, 14));
    for (const { at, effect } of fired) {
      for (const [width, height] of FLASHES[effect] ?? [[24, 24]]) {
        const flash = h('i');
        Object.assign(flash.style, { width: `${100 * width}%`, height: `${100 * height}%` });
        const frames = { scale: [0.1, 1, 1], opacity: [0.9, 0.8, 0.6, 0] };
        this.#showEffect('flash', flash, at, frames, 380);
      }
    }
    if (points > 0 && cells.length > 0) {
      const middle = cells[cells.length >> 1];
      const rows = locate(middle, board.size).y > 0 ? 0.9 : 0.2;
      const frames = { translate: ['0 0', `0 ${-100 * rows}%`], opacity: [1, 1, 1, 0] };
      this.#showEffect('points', h('b', '', `+${number(points)}`), middle, frames, 900);
    }
    const tiles = cells.flatMap((at) => board.tiles.get(at) ?? []);
    const time = fired.length > 0 ? 300 : 210;
    await Promise.all(
      tiles.map((tile) => this.#run('shrink', tile, { scale: [1, 1.15, 0.5, 0] }, time, 'ease-in')),
    );
    for (const at of cells) board.take(at);
    board.setJelly(jelly ?? {});
  }

  /**
   * Something that shows for a moment, and that nothing waits for.
   * @param {string} name @param {HTMLElement} content @param {string} at
   * @param {PropertyIndexedKeyframes} frames @param {number} ms
   */
  #showEffect(name, content, at, frames, ms) {
    const element = this.#board.pin(h('div', `effect ${name}`, content), at);
    this.#board.effects.append(element);
    this.#run(name, element, frames, ms).then(() => element.remove());
  }

  /** @param {string} id @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} ms */
  async #run(id, element, frames, ms, easing = 'ease-out') {
    if (this.skipping || reducedMotion.matches || document.hidden || this.#signal.aborted) return;
    await element
      .animate(frames, { id, easing, duration: ms / this.#speed })
      .finished.catch(() => {});
  }
}
