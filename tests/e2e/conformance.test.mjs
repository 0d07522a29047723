import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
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

for (const [interpreter, client, ending] of [
  ['/usr/bin/python3', 'gomoku.py', /\.oooo\.+\n\.+xxxxx\.+\n[.\n]+Seat 0 won: five\n$/],
  [process.execPath, 'match3.mjs', /points, 0 moves left\nThe secret is the one/],
]) {
  test(`the example client ${client} plays a match`, async (t) => {
    const url = (await Server.start(t)).socketUrl;
    const { stdout } = await promisify(execFile)(interpreter, [`protocol/clients/${client}`, url]);
    assert.match(stdout, ending);
  });
}
