// Challenging, following and blocking other players.
import assert from 'node:assert/strict';
import { account, accounts, as, pageTest } from './support/browser.mjs';
import { open, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { Table } from './support/table.mjs';

const BLITZ = { clock: { initial_ms: 300_000, increment_ms: 3000 } };
const CARD = '#news > div';

const profileOf = (client) => `/#/player/${client.me.player.id}`;
const count = ({ page }, selector) => page.locator(selector).count();

pageTest(
  'a challenge from a profile is declined, and the next is accepted',
  async ({ server, visit }) => {
    const [one, two] = await accounts(server);
    const sender = await visit(profileOf(two), SMALL_PHONE, as(one));
    const [phone, laptop] = [
      await visit('/#/levels', SMALL_PHONE, as(two)),
      await visit('/', {}, as(two)),
    ];
    const challenge = async () => {
      await sender.press('Challenge');
      await sender.pick('Renju', '10+5');
      await sender.press('Send the challenge');
      await sender.sees('Waiting for player2…', '#seeking');
      for (const device of [phone, laptop]) await device.told('player1 challenges you.');
    };
    await challenge();
    await laptop.titled(/^player1 challenges you/);
    assert.deepEqual(await screenFaults(phone, 'a challenge', [CARD, '#news button']), []);
    assert.deepEqual(
      await screenFaults(sender, 'a profile', ['.relations button', '#seeking']),
      [],
    );
    for (const device of [sender, laptop]) await device.audit();
    assert.equal(await count(laptop, '.seeks li'), 0);
    await phone.told('Renju · 10+5 · Rated', 'Decline');
    await sender.told('player2 declined your challenge.');
    await laptop.lacks(`${CARD}, .yours li`);

    await challenge();
    await laptop.page.locator('.yours').getByRole('button', { name: 'Accept' }).click();
    await phone.told('Your game with player1 has begun.');
    await sender.sees('player2', '.far');
    await laptop.sees('player1', '.far');
    assert.equal(sender.match, laptop.match);
  },
);

pageTest('a player who is found by name is challenged while offline', async ({ server, visit }) => {
  const [one, two] = await accounts(server);
  await two.close();
  const sender = await visit('/', SMALL_PHONE, as(one));
  await sender.type('Find a player by name', 'PLAY');
  await sender.press('Find');
  await sender.has('.found li + li');
  await sender.audit();
  await sender.press('Challenge');
  await sender.pick('Days');
  await sender.press('Send the challenge');
  await sender.sees('stays open for 14 days', '#toast');
  await sender.sees(/^1[34]d \d+h left$/, '.yours');
  assert.equal(await count(sender, '#seeking > *'), 0);
  await sender.page.goto('about:blank');
  await one.close();
  await (await server.player()).ok('advance_clock', { ms: 2 * 86_400_000 });

  const receiver = await visit('/', SMALL_PHONE, as(two));
  await receiver.told('3 days a move', 'Accept');
  await receiver.sees('player1', '.far');
  await sender.page.goto(server.url);
  await sender.page.locator('.yours a', { hasText: 'player2' }).click();
  assert.equal(sender.match, receiver.match);
});

pageTest('a guest is challenged from a finished game, casually', async ({ server, visit }) => {
  const players = [await account(server, 'player1'), await server.player({ name: 'player2' })];
  const table = await Table.open(server, {}, { players });
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  const [one, two] = await Promise.all(
    players.map((each) => visit(`/#${table.match}`, SMALL_PHONE, as(each))),
  );
  await one.press('Challenge');
  await one.has('[value=rated]:disabled');
  await one.press('Send the challenge');
  await two.told('player1 challenges you.');
  assert.deepEqual(
    await screenFaults(two, 'challenged in a game', [CARD, '.seat', '.choices > *']),
    [],
  );
  await two.told('player1 challenges you.', 'Show');
  await two.told('Casual', 'Accept');
  await one.lacks('.banner');
  await two.has('.stage');
  assert.equal(one.match, two.match);
});

pageTest('a followed player is shown offline, online and playing', async ({ server, visit }) => {
  const [one, two] = await accounts(server);
  const fan = await visit(profileOf(two), SMALL_PHONE, as(one));
  await fan.press('Follow');
  await fan.sees('Offline');
  await fan.press('inarow');
  await fan.sees('Offline', '.following');
  await visit('/', {}, as(two));
  await fan.sees('Online', '.following');
  await Table.open(server, BLITZ, { players: [two, await server.player()] });
  await fan.sees('Playing', '.following');
  await fan.audit();
  await fan.press('player2');
  await fan.press('Unfollow');
  await fan.lacks('.presence');
});

pageTest(
  'a blocked player’s seeks, chat and rematch offers are hidden',
  async ({ server, visit }) => {
    const players = await accounts(server);
    const [one, pest] = players;
    const table = await Table.open(server, {}, { players });
    await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
    await pest.ok('chat', { match: table.match, text: 'boo' });
    await pest.ok('seek', { game: 'gomoku', options: BLITZ, rated: false });
    const [game, home] = [
      await visit(`/#${table.match}`, {}, as(one)),
      await visit('/', {}, as(one)),
    ];
    await home.sees('player2', '.seeks');
    await table.act(1, { type: 'offer', kind: 'rematch' });
    await game.sees('player2 wants a rematch.');
    await home.told('player2 wants a rematch.');

    await game.has('.chat li');
    await game.press('Block');
    await game.lacks('.offer, .chat li');
    await home.lacks(`${CARD}, .seeks li, .yours li`);
    await open(game, profileOf(pest).slice(2));
    await game.sees('They are not told.');
    assert.deepEqual(await game.page.locator('.relations button').allTextContents(), [
      'Unblock',
      'Report',
    ]);

    await home.press('player1');
    await home.press('Privacy and data');
    await home.sees('player2', '.blocked-players');
    await home.audit();
    await home.press('Unblock');
    await home.has('.seeks li');
    await game.sees('Challenge');
  },
);

pageTest('challenges can be turned off', async ({ server, visit }) => {
  const [one, two] = await accounts(server);
  const sender = await visit(profileOf(two), {}, as(one));
  const hermit = await visit('/', SMALL_PHONE, as(two));
  await two.look('me');
  await hermit.press('player2');
  await hermit.press('Privacy and data');
  await hermit.page.getByLabel('Let players challenge me').uncheck();
  await two.until(() => !two.state.me.preferences.challenges);
  await sender.press('Challenge');
  await sender.press('Send the challenge');
  await sender.sees('This player takes no challenges.', 'dialog');
  await sender.page.reload();
  await sender.sees('This player takes no challenges.');
  assert.deepEqual(await sender.page.locator('.relations button').allTextContents(), [
    'Follow',
    'Block',
    'Report',
  ]);
  await two.ok('set_preferences', { challenges: true });
  await hermit.has('dialog :checked');
});
