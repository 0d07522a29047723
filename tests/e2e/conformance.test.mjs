import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Command } from './support/command.mjs';
import { assertConforms, CONFORMANCE_FLAGS } from './support/conformance.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

test('the conformance suite passes, all of it on one server', async (t) => {
  await assertConforms(t, [await Server.start(t, { flags: CONFORMANCE_FLAGS })]);
});

test('the scripts in the manual pass', async (t) => {
  const scripts = [
    ...readFileSync('docs/clients/scripting.md', 'utf8').matchAll(/```inarow\n(.*?)```/gs),
  ];
  assert.ok(scripts.length > 0);
  for (const [, input] of scripts) {
    (await Command.run(t, ['run', '-', '--timeout', 60], { input })).assertExit(0);
  }
});
