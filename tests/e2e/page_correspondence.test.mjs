// Games at days per move: lists, deadlines, and being told of one's turn.
import assert from 'node:assert/strict';
import { accounts, as, pageTest } from './support/browser.mjs';
import { SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { eventually } from './support/server.mjs';
import { Table } from './support/table.mjs';

const HOUR_MS = 3_600_000;

const texts = ({ page }, selector) => page.locator(selector).allTextContents();

pageTest(
  'games are listed by turn and time left, and lead to the next',
  async ({ server, visit }) => {
    const players = await accounts(server);
    const tables = [];
    for (const [days, moves] of [
      [7, 'h8 i9'],
      [1, 'h8 i9 j10'],
      [2, 'h8 i9'],
    ]) {
      tables.push(await Table.open(server, { clock: { days } }, { players }));
      await tables.at(-1).play(moves);
    }
    await players[0].ok('advance_clock', { ms: 4.5 * HOUR_MS });
    const phone = await visit('/', SMALL_PHONE, as(players[0]));
    await phone.has('.yours li');
    assert.deepEqual(await texts(phone, '.yours .tag'), ['Your turn', 'Your turn', 'Their turn']);
    assert.match(
      (await texts(phone, '.standing small')).join(),
      /^1d 19h left,6d 19h left,19:\d\d:\d\d left$/,
    );
    await phone.audit();

    await phone.press('It is your turn in 2 games');
    assert.equal(phone.match, tables[2].match);
    await phone.place('a1');
    await phone.sees('Next game (1)');
    assert.deepEqual(await screenFaults(phone, 'the next game', ['.choices > *', '.stage']), []);
    await phone.press('Next game (1)');
    await phone.lacks('.stone[data-at=a1]');
    await phone.place('a2');
    assert.equal(phone.match, tables[0].match);
    await phone.titled(/^Five in a row/);
  },
);

pageTest('the first move’s deadline is the one that shows', async ({ server, visit }) => {
  const table = await Table.open(server, { clock: { days: 3 } });
  const [me] = table.seats;
  await me.ok('advance_clock', { ms: table.state.clock.abort_ms - 6.5 * 60_000 });
  const phone = await visit('/', SMALL_PHONE, as(me));
  await phone.sees(/^[56]:\d\d left$/, '.yours');
  await phone.press('It is your turn in 1 game');
  await phone.sees(/^[56]:\d\d$/, '.near .clock');
  await phone.sees(/^Without a first move by .+, the game is called off\.$/);
  assert.deepEqual(await screenFaults(phone, 'a first move', ['.seat', '.stage']), []);
  await table.play('h8 i9');
  await phone.sees(/^(3d 0h|2d 23h)$/, '.near .clock');
});

pageTest('the tab’s title and icon say that it is one’s turn', async ({ server, visit }) => {
  const table = await Table.open(server, { clock: { days: 3 } });
  await table.play('h8');
  const visitor = await visit('/#/top', {}, as(table.seats[0]));
  const icon = () => visitor.page.locator('link[rel=icon]').evaluate((link) => link.href);
  const usual = await icon();
  await table.play('i9');
  await visitor.titled(/^\(1\) Your turn · Leaderboards · inarow$/);
  assert.notEqual(await icon(), usual);
  assert.equal((await fetch(await icon())).headers.get('content-type'), 'image/svg+xml');
  await table.play('j10');
  await visitor.titled(/^Leaderboards · inarow$/);
  assert.equal(await icon(), usual);
});

/** A browser without a screen asks nobody, so this says yes. */
const consent = (page) =>
  page.addInitScript(() => {
    let permission = 'default';
    Object.defineProperty(Notification, 'permission', { get: () => permission });
    Notification.requestPermission = async () => {
      permission = 'granted';
    };
  });

pageTest('a notification tells of one’s turn, and leads to the game', async ({ server, visit }) => {
  const table = await Table.open(server, { clock: { days: 3 } });
  await table.play('h8');
  const visitor = await visit('/', {}, (page) =>
    Promise.all([consent(page), as(table.seats[0])(page)]),
  );
  const [worker] = await Promise.all([
    visitor.context.waitForEvent('serviceworker'),
    visitor.press('Notify me of my turn'),
  ]);
  await eventually(() => worker.evaluate(() => self.registration?.active?.state === 'activated'));
  // The test's tab always has the focus, and nothing displays a notification.
  await worker.evaluate(() => {
    Object.defineProperty(WindowClient.prototype, 'focused', { value: false });
    WindowClient.prototype.focus = () => {};
    self.registration.showNotification = (title, options) => {
      self.shown = { title, ...options };
    };
  });
  await table.play('i9');
  const { title, body } = await eventually(() => worker.evaluate(() => self.shown));
  assert.deepEqual([title, body], ['Your turn', 'player2 is waiting for your move.']);
  await worker.evaluate(() =>
    self.onnotificationclick({ notification: { ...self.shown, close() {} }, waitUntil() {} }),
  );
  await visitor.has('.stone[data-at=i9]');
});

pageTest('the page can be installed', async ({ server, visit }) => {
  const { page, context } = await visit();
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { start_url, icons } = JSON.parse(data);
  assert.equal(new URL(start_url, url).href, `${server.url}/`);
  for (const { src, type } of icons)
    assert.equal((await fetch(new URL(src, url))).headers.get('content-type'), type);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
});
