// An honest match, and the server's memory, while other clients misbehave in every cheap way.
// Run from the project's root, after ./dev test: node tests/bench/floods.mjs [SECONDS] [--tls]
// It starts its own server on loopback, with the default limits and a cap on its memory.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { certify } from '../e2e/support/certificates.mjs';
import { Server, scratch } from '../e2e/support/server.mjs';
import { Table } from '../e2e/support/table.mjs';
import { Owner } from './harness/owner.mjs';

const SECONDS = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 300);
const ROWS = 10;
const CAP_MIB = 384;
const THINKING_MS = 100;
const GAME = [1, 3, 5, 7].flatMap((row) => [...'abcdefghijklmn'].map((column) => column + row));

const owner = new Owner();
const tls = process.argv.includes('--tls') ? certify(scratch(owner), 'floods') : undefined;
// Past the cap on its data segment an allocation fails, and the server dies.
const server = await Server.start(owner, {
  rateLimits: true,
  prepare: `ulimit -d ${CAP_MIB * 1024}`,
  flags: ['--metrics-listen', '127.0.0.1:0', ...(tls?.flags ?? [])],
  ca: tls?.pem,
});
const [, operators] = await server.logged(/serving metrics address=(\S+)/);
const players = [await server.player(), await server.player()];

// In a process of their own, so that they don't delay this one's measurements.
const pests = fork(new URL('pests.mjs', import.meta.url));
const pestsGone = once(pests, 'exit');
pests.send({ port: server.port, ca: server.ca });

let running = true;
let times = [];
async function playHonestly() {
  while (running) {
    const table = await Table.open(server, {}, { players });
    if (pests.connected) pests.send({ match: table.match });
    for (const at of GAME) {
      const start = performance.now();
      await table.play(at);
      times.push(performance.now() - start);
      await sleep(THINKING_MS);
    }
    await table.act(0, { type: 'resign' });
    for (const player of players) await player.ok('unwatch', { topic: table.match });
  }
}

async function report() {
  console.log('seconds\tMiB\tCPU s\tconns\tmatches\trefused\tdenied\tmoves\tmedian\tworst (ms)');
  for (let row = 0; row <= ROWS; row++) {
    if (row > 0) await sleep((SECONDS * 1000) / ROWS);
    const metrics = await server.metrics(`http://${operators}`);
    const total = (name) =>
      Object.keys(metrics).reduce((sum, key) => sum + (key.startsWith(name) ? metrics[key] : 0), 0);
    times.sort((a, b) => a - b);
    const cells = [
      (row * SECONDS) / ROWS,
      metrics.process_resident_memory_bytes / 2 ** 20,
      metrics.process_cpu_seconds_total,
      metrics.inarow_connections,
      metrics.inarow_matches,
      total('inarow_refusals_total'),
      total('inarow_denials_total'),
      times.length,
      times[times.length >> 1] ?? 0,
      times.at(-1) ?? 0,
    ];
    console.log(cells.map(Math.round).join('\t'));
    times = [];
  }
  running = false;
}

try {
  await Promise.all([playHonestly(), report()]);
  console.log(server.log.match(/.* (warning|error) .*/g)?.join('\n'));
} finally {
  pests.kill();
  await pestsGone;
  await owner.cleanUp();
}
