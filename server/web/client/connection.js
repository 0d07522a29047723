// A client of the inarow protocol, for browsers and Node.js. It knows nothing of the page.
import { patched } from './patch.js';

/**
 * @import {Action, Player, Presence} from './types.js'
 * @typedef {'connecting' | 'online' | 'offline' | 'closed'} Status
 * @typedef {object} Topic Times are on the scale of performance.now().
 * @property {number} seq
 * @property {any} state Replaced at each change, never modified.
 * @property {number} clockSetAt When `state.clock` was true.
 * @property {Presence & {at: number}} [presence]
 * @typedef {{status: Status, welcome: Player, presence: {topic: string}, gone: {topic: string},
 *   change: {topic: string, state: any, before: any, events?: any[]}}} Events
 * @typedef {{resolve: (reply: any) => void, reject: (error: Error) => void}} Settlers
 * @typedef {Settlers & {frame: Record<string, any>, tries: number}} Pending
 */

const TIMES = { firstRetry: 250, longestRetry: 5000, reply: 15_000, silence: 50_000 };
const MAX_TRIES = 4;

/** An `error` reply. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, reason?: string}} reply */
  constructor({ code, message, reason }) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

export class Connection {
  /** @type {Status} */
  status = 'connecting';
  /** @type {Player | undefined} */
  player;
  /** The ids of the player's matches, newest first. Some may have ended since `hello`. */
  matches = /** @type {string[]} */ ([]);
  /** @type {Map<string, Topic>} */
  topics = new Map();

  #url;
  #name;
  #times;
  #Socket;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Set<{type: string, listener: (detail: any) => void}>} */
  #listeners = new Set();
  /** @type {Set<string>} */
  #healing = new Set();
  /** @type {(Settlers & {name: string}) | undefined} */
  #newGuest;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lastId = 0;
  #failures = 0;

  /**
   * @param {string | URL} url Of the WebSocket.
   * @param {{name?: string, token?: string, WebSocket?: typeof WebSocket,
   *   times?: Partial<typeof TIMES>}} [options] A token that the server does not know gives way to
   *   a new guest called `name`.
   */
  constructor(url, options = {}) {
    this.token = options.token;
    this.#url = url;
    this.#name = options.name;
    this.#times = { ...TIMES, ...options.times };
    this.#Socket = options.WebSocket ?? WebSocket;
    this.#open();
  }

  /**
   * @template {keyof Events} K
   * @param {K} type
   * @param {(detail: Events[K]) => void} listener
   * @param {AbortSignal} [signal] Removes the listener.
   */
  on(type, listener, signal) {
    if (signal?.aborted) return;
    const entry = { type, listener };
    this.#listeners.add(entry);
    signal?.addEventListener('abort', () => this.#listeners.delete(entry));
  }

  /**
   * Resolves to the `ok` reply, or rejects with a Refusal. Waits out any loss of the connection;
   * `create` and `act` get a `key`, so they take effect once however often they are sent.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields = {}) {
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw new Error('The connection is closed.');
      const key = type === 'create' || type === 'act' ? uniqueKey() : undefined;
      const frame = { key, ...fields, type, id: ++this.#lastId };
      this.#pending.set(frame.id, { frame, tries: 1, resolve, reject });
      if (this.status !== 'online') return;
      if (this.#pending.size === 1) this.#expectFrame();
      this.#send(frame);
    });
  }

  /** Acts on the state that this client has now. @param {string} match @param {Action} action */
  act(match, action) {
    return this.request('act', { match, action, seen: this.topics.get(match)?.seq });
  }

  /**
   * Starts over as a new guest. If the name is refused, the old guest stays.
   * @param {string} name
   * @returns {Promise<Player>}
   */
  becomeGuest(name) {
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw new Error('The connection is closed.');
      this.#newGuest?.reject(new Error('Another name was chosen.'));
      this.#newGuest = { name, resolve, reject };
      this.#hangUp('connecting');
      this.#open();
    });
  }

  /** Finds out now whether the server can be reached, as when a device wakes up. */
  check() {
    if (this.status === 'online') this.request('unwatch', { topic: '-' }).catch(() => {});
    else if (this.status === 'offline' && !this.#socket) this.#open();
  }

  /** @param {Error} [why] What unanswered requests are rejected with. */
  close(why = new Error('The connection is closed.')) {
    this.#hangUp('closed');
    this.#newGuest?.reject(why);
    for (const { reject } of this.#pending.values()) reject(why);
    this.#pending.clear();
  }

  #open() {
    const socket = new this.#Socket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.#sayHello();
    socket.onerror = () => {};
    socket.onclose = () => this.#reconnect();
    socket.onmessage = ({ data }) => {
      this.#receive(JSON.parse(data));
      if (this.#socket === socket) this.#expectFrame();
    };
    this.#expectFrame();
  }

  /** @param {Status} status */
  #hangUp(status) {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) {
      Object.assign(socket, { onopen: null, onclose: null, onmessage: null });
      socket.close();
    }
    this.#setStatus(status);
  }

  #reconnect(atLeast = 0) {
    this.#hangUp('offline');
    if (this.status === 'closed') return;
    this.#timer = setTimeout(() => this.#open(), atLeast + this.#backoff(this.#failures++));
  }

  /** Jittered, so that a restarted server's clients don't all return at once. */
  #backoff(/** @type {number} */ failures) {
    const { firstRetry, longestRetry } = this.#times;
    return Math.min(firstRetry * 2 ** failures, longestRetry) * (0.5 + Math.random() / 2);
  }

  // A dead link may never close, so silence counts as a close.
  #expectFrame() {
    clearTimeout(this.#timer);
    const idle = this.status === 'online' && this.#pending.size === 0;
    const { silence, reply } = this.#times;
    this.#timer = setTimeout(() => this.#reconnect(), idle ? silence : reply);
  }

  /** @param {object} frame */
  #send(frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  #sayHello() {
    const returning = this.token && !this.#newGuest;
    const name = (this.#newGuest?.name ?? this.#name) || undefined;
    this.#send({ id: 'hello', type: 'hello', ...(returning ? { token: this.token } : { name }) });
  }

  /** @param {any} message */
  #receive(message) {
    const { type, topic } = message;
    const known = this.topics.get(topic);
    if (message.id === 'hello') {
      if (type === 'ok') this.#welcomed(message);
      else this.#turnedAway(message);
    } else if (type === 'ok' || type === 'error') {
      this.#answered(message);
    } else if (type === 'snapshot') {
      this.#changed(message, message.state);
    } else if (type === 'patch' && known) {
      this.#patch(known, message);
    } else if (type === 'presence' && known) {
      known.presence = { ...message, at: performance.now() };
      this.#emit('presence', { topic });
    } else if (type === 'heartbeat') {
      for (const [id, { seq }] of this.topics) if (message.topics[id] > seq) this.#heal(id);
    }
  }

  /** @param {{player: Player, token: string, matches: string[]}} reply */
  #welcomed({ player, token, matches }) {
    Object.assign(this, { player, token, matches });
    this.#name = player.name;
    this.#failures = 0;
    // Queued behind older requests, but sent first: their patches must find a subscription.
    const unanswered = new Set(this.#pending.values());
    for (const topic of this.topics.keys()) this.#heal(topic);
    const watches = [...this.#pending.values()].filter((pending) => !unanswered.has(pending));
    for (const { frame } of [...watches, ...unanswered]) this.#send(frame);
    this.#newGuest?.resolve(player);
    this.#newGuest = undefined;
    this.#setStatus('online');
    this.#emit('welcome', player);
  }

  /** @param {any} reply */
  #turnedAway(reply) {
    if (this.#newGuest) {
      this.#newGuest.reject(new Refusal(reply));
      this.#newGuest = undefined;
      this.#sayHello();
    } else if (reply.retryable) {
      this.#reconnect(reply.retry_after_ms);
    } else if (this.token) {
      this.token = undefined;
      this.#sayHello();
    } else {
      this.close(new Refusal(reply));
    }
  }

  /** @param {any} reply */
  #answered(reply) {
    const pending = this.#pending.get(reply.id);
    if (!pending) return;
    const { frame } = pending;
    const wait = reply.retry_after_ms ?? this.#backoff(pending.tries);
    if (reply.retryable && pending.tries++ < MAX_TRIES && wait <= this.#times.longestRetry) {
      const socket = this.#socket;
      setTimeout(() => this.#socket === socket && this.#send(frame), wait);
      return;
    }
    this.#pending.delete(reply.id);
    if (reply.type === 'error') return pending.reject(new Refusal(reply));
    if (frame.type === 'unwatch') this.topics.delete(frame.topic);
    if (frame.type === 'create' || frame.type === 'join') {
      this.matches = [...new Set([reply.match ?? frame.match, ...this.matches])];
    }
    pending.resolve(reply);
  }

  /** @param {Topic} known @param {any} patch */
  #patch(known, patch) {
    if (patch.seq <= known.seq) return;
    if (patch.seq > known.seq + 1) return this.#heal(patch.topic);
    let state;
    try {
      state = patched(known.state, patch.ops);
    } catch {
      return this.#heal(patch.topic);
    }
    this.#changed(patch, state);
  }

  /** @param {any} push @param {unknown} state */
  #changed({ topic, seq, elapsed_ms = 0, events }, state) {
    const known = this.topics.get(topic);
    this.topics.set(topic, { ...known, seq, state, clockSetAt: performance.now() - elapsed_ms });
    this.#emit('change', { topic, state, before: known?.state, events });
  }

  /** Asks for a fresh snapshot. @param {string} topic */
  #heal(topic) {
    if (this.#healing.has(topic)) return;
    this.#healing.add(topic);
    this.request('watch', { topic })
      .catch((error) => {
        if (error.code === 'not_found') {
          this.topics.delete(topic);
          this.#emit('gone', { topic });
        } else if (this.status === 'online') {
          this.#reconnect(this.#times.longestRetry);
        }
      })
      .finally(() => this.#healing.delete(topic));
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#emit('status', status);
  }

  /** @template {keyof Events} K @param {K} type @param {Events[K]} detail */
  #emit(type, detail) {
    for (const entry of [...this.#listeners]) {
      if (entry.type === type && this.#listeners.has(entry)) entry.listener(detail);
    }
  }
}

// Unique among one player's requests, which is all that a key needs to be.
const uniqueKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2);
