// Ways not to lose an account, a guest or their games.
import assert from 'node:assert/strict';
import { account, as, intercept, PASSWORD, pageTest } from './support/browser.mjs';
import { SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { eventually } from './support/server.mjs';
import { Table } from './support/table.mjs';

const cookiesOf = async ({ context }) => (await context.cookies()).map(({ value }) => value);

async function playAStone(visitor) {
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
}

async function recover(visitor, code) {
  await visitor.type('Name', 'player1');
  await visitor.type('Recovery code', code);
  await visitor.type('New password', 'another password');
  await visitor.press('Set the password and log in');
}

pageTest('the newest recovery code sets a password, and gives the next', async ({ visit }) => {
  const laptop = await visit();
  const first = await laptop.register('player1');
  await laptop.press('player1');
  await laptop.press('New recovery code');
  await laptop.type('Password', PASSWORD);
  await laptop.press('Make a new code');
  const file = await laptop.download('Save as a file');
  const second = await laptop.keepCode();
  assert.ok(file.includes(`Name: player1\nRecovery code: ${second}`), file);

  const phone = await visit('/', SMALL_PHONE);
  await phone.press('Log in');
  await phone.press('Recover the account');
  await recover(phone, first);
  await phone.sees('Wrong name or recovery code.');
  await phone.audit();
  await recover(phone, second.toLowerCase());
  await phone.sees('player1', 'header');
  await phone.page.touchscreen.tap(4, 4);
  assert.deepEqual(
    await screenFaults(phone, 'a recovery code', ['.recovery-code', 'dialog button']),
    [],
  );
  await phone.audit();
  assert.notEqual(await phone.keepCode(), second);
  await laptop.sees('Your password was changed elsewhere.', '#toast');
  await laptop.logIn('player1', 'another password');
});

pageTest(
  'a guest survives cleared storage, and an account leaves no cookie',
  async ({ server, visit }) => {
    const visitor = await visit();
    await playAStone(visitor);
    const { token } = (await visitor.twin(server)).me;
    await eventually(async () => (await cookiesOf(visitor)).includes(token));
    const clear = async () => {
      await visitor.page.evaluate(() => localStorage.clear());
      await visitor.page.reload();
    };
    await clear();
    await visitor.place('i9');

    await visitor.register('player1');
    await eventually(async () => (await cookiesOf(visitor)).length === 0);
    await clear();
    await visitor.has('.stone[data-at=h8]');
    await visitor.lacks('.tools button');
    await visitor.isGuest();
  },
);

pageTest(
  'a guest survives cleared storage and failed requests for the cookie',
  async ({ server, visit }) => {
    const visitor = await visit();
    await playAStone(visitor);
    const { token } = (await visitor.twin(server)).me;
    await eventually(async () => (await cookiesOf(visitor)).includes(token));
    const failures = [
      (route) => route.abort(),
      (route) => route.fulfill({ status: 503, json: {} }),
    ];
    await visitor.page.route(
      '**/guest/token',
      (route) => failures.pop()?.(route) ?? route.continue(),
    );
    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.page.reload();
    await visitor.place('i9');
    assert.deepEqual([failures, await cookiesOf(visitor)], [[], [token]]);
    visitor.forgive(/^Failed to load resource/);
  },
);

pageTest('logging in brings the guest’s games along, in every tab', async ({ server, visit }) => {
  await account(server, 'player1');
  const visitor = await visit('/', SMALL_PHONE);
  await playAStone(visitor);
  const other = await visitor.newTab();
  await visitor.press('Log in');
  assert.deepEqual(
    await screenFaults(visitor, 'logging in', ['[name=merge]', 'dialog .primary']),
    [],
  );
  await visitor.logIn('player1');
  await visitor.sees('1 game has moved into your account.', '#toast');
  await visitor.place('i9');
  await other.is('player1');
  await other.sees('Two on one device', '.yours');
  assert.equal(await other.page.locator('#toast p').count(), 0);
});

pageTest('a guest’s games can be left behind', async ({ server, visit }) => {
  await account(server, 'player1');
  const visitor = await visit();
  await playAStone(visitor);
  await visitor.press('Log in');
  await visitor.page.getByLabel('Bring my guest games along').uncheck();
  await visitor.logIn('player1');
  await visitor.has('.stone[data-at=h8]');
  await visitor.lacks('.tools button');
  assert.ok(!visitor.sent.some(({ type }) => type === 'merge_guest'));
});

pageTest('a merge that was refused can be tried again', async ({ server, visit }) => {
  await account(server, 'player1');
  const refusals = [{ type: 'error', code: 'forbidden', reason: 'too_many_matches' }];
  const visitor = await visit(
    '/',
    {},
    intercept('merge_guest', () => refusals.pop()),
  );
  await playAStone(visitor);
  await visitor.logIn('player1');
  await visitor.sees('try again from your account’s menu', '#toast');
  await visitor.page.reload();
  await visitor.press('player1');
  await visitor.press('Bring my guest games along');
  await visitor.sees('1 game has moved into your account.', '#toast');
});

pageTest('a player downloads their games and data', async ({ server, visit }) => {
  const table = await Table.open(server);
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  const visitor = await visit('/', {}, as(table.seats[0]));
  await visitor.press('player1');
  await visitor.press('Privacy and data');
  const { records } = JSON.parse(await visitor.download('Download all my data'));
  assert.deepEqual(
    records.map(({ match }) => match),
    [table.match],
  );
});
