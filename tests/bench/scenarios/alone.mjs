// @ts-check
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { interleaved, median, percentile, text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { BenchServer } from '../harness/server.mjs';

/**
 * The least that a commit can be. It overwrites, since a file that grows needs its size synced too.
 * @param {string} folder
 */
function bareCommit(folder) {
  const file = openSync(join(folder, 'probe'), 'w');
  const page = Buffer.alloc(4096);
  return async () => {
    page[0]++;
    const began = performance.now();
    writeSync(file, page, 0, page.length, 0);
    fdatasyncSync(file);
    return performance.now() - began;
  };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function alone(scale) {
  const server = await BenchServer.launch();
  const table = await GomokuTable.open(server.socketUrl);
  const roundTrip = async () => {
    const sent = performance.now();
    await table.players[0].ask('unwatch', { topic: 'lobby' });
    return performance.now() - sent;
  };
  const subjects = [() => table.timedMove(), bareCommit(server.data), roundTrip];
  /** @param {number} rounds */
  const measure = (rounds) => interleaved(scale.count(rounds), subjects, (subject) => subject());
  await measure(1500);
  const [moves, commits, trips] = await measure(3000);
  return [
    {
      what: "One match alone: median latency over the disk's commit",
      figure: median(moves) - median(commits),
      unit: 'ms',
      target: { is: 'at most', bound: 0.3 },
      note:
        text`a move: median ${median(moves)} ms, p99 ${percentile(moves, 0.99)} ms; ` +
        text`the disk ${median(commits)} ms; a request that stores nothing ${median(trips)} ms`,
    },
  ];
}
