// @ts-check
import { GomokuTable } from '../harness/gomoku.mjs';
import { flatOutFor } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function throughput(scale) {
  const server = await BenchServer.launch();
  const tables = await many(scale.count(200), () => GomokuTable.open(server.socketUrl));
  const { moves, cpu, note } = await flatOutFor(server.pid, tables, scale.seconds(10));
  const what = `Gomoku moves per CPU-second, ${tables.length} matches`;
  return [{ what, figure: moves / cpu, note }];
}
