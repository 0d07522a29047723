// The short form of ./dev chaos. Nothing is timed, and the clocks are too long to fall.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { runChaos } from '../chaos/run.mjs';
import { checkTournament } from '../chaos/tournament.mjs';
import { scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

test('three nodes under load come through every fault with nothing lost or doubled', async (t) => {
  const { costs, findings } = await runChaos({
    // The first is also a `kill`.
    faults: ['tournament', 'pause', 'nats', 'postgres', 'postgres-crash', 'rolling'],
    concurrency: 9,
    think: 0.05,
    clock: 600,
    outageMs: 1000,
    leaseMs: 2000,
    folder: scratch(t),
    signal: AbortSignal.timeout(600_000),
  });
  assert.deepEqual(findings.slice(0, 20), []);
  const total = (what) => costs.reduce((sum, cost) => sum + (cost[what] ?? 0), 0);
  for (const what of ['adopted', 'refused', 'lost'])
    assert.ok(total(what) > 0, `nothing was ${what}`);
});

test("a tournament's check finds a match that is lost or doubled, and a result that counts twice", () => {
  const seats = ['a', 'b'].map((id) => ({ player: { id } }));
  const log = [{ events: [{ parent: 't-1' }] }];
  const record = (match) => ({ match, log, seats, result: { winner: 0 } });
  const kinds = (matches, score) => {
    const state = {
      games: { m: { seats: ['a', 'b'] } },
      players: { a: { score }, b: { score: 0 } },
    };
    const records = Object.fromEntries(matches.map((match) => [match, record(match)]));
    return [...checkTournament({ id: 't-1', state }, records)].map(([kind]) => kind);
  };
  assert.deepEqual(kinds(['m'], 1), []);
  assert.deepEqual(kinds(['m'], 2), ['misscored']);
  assert.deepEqual(kinds([], 0), ['mispaired']);
  assert.deepEqual(kinds(['m', 'n'], 2), ['mispaired', 'mispaired']);
});

test('a bad argument is refused before anything runs', () => {
  for (const [words, cause] of [
    [['kill', 'constructor'], /no fault 'constructor'/],
    [['--rounds', '1.5'], /--rounds must be a whole number from 1 to 10/],
    [['--think', 'long'], /--think must be from/],
  ]) {
    const run = spawnSync(process.execPath, ['tests/chaos/chaos.mjs', ...words], {
      encoding: 'utf8',
    });
    assert.deepEqual([run.status, run.stdout], [2, '']);
    assert.match(run.stderr, cause);
  }
});
