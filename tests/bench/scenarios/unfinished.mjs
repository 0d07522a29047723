// @ts-check
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { multiply, sql, storeIn } from '../harness/archive.mjs';
import { median, shown, text } from '../harness/figures.mjs';
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { Match3Table } from '../harness/match3.mjs';
import { many, Player } from '../harness/player.mjs';
import { residentBytes } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

const PLAYED = 100;
const MOVES = 4;
const STARTS = 3;

/** Half are gomoku with a running clock, and half match-3. */
async function playSeed() {
  const server = await BenchServer.launch();
  const url = server.socketUrl;
  await many(PLAYED, async (i) => {
    const table = await (i % 2 ? GomokuTable.open(url, CLOCKED) : Match3Table.open(url));
    for (let made = 0; made < MOVES; made++) await table.move();
    for (const player of table.players) player.close();
  });
  await server.stop();
  return server.data;
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function unfinished(scale) {
  const data = multiply(await playSeed(), scale.count(100_000 / PLAYED));
  const [count] = sql(data, 'SELECT count(*) FROM matches WHERE NOT finished;');
  const copies = sql(data, `SELECT id FROM matches ORDER BY number DESC LIMIT ${PLAYED};`);
  const megabytes = statSync(storeIn(data)).size / 1e6;

  const server = new BenchServer({ data });
  const ready = [];
  let resident = 0;
  for (let i = 0; i < STARTS; i++) {
    const began = performance.now();
    await server.start();
    assert.equal((await server.get('/readyz')).status, 200);
    ready.push((performance.now() - began) / 1000);
    resident = residentBytes(server.pid);
    const spectator = await Player.connect(server.socketUrl);
    for (const topic of copies) {
      await spectator.ask('watch', { topic });
      assert.equal(spectator.state.status, 'playing');
      await spectator.ask('unwatch', { topic });
    }
    spectator.close();
    await server.kill();
  }
  return [
    {
      what: text`Ready with ${Number(count)} unfinished matches`,
      figure: median(ready),
      unit: 's',
      target: { is: 'at most', bound: 1 },
      note: text`${ready.map(shown).join(', ')} s; a store of ${megabytes} MB; ${resident / 1e6} MB of memory`,
    },
  ];
}
