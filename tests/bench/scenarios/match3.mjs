// @ts-check
import { Match3Table } from '../harness/match3.mjs';
import { flatOutFor } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function match3(scale) {
  const server = await BenchServer.launch();
  const tables = await many(scale.count(200), () => Match3Table.open(server.socketUrl));
  const { moves, cpu, note, bytesPerMove } = await flatOutFor(server.pid, tables, scale.seconds(8));
  return [
    { what: `Match-3 swaps per CPU-second, ${tables.length} matches`, figure: moves / cpu, note },
    { what: 'Bytes to the player per match-3 swap', figure: bytesPerMove, unit: 'B' },
  ];
}
