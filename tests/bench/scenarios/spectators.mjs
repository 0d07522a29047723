// @ts-check
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { interleaved, median, text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { requireRoomFor } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

/** A new game, on a server of its own that has played a few. */
async function warmTable() {
  const { socketUrl } = await BenchServer.launch();
  const table = await GomokuTable.open(socketUrl);
  for (let moves = 0; moves < 600 || !table.over; moves++) await table.timedMove();
  await table.begin();
  return { table, url: socketUrl };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function spectators(scale) {
  const count = scale.count(5000);
  requireRoomFor(count);
  const [unwatched, watched] = [await warmTable(), await warmTable()];
  const audience = fork(new URL('../harness/audience.mjs', import.meta.url));
  audience.on('exit', () => {
    throw new Error('The spectators failed.');
  });
  audience.send({ url: watched.url, match: watched.table.match, count });
  await once(audience, 'message');

  /** @type {number[]} */
  const fanOuts = [];
  let due = performance.now() + 1000;
  const tables = [unwatched.table, watched.table];
  const [without, within] = await interleaved(scale.seconds(41), tables, async (table) => {
    due += 500;
    await sleep(Math.max(due - performance.now(), 0));
    if (table === unwatched.table) return table.timedMove();
    const served = once(audience, 'message');
    const sent = performance.now();
    const latency = await table.timedMove();
    await served;
    fanOuts.push(performance.now() - sent);
    return latency;
  });
  return [
    {
      what: text`${count} spectators: the players' median latency, to that with none`,
      figure: median(within) / median(without),
      unit: '×',
      target: { is: 'at most', bound: 2 },
      note: text`${median(within)} ms and ${median(without)} ms`,
      doubt: median(fanOuts) > 500 ? 'the spectators were not served in time' : undefined,
    },
    {
      what: 'The last of them has a move after',
      figure: median(fanOuts),
      unit: 'ms',
      target: { is: 'at most', bound: 80 },
    },
  ];
}
