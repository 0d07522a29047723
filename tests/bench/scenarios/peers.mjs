// @ts-check
// The peers' own driver measures them and us alike. scripts/bench installs it, and says where.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { program } from '../../e2e/support/server.mjs';
import { interleaved, median, shown, text } from '../harness/figures.mjs';
import { requireRoomFor } from '../harness/proc.mjs';

/**
 * @typedef {import('../harness/figures.mjs').Target} Target
 * @type {{id: string, name: string, speed?: Target, memory?: Target}[]}
 */
const PEERS = [
  {
    id: 'colyseus',
    name: 'Colyseus',
    speed: { is: 'at least', bound: 2 },
    memory: { is: 'at most', bound: 0.25 },
  },
  { id: 'ws', name: 'bare ws', speed: { is: 'over', bound: 1 } },
  { id: 'boardgameio', name: 'boardgame.io' },
];
const ROUNDS = 3;

const { BENCH_PEERS: folder, BENCH_PEERS_NODE: node = process.execPath } = process.env;

/**
 * @param {string} driver
 * @param {(string | number)[]} flags
 * @param {string} field Of the driver's report.
 */
async function compare(driver, flags, field) {
  const env = { ...process.env, INAROW_BIN: program('') };
  const ids = ['inarow', ...PEERS.map(({ id }) => id)];
  const [ours, ...theirs] = await interleaved(ROUNDS, ids, async (id) => {
    const argv = [driver, '--peer', id, ...flags.map(String)];
    const { stdout } = await promisify(execFile)(node, argv, { env });
    return Number(JSON.parse(stdout)[field]);
  });
  /** @param {number[]} runs */
  const told = (runs) => text`${median(runs)} (${runs.map(shown).join('; ')})`;
  return PEERS.map((peer, i) => ({
    peer,
    figure: median(ours) / median(theirs[i]),
    note: `${told(ours)} to ${told(theirs[i])}`,
  }));
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function peers(scale) {
  if (!folder) return [{ what: 'Ratios to the peers', note: 'the peers are not installed' }];
  const driver = join(folder, 'bench.mjs');
  const connections = 2 * scale.count(2000);
  requireRoomFor(connections);
  const load = ['--matches', scale.count(200), '--warmup', scale.count(3)];
  const speeds = await compare(driver, [...load, '--seconds', scale.count(6)], 'movesPerCpuSecond');
  const sizes = await compare(driver, ['--idle', connections], 'rssKiBPerConnection');
  return [
    ...speeds.map(({ peer, ...ratio }) => ({
      what: `Moves per CPU-second, to ${peer.name}`,
      target: peer.speed,
      ...ratio,
    })),
    ...sizes.map(({ peer, ...ratio }) => ({
      what: `KiB per idle seated connection, to ${peer.name}`,
      target: peer.memory,
      ...ratio,
    })),
  ].map((row) => ({ ...row, unit: '×' }));
}
