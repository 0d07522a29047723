import assert from 'node:assert/strict';
import {
  account,
  admin,
  alternate,
  as,
  invite,
  OUTAGE,
  PHONE,
  pageTest,
} from './support/browser.mjs';
import { SMALL_PHONE } from './support/phone.mjs';

const BLITZ = { clock: { initial_ms: 300_000, increment_ms: 3000 } };
const WAITING = '#seeking > p';

const seekOf = (visitor, name) =>
  visitor.page.locator('.seeks li:not(.gone) button', { hasText: name });

pageTest(
  'two strangers register, pair, chat, finish, see their ratings move and rematch',
  async ({ visit }) => {
    const one = await visit('/', { viewport: { width: 1366, height: 768 } });
    const two = await visit('/', PHONE);
    await one.sees('Nobody is waiting just now.');
    await one.register('player1');
    await two.register('player2');
    await one.sees('2 players online');
    await one.tile('5+3').click();
    await one.sees('Freestyle · 5+3 · Swap2 · Rated', '#seeking');
    await two.sees('1 waiting', '.quick');
    await two.tile('5+3').click();
    for (const player of [one, two]) await player.sees('1500?', '.far');
    assert.equal(one.match, two.match);
    await one.lacks(WAITING);
    assert.deepEqual(await one.page.locator('.tools button').allTextContents(), ['Call off']);

    await one.say('good luck');
    await two.press('Chat, 1 unread');
    await two.sees('good luck', '.chat ol');
    await two.say('you too');
    await one.hears('player2 says: you too');
    await two.press('Chat');

    const opens = await one.page.locator('.near .badge.black').count();
    const [black, white] = opens ? [one, two] : [two, one];
    await black.place('h8', 'a1', 'i8');
    await white.press('Play White');
    await alternate(white, black, 'a2 j8 a3 k8 a4 l8');
    await black.sees('Your rating: 1662? +162');
    await white.sees('Your rating: 1338? −162');

    await white.press('Rematch');
    await black.press('Accept');
    await white.sees('Place a black stone');
    await white.sees('1662?', '.far');
    await white.sees('Rated · Freestyle');
    await white.page.locator('.far a').click();
    await white.sees('+162', '.history');
    await white.page.locator('.history a').click();
    await white.sees('Move 9: Black, l8');
    await white.sees('−162', '.near');
    await white.press('inarow');
    await white.sees('It is your turn in 1 game');
  },
);

pageTest('a custom seek is listed, withdrawn, accepted and watched', async ({ visit }) => {
  const [one, two] = [await visit(), await visit('/', PHONE)];
  const post = async () => {
    await one.tile('Custom').click();
    await one.pick('Renju', 'Swap2', '10+5', '13×13', 'White');
    await one.type('Your name', 'player1');
    await one.press('Post in the lobby');
    await two.sees('Renju · 10+5 · Swap2 · 13×13 · Casual · you start as Black');
  };
  await post();
  await two.sees('guest', '.seeks');
  await seekOf(one, 'Withdraw').click();
  await one.lacks(WAITING);
  await two.sees('Nobody is waiting just now.');
  await post();
  await one.press('Leaderboards');
  await seekOf(two, 'player1').click();
  await two.place('g7');
  await one.has('.stone[data-at=g7]');

  const watcher = await visit();
  await watcher.sees('1 game in play');
  await watcher.page.locator('.watch a', { hasText: 'player1' }).click();
  await watcher.has('.stone[data-at=g7]');
});

pageTest(
  'a game that the page does not know is not taken for another',
  async ({ server, visit }) => {
    await (await server.player({ name: 'player2' })).ok('seek', { game: 'gomoku', options: BLITZ });
    const visitor = await visit('/', {}, async (page) => {
      await page.addInitScript(() => {
        localStorage['inarow:/:forms'] = JSON.stringify({ game: 'connect4', computer: 'connect4' });
      });
      await page.routeWebSocket(/ws$/, (socket) =>
        socket
          .connectToServer()
          .onMessage((text) => socket.send(text.replace('"gomoku"', '"connect4"'))),
      );
    });
    await visitor.sees('connect4 · Casual', '.seeks');
    for (const opener of [visitor.tile('Custom'), visitor.page.locator('button.computer')]) {
      await opener.click();
      await visitor.has('dialog [value=gomoku]:checked');
      await visitor.press('Close');
    }
  },
);

pageTest('waiting survives a reload, a crash and a restart', async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.tile('5+3').click();
  await seekOf(visitor, 'Withdraw').waitFor();
  await visitor.page.reload();
  await visitor.has('.quick-tile[aria-pressed=true]');
  for (const signal of ['SIGKILL', 'SIGTERM']) {
    await server.stop(signal);
    await visitor.sees('Reconnecting…', 'header');
    await server.start();
    await visitor.online();
  }
  await visitor.has(WAITING);
  const rival = await server.player();
  await rival.ok('seek', { game: 'gomoku', options: BLITZ, quick: true });
  const { match } = await rival.until(() => rival.heard.find(({ type }) => type === 'paired'));
  await visitor.has('.stage');
  assert.equal(visitor.match, match);
  visitor.forgive(OUTAGE);
});

pageTest(
  'another tile replaces the seek, and another tab can end it',
  async ({ server, visit }) => {
    const visitor = await visit();
    for (const label of ['3+2', '5+3']) await visitor.tile(label).click();
    await seekOf(visitor, '5+3').waitFor();
    const { seeks } = await (await server.player()).look('lobby');
    assert.deepEqual(
      Object.values(seeks).map(({ options }) => options.clock.initial_ms),
      [300_000],
    );
    const other = await visitor.newTab();
    await other.page.locator('.quick-tile[aria-pressed=true]', { hasText: '5+3' }).click();
    await visitor.lacks(WAITING);
  },
);

pageTest(
  'a game with a friend closes the seek, and the page says so',
  async ({ server, visit }) => {
    const visitor = await visit();
    await visitor.tile('3+2').click();
    await invite(visitor, 'Play a friend', ['5+3']);
    await visitor.has(WAITING);
    const friend = await server.player();
    await friend.ok('join', { match: visitor.match });
    await visitor.sees('Your challenge has closed', '#toast');
    await visitor.lacks(WAITING);
    await friend.look('lobby');
    await friend.until(() => friend.state.lobby.seeking === 0);
  },
);

for (const order of ['guest', 'account']) {
  pageTest(
    `a guest and an account meet on one tile, the ${order} first`,
    async ({ server, visit }) => {
      const both = [await visit(), await visit('/', PHONE, as(await account(server, 'player1')))];
      const [first, second] = order === 'guest' ? both : both.reverse();
      await first.tile('3+2').click();
      await second.sees('1 waiting', '.quick');
      await second.tile('3+2').click();
      for (const each of both) await each.has('.stage');
      assert.equal(first.match, second.match);
      assert.equal(await first.page.locator('.summary').textContent(), 'Freestyle · 15×15 · 3+2');
    },
  );
}

pageTest('any clock can be set in a form, which remembers it', async ({ server, visit }) => {
  const visitor = await visit('/', SMALL_PHONE);
  const twin = await visitor.twin(server);
  const create = async (form, kind, amounts) => {
    await visitor.press(form);
    await visitor.pick(kind);
    for (const [label, value] of Object.entries(amounts)) await visitor.type(label, value);
    await visitor.audit();
    await visitor.press('Create the invitation');
    await visitor.inviteLink();
    const { options } = await twin.look(visitor.match);
    await visitor.press('Cancel');
    return options.clock ?? options.time_limit_ms;
  };
  const fischer = { 'Minutes each': '7.5', 'Increment (s)': '4' };
  for (const [form, kind, amounts, clock] of [
    ['Play a friend', 'Custom', fischer, { initial_ms: 450_000, increment_ms: 4000 }],
    ['Play a friend', 'Per move', { 'Seconds a move': '45' }, { move_ms: 45_000 }],
    ['Play a friend', 'Days', { 'Days a move': '7' }, { days: 7 }],
    ['Play a friend', 'Custom', {}, { initial_ms: 450_000, increment_ms: 4000 }],
    ['Duel', 'Custom', { 'Minutes each': '1.5' }, 90_000],
  ])
    assert.deepEqual(await create(form, kind, amounts), clock);

  await visitor.press('Play a friend');
  await visitor.pick('Days');
  await visitor.type('Days a move', '31');
  await visitor.has('[name=clock_days]:invalid');
});

pageTest('no row slides under the pointer when a seek goes', async ({ server, visit }) => {
  const visitor = await visit();
  const posters = [];
  for (const name of ['player1', 'player2']) {
    const client = await server.player({ name });
    posters.push({ client, ...(await client.ok('seek', { game: 'gomoku' })) });
    await seekOf(visitor, name).waitFor();
  }
  await seekOf(visitor, 'player1').hover();
  const place = await seekOf(visitor, 'player2').boundingBox();
  await posters[0].client.ok('cancel_seek', { seek: posters[0].seek });
  await visitor.has('.gone');
  await visitor.page.mouse.down();
  await visitor.page.mouse.up();
  assert.deepEqual(await seekOf(visitor, 'player2').boundingBox(), place);
  assert.ok(!visitor.sent.some(({ type }) => type === 'accept_seek'));
  await visitor.page.mouse.move(0, 0);
  await visitor.lacks('.gone');
});

for (const [label, terms] of [
  ['5+3', 'Freestyle · 5+3 · Swap2 · Rated'],
  ['Match-3', 'Match-3 duel · 20 moves · 5 min · Rated'],
]) {
  pageTest(`New opponent seeks ${terms} again, also after a rematch`, async ({ server, visit }) => {
    const arrive = async (name) => visit('/', PHONE, as(await account(server, name)));
    const [one, two, three] = [
      await arrive('player1'),
      await arrive('player2'),
      await arrive('player3'),
    ];
    for (const visitor of [one, two]) await visitor.tile(label).click();
    await two.confirm('Call off');
    await one.press('Rematch');
    await two.press('Accept');
    await one.lacks('.banner');
    await (await one.twin(server)).ok('act', { match: one.match, action: { type: 'abort' } });
    await one.has('.banner');
    await one.page.reload();
    await one.press('New opponent');
    await one.sees(terms, '#seeking');
    await one.has('.quick-tile[aria-pressed=true]');
    await three.sees('1 waiting', '.quick');
    await seekOf(three, 'player1').click();
    await one.sees('player3', '.far');
    await one.lacks(WAITING);
    if (label !== 'Match-3') return;
    await three.confirm('Call off');
    await one.sees('The seal holds');
  });
}

pageTest('a guest registers to take a rated seek or invitation', async ({ server, visit }) => {
  const client = await account(server, 'player1');
  await client.ok('seek', { game: 'gomoku', rated: true });
  const guest = await visit();
  await seekOf(guest, 'player1').click();
  await guest.sees('A rated game needs an account.');

  const host = await visit('/', {}, as(client));
  await guest.page.goto(await invite(host, 'Play a friend', ['Rated', 'Public']));
  await guest.sees('No takebacks or hints.');
  await guest.register('player2');
  await guest.press('Join the game');
  await host.sees('1500?', '.far');
  await client.look('lobby');
  await client.until(() => client.state.lobby.games[host.match]);
});

pageTest('an operator’s notice and stopped game are shown', async ({ server, visit }) => {
  const visitor = await visit('/', PHONE);
  await visitor.press('Two on this device');
  await visitor.press('Start');
  await visitor.place('h8');
  const message = '<b>Restarting</b> at noon';
  await admin(server, 'notice', { message });
  await visitor.sees(message, '#notice');
  await visitor.audit();
  await visitor.press('Close');
  await visitor.lacks('#notice p');
  await admin(server, 'end', { match: visitor.match });
  await visitor.sees('An admin stopped the game');
  await visitor.sees('Called off');
});
