import { readFileSync } from 'node:fs';
import { Command } from './command.mjs';
import { TEST_MS, within } from './deadline.mjs';

/** The events in a file that `--history` wrote. */
export function readHistory(file) {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** `inarow load` on one server or a list of them, running until it is stopped or fails. */
export class Load extends Command {
  constructor(t, urls, flags) {
    const servers = [urls].flat().flatMap((url) => ['--server', url]);
    const lasting = ['--seconds', 3600, '--progress', 0.05, '--json'];
    super(t, ['load', ...servers, ...lasting, ...flags]);
  }

  /** As its last line of progress has it: `moves` or `finished`. */
  count(what) {
    const lines = [...this.stderr.slice(-500).matchAll(new RegExp(`, (\\d+) ${what},`, 'g'))];
    return Number(lines.at(-1)?.[1] ?? 0);
  }

  /** Resolves once that count has risen by `more`. */
  async advance(what, more) {
    const goal = this.count(what) + more;
    await this.until(() => this.count(what) >= goal);
  }

  /** Resolves to the report, once it has ended. */
  async report() {
    await within(this.ended, () => 'the load to end', TEST_MS);
    return JSON.parse(this.stdout);
  }

  stop() {
    this.child.kill('SIGINT');
    return this.report();
  }
}

/**
 * Kills the server `times` times, each while both games are being played flat out, and resolves to
 * their reports.
 */
export async function killUnderLoad(t, server, { times, concurrency, killed = () => {} }) {
  const loads = [
    ['--game', 'gomoku', '--moves', 15],
    ['--game', 'match3', '--moves', 5],
  ].map((game) => new Load(t, server.url, [...game, '-c', concurrency, '--spectators', 1]));
  const playOn = () => Promise.all(loads.map((load) => load.advance('finished', concurrency)));
  for (let kill = 1; kill <= times; kill++) {
    await playOn();
    await server.restart();
    killed(kill);
  }
  await playOn();
  const reports = await Promise.all(loads.map((load) => load.stop()));
  for (const load of loads) load.assertExit(0);
  return reports;
}
