import assert from 'node:assert/strict';
import { admin, as, OUTAGE, PHONE, pageTest } from './support/browser.mjs';
import { Table } from './support/table.mjs';

const WIDE = { viewport: { width: 1366, height: 768 } };

async function seated(server, visit, device = WIDE) {
  const table = await Table.open(server);
  const visitor = await visit(`/m/${table.match}`, device, as(table.seats[0]));
  await visitor.has('.chat');
  const rivalSays = (text) => table.seats[1].ok('chat', { match: table.match, text });
  return { table, visitor, rivalSays };
}

const lines = (visitor) => visitor.page.locator('.chat li > p').allTextContents();

pageTest('players read the spectators only after the game', async ({ server, visit }) => {
  const { table, visitor, rivalSays } = await seated(server, visit);
  const watcher = await visit(`/m/${table.match}`, WIDE);
  await watcher.sees('The players can read this only after the game.');
  await watcher.say('try h8');
  await watcher.sees('try h8', '.chat .spectators');
  const markup = '<img src=x onerror=f()>{n}$&|';
  await rivalSays(markup);
  await visitor.sees(markup, '.chat');
  await visitor.press('Good luck');
  await watcher.sees('Good luck', '.chat ol');
  await server.restart();
  await visitor.page.reload();
  await visitor.sees('Good luck', '.chat ol');
  assert.deepEqual(await lines(visitor), [markup, 'Good luck']);
  await visitor.sees('guest', '.chat .author');

  await visitor.press('Call off');
  await visitor.sees('try h8', '.chat .spectators');
  await visitor.sees('Players and spectators can read this.');
  await visitor.audit();
  for (const each of [visitor, watcher]) each.forgive(OUTAGE);
});

pageTest('a phone marks unread lines, and a player can be muted', async ({ server, visit }) => {
  const { visitor, rivalSays } = await seated(server, visit, PHONE);
  await rivalSays('one');
  await rivalSays('two');
  await visitor.press('Chat, 2 unread');
  await visitor.audit();
  await visitor.page.getByRole('button', { name: 'Mute player2' }).first().click();
  await visitor.sees('You have muted player2.');
  assert.deepEqual(await lines(visitor), []);
  await rivalSays('three');
  await visitor.page.reload();
  await visitor.press('Chat');
  await visitor.press('Unmute');
  await visitor.sees('three', '.chat');
  assert.deepEqual(await lines(visitor), ['one', 'two', 'three']);

  await visitor.page.getByRole('button', { name: 'Mute player2' }).first().click();
  await visitor.sees('You have muted player2.');
  await visitor.page.reload();
  await visitor.page.locator('header .name').click();
  await visitor.press('Privacy and data');
  await visitor.sees('player2', '.muted-players');
  await visitor.press('Unmute');
  await visitor.press('Close');
  await visitor.press('Chat, 3 unread');
});

pageTest(
  'a line that is too long, too quick or barred stays in its field',
  async ({ server, visit }) => {
    const { table, visitor } = await seated(server, visit);
    const field = visitor.page.getByLabel('Your message');
    await visitor.say('🙂'.repeat(203));
    await visitor.sees('That is 3 characters too long.');
    await visitor.say('🙂'.repeat(200));
    await visitor.has('.chat li');

    const player = table.seats[0].me.player.id;
    await admin(server, 'mute', { player });
    await visitor.say('once more');
    await visitor.sees('An admin has turned off your chat.');
    assert.equal(await field.inputValue(), 'once more');

    await admin(server, 'unmute', { player });
    for (const text of ['two', 'three'])
      await table.seats[0].ask('chat', { match: table.match, text });
    await field.press('Enter');
    await visitor.sees(/Not so fast: you can send this in \d/);
    assert.equal(await field.inputValue(), 'once more');
  },
  { rateLimits: true, flags: ['--chat-rate', '3/1h'] },
);
