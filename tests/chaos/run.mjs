// @ts-check
// One run: three nodes under `inarow load`, one fault after another, and then the check.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster } from '../e2e/support/cluster.mjs';
import { Command } from '../e2e/support/command.mjs';
import { Load, readHistory } from '../e2e/support/load.mjs';
import { scratch } from '../e2e/support/server.mjs';
import { check } from './check.mjs';
import { costsOf } from './costs.mjs';
import { FAULTS } from './faults.mjs';
import { merged } from './history.mjs';
import { ADMIN_TOKEN, readHoldings } from './holdings.mjs';
import { strandedIn } from './stranded.mjs';
import { checkTournament, parentOf } from './tournament.mjs';

/**
 * @typedef {object} Plan
 * @property {string[]} faults Names in FAULTS, in order.
 * @property {number} concurrency Rated matches at once. Half as many of other kinds come on top.
 * @property {number} think Seconds before a move, as `inarow load` takes it.
 * @property {number} clock Seconds that a move may take.
 * @property {number} outageMs
 * @property {number} [leaseMs]
 * @property {string} folder Gets the histories, the holdings and the nodes' logs.
 * @property {AbortSignal} signal Ends the run, with its reason as the error.
 * @property {(fault: string) => void} [onFault]
 *
 * @typedef {import('./faults.mjs').Scene['cluster']} AnyCluster
 */

/**
 * @param {AnyCluster} cluster
 * @param {Plan} plan
 */
function startLoads(cluster, { concurrency, think, clock, folder }) {
  const few = Math.ceil(concurrency / 4);
  const kinds = {
    // Short games between few accounts: many endings, which contend for the same ratings.
    rated: {
      tables: concurrency,
      flags: `--moves 11 --think ${think} --clock ${clock} --accounts 7`,
    },
    match3: { tables: few, flags: `--game match3 --moves 10 --think ${think}` },
    // These live through many faults, and pass from owner to owner.
    long: { tables: few, flags: `--moves 190 --think 0.2 --clock ${clock}` },
  };
  const urls = cluster.nodes.map((/** @type {{url: string}} */ node) => node.url);
  return Object.entries(kinds).map(([name, { tables, flags }]) => {
    const file = join(folder, `${name}.jsonl`);
    const common = ['-c', tables, '--spectators', 1, '--silence', 3, '--history', file];
    const load = new Load(cluster.scope, urls, [...flags.split(' '), ...common]);
    const playOn = () => load.advance(name === 'long' ? 'moves' : 'finished', tables);
    return { name, file, load, playOn };
  });
}

/**
 * Only the records of matches that met a fault: each costs a process.
 * @param {AnyCluster} cluster
 * @param {import('./holdings.mjs').Holdings} holdings
 */
async function verifyResumed({ scope }, { records }) {
  const file = join(scratch(scope), 'record.json');
  const findings = [];
  for (const record of Object.values(records)) {
    if (!record?.log.some((/** @type {any} */ { action }) => action.type === 'resume')) continue;
    writeFileSync(file, JSON.stringify(record));
    const { code, stdout, stderr } = await Command.run(scope, ['verify', file]);
    if (code !== 0) findings.push(`unverified: Match ${record.match}: ${(stdout + stderr).trim()}`);
  }
  return findings;
}

/**
 * @param {AnyCluster} cluster
 * @param {Plan} plan
 */
async function play(cluster, plan) {
  const loads = startLoads(cluster, plan);
  const playOn = () => Promise.all(loads.map((one) => one.playOn()));
  await playOn();
  const periods = [];
  /** @type {import('./tournament.mjs').Played[]} */
  const tournaments = [];
  for (const [i, fault] of ['none', ...plan.faults].entries()) {
    plan.signal.throwIfAborted();
    plan.onFault?.(fault);
    const from = Date.now();
    const victim = cluster.nodes[(i + 2) % cluster.nodes.length];
    const adopted = await FAULTS[fault]?.inflict({ ...plan, cluster, victim, playOn, tournaments });
    await cluster.settled();
    // Twice, since the games that met the fault may be all that the first sees.
    await playOn().then(playOn);
    periods.push({ fault, from, to: Date.now(), adopted });
  }
  const reports = await Promise.all(loads.map(({ load }) => load.stop()));
  const all = await readHoldings(cluster.nodes);
  writeFileSync(join(plan.folder, 'holdings.json'), JSON.stringify({ ...all, tournaments }));
  // The histories are the load's, which has no part in a tournament.
  const ofLoad = Object.entries(all.records).filter(
    ([, record]) => !tournaments.some(({ id }) => id === parentOf(record)),
  );
  const holdings = { ...all, records: Object.fromEntries(ofLoad) };
  const events = merged(
    Object.fromEntries(loads.map(({ name, file }) => [name, readHistory(file)])),
  );
  const costs = costsOf(periods, events, holdings);
  const records = Object.values(holdings.records);
  const stranded = strandedIn(events, holdings);
  /** @param {string} finding */
  const stands = (finding) =>
    !(finding.includes('timeout') && stranded.some((match) => finding.includes(match)));
  return {
    costs: periods.map(({ adopted }, i) => ({ ...costs[i], adopted })),
    moves: reports.reduce((sum, { moves }) => sum + moves, 0),
    matches: records.length,
    rated: records.filter((record) => record?.rated).length,
    stranded: stranded.length,
    findings: [
      ...reports.flatMap(({ faults }) => faults).map((fault) => `load: ${fault}`),
      ...check(events, holdings).map((finding) => finding.join(': ')),
      ...tournaments
        .flatMap((one) => [...checkTournament(one, all.records)])
        .map((finding) => finding.join(': ')),
      ...(await verifyResumed(cluster, all)),
    ].filter(stands),
  };
}

/** @param {Plan} plan */
export async function runChaos(plan) {
  const { leaseMs, folder, signal } = plan;
  // The review would take back the load's arranged results, and the check adds up every change.
  const flags = ['--drain-delay-ms', '200', '--review-cpu', '0'];
  /** @type {Record<string, unknown>} */
  const options = { leaseMs, flags, env: { INAROW_ADMIN_TOKEN: ADMIN_TOKEN } };
  const cluster = await Cluster.start(null, options);
  try {
    signal.throwIfAborted();
    const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason));
    return await Promise.race([play(cluster, plan), aborted]);
  } finally {
    await cluster.stop().finally(() => {
      for (const [i, { log }] of cluster.nodes.entries()) {
        writeFileSync(join(folder, `node${i}.log`), log);
      }
    });
  }
}
