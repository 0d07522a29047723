// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, shown, text } from '../harness/figures.mjs';
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { many } from '../harness/player.mjs';
import { residentBytes } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

const MOVES = 30;
const RESTARTS = 3;
const SAMPLE = 50;

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function restart(scale) {
  const server = await BenchServer.launch();
  const tables = await many(scale.count(9000), async () => {
    const table = await GomokuTable.open(server.socketUrl, CLOCKED);
    while (table.made < MOVES) await table.move();
    table.close();
    return table;
  });
  const step = Math.ceil(tables.length / SAMPLE);
  const sample = tables.filter((_, index) => index % step === 0);

  const ready = [];
  const playing = [];
  const loaded = [];
  for (let i = 0; i < RESTARTS; i++) {
    await server.kill();
    const began = performance.now();
    await server.start();
    assert.equal((await server.get('/readyz')).status, 200);
    ready.push((performance.now() - began) / 1000);
    await many(sample.length, async (index) => {
      await sample[index].rejoin(server.socketUrl);
      await sample[index].move();
      sample[index].close();
    });
    playing.push((performance.now() - began) / 1000);
    // The rest are loaded behind the open port.
    while ((await server.metrics()).inarow_running_clocks < tables.length) {
      assert.ok(performance.now() < began + 60_000, 'Some matches never come back.');
      await sleep(50);
    }
    loaded.push((performance.now() - began) / 1000);
  }
  return [
    {
      what: text`Ready after kill -9 with ${tables.length} live matches`,
      figure: median(ready),
      unit: 's',
      target: { is: 'at most', bound: 5 },
      note:
        text`${ready.map(shown).join(', ')} s; ${sample.length} matches had moved again after ` +
        text`${median(playing)} s, and all were loaded after ${median(loaded)} s; ` +
        text`${residentBytes(server.pid) / 1e6} MB`,
    },
  ];
}
