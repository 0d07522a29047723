// The server's memory over rounds of 10,000 matches that are abandoned at every stage and expire.
// Run from the project's root, after ./dev test: node tests/bench/abandoned.mjs
import { Server } from '../e2e/support/server.mjs';
import { Table } from '../e2e/support/table.mjs';
import { Owner } from './harness/owner.mjs';
import { residentBytes } from './harness/proc.mjs';

const LANES = 50;
const MATCHES = 10_000;
const ROUNDS = 3;

const stages = [
  (_, players) => players[0].ok('create', { game: 'gomoku' }),
  (_, players) => players[0].ok('create', { game: 'match3' }),
  (server, players) => Table.open(server, { clock: { initial_ms: 60_000 } }, { players }),
  async (server, players) => (await Table.open(server, {}, { players })).play('h8 h9 h10'),
  async (server, players) => (await Table.open(server, {}, { players })).act(0, { type: 'resign' }),
];

const owner = new Owner();
const server = await Server.start(owner, { flags: ['--test-clock'] });
const resident = () => `${(residentBytes(server.pid) / 2 ** 20).toFixed(1)} MiB`;

console.log(`at the start: ${resident()}`);
for (let round = 1; round <= ROUNDS; round++) {
  const lane = async () => {
    const players = [await server.player(), await server.player()];
    for (let i = 0; i < MATCHES / LANES; i++) await stages[i % stages.length](server, players);
    for (const player of players) await player.close();
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  await (await server.player()).ok('advance_clock', { ms: 8 * 864e5 });
  console.log(`after round ${round}: ${resident()}`);
}
await owner.cleanUp();
