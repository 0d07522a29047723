// @ts-check
// A round robin that is played through a fault, and the check of what it leaves.
import { isDeepStrictEqual as same } from 'node:util';
import { accepted } from '../e2e/support/client.mjs';
import { Event } from '../e2e/support/event.mjs';

/**
 * @typedef {import('./history.mjs').Json} Json
 * @typedef {import('../e2e/support/server.mjs').Server} Server
 * @typedef {{id: string, state: Json}} Played
 */

const PLAYERS = 6;
let made = 0;

/** @type {(record: Json | null) => string | undefined} */
export const parentOf = (record) => record?.log[0].events[0].parent;

/**
 * Its rounds follow each other at once. `owner` makes it, but has none of its connections.
 * @param {Server} owner
 * @param {Server[]} others
 * @returns {Promise<Json>} An Event of tests/e2e/support, not yet started.
 */
export async function openTournament(owner, others) {
  const terms = { system: 'round_robin', starts_at: Date.now() + 3_600_000, break_ms: 0 };
  /** @type {Json} */
  const event = await Event.create(owner, terms, `organiser${++made}`);
  event.organiser = await others[0].player({ token: event.organiser.me.token });
  await event.organiser.look(event.id);
  for (let i = 0; i < PLAYERS; i++) await event.enter(others[i % others.length], `entrant${i}`);
  return event;
}

/**
 * @param {Json} event
 * @returns {Promise<Played>}
 */
export async function playTournament(event) {
  /** @param {Json} game */
  const play = async ({ match, seats, number }) => {
    /** @type {(seat: number, action: Json) => Promise<unknown>} */
    const act = async (seat, action) => {
      const request = { match, action, key: action.type };
      return accepted(await event.player(seats[seat]).insist('act', request));
    };
    await act(0, { type: 'place', at: 'h8' });
    await act(1, { type: 'place', at: 'h9' });
    await act(number % 2, { type: 'resign' });
    await event.until((/** @type {Json} */ { games }) => games[match].result);
  };
  accepted(
    await event.organiser.insist('direct', { tournament: event.id, command: 'start', key: 'go' }),
  );
  for (;;) {
    await event.until(() => event.open.length > 0 || event.state.status === 'finished');
    if (event.state.status === 'finished') return { id: event.id, state: event.state };
    await Promise.all(event.open.map(play));
  }
}

/**
 * Every two players have met in one match, and the scores are what those matches' records give.
 * @param {Played} tournament
 * @param {Record<string, Json | null>} records Of every stored match.
 * @returns {Generator<[kind: 'mispaired' | 'misscored', text: string]>}
 */
export function* checkTournament({ id, state }, records) {
  const own = Object.values(records).flatMap((record) => (parentOf(record) === id ? record : []));
  /** @type {(record: Json) => string[]} */
  const seatsOf = ({ seats }) => seats.map((/** @type {Json} */ seat) => seat.player.id);
  for (const record of own) {
    if (!same(state.games[record.match]?.seats, seatsOf(record))) {
      yield ['mispaired', `Match ${record.match} is not a game that ${id} paired.`];
    }
  }
  const players = Object.keys(state.players);
  for (const [i, player] of players.entries()) {
    const played = own.filter((record) => seatsOf(record).includes(player));
    for (const rival of players.slice(0, i)) {
      const { length } = played.filter((record) => seatsOf(record).includes(rival));
      if (length !== 1) yield ['mispaired', `In ${id}, ${player} met ${rival} ${length} times.`];
    }
    const wins = played.filter((record) => seatsOf(record)[record.result.winner] === player).length;
    const { score } = state.players[player];
    if (score !== wins) yield ['misscored', `In ${id}, ${player} has ${score} for ${wins} wins.`];
  }
}
