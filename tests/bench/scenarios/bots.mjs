// @ts-check
import { fail } from 'node:assert/strict';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { text } from '../harness/figures.mjs';
import { GomokuTable, pointAt } from '../harness/gomoku.mjs';
import { paced } from '../harness/pace.mjs';
import { many, Player } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

const MATCHES_A_THREAD = 8;
const QUEUE = 'inarow_queue_depth{queue="bots"}';
// Past the opening, the bot would find a forced win against this player at once, and stop thinking.
const STONES = 6;

/**
 * Keeps level 8 thinking: answers it at once, near the centre, and begins again after a few moves.
 * @param {Player} player
 */
async function sparWithBot(player) {
  const nearCentre = () => 5 + Math.floor(Math.random() * 5);
  for (;;) {
    const { match } = await player.ask('create', { game: 'gomoku', opponent: { bot: 8 }, seat: 0 });
    while (player.state.position.moves.length < STONES) {
      const at = pointAt(nearCentre(), nearCentre());
      if (player.state.position.moves.includes(at)) continue;
      const { seq } = await player.act(match, { type: 'place', at });
      await player.reach(seq + 1);
    }
    await player.act(match, { type: 'resign' });
    await player.ask('unwatch', { topic: match });
  }
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function bots(scale) {
  // One for each core, so that none is left free for people.
  const threads = cpus().length;
  const server = await BenchServer.launch({ flags: ['--bot-threads', String(threads)] });
  const depth = async () => (await server.metrics())[QUEUE] ?? fail(`There is no metric ${QUEUE}.`);
  const tables = await many(4, () => GomokuTable.open(server.socketUrl));
  const rivals = await many(threads * MATCHES_A_THREAD, () => Player.connect(server.socketUrl));
  // They play until the scenario's process ends, and their failure ends it.
  for (const rival of rivals) sparWithBot(rival);
  await sleep(1000);

  const seconds = scale.seconds(25);
  const watchPool = async () => {
    const depths = [];
    for (
      const end = performance.now() + 1000 * seconds;
      performance.now() < end;
      await sleep(200)
    ) {
      depths.push(await depth());
    }
    return depths.filter((jobs) => jobs >= threads).length / depths.length;
  };
  const [{ row, serverCores }, busy] = await Promise.all([
    paced(server.pid, tables, { periodMs: 100, seconds, boundMs: 50 }),
    watchPool(),
  ]);
  return [
    {
      what: `A human match beside ${threads} busy bot threads: p99`,
      ...row,
      note: text`${row.note ?? ''}; every bot thread had work in ${100 * busy}% of samples`,
      doubt: busy < 0.95 || serverCores < 0.7 * threads ? 'bots did not fill the cores' : row.doubt,
    },
  ];
}
