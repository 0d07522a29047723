import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { Command } from './command.mjs';

const SUITE = 'protocol/conformance';
const TOKEN = 'the-admin-token-of-this-test';

/** What a server needs for no test of the suite to be skipped. */
export const CONFORMANCE_FLAGS = ['--test-clock', '--admin-token', TOKEN];

/** Every test of the suite passes, with its clients dealt out over `servers`. */
export async function assertConforms(t, servers) {
  const env = { ...process.env, INAROW_ADMIN_TOKEN: TOKEN };
  const flags = [...servers.flatMap(({ url }) => ['--server', url]), '--timeout', 60, '--quiet'];
  const run = await Command.run(t, ['run', SUITE, ...flags], { env });
  const texts = readdirSync(SUITE).map((file) => readFileSync(`${SUITE}/${file}`, 'utf8'));
  const tests = texts.join('\n').match(/^test /gm).length;
  assert.equal(run.assertExit(0).stdout, `${tests} passed, 0 failed\n`);
}
