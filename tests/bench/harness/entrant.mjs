// @ts-check
import { once } from 'node:events';
import WebSocket from 'ws';
import { many, Player } from './player.mjs';

/** @typedef {import('./player.mjs').Message} Message */

/**
 * A player who watches a tournament and `me`. It parses only replies and the frames that may bring
 * it a game, or the driver would cost more than the server.
 */
export class Entrant {
  /** Of the frames about the tournament itself. */
  tournamentBytes = 0;
  /** @type {(match: string) => void} Is called once for each game that appears in `me`. */
  paired = () => {};
  #socket;
  #games = new Set();
  /** @type {((reply: Message) => void)[]} Replies come in the order of their requests. */
  #waiting = [];

  /** @param {string} url */
  constructor(url) {
    this.#socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    this.#socket.on('message', (/** @type {Buffer} */ data) => this.#take(data));
    this.#socket.on('close', (code) => {
      throw new Error(`The server closed an entrant's connection, with code ${code}.`);
    });
  }

  /**
   * @param {string} url
   * @param {string} tournament
   */
  static async enter(url, tournament) {
    const entrant = new Entrant(url);
    await once(entrant.#socket, 'open');
    await entrant.ask('hello', {});
    await entrant.ask('watch', { topic: 'me' });
    await entrant.ask('enter', { tournament });
    return entrant;
  }

  /** @param {Buffer} data */
  #take(data) {
    const head = data.toString('latin1', 0, 40);
    if (head.includes('"topic":"t-')) this.tournamentBytes += data.length;
    else if (head.includes('"topic":"me"')) this.#takeOwn(data);
    else if (head.startsWith('{"id":')) {
      const reply = JSON.parse(String(data));
      if (reply.type !== 'ok') throw new Error(`Refused as ${reply.code}: ${reply.message}`);
      this.#waiting.shift()?.(reply);
    }
  }

  /** @param {Buffer} data */
  #takeOwn(data) {
    if (!data.includes('"tournament":')) return;
    const { state, ops = [] } = JSON.parse(String(data));
    const added = ops.map((/** @type {Message} */ op) => [op.path.split('/')[2], op.value]);
    for (const [match, item] of state ? Object.entries(state.matches) : added) {
      if (!item?.tournament || this.#games.has(match)) continue;
      this.#games.add(match);
      this.paired(match);
    }
  }

  /**
   * @param {string} type
   * @param {Message} fields
   * @returns {Promise<Message>}
   */
  ask(type, fields) {
    this.#socket.send(JSON.stringify({ id: 1, type, ...fields }));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  close() {
    this.#socket.removeAllListeners('close').terminate();
  }
}

/**
 * A gomoku tournament that is ready to start. Its organiser keeps its state.
 * @param {string} url
 * @param {Message} terms
 * @param {number} count
 */
export async function fillTournament(url, terms, count) {
  const organiser = await Player.connect(url);
  await organiser.ask('register', { name: 'organiser', password: 'a long password' });
  const request = { name: 'Benchmark', game: 'gomoku', ...terms };
  const { tournament } = await organiser.ask('create_tournament', request);
  const entrants = await many(count, () => Entrant.enter(url, tournament));
  /** @param {string} command */
  const direct = (command) => organiser.ask('direct', { tournament, command });
  return { organiser, entrants, direct };
}
