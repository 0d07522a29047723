import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refused } from './support/client.mjs';
import { manual } from './support/manual.mjs';
import { savings } from './support/saving.mjs';
import { runServer, Server, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

test('a file, a variable and a flag each reach the running server', async (t) => {
  const file = join(scratch(t), 'server.toml');
  writeFileSync(file, 'prefix = "/file"\nmax-request-bytes = 5000\nmax-open-matches = 1\n');
  const env = { INAROW_CONFIG: file, INAROW_PREFIX: '/variable', INAROW_MAX_REQUEST_BYTES: '2000' };
  const server = await Server.start(t, { flags: ['--prefix', '/flag'], env, rateLimits: true });
  assert.equal(server.prefix, '/flag');
  const player = await server.player();
  assert.match((await player.askRaw('x'.repeat(2001))).message, /at most 2000 bytes/);
  await player.ok('create', { game: 'gomoku' });
  refused(await player.ask('create', { game: 'gomoku' }), 'rate_limited');
});

test('a settings file and a token file read the same however they were saved', async (t) => {
  const folder = scratch(t);
  const [file, tokenFile] = [join(folder, 'server.toml'), join(folder, 'token')];
  const text = `# 五子棋\ndata = "/srv/données"\norigins = [\n"https://a.example",\n]\nadmin-token-file = '${tokenFile}'\n`;
  const token = 'sixteen bytes or more';
  let first;
  for (const [way, save] of Object.entries(savings)) {
    writeFileSync(file, save(text));
    writeFileSync(tokenFile, save(`${token}\n`));
    const { stdout, stderr } = await runServer(['--config', file, '--print-settings']);
    assert.match(
      stdout,
      /^data = "\/srv\/données" +# .*server\.toml, line \d$/m,
      `${way}: ${stderr}`,
    );
    const values = stdout.replace(/line \d/g, '');
    first ??= values;
    assert.equal(values, first, way);
    const server = await Server.start(t, { flags: ['--config', file] });
    await (await server.connect()).ok('admin', { token, command: 'matches' });
    await server.stop();
  }
});

test('a bad setting stops the start with status 2, and one line that names it', async () => {
  assert.deepEqual(await runServer([], { INAROW_THREDS: '2' }), {
    status: 2,
    stdout: '',
    stderr: 'inarow-server: INAROW_THREDS is not a setting. Did you mean INAROW_THREADS?\n',
  });
});

test('no flag that the pages on settings and limits name is unknown to the server', async () => {
  const { stdout } = await runServer(['--help']);
  for (const page of ['settings', 'limits']) {
    const text = readFileSync(`docs/operators/${page}.md`, 'utf8');
    for (const flag of text.match(/--[a-z-]+(?=[ `])/g))
      assert.ok(stdout.includes(`${flag} `), flag);
  }
});

test('no variable that the docs name is unknown to the server', async () => {
  const docs = manual.map((path) => readFileSync(path, 'utf8')).join();
  for (const name of new Set(docs.match(/\bINAROW_[A-Z_]*[A-Z]\b/g))) {
    const { stderr } = await runServer(['--print-settings'], { [name]: 'tcp://' });
    assert.doesNotMatch(stderr, /is not a setting/, 'add it to server/settings/variables.cpp');
  }
});
