// Kills the server with SIGKILL while `inarow load` plays both games, and fails if a move that was
// acknowledged is then missing, or is there twice.
// Run from the project's root, after ./dev test: node tests/bench/kills.mjs [KILLS]
import { killUnderLoad } from '../e2e/support/load.mjs';
import { Server } from '../e2e/support/server.mjs';
import { Owner } from './harness/owner.mjs';

const times = Number(process.argv[2] ?? 100);
if (!Number.isInteger(times) || times < 1) throw new Error('KILLS must be a whole number from 1.');

const owner = new Owner();
try {
  const server = await Server.start(owner);
  const killed = (kill) => process.stderr.write(`\rkill ${kill} of ${times}`);
  const reports = await killUnderLoad(owner, server, { times, concurrency: 8, killed });
  process.stderr.write('\n');
  const columns = ['seconds', 'moves', 'finished', 'rechecked', 'resent', 'failed'];
  console.table(Object.fromEntries(reports.map((report) => [report.game, report])), columns);
} finally {
  await owner.cleanUp();
}
