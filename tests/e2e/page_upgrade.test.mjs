// The page's files: their names, their caching, and tabs that outlive them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { as, OUTAGE, pageTest } from './support/browser.mjs';
import { Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';
import { zh } from './support/words.mjs';

const GONE = /status of 404|not a supported stylesheet/;

const assetsIn = (html) => html.match(/assets\/[^"]+/g);

/** Restarts the server with a page whose sources differ by a line. Its next start upgrades it. */
async function downgrade(t, server) {
  const folder = scratch(t);
  cpSync('server/web', join(folder, 'web'), { recursive: true });
  appendFileSync(join(folder, 'web/main.js'), 'window.isOld = true;');
  execFileSync('cmake', [`-DPAGE=${folder}`, '-P', join(folder, 'web/bundle.cmake')]);
  const { flags } = server;
  server.flags = ['--test-clock', '--web', join(folder, 'site')];
  await server.restart();
  server.flags = flags;
}

const isOld = (visitor) => visitor.page.evaluate(() => !!window.isOld);

test('hashed files are cached for good, and all others are asked for again', async (t) => {
  const server = await Server.start(t);
  const caching = async (path) => (await server.get(path)).headers.get('cache-control');
  const assets = assetsIn((await server.get('/')).text);
  assert.equal(assets.length, 3);
  for (const asset of assets) {
    assert.match(asset, /^assets\/[0-9a-f]{16}\//);
    assert.equal(await caching(`/${asset}`), 'public, max-age=31536000, immutable');
  }
  for (const path of ['/', '/watchdog.js', '/client/connection.js'])
    assert.equal(await caching(path), 'no-cache');
  assert.equal((await server.get('/assets/0123456789abcdef/main.js')).status, 404);
  const { text } = await server.get(`/${assets.at(-1)}`);
  assert.match(text, /Jeff Mott.*Redistributions in binary form must reproduce/s);
});

test('the files of --web are never cached for good', async (t) => {
  const folder = scratch(t);
  mkdirSync(join(folder, 'assets'));
  for (const name of ['index.html', 'assets/own.js']) writeFileSync(join(folder, name), name);
  const server = await Server.start(t, { flags: ['--web', folder] });
  assert.equal((await server.get('/')).text, 'index.html');
  assert.equal((await server.get('/assets/own.js')).headers.get('cache-control'), 'no-cache');
});

pageTest('a tab plays on across an upgrade, and reloads for a part that is gone', async (tools) => {
  const { t, server, visit } = tools;
  await downgrade(t, server);
  const visitor = await visit();
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
  await server.restart();
  await visitor.place('i9');
  await visitor.press('inarow');
  await visitor.has('.games');
  await visitor.page.goBack();
  assert.ok(await isOld(visitor));

  await visitor.press('中文');
  await visitor.sees(zh.resign);
  assert.ok(!(await isOld(visitor)));
  await visitor.place('j10');
  assert.deepEqual(await visitor.stones(), ['h8', 'i9', 'j10']);
  for (const fault of [OUTAGE, GONE]) visitor.forgive(fault);
});

pageTest('a part that is wanted in mid-upgrade costs no move', async ({ t, server, visit }) => {
  await downgrade(t, server);
  const table = await Table.open(server);
  const visitor = await visit(`/#${table.match}`, {}, as(table.seats[0]));
  await visitor.sees('Your turn');
  await server.kill();
  await visitor.sees('Reconnecting…');
  await visitor.clickPoint('h8');
  const isAsset = (request) => request.url().includes('/assets/');
  await Promise.all([visitor.page.waitForEvent('requestfailed', isAsset), visitor.press('中文')]);
  await server.start();
  await visitor.sees(zh.resign);
  assert.deepEqual(await visitor.stones(), ['h8']);
  for (const fault of [OUTAGE, GONE]) visitor.forgive(fault);
});

pageTest('a tab whose bundle goes while it loads tries again', async ({ t, server, visit }) => {
  await downgrade(t, server);
  const upgradeFirst = (page) => {
    const upgraded = page
      .waitForEvent('requestfinished', (request) => request.url().endsWith('/watchdog.js'))
      .then(() => server.restart());
    return page.route(/assets/, (route) => upgraded.then(() => route.continue()));
  };
  const visitor = await visit('/', {}, upgradeFirst);
  await visitor.has('.games');
  assert.ok(!(await isOld(visitor)));
  for (const fault of [OUTAGE, GONE]) visitor.forgive(fault);
});

pageTest('a guest whom a reload would forget is not reloaded', async ({ t, server, visit }) => {
  await downgrade(t, server);
  const withoutStorage = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
  const visitor = await visit('/', {}, withoutStorage);
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
  await server.restart();
  await visitor.press('中文');
  await visitor.sees('Something went wrong.', '#toast');
  await visitor.place('i9');
  assert.ok(await isOld(visitor));
  for (const fault of [OUTAGE, GONE]) visitor.forgive(fault);
});
