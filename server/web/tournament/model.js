import { connection, follow, isMe } from '../session/session.js';
import { lookUp } from '../ui/i18n.js';

/** @import {EventGame, Pairing, Row, Tournament} from './types.js' */

/** Gives a refusal a tournament's words, where the usual ones are about a game. @param {any} error @returns {never} */
export function reword(error) {
  const reason = `event.${error.reason ?? error.code}`;
  if (lookUp(`refused.${reason}`)) error.reason = reason;
  throw error;
}

/** @param {Record<string, Row>} players */
export const byRank = (players) => Object.values(players).sort((a, b) => a.rank - b.rank);

/** @param {Record<string, Pairing>} games @returns {EventGame[]} */
export const inOrder = (games) =>
  Object.entries(games)
    .map(([match, game]) => ({ match, ...game }))
    .sort((a, b) => a.number - b.number);

/** In a large event, `players` is only a page. @param {Tournament} state @param {Pairing} game */
export const seatedIn = ({ players }, { seats, names = [] }) =>
  seats.map((id, seat) => players[id]?.player ?? { id, name: names[seat] ?? '' });

/** One followed tournament, as this player sees it. */
export class EventModel {
  #topic;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#topic = /** @type {import('../client/topics.js').Topic} */ (connection.topics.get(id));
  }

  /** The last that was heard. */
  get topic() {
    this.#topic = connection.topics.get(this.id) ?? this.#topic;
    return this.#topic;
  }

  /** @returns {Tournament} */
  get state() {
    return this.topic.state;
  }

  get isOrganiser() {
    return isMe(this.state.organiser);
  }

  get url() {
    return new URL(`t/${this.id}`, location.href).href;
  }

  /** @param {string} type @param {Record<string, unknown>} [fields] */
  request(type, fields) {
    return connection.request(type, { tournament: this.id, ...fields }).catch(reword);
  }

  /** Calls `listener` now, and after each change. @param {() => void} listener @param {AbortSignal} signal */
  onChange(listener, signal) {
    for (const type of /** @type {const} */ (['change', 'standing']))
      connection.on(type, ({ topic }) => topic === this.id && listener(), signal);
    listener();
  }
}

/** @param {string} id @param {AbortSignal} signal */
export async function followEvent(id, signal) {
  await follow(id, signal).catch(reword);
  return new EventModel(id);
}

/** @param {number} ms @param {() => void} tick @param {AbortSignal} signal */
export function every(ms, tick, signal) {
  const ticker = setInterval(tick, ms);
  signal.addEventListener('abort', () => clearInterval(ticker));
}
