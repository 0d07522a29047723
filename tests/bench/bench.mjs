// @ts-check
// The command line of ./dev bench. docs/contributors/benchmarks.md gives each scenario's method.
import { parseArgs } from 'node:util';
import { runIsolated } from './harness/isolate.mjs';
import { asTable, describeMachine, isMet } from './harness/report.mjs';

const SCENARIOS = {
  peers: 'Speed and memory, as ratios to Colyseus, bare ws and boardgame.io',
  throughput: 'CPU time of a gomoku move, a rated renju move and a match-3 swap',
  counts: "A move's allocations, system calls and bytes, and a game's size on disk",
  idle: 'Memory per idle seated connection',
  alone: "The latency of one match, beside the disk's own",
  crowd: 'Latency and memory with 18,000 connections',
  spectators: "What 5,000 spectators add to the players' latency",
  restart: 'Start-up after kill -9 with 9,000 live matches',
  unfinished: 'Start-up with 100,000 unfinished matches',
  history: 'Move cost, start-up and memory with ten times the stored matches',
  bots: 'The latency of people while every bot thread is busy',
  reviews: 'The latency of people while rated games are reviewed flat out',
  floods: 'Memory, disk and an honest visitor, beside ten minutes of costly ones',
  tournaments: 'The start of a round for 1,000 players, and an arena of 2,000',
  cluster: 'What a move and a pairing cost in the nodes, in PostgreSQL and in NATS',
  cores: 'The rules and the codec, with Google Benchmark',
};

const USAGE = `Usage: ./dev bench [--json] [--scale FACTOR] [SCENARIO...]

${Object.entries(SCENARIOS)
  .map(([name, about]) => `  ${name.padEnd(13)}${about}`)
  .join('\n')}

  --json      Report as JSON
  --list      Name the scenarios that would run
  --scale     Shrink counts and times, to try it out: 0.05 is quick. No target is then judged

Exits 0 if every scenario ran, whether or not it met its target, 1 if one failed, 2 for a bad flag.`;

function readArguments() {
  const { values, positionals } = parseArgs({
    options: {
      json: { type: 'boolean' },
      list: { type: 'boolean' },
      scale: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  const scale = Number(values.scale ?? 1);
  if (!(scale >= 0.01 && scale <= 1)) throw new Error('--scale must be from 0.01 to 1.');
  const unknown = positionals.find((name) => !Object.hasOwn(SCENARIOS, name));
  if (unknown !== undefined) throw new Error(`There is no scenario '${unknown}'.`);
  return { ...values, scale, names: positionals.length > 0 ? positionals : Object.keys(SCENARIOS) };
}

/** @param {ReturnType<typeof readArguments>} options */
async function bench({ names, scale, json }) {
  const { hardware, syncsToDisk } = describeMachine();
  const inRam = syncsToDisk ? undefined : 'TMPDIR is not on a disk';
  const doubtOfAll = scale < 1 ? 'scaled down' : inRam;
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());

  /** @type {import('./harness/report.mjs').Finding[]} */
  const findings = [];
  for (const scenario of names) {
    const began = performance.now();
    process.stderr.write(`bench: ${scenario}… `);
    const outcome = await runIsolated(scenario, scale, interrupt.signal);
    console.error(`${Math.round((performance.now() - began) / 1000)} s`);
    if ('error' in outcome) findings.push({ scenario, what: '', ...outcome });
    for (const measured of 'rows' in outcome ? outcome.rows : []) {
      const row = { ...measured, doubt: measured.doubt ?? doubtOfAll };
      findings.push({ scenario, ...row, met: isMet(row) });
    }
    if (interrupt.signal.aborted) break;
  }
  if (json) console.log(JSON.stringify({ hardware, scale, findings }, null, 2));
  else console.log(`${hardware}\n\n${asTable(findings)}`);
  return findings.some(({ error }) => error) ? 1 : 0;
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`bench: ${/** @type {Error} */ (error).message} See ./dev bench --help.`);
  process.exit(2);
}
if (options.help) console.log(USAGE);
else if (options.list) console.log(options.names.join('\n'));
else process.exitCode = await bench(options);
