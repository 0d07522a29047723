// @ts-check
import { setTimeout as sleep } from 'node:timers/promises';
import { text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { many } from '../harness/player.mjs';
import { requireRoomFor, residentBytes } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function idle(scale) {
  const connections = 2 * scale.count(2000);
  requireRoomFor(connections);
  const { pid, socketUrl } = await BenchServer.launch();
  // What the first match alone brings into memory is no cost of a connection.
  await (await GomokuTable.open(socketUrl)).move();
  const before = residentBytes(pid);
  await many(connections / 2, () => GomokuTable.open(socketUrl), 25);
  await sleep(1000 * scale.seconds(3));
  const after = residentBytes(pid);
  return [
    {
      what: text`Memory per idle seated connection, of ${connections}`,
      figure: (after - before) / connections / 1024,
      unit: 'KiB',
      note: text`from ${before / 1e6} MB to ${after / 1e6} MB`,
    },
  ];
}
