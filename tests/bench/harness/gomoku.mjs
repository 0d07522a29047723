// @ts-check
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { Player } from './player.mjs';

/** @typedef {import('./player.mjs').Message} Message */

export const CLOCKED = { clock: { initial_ms: 3_600_000, increment_ms: 2000 } };

/**
 * @param {number} column From 0, on the left.
 * @param {number} row From 0, at the bottom.
 */
export const pointAt = (column, row) => `${String.fromCharCode(97 + column)}${row + 1}`;

/**
 * 56 to 64 moves: scattered stones in a pattern that holds no line, and then five in the bottom row
 * for whoever moves last.
 * @param {number} number
 */
function plannedGame(number) {
  const points = Array.from({ length: 15 * 13 }, (_, i) => {
    const [column, row] = [i % 15, 2 + Math.floor(i / 15)];
    const order = createHash('sha256').update(`${number} ${i}`).digest().readUInt32BE();
    return { at: pointAt(column, row), seat: ((column >> 1) + row) % 2, order };
  }).sort((a, b) => a.order - b.order);
  const bySeat = [0, 1].map((seat) => points.filter((point) => point.seat === seat));
  const moves = Array.from({ length: 56 + (number % 9) }, (_, i) => bySeat[i % 2][i >> 1].at);
  for (let i = 0; i < 5; i++) moves[moves.length - 1 - 2 * i] = pointAt(i, 0);
  return moves;
}

const GAMES = Array.from({ length: 45 }, (_, number) => plannedGame(number));
let gamesBegun = 0;

/** Two players who play one planned game after another, and check how each ends. */
export class GomokuTable {
  match = '';
  /** @type {string[]} */
  plan = [];
  /** In this game. */
  made = 0;
  #options;
  #rated;

  /**
   * @param {Player[]} players
   * @param {Message} options
   * @param {boolean} rated
   */
  constructor(players, options, rated = false) {
    this.#rated = rated;
    this.players = players;
    this.#options = options;
  }

  /**
   * @param {string | string[]} url Or one for each seat.
   * @param {Message} options
   * @param {string[]} [accounts] The tokens of two, who then play rated games.
   */
  static async open(url, options = {}, accounts = undefined) {
    const urls = Array.isArray(url) ? url : [url, url];
    const players = urls.map((one, seat) =>
      Player.connect(one, { token: accounts?.[seat], keepsState: seat === 0 }),
    );
    const table = new GomokuTable(await Promise.all(players), options, accounts !== undefined);
    await table.begin();
    return table;
  }

  get over() {
    return this.made === this.plan.length;
  }

  async begin() {
    const [first, second] = this.players;
    const topic = this.match;
    if (topic) await Promise.all(this.players.map((player) => player.ask('unwatch', { topic })));
    const { match } = await first.ask('create', {
      game: 'gomoku',
      options: this.#options,
      rated: this.#rated,
      seat: 0,
    });
    await second.ask('join', { match });
    await first.reach(second.seq);
    Object.assign(this, { match, plan: GAMES[gamesBegun++ % GAMES.length], made: 0 });
  }

  /** Resolves when both players have the move, and the mover its reply. */
  async move() {
    const mover = this.players[this.made % 2];
    const rival = this.players[1 - (this.made % 2)];
    const { seq } = await mover.act(this.match, { type: 'place', at: this.plan[this.made] });
    await rival.reach(seq);
    if (++this.made < this.plan.length) return;
    const { position, result } = this.players[0].state;
    assert.deepEqual(position.moves, this.plan);
    assert.deepEqual(result, { winner: (this.made - 1) % 2, reason: 'five' });
  }

  /**
   * Resolves to a move's latency in milliseconds. Where a game has ended, it begins the next first.
   */
  async timedMove() {
    if (this.over) await this.begin();
    const sent = performance.now();
    await this.move();
    return performance.now() - sent;
  }

  /** Comes back on new connections, to a match that must be as it was left. @param {string} url */
  async rejoin(url) {
    const { match } = this;
    this.players = await Promise.all(
      this.players.map(({ token }) => Player.connect(url, { token })),
    );
    await Promise.all(this.players.map((player) => player.ask('join', { match })));
    assert.deepEqual(this.players[0].state.position.moves, this.plan.slice(0, this.made));
  }

  close() {
    for (const player of this.players) player.close();
  }
}
