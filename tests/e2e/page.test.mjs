import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { alternate, as, invite, OUTAGE, PHONE, pageTest, pair } from './support/browser.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';
import { en, TEXTS, zh } from './support/words.mjs';

const MAX_FIRST_LOAD = 80_000;

test('both languages fill in the same values, and no key is in two files', () => {
  assert.equal(Object.keys(en).length, TEXTS.en.length);
  const holes = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const key of Object.keys(en)) assert.deepEqual(holes(zh[key]), holes(en[key]), key);
});

pageTest('every way in loads under 80 kB as sent', async ({ t, server, visit }) => {
  const host = await server.player();
  const invitation = async (game, options) =>
    `/m/${(await host.ok('create', { game, options })).match}`;
  const duel = await Table.open(server, { mode: 'duel' }, { game: 'match3' });
  const solitary = await server.player();
  const terms = { game: 'match3', options: { mode: 'duel' }, opponent: { bot: 1 } };
  const botDuel = (await solitary.ok('create', terms)).match;
  const over = await Table.open(server);
  await over.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  for (const [name, link, ready, prepare] of [
    ['start', '/', '.games'],
    ['gomoku invitation', await invitation('gomoku'), '.sheet'],
    ['duel invitation', await invitation('match3', { mode: 'duel' }), '.sheet'],
    ['duel in play', `/m/${duel.match}`, '.chat'],
    ['duel with the computer', `/m/${botDuel}`, '.tile-board', as(solitary)],
    ['analysis', `/#/replay/${over.match}/analysis`, '.mistakes button'],
    ['leaderboards', '/#/top', '.column'],
    ['profile', `/#/player/${host.me.player.id}`, '.column'],
  ]) {
    const visitor = await visit(link, { locale: 'zh-CN' }, prepare);
    await visitor.has(ready);
    await visitor.page.waitForLoadState('networkidle');
    const [plain, sent] = await visitor.page.evaluate(() =>
      ['decodedBodySize', 'encodedBodySize'].map((size) =>
        performance.getEntries().reduce((sum, entry) => sum + (entry[size] ?? 0), 0),
      ),
    );
    t.diagnostic(`${name}: ${plain} bytes, ${sent} as sent`);
    assert.ok(sent > 0 && sent < MAX_FIRST_LOAD, `${name}: ${sent} bytes`);
  }
});

pageTest('a name full of HTML stays text on every screen', async ({ visit }) => {
  const name = '<img src=x onerror=f()><b>{n}$&|';
  const one = await visit();
  const two = await visit(await invite(one, 'Play a friend', ['Black'], name), PHONE);
  const shows = async (text) => {
    await two.sees(text);
    assert.equal(await two.page.locator('main img, main b').count(), 0);
    await two.audit();
  };
  await shows(`${name} invites you to play`);
  await two.join('player2');
  await shows(`${name} to move`);
  await two.press('inarow');
  await two.page.locator('.yours a', { hasText: name }).click();
  await two.press('Resign');
  await two.press('Resign');
  await shows(`${name} wins`);
  await two.press('Replay');
  await two.has('[type=range]');
  await shows(`${name} wins`);
  assert.equal(await one.page.locator('header .name').textContent(), name);
});

pageTest('a passcode opens an invitation, and lasts for a spectator', async ({ server, visit }) => {
  const host = await visit('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await host.press('Play a friend');
  await host.pick('Caro', 'Pro', '3+2', '19×19', 'White');
  await host.type('Passcode', '芝麻 开门');
  await host.press('Create the invitation');
  await host.press('Copy');
  await host.sees('Copied');
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  const [guest, watcher] = [await visit(link), await visit(link, PHONE)];
  await watcher.type('Passcode', 'wrong');
  await watcher.press('Open the game');
  await watcher.sees('That is not this game’s passcode.');
  await watcher.audit();
  for (const visitor of [guest, watcher]) {
    await visitor.type('Passcode', '芝麻 开门 ');
    await visitor.press('Open the game');
  }
  for (const term of ['blocked at both ends', 'middle 5×5', '3 min each, plus 2 s', '19×19'])
    await guest.sees(term);
  await guest.page.reload();
  await guest.press('Join the game');
  await guest.place('j10');

  await watcher.page.reload();
  await watcher.has('.stone[data-at=j10]');
  await server.restart();
  await host.place('a1');
  await watcher.has('.stone[data-at=a1]');
  await host.confirm('Resign');
  await host.press('Rematch');
  await guest.press('Accept');
  await watcher.press('Go to the next game');
  await host.sees('Place a black stone');
  await host.place('j10');
  await watcher.has('.last[data-at=j10]');
  await (await visit(`/#${host.match}`)).sees('This game has a passcode');
  for (const visitor of [host, guest, watcher]) visitor.forgive(OUTAGE);
});

pageTest(
  'the start screen leads back to unfinished games, and settings last',
  async ({ visit }) => {
    const [one, two] = await pair(visit, 'Play a friend', ['White']);
    await one.press('inarow');
    await one.sees('player2', '.yours');
    await two.place('h8');
    await one.sees('It is your turn in 1 game');
    await one.press('Mute');
    await one.press('Settings');
    await one.pick('Dark', 'Emoji');
    await one.page.reload();
    await one.has('html[data-theme=dark][data-tiles=emoji] [aria-label=Mute][aria-pressed=true]');
    await one.press('It is your turn in 1 game');
    await one.place('i9');

    await one.page.locator('header .name').click();
    await one.page.getByLabel('Your name', { exact: true }).fill('player3');
    await one.press('Save');
    await one.sees('player2 to move');
    await one.lacks('dialog');
    await one.page.reload();
    await one.has('.tools button');
    await one.sees('player3', 'header');
  },
);

pageTest('sounds play until they are muted', async ({ visit }) => {
  const visitor = await visit('/', {}, (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    }),
  );
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
  await visitor.press('Mute');
  await visitor.place('i9');
  assert.equal(await visitor.page.evaluate(() => window.notes), 1);
});

pageTest('a link to nothing says so', async ({ server, visit }) => {
  const visitor = await visit('/m/nothing');
  await visitor.sees('There is no such game.');
  await visitor.page.goto(`${server.url}/#/no/page`);
  await visitor.sees('There is no such page.');
  await visitor.page.goto(`${server.url}/#/replay/${(await Table.open(server)).match}`);
  await visitor.sees('This game has no replay yet.');
  visitor.forgive(/status of 409/);
});

/** A reverse proxy that serves `server` below `prefix`, and nothing elsewhere. */
async function proxy(t, { host, port }, prefix) {
  const inner = ({ url }) => (url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : '/outside');
  const front = createServer((asked, answer) => {
    const forward = request({ host, port, path: inner(asked), headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    forward.on('error', () => answer.destroy()).end();
  });
  front.on('upgrade', (asked, socket) => {
    const back = connect(port, host);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    back.write(`GET ${inner(asked)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(socket, back, socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    front.close();
    front.closeAllConnections();
  });
  return `http://127.0.0.1:${front.address().port}${prefix}/`;
}

pageTest(
  'the page, its socket, invitations and replays keep a path prefix',
  async ({ t, server, visit }) => {
    const base = await proxy(t, server, '/games/x');
    const [one, two, link] = await pair((url) => visit(url ?? base), 'Play a friend', ['Black']);
    assert.equal(link, `${base}m/${one.match}`);
    await alternate(one, two, 'h8 i9');
    await one.press('Draw');
    await two.press('Accept');
    await two.press('Replay');
    await two.sees('Move 2: White, i9');
  },
);

for (const [look, words, device] of [
  ['in English, light, on a desktop', en, { colorScheme: 'light' }],
  ['in Chinese, dark, on a phone', zh, { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' }],
]) {
  pageTest(`axe finds nothing ${look}`, async ({ server, visit }) => {
    const visitor = await visit('/', device);
    const rival = await server.player({ name: 'player2' });
    const step = async (key, selector) => {
      await visitor.press(words[key]);
      await visitor.has(selector);
      await visitor.audit();
    };
    await step('settings', 'dialog');
    await step('close', '.games');
    await step('play_friend', 'dialog');
    await visitor.pick('5+3', words.black);
    await step('create_invite', '.link');
    await rival.ok('join', { match: visitor.match });
    await visitor.place('h8');
    await rival.act(visitor.match, 'i9');
    await rival.act(visitor.match, { type: 'offer', kind: 'draw' });
    await visitor.has('.notice');
    await visitor.audit();
    await step('accept', '.banner');
    await step('replay', '[type=range]');
    await visitor.press('inarow');
    await step('levels', '.level-path');
    await visitor.page.locator('.level[aria-current]').click();
    await step('hint', 'dialog');
    await step('hint.take', '.hinted');
    await step('end_game', 'dialog');
    await step('end_game', '[data-finding=verified]');
    await step('replay', '[type=range]');
    await visitor.press('inarow');
    await step('duel', 'dialog');
    await visitor.press(words.create_invite);
    await visitor.inviteLink();
    await rival.ok('join', { match: visitor.match });
    await step('hint', '.hinted');
    await visitor.press('inarow');
    await visitor.has('.yours');
    await visitor.audit();
  });
}
