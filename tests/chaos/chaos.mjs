// @ts-check
// The command line of ./dev chaos.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inColumns } from '../bench/harness/report.mjs';
import { FAULTS } from './faults.mjs';
import { runChaos } from './run.mjs';

const TAKEOVER_MS = 10_000;
const MINUTES_A_ROUND = 5;
const FINDINGS_SHOWN = 30;

const USAGE = `Usage: ./dev chaos [FLAG...] [FAULT...]

Starts three nodes, PostgreSQL and NATS on loopback, plays on them with inarow load, inflicts each
fault, and then checks the clients' histories against what is stored. A service is away for 7 s.

${Object.entries(FAULTS)
  .map(([name, { about }]) => `  ${name.padEnd(18)}${about}`)
  .join('\n')}

  --rounds N        Times over the faults: 1, and at most 10. Each may take ${MINUTES_A_ROUND} minutes
  --concurrency N   Rated matches at once: 24. Half as many of other kinds come on top
  --think SECONDS   The mean time before each move: 0.1
  --keep FOLDER     Leave the histories and the nodes' logs there. A run that fails always keeps them
  --list            Name the faults that would be inflicted

Exits 0 if the check found nothing, however long the takeovers took, 1 if not, 2 for a bad flag.`;

function readArguments() {
  const { values, positionals } = parseArgs({
    options: {
      rounds: { type: 'string' },
      concurrency: { type: 'string' },
      think: { type: 'string' },
      keep: { type: 'string' },
      list: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  /** @type {(name: 'rounds' | 'concurrency', usual: number, least: number, most: number) => number} */
  const count = (name, usual, least, most) => {
    const value = Number(values[name] ?? usual);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`--${name} must be a whole number from ${least} to ${most}.`);
  };
  const think = Number(values.think ?? 0.1);
  if (!(think >= 0.01 && think <= 1)) throw new Error('--think must be from 0.01 to 1.');
  const unknown = positionals.find((name) => !Object.hasOwn(FAULTS, name));
  if (unknown !== undefined) throw new Error(`There is no fault '${unknown}'.`);
  const names = positionals.length > 0 ? positionals : Object.keys(FAULTS);
  const rounds = count('rounds', 1, 1, 10);
  const faults = Array.from({ length: rounds }, () => names).flat();
  return { ...values, rounds, faults, think, concurrency: count('concurrency', 24, 3, 200) };
}

/** @param {Awaited<ReturnType<typeof runChaos>>} outcome */
function asText({ costs, moves, matches, rated, stranded, findings }) {
  /** @param {number} ms */
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  const head = [
    'Fault',
    'Moves',
    'Stood still',
    'Charged',
    'Refused',
    'Lost',
    'Adopted',
    'Takeover',
  ];
  const rows = costs.map(({ fault, moves, stillMs, chargedMs, refused, lost, adopted }) => {
    const verdict = `${stillMs <= TAKEOVER_MS ? 'within' : 'NOT WITHIN'} ${TAKEOVER_MS / 1000} s`;
    const takeover = adopted === undefined ? ['', ''] : [adopted, verdict];
    return [fault, moves, seconds(stillMs), seconds(chargedMs), refused, lost, ...takeover].map(
      String,
    );
  });
  const verdict = findings.length > 0 ? `${findings.length} FINDINGS:` : 'nothing is amiss.';
  return [
    ...inColumns([head, ...rows], [1, 2, 3, 4, 5, 6]),
    '',
    'Stood still: the longest that any match went between two acknowledgements.',
    "Charged: the most that one move cost a clock. Refused: replies of 'unavailable'.",
    'Lost: connections that broke or fell silent. Adopted: matches that were taken over.',
    `Flags that rightly fell, as a player of the load waited for their rival's reply: ${stranded}.`,
    '',
    `${moves} moves in ${matches} matches, ${rated} of them rated: ${verdict}`,
    ...findings.slice(0, FINDINGS_SHOWN),
  ].join('\n');
}

/** @param {ReturnType<typeof readArguments>} options */
async function chaos({ keep, rounds, ...plan }) {
  const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'inarow-chaos-'));
  const end = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => end.abort(new Error('It was interrupted.')));
  }
  const minutes = rounds * MINUTES_A_ROUND;
  setTimeout(
    () => end.abort(new Error(`It had not ended after ${minutes} minutes.`)),
    minutes * 60_000,
  );
  /** @param {string} fault */
  const onFault = (fault) => console.error(`chaos: ${FAULTS[fault]?.about ?? 'All is well'}…`);
  let passed = false;
  try {
    mkdirSync(folder, { recursive: true });
    // The clock is shorter than an outage or a takeover, so a flag falls if one is charged.
    const timing = { clock: 5, outageMs: 7000 };
    const outcome = await runChaos({ ...plan, ...timing, folder, signal: end.signal, onFault });
    console.log(asText(outcome));
    passed = outcome.findings.length === 0;
  } catch (error) {
    const { message } = /** @type {Error} */ (end.signal.reason ?? error);
    console.error(`chaos: ${message.slice(0, 2000)}`);
  }
  if (passed && !keep) rmSync(folder, { recursive: true });
  else console.error(`chaos: the histories and the nodes' logs are in ${folder}`);
  return passed ? 0 : 1;
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`chaos: ${/** @type {Error} */ (error).message} See ./dev chaos --help.`);
  process.exit(2);
}
if (options.help) console.log(USAGE);
else if (options.list) console.log(options.faults.join('\n'));
else process.exit(await chaos(options));
