import assert from 'node:assert/strict';
import { account, admin, as, PASSWORD, pageTest } from './support/browser.mjs';
import { Table } from './support/table.mjs';

const autocompletes = (visitor) =>
  visitor.page
    .locator('dialog[open] input[autocomplete]')
    .evaluateAll((all) => all.map((input) => input.autocomplete));

pageTest('a guest registers, and finds their game on another device', async ({ server, visit }) => {
  await account(server, 'player2');
  const laptop = await visit();
  await laptop.press('Two on this device');
  await laptop.press('Start');
  await laptop.place('h8');
  await laptop.press('Log in');
  await laptop.sees('Bring my guest games along');
  assert.deepEqual(await autocompletes(laptop), ['username', 'current-password']);
  await laptop.press('Register');
  assert.deepEqual(await autocompletes(laptop), ['username', 'new-password']);
  await laptop.type('Password', 'short');
  await laptop.has('#new-password:invalid');
  await laptop.type('Password', PASSWORD);
  for (const [name, answer] of [
    ['PLAYER2', 'That name is, or looks like, a registered'],
    ['guest-1', 'An account’s name can’t begin with “guest-”.'],
    ['player1', 'Welcome, player1.'],
  ]) {
    await laptop.type('Name', name);
    await laptop.press('Create the account');
    await laptop.sees(answer, 'body');
  }
  await laptop.keepCode();
  await laptop.place('i9');

  const phone = await visit();
  await phone.tryLogin('player1', PASSWORD.trim());
  await phone.sees('Wrong name or password.');
  await phone.logIn('player1');
  await phone.page.reload();
  await phone.page.locator('.yours a').click();
  await phone.has('.stone[data-at=i9]');
  for (const { page } of [laptop, phone]) {
    const kept = await page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, location]),
    );
    assert.match(kept, /token/);
    assert.doesNotMatch(kept, /horse/);
  }
});

pageTest('other tabs follow a rename, a registration, a logout and a login', async ({ visit }) => {
  const first = await visit();
  const second = await first.newTab();
  await first.page.locator('header .name').click();
  await first.type('Your name', 'player3');
  await first.press('Save');
  await second.sees('player3', 'header');
  await first.register('player1');
  await second.is('player1');

  await second.press('player1');
  await second.press('Log out');
  await first.sees('You were logged out.', '#toast');
  for (const tab of [first, second]) {
    await tab.isGuest();
    await tab.sees('1 player online');
  }
  await first.logIn('player1');
  await second.is('player1');
});

pageTest(
  'a new password, and logging out everywhere, end other logins',
  async ({ server, visit }) => {
    const one = await visit('/', {}, as(await account(server, 'player1')));
    const two = await visit();
    await two.logIn('player1');
    await one.press('player1');
    await one.press('Change the password');
    assert.deepEqual(await autocompletes(one), ['username', 'current-password', 'new-password']);
    await one.type('New password', 'another password');
    for (const [password, answer] of [
      ['not the password', 'That is not your password.'],
      [PASSWORD, 'Your password is changed.'],
    ]) {
      await one.type('Current password', password);
      await one.press('Change the password');
      await one.sees(answer, 'body');
    }
    await two.sees('Your password was changed elsewhere.', '#toast');
    await two.logIn('player1', 'another password');

    await one.page.goto('about:blank');
    await two.press('player1');
    await two.press('Log out on every device');
    await two.isGuest();
    await one.page.goto(server.url);
    await one.sees('You were logged out.', '#toast');
    await one.isGuest();
  },
);

pageTest('a deleted player is shown as such', async ({ server, visit }) => {
  const players = [await account(server, 'player1'), await account(server, 'player2')];
  const table = await Table.open(server, {}, { players });
  await table.play('h8 i9 j10');
  await table.act(0, { type: 'resign' });
  const leaver = await visit('/', {}, as(players[0]));
  await leaver.press('player1');
  await leaver.press('Delete the account');
  await leaver.type('Password', PASSWORD);
  await leaver.press('Delete for good');
  await leaver.sees('Your data is deleted.', '#toast');
  await leaver.isGuest();

  const rival = await visit(`/#/player/${players[1].me.player.id}`, {}, as(players[1]));
  await rival.page.locator('.history a', { hasText: 'Deleted player' }).click();
  await rival.sees('Deleted player resigned');
  await rival.sees('player2', '.near');
  await rival.sees('Deleted player', '.far');
  assert.equal(await rival.page.locator('.far a').count(), 0);
});

pageTest('a banned player is told so, and the page stops asking', async ({ server, visit }) => {
  const visitor = await visit('/', {}, as(await account(server, 'player1')));
  await visitor.has('.quick');
  await admin(server, 'ban', { player: 'player1' });
  await visitor.sees('An admin has banned this player');
  await visitor.page.reload();
  await visitor.sees('An admin has banned this player');
  await visitor.has('.connection[data-status=closed]');
  await visitor.audit();
  assert.equal(visitor.sent.filter(({ type }) => type === 'hello').length, 3);

  await admin(server, 'unban', { player: 'player1' });
  await visitor.press('Try again');
  await visitor.is('player1');
  await visitor.has('.quick');
  await admin(server, 'ban', { player: 'player1' });
  await visitor.press('Log out');
  await visitor.tryLogin('player1');
  await visitor.sees('An admin has banned this player', 'dialog');
});

pageTest('a guest whom the server has forgotten plays on under their name', async ({ visit }) => {
  const forgotten = (page) =>
    page.addInitScript(() => {
      localStorage['inarow:/:token'] ??= '"forgotten"';
      localStorage['inarow:/:name'] ??= '"player1"';
    });
  const visitor = await visit('/', {}, forgotten);
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
  assert.equal(await visitor.page.locator('#toast p').count(), 0);
  await visitor.page.reload();
  await visitor.place('i9');
  await visitor.sees('player1', 'header');
});
