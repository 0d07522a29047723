// The routes by which a player keeps what is theirs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { get, program, Server } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const bearing = (token) => ({ headers: { Authorization: `Bearer ${token}` } });

test('a player downloads their data and every record, short or long, and nobody else can', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const [player, rival] = table.seats;
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  await player.ok('chat', { match: table.match, text: 'good "game"' });
  await rival.ok('chat', { match: table.match, text: 'not mine' });
  await player.ok('follow', { player: rival.me.player.id });
  const start = async (game, options) => (await player.ok('create', { game, options })).match;
  const long = await start('match3', { moves: null });
  for (let i = 0; i < 100; ++i) await swapByHint(player, long);
  const daily = await start('match3', { mode: 'daily' });
  const ended = [long, daily];
  // More than one page of them.
  while (ended.length < 110) ended.push(await start('gomoku'));
  for (const match of ended)
    await player.act(match, { type: long === match || daily === match ? 'resign' : 'abort' });
  const open = await start('gomoku');

  const { status, text } = await get(`${server.url}/me.json`, bearing(player.me.token));
  assert.equal(status, 200);
  const data = JSON.parse(text);
  assert.deepEqual(
    [data.player, data.unfinished, data.withheld],
    [player.me.player, [open], [daily]],
  );
  assert.deepEqual(Object.values(data.following), [rival.me.player]);
  assert.deepEqual(
    data.chat.map((line) => line.text),
    ['good "game"'],
  );
  assert.equal(data.records.length, 110);
  for (const record of data.records.slice(-2)) {
    const verified = spawnSync(program('inarow'), ['verify', '-'], {
      input: JSON.stringify(record),
      encoding: 'utf8',
    });
    assert.equal(verified.status, 0, verified.stdout + verified.stderr);
  }
  for (const options of [{}, bearing('wrong')])
    assert.equal((await get(`${server.url}/me.json`, options)).status, 401);
});

test('a cookie keeps a token for its own server, and only a script can set or clear it', async (t) => {
  const [server, neighbour] = [await Server.start(t), await Server.start(t)];
  const { token } = (await server.player()).me;
  const [set] = (await get(`${server.url}/guest/token`, bearing(token))).headers['set-cookie'];
  assert.match(set, /; HttpOnly; SameSite=Strict$/);
  const headers = { Cookie: `other=1; ${set.split(';')[0]}; last=2` };
  assert.deepEqual(JSON.parse((await get(`${server.url}/guest/token`, { headers })).text), {
    token,
  });
  assert.equal((await get(`${neighbour.url}/guest/token`, { headers })).text, '{}');
  assert.equal((await get(`${server.url}/me.json`, { headers })).status, 401);

  const cookieOf = async (path, options) =>
    (await get(server.url + path, options)).headers['set-cookie']?.[0];
  assert.equal(await cookieOf('/guest/forget', { headers }), undefined);
  assert.equal(await cookieOf('/guest/token', bearing('a; Domain=example.org')), undefined);
  assert.match(await cookieOf('/guest/forget', bearing(token)), /=; Max-Age=0;/);
  const proxied = { headers: { ...bearing(token).headers, 'X-Forwarded-Proto': 'https' } };
  assert.match(await cookieOf('/guest/token', proxied), /; Secure$/);
});
