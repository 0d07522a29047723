// @ts-check
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { flatOut } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function bytes(scale) {
  const { pid, socketUrl } = await BenchServer.launch();
  /** @param {object} options */
  const measure = async (options) => {
    const tables = await many(scale.count(45), () => GomokuTable.open(socketUrl, options));
    // The first game began when its table opened, so only the second is counted whole.
    await flatOut(pid, tables, (games) => games < 1);
    return (await flatOut(pid, tables, (games) => games < 1)).bytesPerMove;
  };
  return [
    {
      what: 'Bytes to a client per gomoku move',
      figure: await measure({}),
      unit: 'B',
      target: { is: 'at most', bound: 300 },
    },
    { what: 'The same with a clock', figure: await measure(CLOCKED), unit: 'B' },
  ];
}
