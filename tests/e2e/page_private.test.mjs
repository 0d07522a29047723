// A private server's settings, and a banned address.
import assert from 'node:assert/strict';
import { account, admin, as, PASSWORD, pageTest } from './support/browser.mjs';
import { SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { Table } from './support/table.mjs';

const invitation = 'maple-street-7';
const INVITED = { flags: ['--invitation-code', invitation] };

pageTest(
  'a new player needs the invitation code, typed or in the link',
  async ({ server, visit }) => {
    const host = await server.player({ invitation });
    const { match } = await host.ok('create', { game: 'gomoku' });
    const visitor = await visit(`/m/${match}`, SMALL_PHONE);
    await visitor.type('Invitation code', 'oak');
    await visitor.press('Enter');
    await visitor.sees('That is not this server’s code.');
    assert.deepEqual(await screenFaults(visitor, 'an invitation code', ['.sheet button']), []);
    await visitor.audit();
    await visitor.type('Invitation code', 'Maple-Street-7');
    await visitor.press('Enter');
    await visitor.join('player2');
    await visitor.press('inarow');
    await visitor.has('.yours li');
    await visitor.page.reload();
    await visitor.has('.yours li');
    await (await visit(`/?invitation=${invitation}`)).has('.quick');
  },
  INVITED,
);

pageTest(
  'an account logs in or is recovered without the code',
  async ({ server, visit }) => {
    const client = await server.player({ invitation });
    const { recovery_code } = await client.ok('register', { name: 'player1', password: PASSWORD });
    const visitor = await visit();
    await visitor.tryLogin('player1', 'a wrong password');
    await visitor.sees('Wrong name or password.');
    await visitor.logIn('player1');
    await visitor.has('.quick');
    await visitor.press('player1');
    await visitor.press('Log out');
    await visitor.sees('This server is private.');

    await visitor.press('Recover the account');
    await visitor.type('Name', 'player1');
    await visitor.type('Recovery code', recovery_code);
    await visitor.type('New password', 'another password');
    await visitor.press('Set the password and log in');
    assert.notEqual(await visitor.keepCode(), recovery_code);
    await admin(server, 'warn', { player: 'player1', message: 'Be kind' });
    await visitor.told('Be kind');
  },
  INVITED,
);

pageTest('from a banned address, an account can still log in', async ({ server, visit }) => {
  await account(server, 'player1');
  await account(server, 'player2');
  await admin(server, 'ban', { player: 'player2', address_ms: 60_000 });
  const visitor = await visit();
  await visitor.sees('No new players may join from your network');
  await visitor.logIn('player1');
  await visitor.has('.quick');
});

pageTest(
  'without guests, a visitor is led to register',
  async ({ visit }) => {
    const visitor = await visit('/#/top', SMALL_PHONE);
    for (const hash of ['/top', '/levels', '']) {
      await visitor.page.goto(new URL(`/#${hash}`, visitor.page.url()).href);
      await visitor.page.reload();
      await visitor.sees('You need an account to play or watch here.');
    }
    assert.deepEqual(await screenFaults(visitor, 'no guests', ['.sheet button']), []);
    await visitor.audit();
    await visitor.press('Register');
    await visitor.type('Name', 'player1');
    await visitor.type('Password', PASSWORD);
    await visitor.press('Create the account');
    await visitor.keepCode();
    await visitor.has('.quick');
    await visitor.press('player1');
    await visitor.press('Log out');
    await visitor.sees('You need an account to play or watch here.');
    await visitor.online();
    assert.equal(visitor.sent.filter(({ type }) => type === 'hello').length, 5);
  },
  { flags: ['--guests', 'off'] },
);

pageTest(
  'with chat off, a game shows none',
  async ({ server, visit }) => {
    const table = await Table.open(server);
    const visitor = await visit(`/#${table.match}`, {}, as(table.seats[0]));
    await visitor.place('h8');
    assert.equal(await visitor.page.locator('.chat, .chat-toggle, .with-chat').count(), 0);
  },
  { flags: ['--chat', 'off'] },
);
