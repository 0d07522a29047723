// @ts-check
// An arena's players, in a process of their own so that reading their frames holds up no other
// match. Its parent names the server, their number and their pace, and may then ask for the totals.
import { EventEmitter, once } from 'node:events';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fillTournament } from './entrant.mjs';

/** @typedef {import('./entrant.mjs').Entrant} Entrant */

const MOVES = 'h8 a1 h9 a2 h10 a3 h11 a4 h12'.split(' ');

const [{ url, count, thinkMs }] = await once(process, 'message');
const { entrants, direct } = await fillTournament(url, { system: 'arena', minutes: 60 }, count);
/** @type {Map<string, Entrant[]>} By match, then by seat, until both have joined. */
const tables = new Map();
const endings = new EventEmitter();
let games = 0;

/**
 * Whichever of the two joins second plays the game for both.
 * @param {Entrant} entrant
 * @param {string} match
 */
async function sitDown(entrant, match) {
  const { seat } = await entrant.ask('join', { match });
  const seats = tables.get(match) ?? [];
  seats[seat] = entrant;
  tables.set(match, seats);
  if (!seats[1 - seat]) return;
  tables.delete(match);
  // Each game has a pace of its own, or they would end in waves.
  const pauseMs = thinkMs * (0.25 + 1.5 * Math.random());
  for (const [i, at] of MOVES.entries()) {
    await sleep(pauseMs);
    await seats[i % 2].ask('act', { match, key: at, action: { type: 'place', at } });
  }
  games++;
  endings.emit('game');
  for (const player of seats) player.ask('unwatch', { topic: match });
}

for (const entrant of entrants) entrant.paired = (match) => sitDown(entrant, match);
await direct('start');
// Real players would not take the server's cores.
setPriority(19);
process.on('message', async () => {
  // So that a short run measures something, however slow the machine.
  await once(endings, 'game');
  const bytes = entrants.reduce((sum, entrant) => sum + entrant.tournamentBytes, 0);
  process.send?.({ bytes, games, seconds: performance.now() / 1000 });
});
process.send?.('started');
