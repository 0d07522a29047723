// @ts-check
import { once } from 'node:events';
import jsonPatch from 'fast-json-patch';
import WebSocket from 'ws';

/** @typedef {Record<string, any>} Message */

/**
 * A connection that follows one match and has one request under way. A refusal, a skipped patch or
 * a lost connection ends the scenario. Not the tests' Client, which keeps every frame and checks it
 * against the schemas, at several times the server's own cost.
 */
export class Player {
  seq = 0;
  /** @type {Message} */
  state = {};
  token = '';
  /** Called after each patch. */
  patched = () => {};
  #socket;
  /** @type {import('node:net').Socket | undefined} */
  #tcp;
  #keepsState;
  #lastId = 0;
  /** @type {(reply: Message) => void} */
  #replied = () => {};
  /** @type {(match: string) => void} */
  #paired = () => {};
  /** @type {{seq: number, reached: () => void} | undefined} */
  #awaited;

  /**
   * @param {string} url
   * @param {boolean} keepsState
   */
  constructor(url, keepsState) {
    this.#keepsState = keepsState;
    this.#socket = new WebSocket(url, { perMessageDeflate: false });
    this.#socket.once('upgrade', ({ socket }) => {
      this.#tcp = socket;
    });
    this.#socket.on('message', (data) => this.#take(JSON.parse(String(data))));
    this.#socket.on('error', () => {}); // A close follows.
    // Not at once: if the server has died, that is the better thing to report.
    this.#socket.on('close', (code) =>
      setTimeout(() => {
        throw new Error(`The server closed a connection, with code ${code}.`);
      }, 500),
    );
  }

  /**
   * A new guest, or with `token` an old one.
   * @param {string} url
   * @param {{token?: string, keepsState?: boolean}} options
   */
  static async connect(url, { token, keepsState = true } = {}) {
    const player = new Player(url, keepsState);
    await once(player.#socket, 'open');
    player.token = (await player.ask('hello', { token })).token;
    return player;
  }

  /** All TCP payload so far. */
  get bytesReceived() {
    return this.#tcp?.bytesRead ?? 0;
  }

  /** @param {Message} message */
  #take(message) {
    const { type, seq } = message;
    if (type === 'error') throw new Error(`Refused as ${message.code}: ${message.message}`);
    if (type === 'ok') return this.#replied(message);
    if (type === 'paired') return this.#paired(message.match);
    if (message.topic === 'me') return;
    if (type === 'snapshot') {
      if (this.#keepsState) this.state = message.state;
      this.seq = seq;
    } else if (type === 'patch') {
      if (seq !== ++this.seq) throw new Error(`Patch ${seq} came where ${this.seq} was due.`);
      if (this.#keepsState) jsonPatch.applyPatch(this.state, message.ops);
      this.patched();
    }
    if (this.#awaited && this.seq >= this.#awaited.seq) {
      this.#awaited.reached();
      this.#awaited = undefined;
    }
  }

  /**
   * @param {string} type
   * @param {Message} fields
   * @returns {Promise<Message>}
   */
  ask(type, fields) {
    this.#socket.send(JSON.stringify({ id: ++this.#lastId, type, ...fields }));
    return new Promise((resolve) => {
      this.#replied = resolve;
    });
  }

  /**
   * With `seen` and `key`, as a careful client sends it.
   * @param {string} match
   * @param {Message} action
   */
  act(match, action) {
    return this.ask('act', { match, seen: this.seq, key: `k${this.seq}`, action });
  }

  /**
   * @param {number} seq
   * @returns {Promise<void> | undefined}
   */
  reach(seq) {
    if (this.seq >= seq) return;
    return new Promise((reached) => {
      this.#awaited = { seq, reached };
    });
  }

  /** @returns {Promise<string>} The match that a seek of this player's comes to. */
  nextPairing() {
    return new Promise((resolve) => {
      this.#paired = resolve;
    });
  }

  close() {
    this.#socket.removeAllListeners('close').terminate();
  }
}

/**
 * Makes `count` of something, a few at a time: all at once would overflow the server's backlog.
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 * @returns {Promise<T[]>}
 */
export async function many(count, make, atOnce = 200) {
  /** @type {T[]} */
  const made = new Array(count);
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  return made;
}
