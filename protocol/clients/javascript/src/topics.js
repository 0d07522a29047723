import { patched } from './patch.js';

/**
 * @import {ChatLine, Presence, Standing} from './types.js'
 * @typedef {object} Topic Times are on the scale of performance.now().
 * @property {number} seq
 * @property {any} state Replaced at each change, never modified.
 * @property {number} clockSetAt When `state.clock` was true.
 * @property {number} origin The date at which performance.now() was 0, as it seemed then.
 * @property {Presence & {at: number}} [presence]
 * @property {Standing | null} [standing] The player's own, in a tournament.
 * @property {ChatLine[]} chat
 * @typedef {{topic: string, state: any, before: any, events?: any[]}} Change
 * @typedef {{changed(change: Change): void, received(type: 'presence' | 'chat' | 'standing', topic: string): void,
 *   missedPatch(topic: string): void}} Listener
 */

const MAX_CHAT_LINES = 100;
const MIN_SLEEP_MS = 1000;

const timeOrigin = () => Date.now() - performance.now();

/**
 * A connection's subscriptions, kept up to date from its pushes.
 * @extends {Map<string, Topic>}
 */
export class Topics extends Map {
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    super();
    this.#listener = listener;
  }

  /** @param {any} push */
  receive(push) {
    const { type, topic } = push;
    const known = this.get(topic);
    if (type === 'snapshot') {
      this.#change(push, push.state, []);
    } else if (type === 'heartbeat') {
      for (const [id, { seq }] of this) if (push.topics[id] > seq) this.#listener.missedPatch(id);
    } else if (type === 'patch' && known) {
      this.#patch(known, push);
    } else if (type === 'presence' && known) {
      known.presence = { ...push, at: performance.now() };
      this.#listener.received(type, topic);
    } else if (type === 'standing' && known) {
      known.standing = push.standing;
      this.#listener.received(type, topic);
    } else if (type === 'chat' && known) {
      known.chat = [...(push.replace ? [] : known.chat), ...push.lines].slice(-MAX_CHAT_LINES);
      this.#listener.received(type, topic);
    }
  }

  /** performance.now() stands still while a device sleeps, but the date and the clocks go on. */
  countSleep() {
    for (const topic of this.values()) {
      const slept = timeOrigin() - topic.origin;
      if (slept < MIN_SLEEP_MS) continue;
      topic.origin += slept;
      topic.clockSetAt -= slept;
    }
  }

  /** @param {Topic} known @param {any} patch */
  #patch(known, patch) {
    if (patch.seq <= known.seq) return;
    if (patch.seq > known.seq + 1) return this.#listener.missedPatch(patch.topic);
    let state;
    try {
      state = patched(known.state, patch.ops);
    } catch {
      return this.#listener.missedPatch(patch.topic);
    }
    this.#change(patch, state, known.chat);
  }

  /** @param {any} push @param {unknown} state @param {ChatLine[]} chat */
  #change({ topic, seq, elapsed_ms = 0, events }, state, chat) {
    const known = this.get(topic);
    const clockSetAt = performance.now() - elapsed_ms;
    this.set(topic, { ...known, seq, state, chat, clockSetAt, origin: timeOrigin() });
    this.#listener.changed({ topic, state, before: known?.state, events });
  }
}
