import assert from 'node:assert/strict';
import { invite, pageTest } from './support/browser.mjs';
import { Client } from './support/client.mjs';
import { behindNginx } from './support/nginx.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const TRUSTING = ['--trusted-proxies', '127.0.0.1'];

for (const [how, strip, flags] of [
  ['which nginx takes off', true, TRUSTING],
  ['which the server takes off', false, [...TRUSTING, '--prefix', '/games']],
]) {
  pageTest(
    `a browser plays a terminal through nginx, under a prefix ${how}`,
    async ({ t, visit }) => {
      const base = await behindNginx(t, await Server.start(t, { flags }), { strip });
      const page = await visit(base.slice(0, -1));
      const link = await invite(page, 'Play a friend', ['Black']);
      assert.equal(link, `${base}m/${page.match}`);

      const desk = new Desk(t);
      const terminal = desk.open(['join', link, '--name', 'player2']);
      await page.has('.stage');
      for (const [row, point] of ['h8', 'i8', 'j8', 'k8'].entries()) {
        await page.place(point);
        await terminal.see(`${2 * row + 1}. ${point}`);
        await terminal.type(`a${row + 1}\n`);
      }
      await page.place('l8');
      await terminal.see('player1 wins: five in a row.');

      const guest = await visit(link);
      await guest.has('.stone[data-at=l8]');
      assert.equal(guest.page.url(), `${base}#${page.match}`);
      await desk.open(['replay', link]).see('The start.');
      await desk.open(['play', 'gomoku', '--server', base]).see(`${base}m/`);
    },
  );

  test(`nginx shows health but not metrics, under a prefix ${how}`, async (t) => {
    const server = await Server.start(t, { flags });
    const base = await behindNginx(t, server, { strip });
    assert.equal((await fetch(`${base}readyz`)).status, 200);
    assert.equal((await server.get('/metrics')).status, 200);
    for (const path of ['metrics', 'metrics?a', '/metrics', '%6detrics'])
      assert.ok([401, 404].includes((await fetch(base + path)).status), path);
  });
}

test('with the limits that we advise, one worker of nginx holds 600 players', async (t) => {
  const server = await Server.start(t, { flags: TRUSTING });
  const url = `${(await behindNginx(t, server, { strip: true })).replace('http', 'ws')}ws`;
  const clients = [];
  while (clients.length < 600) clients.push(await Client.connect(url));
  assert.ok((await server.metrics()).inarow_connections > 600);
  await Promise.all(clients.map((client) => client.close()));
});

/** Resolves to what a new guest at each of these addresses is told, where each address may have one. */
async function greet(t, flags, arrivals) {
  const server = await Server.start(t, {
    flags: [...flags, '--guest-rate', '1/1h'],
    rateLimits: true,
  });
  const url = `${(await behindNginx(t, server, { strip: true })).replace('http', 'ws')}ws`;
  const answers = [];
  for (const [localAddress, headers] of arrivals) {
    const client = await Client.connect(url, { localAddress, headers });
    const reply = await client.ask('hello');
    answers.push(reply.code ?? reply.type);
    await client.close();
  }
  return answers;
}

test('players behind nginx count apart, and none can claim another address', async (t) => {
  const claim = { 'X-Forwarded-For': '127.0.0.4' };
  assert.deepEqual(
    await greet(t, TRUSTING, [['127.0.0.2'], ['127.0.0.3'], ['127.0.0.2'], ['127.0.0.2', claim]]),
    ['ok', 'ok', 'rate_limited', 'rate_limited'],
  );
});

test('players behind an nginx that is not trusted count as one', async (t) => {
  assert.deepEqual(await greet(t, [], [['127.0.0.2'], ['127.0.0.3']]), ['ok', 'rate_limited']);
});
