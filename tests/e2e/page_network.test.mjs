// The page on a network that fails. page_transport.test.mjs has the deadlines.
import assert from 'node:assert/strict';
import { as, OUTAGE, pageTest } from './support/browser.mjs';
import { Link } from './support/link.mjs';
import { Table } from './support/table.mjs';

const TEN_MINUTES = { clock: { initial_ms: 600_000, increment_ms: 0 } };

/** A browser as Black, to move in a timed game, behind a link. */
async function atTable({ t, server, visit }) {
  const table = await Table.open(server, TEN_MINUTES);
  await table.play('h8 a1');
  const link = await Link.open(t, { host: server.host, port: server.port });
  const url = `http://127.0.0.1:${link.port}/#${table.match}`;
  const visitor = await visit(url, {}, as(table.seats[0]));
  await visitor.sees('Your turn');
  return { table, link, visitor };
}

pageTest('moves get past a dead socket, both ways, without going offline', async (tools) => {
  const { table, link, visitor } = await atTable(tools);
  await visitor.page.evaluate(() => {
    const indicator = document.querySelector('.connection');
    new MutationObserver(() => {
      window.wasOffline ||= indicator.dataset.status === 'offline';
    }).observe(indicator, { attributes: true });
  });
  link.strand();
  await visitor.place('i8');
  link.strand();
  await table.act(1, { type: 'place', at: 'a2' }, { seen: undefined });
  await visitor.has('.stone[data-at=a2]');
  assert.equal(await visitor.page.evaluate(() => window.wasOffline), false);
});

pageTest('a page that wakes shows the time that is left, even on a dead socket', async (tools) => {
  const { table, link, visitor } = await atTable(tools);
  const wake = async (type, left) => {
    await table.seats[1].ok('advance_clock', { ms: 120_000 });
    await visitor.page.evaluate(
      (type) => document.dispatchEvent(new Event(type, { bubbles: true })),
      type,
    );
    await visitor.sees(left, '.near');
  };
  await wake('visibilitychange', /^7:\d\d$/);
  await wake('online', /^5:\d\d$/);
  link.strand();
  await wake('pageshow', /^3:\d\d$/);
});

pageTest(
  'an offline page asks for healthz under its prefix, and opens no sockets meanwhile',
  async ({ server, visit }) => {
    const visitor = await visit(`${server.url}/`);
    const asked = () => visitor.page.waitForEvent('requestfailed');
    await Promise.all([asked(), server.kill()]);
    const sockets = [];
    visitor.page.on('websocket', (socket) => sockets.push(socket));
    await asked();
    assert.equal((await asked()).url(), `${server.url}/healthz`);
    assert.equal(sockets.length, 0);
    await server.start();
    await visitor.online();
    visitor.forgive(OUTAGE);
  },
  { flags: ['--prefix', '/games/x'] },
);
