import assert from 'node:assert/strict';
import { openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from './support/command.mjs';
import { Server, scratch } from './support/server.mjs';
import { startTamperer } from './support/tamperer.mjs';
import { test } from './support/test.mjs';

const HELLO = '{"id":1,"type":"hello","name":"棋手"}';
const frames = ({ stdout }) => stdout.split('\n').slice(0, -1).map(JSON.parse);

test('in a pipeline it waits for every reply, refusals included', async (t) => {
  const many = Array.from({ length: 600 }, (_, id) => `{"id":${id},"type":"unwatch","topic":"x"}`);
  const input = [HELLO, '', 'not json', ...many].join('\n');
  const [welcome, refusal, ...rest] = frames(
    (await Command.run(t, ['raw'], { input })).assertExit(0),
  );
  assert.deepEqual([welcome.player.name, refusal.code], ['棋手', 'bad_request']);
  assert.deepEqual(
    rest.map(({ id }) => id),
    [...many.keys()],
  );
});

test('it reads a file as people save it', async (t) => {
  const server = await Server.start(t);
  const file = join(scratch(t), 'requests');
  for (const encoding of ['utf8', 'utf16le']) {
    writeFileSync(file, `\uFEFF${HELLO}\r\n\r\n`, encoding);
    const stdio = [openSync(file), 'pipe', 'pipe'];
    const run = await Command.run(t, ['raw', '--server', server.url], { stdio });
    assert.deepEqual(
      frames(run.assertExit(0)).map(({ player }) => player.name),
      ['棋手'],
    );
  }
});

test('as a coprocess it answers line by line, and --follow outlasts the input', async (t) => {
  const server = await Server.start(t);
  const raw = new Command(t, ['raw', '--server', server.url, '--follow']);
  raw.child.stdin.write(`${HELLO}\n`);
  await raw.until(() => frames(raw).length === 1);
  raw.child.stdin.end('{"id":2,"type":"create","game":"gomoku"}\n');
  const { match } = await raw.until(() => frames(raw).find(({ id }) => id === 2));
  await (await server.player()).ok('join', { match });
  await raw.until(() => frames(raw).some(({ type }) => type === 'patch'));
  await server.kill();
  assert.match((await raw.ended).assertExit(1).stderr, /The connection ended/);
  (await Command.run(t, ['raw', '--server', server.url])).assertExit(3);
});

test('it gives up on a reply that never comes, and on a line with no end', async (t) => {
  const { url } = await startTamperer(t, await Server.start(t), () => false);
  const silent = await Command.run(t, ['raw', '--server', url, '--timeout', 3], { input: HELLO });
  assert.match(silent.assertExit(1).stderr, /Replies still due: 1/);
  const long = await Command.run(t, ['raw', '--server', url], { input: 'x'.repeat(2 ** 21) });
  assert.match(long.assertExit(2).stderr, /over 1 MiB/);
});
