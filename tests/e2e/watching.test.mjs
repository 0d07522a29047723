import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refused } from './support/client.mjs';
import { eventually, get, runServer, Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

async function playOneMatch(server) {
  const table = await Table.open(server);
  refused(await table.seats[1].act(table.match, 'h8'), 'not_your_turn');
  await table.play('a1 b1 a2 b2 a3 b3 a4 b4 a5');
  return table;
}

test('metrics count what happened, and gauges return to zero', async (t) => {
  const server = await Server.start(t);
  const table = await playOneMatch(server);
  const metrics = await server.metrics();
  const expected = {
    inarow_connections: 3,
    inarow_players: 2,
    inarow_matches: 1,
    inarow_subscriptions: 2,
    'inarow_moves_total{game="gomoku"}': 9,
    'inarow_move_duration_seconds_count{game="gomoku"}': 9,
    'inarow_matches_ended_total{game="gomoku",reason="five"}': 1,
    'inarow_refusals_total{code="not_your_turn"}': 1,
    'inarow_refusals_total{code="stale"}': 0,
    inarow_commit_failures_total: 0,
  };
  for (const [series, value] of Object.entries(expected))
    assert.equal(metrics[series], value, series);
  assert.ok(metrics.inarow_commit_duration_seconds_count >= 9);
  assert.ok(metrics.process_resident_memory_bytes > 1e6 && metrics.process_open_fds > 6);

  for (const client of table.seats) await client.close();
  const levels = ['players', 'subscriptions', 'unsent_bytes', 'queue_depth{queue="writes"}'];
  await eventually(async () => {
    const now = await server.metrics();
    return now.inarow_connections === 1 && levels.every((name) => now[`inarow_${name}`] === 0);
  });
});

test('the docs list the metrics that there are', async (t) => {
  const server = await Server.start(t);
  await playOneMatch(server);
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const docs = readFileSync(new URL('../../docs/operators/monitoring.md', import.meta.url), 'utf8');
  assert.deepEqual(
    names(docs.match(/^\| `(inarow|process)_.*/gm).join(), /`((?:inarow|process)_\w+)`/g),
    names((await server.get('/metrics')).text, /^# TYPE (\w+)/gm),
  );
});

const skip =
  spawnSync('promtool', ['--version']).error && 'promtool is not on PATH; ./dev test puts it there';
test('promtool finds no fault in the metrics', { skip }, async (t) => {
  const server = await Server.start(t);
  await playOneMatch(server);
  const { text, headers } = await server.get('/metrics');
  assert.match(headers.get('content-type'), /^text\/plain; version=0\.0\.4/);
  const check = spawnSync('promtool', ['check', 'metrics'], { input: text, encoding: 'utf8' });
  assert.deepEqual([check.status, check.stdout + check.stderr], [0, '']);
});

const FORWARDED = { 'X-Forwarded-For': '192.0.2.1' };

test('the metrics are refused to whatever a proxy passes on', async (t) => {
  const server = await Server.start(t, { flags: ['--trusted-proxies', '127.0.0.1'] });
  const status = async (headers) => (await get(`${server.url}/metrics`, { headers })).status;
  assert.equal(await status({}), 200);
  for (const name of ['x-forwarded-for', 'X-Forwarded-Host', 'Forwarded', 'X-Real-IP', 'Via']) {
    for (const value of ['127.0.0.1', '']) assert.equal(await status({ [name]: value }), 401, name);
  }
  assert.equal(await status({ ...FORWARDED, Authorization: 'Bearer ' }), 401);
});

test('the admin token opens the metrics, and wrong ones count with those of admin', async (t) => {
  const token = 'sixteen bytes or more';
  const flags = ['--admin-token', token, '--admin-guess-rate', '2/1h'];
  const server = await Server.start(t, { flags });
  const ask = (bearer) =>
    get(`${server.url}/metrics`, { headers: { ...FORWARDED, Authorization: `bearer ${bearer}` } });
  for (let i = 0; i < 3; i++) {
    assert.equal((await get(`${server.url}/metrics`, { headers: FORWARDED })).status, 401);
    assert.match((await ask(token)).text, /^inarow_connections /m);
  }
  const wrong = await ask('a guess');
  assert.deepEqual(
    [wrong.status, wrong.headers['www-authenticate']],
    [401, 'Bearer realm="metrics"'],
  );
  const guess = await (await server.connect()).ask('admin', {
    token: 'a guess',
    command: 'matches',
  });
  assert.equal(guess.code, 'unauthorized');
  const late = await ask(token);
  assert.deepEqual([late.status, late.headers['retry-after'] > 1000], [429, true]);
  assert.doesNotMatch(server.log, /sixteen|a guess/);
});

test('every response has a Date', async (t) => {
  const server = await Server.start(t);
  const badUpgrade = { Connection: 'Upgrade', Upgrade: 'websocket' };
  for (const [path, options] of [
    ['/'],
    ['/readyz'],
    ['/no'],
    ['/', { method: 'PUT' }],
    ['/ws', { headers: badUpgrade }],
  ]) {
    const { date } = (await get(server.url + path, options)).headers;
    assert.equal(new Date(date).toUTCString(), date, path);
    assert.ok(Math.abs(Date.parse(date) - Date.now()) < 60_000, date);
  }
});

test('on a private port, the metrics leave the public one, and nothing else follows', async (t) => {
  const server = await Server.start(t, { flags: ['--metrics-listen', '127.0.0.1:0'] });
  const [, address] = await server.logged(/serving metrics address=(\S+)/);
  assert.equal((await server.metrics(`http://${address}`)).inarow_connections, 0);
  const statuses = async (url) =>
    Promise.all(
      ['/metrics', '/healthz', '/readyz', '/', '/ws'].map(
        async (path) => (await get(url + path)).status,
      ),
    );
  assert.deepEqual(await statuses(`http://${address}`), [200, 200, 200, 404, 404]);
  assert.deepEqual(await statuses(server.url), [404, 200, 200, 200, 426]);
  assert.equal((await runServer(['--check-health', '--metrics-listen', address])).status, 0);
});

test('--check-health finds the server by its settings, and says what is wrong', async (t) => {
  const server = await Server.start(t, { flags: ['--prefix', '/x'] });
  const check = (host) =>
    runServer(['--check-health'], { INAROW_LISTEN: `${host}:${server.port}`, INAROW_PREFIX: '/x' });
  for (const host of ['127.0.0.1', 'localhost', '0.0.0.0', '[::]']) {
    assert.deepEqual(await check(host), { status: 0, stdout: 'ready\n', stderr: '' });
  }
  process.kill(server.pid, 'SIGSTOP');
  const frozen = await check('127.0.0.1');
  process.kill(server.pid, 'SIGCONT');
  assert.equal(frozen.status, 1);
  assert.match(frozen.stderr, /is not ready: it gave no answer/);
});

test('a JSON log has one object a line, with ids, and no secret even at debug level', async (t) => {
  const admin = 'an admin token of some length';
  const flags = ['--log-format', 'json', '--log-level', 'debug'];
  const server = await Server.start(t, { flags, env: { INAROW_ADMIN_TOKEN: admin } });
  const table = await playOneMatch(server);
  const [client] = table.seats;
  await client.ok('register', { name: 'player1', password: 'a secret password' });
  await client.ok('admin', { token: admin, command: 'notice', message: 'a "quoted" word' });
  await client.ask('admin', { token: `${admin} and more`, command: 'matches' });
  await (await server.connect()).ask('hello', { token: `${client.me.token}x` });
  await server.get(`/?token=${client.me.token}`);
  await assert.rejects(server.connect({ origin: 'http://"},{"level":"forged' }));
  await server.stop();

  const lines = server.log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { time, level, message } of lines) {
    assert.ok(Date.parse(time) > 0 && message && /^(debug|info|warning|error)$/.test(level));
  }
  assert.ok(lines.some((line) => line.match === table.match));
  assert.ok(lines.some((line) => line.player === client.me.player.id));
  assert.match(lines.at(-1).message, /^stopped/);
  for (const secret of [admin, 'a secret password', ...table.seats.map(({ me }) => me.token)]) {
    assert.ok(!server.log.includes(secret), secret);
  }
});

test('--log-level leaves out what is less', async (t) => {
  const server = await Server.start(t, { flags: ['--log-level', 'warning', '--test-clock'] });
  await playOneMatch(server);
  await server.stop();
  assert.match(server.log, /^\S+Z warning --test-clock is on[^\n]*\n$/);
});

test('a log that nobody reads holds up neither play nor the exit', async (t) => {
  const pipe = join(scratch(t), 'pipe');
  const fill = `dd if=/dev/zero of=${pipe} bs=1 oflag=nonblock 2>/dev/null`;
  const server = await Server.start(t, { prepare: `mkfifo ${pipe}; exec 2<>${pipe}; ${fill}` });
  await playOneMatch(server);
  assert.equal(await server.stop(), 0);
});
