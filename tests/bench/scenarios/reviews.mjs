// @ts-check
import { setTimeout as sleep } from 'node:timers/promises';
import { interleaved, median, text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { paced } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { ratedRenju } from './throughput.mjs';

const QUEUE = 'inarow_queue_depth{queue="reviews"}';

/** @param {GomokuTable[]} tables */
function leave(tables) {
  for (const player of tables.flatMap((table) => table.players)) player.close();
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function reviews(scale) {
  const { server, tables: rated } = await ratedRenju(scale.count(200));
  const playGames = async (/** @type {GomokuTable} */ table) => {
    for (let game = 0; game < 6; ++game) {
      while (!table.over) await table.move();
      await table.begin();
    }
  };
  await Promise.all(rated.map(playGames));
  leave(rated);

  const [idle, busy] = await interleaved(7, ['0', '100'], async (percent) => {
    await server.stop();
    server.flags[server.flags.indexOf('--review-cpu') + 1] = percent;
    await server.start();
    const tables = await many(10, () => GomokuTable.open(server.socketUrl));
    await sleep(1000);
    const before = (await server.metrics())[QUEUE] ?? 0;
    const seconds = scale.seconds(10);
    const { row, serverCores } = await paced(server.pid, tables, {
      periodMs: 100,
      seconds,
      boundMs: 50,
    });
    const left = (await server.metrics())[QUEUE] ?? 0;
    leave(tables);
    return { p99: row.figure ?? 0, serverCores, left, rate: (before - left) / seconds };
  });
  const [without, beside] = [idle, busy].map((runs) => median(runs.map(({ p99 }) => p99)));
  const cores = median(busy.map(({ serverCores }) => serverCores));
  return [
    {
      what: "A human match's p99 with reviews running flat out, to that without",
      figure: beside / without,
      unit: '×',
      target: { is: 'at most', bound: 1.2 },
      note: text`${beside} ms to ${without} ms; ${cores} cores; ${median(busy.map(({ rate }) => rate))} games a second`,
      doubt: busy.some(({ left }) => left === 0) ? 'the queue ran empty' : undefined,
    },
  ];
}
