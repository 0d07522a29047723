import { isBlocked } from '../session/me.js';
import { connection, seatsOf } from '../session/session.js';
import { explain } from '../ui/i18n.js';
import { sound } from '../ui/sound.js';

/** @import {Action, State} from '../client/types.js' */

/**
 * One followed match, as this player sees it.
 * @template [Options=any], [Position=any]
 */
export class MatchModel {
  /** Why the last action was refused, until the next. */
  refusal = '';
  /** What became of the last offer, until the next change. */
  news = '';
  /** Draws the screen again. */
  refresh = () => {};
  /** The id of the last offer that this tab answered or withdrew. */
  answered = 0;
  /** @type {import('./game.js').EventPanel | undefined} */
  event;
  #topic;

  /** @param {string} id @param {import('./game.js').Game} game */
  constructor(id, game) {
    this.id = id;
    this.game = game;
    this.#topic = /** @type {import('../client/topics.js').Topic} */ (connection.topics.get(id));
  }

  /** The last that was heard, also for an animation that outlives the subscription. */
  get topic() {
    this.#topic = connection.topics.get(this.id) ?? this.#topic;
    return this.#topic;
  }

  /** @returns {State<Options, Position>} */
  get state() {
    return this.filtered(this.topic.state);
  }

  /** Without a blocked rival's offer of a rematch. @param {State} state @returns {State} */
  filtered(state) {
    const { offer, seats } = state;
    const isHidden = offer?.kind === 'rematch' && isBlocked(seats[offer.by].player);
    return isHidden ? { ...state, offer: null } : state;
  }

  /** None for a spectator, and both for two people at one device. */
  get mine() {
    return seatsOf(this.state);
  }

  /** Whom this player faces, if anyone. */
  get rival() {
    return this.mine.length === 1 ? this.state.seats[1 - this.mine[0]]?.player : undefined;
  }

  get hasBegun() {
    return this.state.seats.every(({ player }) => player);
  }

  get isPlaying() {
    return this.state.status === 'playing' && this.mine.length > 0;
  }

  /** Resolves to whether the server accepted it. @param {Action} action */
  async act(action) {
    this.refusal = '';
    try {
      await connection.act(this.id, action);
      return true;
    } catch (error) {
      this.refuse(explain(error));
      return false;
    }
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    sound('refuse');
    this.refresh();
  }
}
