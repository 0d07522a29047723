// Plays a game of match-3 by its hints, keeps the state by patches, and checks that the server
// used the secret that it had committed to.
// Needs the packages ws and fast-json-patch. Usage: node match3.mjs [ws://127.0.0.1:8080/ws]
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import jsonPatch from 'fast-json-patch';
import WebSocket from 'ws';

/**
 * @typedef {object} State
 * @property {'waiting' | 'playing' | 'finished'} status
 * @property {{boards: {score: number, moves_left: number}[], secret?: string}} position
 */

/** One connection, which follows one match. */
class Client {
  seq = 0;
  state = /** @type {State} */ ({});
  #socket;
  #lastId = 0;
  /** @type {Map<number, {resolve: (reply: Record<string, string>) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /** @param {WebSocket} socket An open one. */
  constructor(socket) {
    this.#socket = socket;
    socket.on('message', (data) => this.#read(String(data)));
    socket.on('close', () => {
      for (const { reject } of this.#waiting.values()) reject(new Error('The connection closed.'));
    });
  }

  /** @param {string} frame */
  #read(frame) {
    const message = JSON.parse(frame);
    const { type, id } = message;
    if (type === 'snapshot') this.state = message.state;
    if (type === 'patch') this.state = jsonPatch.applyPatch(this.state, message.ops).newDocument;
    if (type === 'snapshot' || type === 'patch') this.seq = message.seq;
    if (type === 'ok') this.#waiting.get(id)?.resolve(message);
    if (type === 'error') this.#waiting.get(id)?.reject(new Error(message.message));
    this.#waiting.delete(id);
  }

  /**
   * The patch that a request causes comes before its reply, so `state` is then up to date.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Record<string, string>>}
   */
  ask(type, fields) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, type, ...fields }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }
}

const socket = new WebSocket(process.argv[2] ?? 'ws://127.0.0.1:8080/ws');
await once(socket, 'open');
const client = new Client(socket);
await client.ask('hello');
const { commitment } = await client.ask('commitment');
const options = { moves: 5 };
const nonce = randomUUID();
const { match } = await client.ask('create', { game: 'match3', options, commitment, nonce });

while (client.state.status === 'playing') {
  const { from, to } = await client.ask('hint', { match });
  // After a lost connection, the same key would make it safe to send this again.
  const action = { type: 'swap', from, to };
  await client.ask('act', { match, action, seen: client.seq, key: randomUUID() });
  const [{ score, moves_left }] = client.state.position.boards;
  console.log(`${from} ${to}: ${score} points, ${moves_left} moves left`);
}
socket.close();

const secret = Buffer.from(client.state.position.secret ?? '', 'hex');
if (createHash('sha256').update(secret).digest('hex') !== commitment) {
  throw new Error('The secret is not the one that the server committed to.');
}
console.log('The secret is the one that the server committed to.');
