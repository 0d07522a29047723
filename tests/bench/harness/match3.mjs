// @ts-check
import assert from 'node:assert/strict';
import { pointAt } from './gomoku.mjs';
import { Player } from './player.mjs';

const SWAPS = 20;
const SIDE = 8;

/**
 * A swap that makes a line, searched from a random cell on. A request for a hint would add to the
 * server's work.
 * @param {string} tiles
 */
function findSwap(tiles) {
  const colors = tiles.split('/').map((row) => row.split(' ').map((tile) => tile[0]));
  /** @type {(x: number, y: number) => boolean} */
  const inLine = (x, y) => {
    /** @type {(dx: number, dy: number) => number} */
    const run = (dx, dy) => {
      let length = 0;
      while (colors[y + dy * (length + 1)]?.[x + dx * (length + 1)] === colors[y][x]) length++;
      return length;
    };
    return colors[y][x] !== '*' && (run(1, 0) + run(-1, 0) >= 2 || run(0, 1) + run(0, -1) >= 2);
  };
  const pairs = 2 * SIDE * SIDE;
  const start = Math.floor(Math.random() * pairs);
  for (let i = start; i < start + pairs; i++) {
    const [x, y] = [(i >> 1) % SIDE, Math.floor(i / 2 / SIDE) % SIDE];
    const [toX, toY] = i % 2 ? [x + 1, y] : [x, y + 1];
    if (toX === SIDE || toY === SIDE) continue;
    const exchange = () => {
      [colors[y][x], colors[toY][toX]] = [colors[toY][toX], colors[y][x]];
    };
    exchange();
    if (inLine(x, y) || inLine(toX, toY)) {
      return { from: pointAt(x, SIDE - 1 - y), to: pointAt(toX, SIDE - 1 - toY) };
    }
    exchange();
  }
}

/** A guest who plays one solo game after another on the default board, and checks how each ends. */
export class Match3Table {
  match = '';
  made = 0;

  /** @param {Player} player */
  constructor(player) {
    this.players = [player];
  }

  /** @param {string} url */
  static async open(url) {
    const table = new Match3Table(await Player.connect(url));
    await table.begin();
    return table;
  }

  get over() {
    return this.made === SWAPS;
  }

  async begin() {
    const [player] = this.players;
    if (this.match) await player.ask('unwatch', { topic: this.match });
    this.match = (await player.ask('create', { game: 'match3' })).match;
    this.made = 0;
  }

  async move() {
    const [player] = this.players;
    const { match } = this;
    // Now and then the only swap is one of specials.
    const { from, to } =
      findSwap(player.state.position.boards[0].tiles) ?? (await player.ask('hint', { match }));
    await player.act(match, { type: 'swap', from, to });
    if (++this.made === SWAPS) assert.equal(player.state.result?.reason, 'out_of_moves');
  }
}
