// @ts-check
// Visitors who keep to the protocol, and make the server hold, store or compute all that they can.
// They heed no `retry_after_ms`, and begin again whenever they are dropped.
import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from './caller.mjs';

/**
 * @typedef {import('./player.mjs').Message} Message
 * @typedef {Record<string, {served: number, refused: number}>} Tally By kind of pest.
 */

const RETRY_MS = 100;
const MOST_DOWNLOADS = 100;
const ENDLESS = { width: 12, height: 12, colors: 4, moves: null };
const SLOW_GAME = { game: 'gomoku', opponent: 'self', options: { clock: { days: 30 } } };
const DUEL = {
  game: 'match3',
  opponent: { bot: 8 },
  options: { ...ENDLESS, mode: 'duel', moves: 1000 },
};
const RESIGN = { type: 'resign' };

/** @type {import('./pests.mjs').Target} */
let target;
/** @type {Tally} */
const tally = {};
/** @type {{match: string, token: string} | undefined} */
let longGame;

class Dropped extends Error {}

class Pest extends Caller {
  /**
   * @param {string} kind
   * @param {string} localAddress
   */
  constructor(kind, localAddress) {
    super(target.socketUrl, { localAddress, ca: target.ca });
    this.localAddress = localAddress;
    this.counts = tally[kind];
  }

  /**
   * @param {string} type
   * @param {Message} [fields]
   */
  async attempt(type, fields) {
    const reply = await this.ask(type, fields);
    if (reply.code === 'dropped') throw new Dropped();
    // A pest that has fallen behind the protocol must not pass for a harmless one.
    if (reply.code === 'bad_request') throw new Error(`${type}: ${reply.message}`);
    this.counts[reply.type === 'ok' ? 'served' : 'refused']++;
    if (reply.type !== 'ok') await sleep(RETRY_MS);
    return reply;
  }

  /**
   * Until the reply is final.
   * @param {string} type
   * @param {Message} [fields]
   */
  async insist(type, fields) {
    for (;;) {
      const reply = await this.attempt(type, fields);
      if (!reply.retryable) return reply;
    }
  }

  /** @param {number} until When to resign, if the log's limit has not ended the game. */
  async playByHints(until) {
    const { match } = await this.insist('create', { game: 'match3', options: ENDLESS });
    while (match && performance.now() < until) {
      const { from, to, retryable } = await this.attempt('hint', { match });
      if (from) await this.attempt('act', { match, action: { type: 'swap', from, to } });
      else if (!retryable) break;
    }
    return match;
  }

  /**
   * Creates matches and leaves them, as many as a player may have.
   * @param {Message} terms
   */
  async abandon(terms, count = 100) {
    await this.insist('hello');
    for (let i = 0; i < count; i++) {
      const { match } = await this.insist('create', terms);
      if (match) await this.insist('unwatch', { topic: match });
    }
  }

  /** @param {string} match */
  async fetchRecord(match) {
    const options = { agent: false, localAddress: this.localAddress, ca: target.ca };
    const request = (target.ca ? https : http).get(`${target.url}/matches/${match}.json`, options);
    try {
      const [response] = await once(request, 'response');
      await finished(response.resume());
      this.counts[response.statusCode === 200 ? 'served' : 'refused']++;
    } catch {
      this.counts.refused++;
    }
  }
}

async function awaitLongGame() {
  while (!longGame) await sleep(RETRY_MS);
  return longGame;
}

/** @type {Promise<string> | undefined} */
let writersToken;
let duelsLeft = 600;
let serial = 0;

/** @type {Record<string, [number, (pest: Pest) => Promise<unknown>]>} How many, and what each does. */
const kinds = {
  'endless match-3': [
    1,
    async (pest) => {
      const { token } = await pest.insist('hello');
      const match = await pest.playByHints(
        longGame ? Infinity : performance.now() + target.longGameMs,
      );
      if (!match) return;
      await pest.insist('act', { match, action: RESIGN });
      longGame ??= { match, token };
    },
  ],
  'its record': [
    1,
    async (pest) => {
      pest.close();
      const { match } = await awaitLongGame();
      for (let open = 0; ; await sleep(200)) {
        if (open === MOST_DOWNLOADS) continue;
        open++;
        pest.fetchRecord(match).then(() => open--);
      }
    },
  ],
  'hints on it': [
    500,
    async (pest) => {
      const { match, token } = await awaitLongGame();
      await sleep(Math.random() * 1000);
      await pest.insist('hello', { token });
      for (;;) await Promise.all([pest.attempt('hint', { match }), sleep(1000)]);
    },
  ],
  'games of 30 days': [1, (pest) => pest.abandon(SLOW_GAME)],
  takebacks: [
    4,
    async (pest) => {
      await pest.insist('hello');
      const { match } = await pest.insist('create', SLOW_GAME);
      for (let i = 0; match && i < 5000; i++) {
        await pest.insist('act', { match, action: { type: 'place', at: 'h8' } });
        await pest.insist('act', { match, action: { type: 'offer', kind: 'takeback' } });
      }
    },
  ],
  'one guest writing': [
    32,
    async (pest) => {
      if (writersToken) {
        await pest.insist('hello', { token: await writersToken });
      } else {
        writersToken = pest.insist('hello').then(({ token }) => token);
        await writersToken;
      }
      for (;;) await pest.playByHints(Infinity);
    },
  ],
  'bot duels': [
    1,
    async (pest) => {
      if (duelsLeft <= 0) return sleep(60_000);
      await pest.abandon(DUEL, Math.ceil(100 * target.share));
      duelsLeft -= 100;
    },
  ],
  logins: [
    20,
    async (pest) => {
      const account = { name: `pest ${++serial}`, password: 'a long password' };
      await pest.insist('hello');
      await pest.insist('register', account);
      for (;;) await pest.attempt('login', account);
    },
  ],
  analyses: [
    20,
    async (pest) => {
      await pest.insist('hello');
      const { match } = await pest.insist('create', { game: 'gomoku', opponent: 'self' });
      for (const at of 'h8 i9 g9 i7 i8 g8 h7 h9 j8 f7 e6 g7 j9 g6 j10 j7'.split(' ')) {
        await pest.insist('act', { match, action: { type: 'place', at } });
      }
      await pest.insist('act', { match, action: RESIGN });
      for (;;) await pest.attempt('analyze', { match });
    },
  ],
  seeks: [
    10,
    async (pest) => {
      await pest.insist('hello');
      for (;;) {
        // No two alike, so that none is paired.
        const clock = { initial_ms: 60_000 + 1000 * (++serial % 3000) };
        await pest.attempt('seek', { game: 'gomoku', options: { clock } });
      }
    },
  ],
};

/**
 * Each kind has a loopback address of its own.
 * @param {import('./pests.mjs').Target} given
 */
export function startCostlyPests(given) {
  target = given;
  for (const [index, [kind, [count, visit]]] of Object.entries(kinds).entries()) {
    tally[kind] = { served: 0, refused: 0 };
    for (let i = 0; i < count * target.share; i++) {
      (async () => {
        for (;;) {
          const pest = new Pest(kind, `127.0.0.${100 + index}`);
          await visit(pest).catch((error) => {
            if (!(error instanceof Dropped)) throw error;
          });
          pest.close();
          await sleep(RETRY_MS);
        }
      })();
    }
  }
  return tally;
}
