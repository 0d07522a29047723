// A bot works from its own topic alone, so a challenge, a rematch, a tournament's game and a
// restart are all the same to it.
import { connect } from './connect.js';
import { Refusal } from './refusal.js';

/**
 * @import * as api from '../types/index.js'
 */

const RETRY_MS = 1000;
const MAX_FAULTS = 5;
const REASONS = ['busy', 'options', 'clock', 'rated'];
// The match, the offer or the challenge changed while the bot was thinking.
const OVERTAKEN = ['stale', 'not_your_turn', 'not_playing', 'not_found', 'match_full'];
const PASSING = ['unavailable', 'rate_limited'];

/** @type {(error: unknown, codes: string[]) => boolean} */
const isRefused = (error, codes) => error instanceof Refusal && codes.includes(error.code);

/** @type {typeof api.startBot} */
export async function startBot(url, options) {
  const games = /** @type {api.Game[]} */ (Object.keys(options.play ?? {}));
  if (games.length === 0) throw new TypeError('A bot needs a game in `play`.');
  const register = options.password !== undefined;
  const client = await connect(url, { ...options, bot: true, strict: true, register });
  try {
    await client.request('set_preferences', { games, challenges: true });
    await client.request('watch', { topic: 'me' });
  } catch (error) {
    client.close();
    throw error;
  }
  new Bot(client, options).start();
  return client;
}

class Bot {
  #client;
  #options;
  /** @type {Map<string, 'running' | 'done'>} `me` may list a job for a while after it is done. */
  #jobs = new Map();

  /** @param {api.Client} client @param {api.BotOptions} options */
  constructor(client, options) {
    this.#client = client;
    this.#options = options;
  }

  start() {
    const client = this.#client;
    client.on('change', ({ topic }) => topic === 'me' && this.#review());
    client.on('status', () => client.closedBy instanceof Refusal && this.#report(client.closedBy));
    this.#review();
  }

  /** @param {unknown} error */
  #report(error) {
    (this.#options.onError ?? console.error)(error);
  }

  #review() {
    if (!this.#client.topics.has('me')) return;
    const { challenges, matches } = this.#client.state('me');
    /** @type {Map<string, () => Promise<unknown>>} */
    const due = new Map();
    for (const [seek, challenge] of Object.entries(challenges))
      due.set(`challenge ${seek}`, () => this.#answerChallenge(seek, challenge));
    for (const [match, own] of Object.entries(matches)) {
      const { offer } = own;
      if (own.status === 'playing' && this.#options.play[own.game])
        due.set(`play ${match}`, () => this.#play(match));
      if (offer && offer.by !== own.seat)
        due.set(`offer ${match} ${offer.id}`, () => this.#answerOffer(match, own, offer));
    }
    for (const [id, status] of this.#jobs)
      if (status === 'done' && !due.has(id)) this.#jobs.delete(id);
    for (const [id, job] of due) if (!this.#jobs.has(id)) this.#run(id, job);
  }

  /** @param {string} id @param {() => Promise<unknown>} job */
  async #run(id, job) {
    this.#jobs.set(id, 'running');
    try {
      await job();
      this.#jobs.set(id, 'done');
    } catch (error) {
      if (this.#client.status === 'closed') return;
      if (!isRefused(error, OVERTAKEN)) this.#report(error);
      // A pause that closing cuts short.
      await this.#client.next('status', () => false, { timeoutMs: RETRY_MS }).catch(() => {});
      this.#jobs.delete(id);
      this.#review();
    }
  }

  /** @param {{player: api.Player, game: api.Game, options: object, rated: boolean}} terms */
  async #objection({ player, game, options, rated }) {
    if (!this.#options.play[game]) return 'options';
    const challenge = /** @type {api.Challenge} */ ({ player, game, options, rated });
    try {
      const reason = await this.#options.decline?.(challenge);
      if (!reason || REASONS.includes(reason)) return reason;
      throw new TypeError(`decline returned ${reason}, not one of ${REASONS.join(', ')}.`);
    } catch (error) {
      this.#report(error);
      return 'busy';
    }
  }

  /** @param {string} seek @param {api.LobbySeek} challenge */
  async #answerChallenge(seek, challenge) {
    const reason = await this.#objection(challenge);
    if (reason) return this.#client.request('decline_seek', { seek, reason });
    return this.#client.request('accept_seek', { seek }).catch((error) => {
      if (!isRefused(error, ['forbidden', 'rate_limited'])) throw error;
      return this.#client.request('decline_seek', { seek, reason: 'busy' });
    });
  }

  /** @param {string} match @param {api.MeMatch} own @param {api.StateOffer} offer */
  async #answerOffer(match, own, { id, kind }) {
    const player = own.opponent;
    const accepts = kind === 'rematch' && player && !(await this.#objection({ ...own, player }));
    const action = /** @type {const} */ ({ type: accepts ? 'accept' : 'decline', offer: id });
    return this.#client.request('act', { match, action }).catch((error) => {
      if (isRefused(error, PASSING)) throw error;
      if (!isRefused(error, OVERTAKEN) && error.reason !== 'no_rematch') this.#report(error);
    });
  }

  /** @param {string} match */
  async #play(match) {
    const client = this.#client;
    /** @param {api.State} state */
    const isDue = (state) => state.status === 'finished' || this.#seatToMove(state) !== undefined;
    await client.request('join', { match });
    let faults = 0;
    for (;;) {
      await client.until(match, isDue, { timeoutMs: Infinity });
      const state = client.state(match);
      if (state.status === 'finished') return client.request('unwatch', { topic: match });
      const seat = this.#seatToMove(state);
      if (seat === undefined) continue;
      if (faults === MAX_FAULTS) await client.act(match, { type: 'resign' });
      else faults = (await this.#move({ state, seat, match, client })) ? 0 : faults + 1;
    }
  }

  /** False if the chooser threw, or chose an illegal move. @param {api.Turn<api.State>} turn */
  async #move(turn) {
    const { client, match } = turn;
    // Taken before thinking, so that a move for an old position is refused.
    const seen = client.topics.get(match)?.seq;
    try {
      await client.request('act', { match, action: await this.#choose(turn), seen });
    } catch (error) {
      if (client.status === 'closed' || isRefused(error, PASSING)) throw error;
      if (!isRefused(error, OVERTAKEN)) {
        this.#report(error);
        return false;
      }
      await client.request('join', { match });
    }
    return true;
  }

  /** @param {api.Turn<api.State>} turn */
  async #choose(turn) {
    // A copy, so that a chooser may try moves out on it.
    const state = structuredClone(turn.state);
    const { gomoku, match3 } = this.#options.play;
    const action = await (state.game === 'gomoku'
      ? gomoku?.({ ...turn, state })
      : match3?.({ ...turn, state }));
    if (!action) throw new TypeError(`play.${state.game} returned no action.`);
    // What can't be sent must fail here, as the chooser's fault.
    return JSON.parse(JSON.stringify(action));
  }

  /** @param {api.State} state */
  #seatToMove(state) {
    /** @param {api.Seat} seat */
    const canMove = (seat) =>
      state.seats[seat]?.player?.id === this.#client.player.id &&
      (state.game === 'gomoku' ? state.position.turn === seat : !state.position.boards[seat].done);
    return state.status === 'playing' ? /** @type {const} */ ([0, 1]).find(canMove) : undefined;
  }
}
