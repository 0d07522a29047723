// @ts-check
import assert from 'node:assert/strict';
import { text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { paced } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { requireRoomFor, residentBytes } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function crowd(scale) {
  const matches = scale.count(9000);
  requireRoomFor(2 * matches);
  const server = await BenchServer.launch();
  // Each to a stage of its own, as on a server that has run for hours: new matches alone would be
  // smaller, and none would end.
  const tables = await many(matches, async (index) => {
    const table = await GomokuTable.open(server.socketUrl);
    while (table.made < index % table.plan.length) await table.move();
    return table;
  });
  const pace = { periodMs: 5000, boundMs: 20 };
  // The first period lets the server and the driver's garbage collector settle.
  await paced(server.pid, tables, { ...pace, seconds: scale.seconds(5) });
  const before = await server.metrics();
  const { row } = await paced(server.pid, tables, { ...pace, seconds: scale.seconds(40) });
  const after = await server.metrics();
  assert.equal(after.inarow_players, 2 * matches);
  /** @param {string} seconds */
  const movesWithin = (seconds) => {
    const series = `inarow_move_duration_seconds_bucket{game="gomoku",le="${seconds}"}`;
    return after[series] - before[series];
  };
  return [
    { what: text`${2 * matches} connections, a move every 5 s in each match: p99`, ...row },
    {
      what: 'Moves that took the server itself over 25 ms, once it had read them',
      figure: 100 * (1 - movesWithin('0.025') / movesWithin('+Inf')),
      unit: '%',
    },
    {
      what: "The server's peak memory in that run",
      figure: residentBytes(server.pid, 'VmHWM') / 1e6,
      unit: 'MB',
      target: { is: 'under', bound: 180 },
    },
  ];
}
