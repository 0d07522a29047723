// The requests that have no final reply yet, and when each is sent again.
import { Refusal } from './refusal.js';

/**
 * @import {Request, Transport} from './transport.js'
 * @typedef {{resolve: (reply: any) => void, reject: (error?: Error) => void}} Settlers
 * @typedef {Settlers & {frame: Request, tries: number, stalled?: boolean, held?: boolean,
 *   retry?: ReturnType<typeof setTimeout>}} Entry
 */

const MAX_TRIES = 4;
const MAX_STALLED_TRIES = 60;
// These hold a password, or must not reach whoever the player is after a reconnect.
export const SENT_ONCE = [
  'register',
  'login',
  'recover',
  'logout',
  'set_password',
  'new_recovery_code',
  'delete_account',
];

/** The topic that must be available to serve a request. @param {Request} frame */
const topicOf = (frame) =>
  !['analyze', 'create_study', 'puzzle'].includes(frame.type) &&
  (frame.tournament ?? frame.study ?? frame.match ?? frame.topic);

/** @extends {Map<Request['id'], Entry>} */
export class Pending extends Map {
  #transport;
  #stalledChanged;

  /** @param {Transport} transport @param {() => void} stalledChanged */
  constructor(transport, stalledChanged) {
    super();
    this.#transport = transport;
    this.#stalledChanged = stalledChanged;
  }

  /** @param {Request} frame @param {Settlers} settlers @param {boolean} isOnline */
  add(frame, settlers, isOnline) {
    const held =
      !['watch', 'unwatch'].includes(frame.type) &&
      this.about(topicOf(frame)).some((earlier) => earlier.held);
    this.set(frame.id, { frame, tries: 1, held, ...settlers });
    if (isOnline && !held) this.#transport.send(frame);
  }

  /** @param {unknown} topic */
  about(topic) {
    return [...this.values()].filter(({ frame }) => topic && topicOf(frame) === topic);
  }

  /** Stops the retries, as the next socket sends everything again. */
  pause() {
    for (const entry of this.values()) {
      entry.held = false;
      clearTimeout(entry.retry);
    }
  }

  /** @param {Error} why @param {string[]} [types] Of the requests to give up. By default, all. */
  reject(why, types) {
    for (const [id, { frame, reject }] of this) {
      if (types && !types.includes(frame.type)) continue;
      this.delete(id);
      reject(why);
    }
  }

  /** @param {any} reply @returns {Request | void} The request, if it has succeeded. */
  receive(reply) {
    const entry = this.get(reply.id);
    if (!entry) return;
    const { frame } = entry;
    const wait = reply.retry_after_ms ?? this.#transport.backoff(entry.tries);
    const stalls = reply.retryable && reply.code === 'unavailable' && topicOf(frame);
    if (stalls && entry.tries++ < MAX_STALLED_TRIES) return this.#hold(entry, wait);
    // One who chats too fast, or who must wait for having left games, is told so.
    const isShown = frame.type === 'chat' || reply.reason === 'cooldown';
    const mayRetry = reply.retryable && !isShown && !SENT_ONCE.includes(frame.type);
    if (mayRetry && entry.tries++ < MAX_TRIES && wait <= this.#transport.times.longestRetry) {
      entry.retry = setTimeout(() => this.has(frame.id) && this.#transport.send(frame), wait);
      return;
    }
    this.delete(reply.id);
    if (entry.stalled) this.#stalledChanged();
    if (reply.type === 'error') return entry.reject(new Refusal(reply));
    entry.resolve(reply);
    if (frame.type === 'unwatch') this.#dropWatchesBefore(frame);
    return frame;
  }

  /**
   * A topic's requests are repeated together: on timers of their own, chat lines would change
   * places, and a move could be answered before the subscription that is to show it.
   * @param {Entry} entry @param {number} wait
   */
  #hold(entry, wait) {
    const held = () => this.about(topicOf(entry.frame)).filter((each) => each.held);
    const repeat = () => {
      const watches = held().filter(({ frame }) => frame.type === 'watch');
      for (const each of new Set([...watches, ...held()])) {
        each.held = false;
        this.#transport.send(each.frame);
      }
    };
    if (held().length === 0) setTimeout(repeat, Math.min(wait, this.#transport.times.longestRetry));
    entry.held = entry.stalled = true;
    this.#stalledChanged();
  }

  /** Repeated now, they would undo it. @param {Request} unwatch */
  #dropWatchesBefore({ topic, id }) {
    for (const { frame, resolve } of this.about(topic)) {
      if (frame.type !== 'watch' || frame.id > id) continue;
      this.delete(frame.id);
      resolve({});
    }
  }
}
