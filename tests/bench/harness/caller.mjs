// @ts-check
import { once } from 'node:events';
import WebSocket from 'ws';

/** @typedef {import('./player.mjs').Message} Message */

/** A connection that reads only replies. Unlike a Player, it outlives refusals and being dropped. */
export class Caller {
  #socket;
  /** @type {(reply: Message) => void} */
  #replied = () => {};

  /**
   * @param {string} url
   * @param {WebSocket.ClientOptions} options
   */
  constructor(url, options) {
    this.#socket = new WebSocket(url, { perMessageDeflate: false, ...options });
    this.#socket.on('error', () => {}); // A close follows.
    this.#socket.on('close', () => this.#replied({ type: 'error', code: 'dropped' }));
    this.#socket.on('message', (/** @type {Buffer} */ data) => {
      // Parsing every patch would make this process the bottleneck.
      if (data.includes('"type":"patch"')) return;
      const message = JSON.parse(String(data));
      if (message.type === 'ok' || message.type === 'error') this.#replied(message);
    });
  }

  /**
   * The reply, whichever it is. Its `code` is `dropped` if the connection is gone.
   * @param {string} type
   * @param {Message} [fields]
   * @returns {Promise<Message>}
   */
  async ask(type, fields) {
    const socket = this.#socket;
    if (socket.readyState === WebSocket.CONNECTING) await once(socket, 'open').catch(() => {});
    if (socket.readyState !== WebSocket.OPEN) return { type: 'error', code: 'dropped' };
    socket.send(JSON.stringify({ id: 1, type, ...fields }));
    return new Promise((resolve) => {
      this.#replied = resolve;
    });
  }

  close() {
    this.#socket.terminate();
  }
}
