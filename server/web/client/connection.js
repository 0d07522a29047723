// A client of the inarow protocol, for browsers and Node.js. It knows nothing of the page.
import { Topics } from './topics.js';

/**
 * @import {Action, Player, Seat} from './types.js'
 * @typedef {'connecting' | 'online' | 'offline' | 'closed'} Status
 * @typedef {{status: Status, welcome: Player, player: Player, presence: {topic: string},
 *   gone: {topic: string}, change: import('./topics.js').Change,
 *   chat: {topic: string}, paired: {seek: string, match: string}, seek_closed: {seek: string},
 *   in_play: {topic: string}, stalled: void, notice: {message: string}, signed_out: {reason: string}}} Events
 * @typedef {{resolve: (reply: any) => void, reject: (error: Error) => void}} Settlers
 * @typedef {Settlers & {frame: Record<string, any>, tries: number, stalled?: boolean,
 *   held?: boolean}} Pending
 */

const TIMES = { firstRetry: 250, longestRetry: 5000, reply: 15_000, silence: 50_000 };
const MAX_TRIES = 4;
const MAX_STALLED_TRIES = 60;
const SERVICE_RESTART = 1012;
const EAGER_TRIES = 100;
const KEYED = ['create', 'act', 'seek', 'chat'];
// These hold a password, or must not reach whoever the player is after a reconnect.
const SENT_ONCE = ['register', 'login', 'logout', 'set_password', 'delete_account'];

/** An `error` reply. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, reason?: string, retry_after_ms?: number}} reply */
  constructor({ code, message, reason, retry_after_ms }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.retryAfterMs = retry_after_ms;
  }
}

/** @param {Pending} pending */
const topicOf = ({ frame }) => frame.type !== 'analyze' && (frame.match ?? frame.topic);

const offlineError = () =>
  new Refusal({ code: 'unavailable', reason: 'offline', message: 'The link is down.' });

export class Connection {
  /** @type {Status} */
  status = 'connecting';
  /** @type {Player | undefined} */
  player;
  /** The ids of the player's matches, newest first. Some may have ended since `hello`. */
  matches = /** @type {string[]} */ ([]);
  muted = /** @type {Player[]} */ ([]);
  /** @type {Error | undefined} Why the status is `closed`. */
  closedBy;
  topics = new Topics({
    changed: (change) => this.#changed(change),
    received: (type, topic) => this.#emit(type, { topic }),
    missedPatch: (topic) => this.#resubscribe(topic),
  });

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
  #resubscribing = new Set();
  /** @type {Map<string, string | undefined>} By topic, to watch it again with. */
  #passcodes = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lastId = 0;
  #failures = 0;
  #eagerTries = 0;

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
   * Resolves to the `ok` reply, or rejects with a Refusal. Waits out any loss of the connection,
   * under a `key` that makes it take effect once; but an account's requests fail instead.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields = {}) {
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw this.closedBy;
      if (this.status !== 'online' && SENT_ONCE.includes(type)) throw offlineError();
      const key = KEYED.includes(type) ? uniqueKey() : undefined;
      const frame = { key, ...fields, type, id: ++this.#lastId };
      const held = this.#pendingFor(fields.match).some((earlier) => earlier.held);
      this.#pending.set(frame.id, { frame, tries: 1, held, resolve, reject });
      if (this.status !== 'online' || held) return;
      if (this.#pending.size === 1) this.#expectFrame();
      this.#send(frame);
    });
  }

  /** Acts on the state that this client has now. @param {string} match @param {Action} action */
  act(match, action) {
    return this.request('act', { match, action, seen: this.topics.get(match)?.seq });
  }

  /** Whether a request is waiting for this topic to be available again. @param {string} topic */
  isStalled(topic) {
    return this.#pendingFor(topic).some(({ stalled }) => stalled);
  }

  /** Starts over as the player of `token`, or else as a new guest. @param {string} [token] */
  resume(token) {
    this.token = token;
    this.#disconnect('connecting');
    this.#open();
  }

  /** Finds out now whether the server can be reached, as when a device wakes up. */
  check() {
    if (this.status === 'online') this.request('unwatch', { topic: '-' }).catch(() => {});
    else if (this.status === 'offline' && !this.#socket) this.#open();
  }

  /** @param {Error} [why] What unanswered requests are rejected with. */
  close(why = new Error('The connection is closed.')) {
    this.closedBy = why;
    this.#disconnect('closed');
    for (const { reject } of this.#pending.values()) reject(why);
    this.#pending.clear();
    this.topics.clear();
  }

  #open() {
    const socket = new this.#Socket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.#sayHello();
    socket.onerror = () => {};
    socket.onclose = ({ code }) => {
      if (code === SERVICE_RESTART) this.#eagerTries = EAGER_TRIES;
      this.#reconnect();
    };
    socket.onmessage = ({ data }) => {
      this.#receive(JSON.parse(data));
      if (this.#socket === socket) this.#expectFrame();
    };
    this.#expectFrame();
  }

  /** @param {Status} status */
  #disconnect(status) {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) {
      Object.assign(socket, { onopen: null, onclose: null, onmessage: null });
      socket.close();
    }
    for (const pending of this.#pending.values()) pending.held = false;
    this.#abandon(SENT_ONCE, offlineError());
    this.#setStatus(status);
  }

  /** @param {string[]} types Of the unanswered requests to give up. @param {Refusal} why */
  #abandon(types, why) {
    for (const [id, { frame, reject }] of this.#pending) {
      if (!types.includes(frame.type)) continue;
      this.#pending.delete(id);
      reject(why);
    }
  }

  #reconnect(atLeast = 0) {
    this.#disconnect('offline');
    if (this.status === 'closed') return;
    // A server that said it is restarting will be back too soon for a growing wait.
    const failures = this.#eagerTries-- > 0 ? 1 : this.#failures++;
    this.#timer = setTimeout(() => this.#open(), atLeast + this.#backoff(failures));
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
    const who = this.token ? { token: this.token } : { name: this.#name || undefined };
    this.#send({ id: 'hello', type: 'hello', ...who });
  }

  /** @param {any} message */
  #receive(message) {
    const { type } = message;
    if (message.id === 'hello') {
      if (type === 'ok') this.#helloAccepted(message);
      else this.#helloRefused(message);
    } else if (type === 'ok' || type === 'error') {
      this.#answered(message);
    } else if (type === 'signed_out') {
      this.#emit(type, message);
      // A ban may be lifted, so its token is kept, and `hello` then ends the connection.
      this.resume(message.reason === 'banned' ? this.token : undefined);
    } else if (['paired', 'seek_closed', 'in_play', 'notice'].includes(type)) {
      this.#noteMatch(message.match);
      this.#emit(type, message);
    } else {
      this.topics.receive(message);
    }
  }

  /** @param {string} [match] */
  #noteMatch(match) {
    if (match && !this.matches.includes(match)) this.matches = [match, ...this.matches];
  }

  /** @param {Player} player */
  #setPlayer(player) {
    this.player = player;
    this.#name = player.account ? undefined : player.name;
    this.#emit('player', player);
  }

  /** @param {any} reply */
  #helloAccepted({ player, token, matches, muted }) {
    if (this.player && this.player.id !== player.id)
      this.#abandon(KEYED, new Refusal({ code: 'unauthorized', message: 'Another player asked.' }));
    Object.assign(this, { player, token, matches, muted });
    this.#failures = this.#eagerTries = 0;
    // Queued behind older requests, but sent first: their patches must find a subscription.
    const unanswered = new Set(this.#pending.values());
    for (const topic of this.topics.keys()) this.#resubscribe(topic);
    const watches = [...this.#pending.values()].filter((pending) => !unanswered.has(pending));
    for (const { frame } of [...watches, ...unanswered]) this.#send(frame);
    this.#setStatus('online');
    this.#setPlayer(player);
    if (this.status === 'online') this.#emit('welcome', player);
  }

  /** @param {any} reply */
  #helloRefused(reply) {
    if (reply.retryable) {
      this.#reconnect(reply.retry_after_ms);
    } else if (this.token && reply.reason !== 'banned') {
      this.token = undefined;
      this.#emit('signed_out', { reason: 'unknown' });
      this.#sayHello();
    } else if (this.#name && ['name_taken', 'name_reserved'].includes(reply.reason)) {
      this.#name = undefined;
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
    const stalls = reply.retryable && reply.code === 'unavailable' && topicOf(pending);
    if (stalls && pending.tries++ < MAX_STALLED_TRIES) return this.#hold(pending, wait);
    // One who chats too fast, or who must wait for having left games, is told so.
    const isShown = frame.type === 'chat' || reply.reason === 'cooldown';
    const mayRetry = reply.retryable && !isShown && !SENT_ONCE.includes(frame.type);
    if (mayRetry && pending.tries++ < MAX_TRIES && wait <= this.#times.longestRetry) {
      const socket = this.#socket;
      const isDue = () => this.#socket === socket && this.#pending.has(frame.id);
      setTimeout(() => isDue() && this.#send(frame), wait);
      return;
    }
    this.#pending.delete(reply.id);
    if (pending.stalled) this.#emit('stalled', undefined);
    if (reply.type === 'error') return pending.reject(new Refusal(reply));
    pending.resolve(reply);
    const { type } = frame;
    if (type === 'unwatch') this.#unwatched(frame.topic, frame.id);
    else if (type === 'watch') this.#passcodes.set(frame.topic, frame.passcode);
    else if (type === 'seek') this.#noteMatch(reply.match);
    else if (type === 'register' || type === 'rename') this.#setPlayer(reply.player);
    else if (type === 'login') this.resume(reply.token);
    else if (type === 'logout' || type === 'delete_account') {
      this.#name = undefined;
      this.resume(undefined);
    }
  }

  /** The unanswered requests about a topic. @param {unknown} topic */
  #pendingFor(topic) {
    return [...this.#pending.values()].filter((pending) => topic && topicOf(pending) === topic);
  }

  /**
   * A topic's requests are repeated together: on timers of their own, chat lines would change
   * places, and a move could be answered before the subscription that is to show it.
   * @param {Pending} pending @param {number} wait
   */
  #hold(pending, wait) {
    const held = () => this.#pendingFor(topicOf(pending)).filter((each) => each.held);
    const repeat = () => {
      const watches = held().filter(({ frame }) => frame.type === 'watch');
      for (const each of new Set([...watches, ...held()])) {
        each.held = false;
        this.#send(each.frame);
      }
    };
    if (held().length === 0) setTimeout(repeat, Math.min(wait, this.#times.longestRetry));
    pending.held = pending.stalled = true;
    this.#emit('stalled', undefined);
  }

  /** An earlier `watch` must not be repeated now. @param {string} topic @param {number} id */
  #unwatched(topic, id) {
    this.topics.delete(topic);
    this.#passcodes.delete(topic);
    for (const { frame, resolve } of this.#pendingFor(topic)) {
      if (frame.type !== 'watch' || frame.id > id) continue;
      this.#pending.delete(frame.id);
      resolve({});
    }
  }

  /** @param {Events['change']} change */
  #changed(change) {
    const { status, seats } = change.state;
    const isMine = (/** @type {Seat} */ { player }) => player?.id === this.player?.id;
    if (status !== 'finished' && seats?.some(isMine)) this.#noteMatch(change.topic);
    this.#emit('change', change);
  }

  /** Asks for a fresh snapshot. @param {string} topic */
  #resubscribe(topic) {
    if (this.#resubscribing.has(topic)) return;
    this.#resubscribing.add(topic);
    this.request('watch', { topic, passcode: this.#passcodes.get(topic) })
      .catch((error) => {
        if (error.code === 'not_found' || error.reason === 'passcode') {
          this.topics.delete(topic);
          this.#emit('gone', { topic });
        } else if (this.status === 'online') {
          this.#reconnect(this.#times.longestRetry);
        }
      })
      .finally(() => this.#resubscribing.delete(topic));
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
export const uniqueKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2);
