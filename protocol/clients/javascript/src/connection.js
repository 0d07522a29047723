// A client of the inarow protocol, for browsers and Node.js. It knows nothing of the page.
import { Pending, SENT_ONCE } from './pending.js';
import { offlineError, Refusal } from './refusal.js';
import { Topics } from './topics.js';
import { Transport } from './transport.js';

export { Refusal };

/**
 * @import {Pushes} from './protocol.js'
 * @import {Action, Player, State} from './types.js'
 * @import {Options, Request} from './transport.js'
 * @typedef {'connecting' | 'online' | 'offline' | 'closed'} Status
 * @typedef {{status: Status, welcome: Player, player: Player, presence: {topic: string},
 *   gone: {topic: string}, change: import('./topics.js').Change, standing: {topic: string},
 *   chat: {topic: string}, stalled: void, signed_out: {reason: string}} &
 *   Pick<Pushes, 'paired' | 'seek_closed' | 'in_play' | 'evaluation' | 'notice'>} Events
 */

// With more than this on the clock, a dead socket is found soon enough without pings.
const AMPLE_TIME_MS = 3_600_000;
const KEYED = [
  'create',
  'act',
  'seek',
  'chat',
  'admin',
  'create_tournament',
  'enter',
  'leave',
  'direct',
  'create_study',
  'edit',
];
const LOGINS = ['login', 'recover'];
const SLOW = [...SENT_ONCE, 'analyze', 'upload', 'create_study'];

export class Connection {
  /** @type {Status} */
  status = 'connecting';
  /** @type {Player | undefined} */
  player;
  /** The ids of the player's matches, newest first. Some may have ended since `hello`. */
  matches = /** @type {string[]} */ ([]);
  muted = /** @type {Player[]} */ ([]);
  allowsGuests = true;
  hasChat = true;
  /** @type {Error | undefined} Why the status is `closed`. */
  closedBy;
  topics = new Topics({
    changed: (change) => this.#changed(change),
    received: (type, topic) => this.#emit(type, { topic }),
    missedPatch: (topic) => this.#resubscribe(topic),
  });

  #name;
  #options;
  #transport;
  #pending;
  /** @type {Set<{type: string, listener: (detail: any) => void}>} */
  #listeners = new Set();
  /** @type {Set<string>} */
  #resubscribing = new Set();
  /** @type {Map<string, string | undefined>} By topic, to watch it again with. */
  #passcodes = new Map();
  #lastId = 0;
  #serverAheadMs = 0;

  /**
   * @param {string | URL} url Of the WebSocket.
   * @param {Options & {name?: string, token?: string, invitation?: string, bot?: boolean,
   *   strict?: boolean}} [options] Unless `strict`, as a `bot` is by default, a token that the server
   *   does not know gives way to a new guest called `name`, and a name that is taken to another.
   */
  constructor(url, options = {}) {
    this.token = options.token;
    this.invitation = options.invitation;
    this.#name = options.name;
    this.#options = { strict: options.bot, ...options };
    this.#transport = new Transport(url, options, {
      hello: () => this.#hello(),
      isSlow: ({ type }) => SLOW.includes(type),
      isUrgent: () => this.#isInTimedGame(),
      received: (message) => this.#receive(message),
      overdueChanged: () => this.#emit('stalled', undefined),
      lost: (status) => this.#disconnected(status),
    });
    this.#pending = new Pending(this.#transport, () => this.#emit('stalled', undefined));
    this.#transport.open();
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
    if (this.closedBy instanceof Refusal && LOGINS.includes(type))
      return this.#logInWithoutHello({ ...fields, type, id: ++this.#lastId });
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw this.closedBy;
      if (this.status !== 'online' && SENT_ONCE.includes(type)) throw offlineError();
      const key = KEYED.includes(type) ? uniqueKey() : undefined;
      const frame = { key, ...fields, type, id: ++this.#lastId };
      this.#pending.add(frame, { resolve, reject }, this.status === 'online');
    });
  }

  /** Acts on the state that this client has now. @param {string} match @param {Action} action */
  act(match, action) {
    return this.request('act', { match, action, seen: this.topics.get(match)?.seq });
  }

  /** The time by the server's clock, which deadlines go by. */
  now() {
    return Date.now() + this.#serverAheadMs;
  }

  /** Whether a reply is overdue, or a request waits for this topic to be back. @param {string} topic */
  isStalled(topic) {
    return this.#transport.isOverdue || this.#pending.about(topic).some(({ stalled }) => stalled);
  }

  /** Starts over as the player of `token`, or else as a new guest. @param {string} [token] */
  resume(token) {
    this.token = token;
    this.closedBy = undefined;
    this.#transport.open();
    this.#disconnected('connecting');
  }

  /** Finds out now whether the server can be reached, and the clocks, as when a device wakes up. */
  check() {
    this.topics.countSleep();
    if (this.status === 'offline') this.#transport.retry();
    if (this.status !== 'online') return;
    for (const [topic, { state }] of this.topics) {
      const isLeaving = this.#pending.about(topic).some(({ frame }) => frame.type === 'unwatch');
      if (state.status === 'playing' && !isLeaving) this.#resubscribe(topic);
    }
    this.#transport.probe();
  }

  /** @param {Error} [why] What unanswered requests are rejected with. */
  close(why = new Error('The connection is closed.')) {
    this.closedBy = why;
    this.#transport.close();
    this.#disconnected('closed');
    this.#pending.reject(why);
    this.topics.clear();
  }

  /** An account needs no invitation, and may come from a banned address. @param {Request} frame */
  async #logInWithoutHello(frame) {
    const reply = await this.#transport.exchange(frame);
    if (reply?.type !== 'ok') throw reply ? new Refusal(reply) : offlineError();
    this.resume(reply.token);
    return reply;
  }

  /** @param {Status} status */
  #disconnected(status) {
    this.#pending.pause();
    this.#pending.reject(offlineError(), SENT_ONCE);
    this.#setStatus(status);
  }

  #hello() {
    const { token, invitation } = this;
    const who = token ? { token } : { name: this.#name || undefined, invitation };
    return { id: 'hello', type: 'hello', bot: this.#options.bot, ...who };
  }

  /** @param {State} state */
  #isSeated({ seats }) {
    return seats?.some(({ player }) => player?.id === this.player?.id);
  }

  #isInTimedGame() {
    return [...this.topics.values()].some(
      ({ state }) =>
        state.status === 'playing' &&
        state.clock?.remaining_ms.some((/** @type {number} */ ms) => ms <= AMPLE_TIME_MS) &&
        this.#isSeated(state),
    );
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
      this.resume(message.reason === 'banned' || this.#options.strict ? this.token : undefined);
    } else if (['paired', 'seek_closed', 'in_play', 'notice', 'evaluation'].includes(type)) {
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
  #helloAccepted({ player, token, matches, muted, guests = true, chat = true, now = Date.now() }) {
    this.#serverAheadMs = now - Date.now();
    if (this.player && this.player.id !== player.id)
      this.#pending.reject(
        new Refusal({ code: 'unauthorized', message: 'Another player asked.' }),
        KEYED,
      );
    Object.assign(this, { player, token, matches, muted, allowsGuests: guests, hasChat: chat });
    // Queued behind older requests, but sent first: their patches must find a subscription.
    const unanswered = new Set(this.#pending.values());
    for (const topic of this.topics.keys()) this.#resubscribe(topic);
    const watches = [...this.#pending.values()].filter((pending) => !unanswered.has(pending));
    for (const { frame } of [...watches, ...unanswered]) this.#transport.send(frame);
    this.#setStatus('online');
    this.#setPlayer(player);
    if (this.status === 'online') this.#emit('welcome', player);
  }

  /** @param {any} reply */
  #helloRefused(reply) {
    if (reply.retryable) {
      this.#transport.reconnect(reply.retry_after_ms);
    } else if (this.#options.strict) {
      this.close(new Refusal(reply));
    } else if (this.token && reply.reason !== 'banned') {
      this.token = undefined;
      this.#emit('signed_out', { reason: 'unknown' });
      this.#transport.send(this.#hello());
    } else if (this.#name && ['name_taken', 'name_reserved'].includes(reply.reason)) {
      this.#name = undefined;
      this.#transport.send(this.#hello());
    } else {
      this.close(new Refusal(reply));
    }
  }

  /** @param {any} reply */
  #answered(reply) {
    const frame = this.#pending.receive(reply);
    if (!frame) return;
    const { type } = frame;
    if (type === 'unwatch') this.#unwatched(frame.topic);
    else if (type === 'watch') this.#passcodes.set(frame.topic, frame.passcode);
    else if (type === 'seek') this.#noteMatch(reply.match);
    else if (type === 'register' || type === 'rename') this.#setPlayer(reply.player);
    else if (LOGINS.includes(type)) this.resume(reply.token);
    else if (type === 'logout' || type === 'delete_account') {
      this.#name = undefined;
      this.resume(undefined);
    }
  }

  /** @param {string} topic */
  #unwatched(topic) {
    this.topics.delete(topic);
    this.#passcodes.delete(topic);
  }

  /** @param {Events['change']} change */
  #changed(change) {
    const { topic, state } = change;
    if (state.status !== 'finished' && this.#isSeated(state)) this.#noteMatch(topic);
    if (topic === 'me' && this.#isRenamed(state.player)) this.#setPlayer(state.player);
    this.#emit('change', change);
  }

  /** As by a moderator. @param {Player} now */
  #isRenamed({ id, name, account }) {
    const { player } = this;
    return player?.id === id && player.account === account && player.name !== name;
  }

  /** Asks for a fresh snapshot. @param {string} topic */
  #resubscribe(topic) {
    if (this.#resubscribing.has(topic)) return;
    this.#resubscribing.add(topic);
    this.request('watch', { topic, passcode: this.#passcodes.get(topic) })
      .catch((error) => {
        if (error.code === 'not_found' || ['passcode', 'account_needed'].includes(error.reason)) {
          this.topics.delete(topic);
          this.#emit('gone', { topic });
        } else if (this.status === 'online') {
          this.#transport.reconnect(this.#transport.times.longestRetry);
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
