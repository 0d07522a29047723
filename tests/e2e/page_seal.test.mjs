import assert from 'node:assert/strict';
import { intercept, PHONE, pageTest, quickPair } from './support/browser.mjs';

/** A slow link: the first two requests of a type reach the server only once both are on the way. */
function crossing(type) {
  let release;
  const both = new Promise((resolve) => {
    release = resolve;
  });
  const requests = [];
  const prepare = intercept(type, (request) => {
    if (requests.push(request) === 2) release();
    return both;
  });
  return { requests, prepare };
}

/** Both requests were made under one commitment, so one was made again, with all else new. */
function assertOneWasRepeated(requests) {
  const count = (field) => new Set(requests.map((request) => request[field])).size;
  assert.deepEqual(['commitment', 'nonce', 'key'].map(count), [2, 3, 3]);
}

pageTest('two quick taps on different levels leave both seals whole', async ({ server, visit }) => {
  const { requests, prepare } = crossing('create');
  const visitor = await visit('/#/levels', PHONE, prepare);
  for (const level of [0, 1]) await visitor.page.locator('.level').nth(level).tap();
  await visitor.sees(/^Level 2: /);
  assertOneWasRepeated(requests);
  const { matches } = (await visitor.twin(server)).me;
  assert.equal(matches.length, 2);
  for (const match of matches) {
    await visitor.page.goto(`${server.url}/#${match}`);
    await visitor.sees('The tiles are sealed');
    await visitor.confirm('End game');
    await visitor.sees('The seal holds');
  }
});

pageTest('two tabs that start levels at once both get a whole seal', async ({ visit }) => {
  const { requests, prepare } = crossing('create');
  const first = await visit('/', {}, prepare);
  const tabs = [first, await first.newTab(prepare)];
  for (const tab of tabs) await tab.press('Play Level 1: First Steps');
  for (const tab of tabs) {
    await tab.confirm('End game');
    await tab.sees('The seal holds');
  }
  assertOneWasRepeated(requests);
});

pageTest('two tabs that both ask to play again share a whole seal', async ({ visit }) => {
  const { prepare } = crossing('commitment');
  const first = await visit();
  await first.press('Play Level 1: First Steps');
  await first.confirm('End game');
  const tabs = [await first.newTab(prepare), await first.newTab(prepare)];
  const over = first.page.url();
  for (const tab of tabs) await tab.page.goto(over);
  for (const tab of tabs) await tab.press('Play again');
  await first.confirm('End game');
  for (const tab of tabs) await tab.page.waitForURL(first.page.url());
  for (const tab of tabs) await tab.sees('The seal holds');
});

pageTest(
  'a duel that was taken with the page closed has a whole seal',
  async ({ server, visit }) => {
    const visitor = await visit();
    // It keeps the player online, and so the seek open.
    await visitor.twin(server);
    await visitor.tile('Match-3').click();
    await visitor.page.waitForFunction(() => JSON.stringify(localStorage).includes(':pledge:'));
    await visitor.page.goto('about:blank');
    const rival = await server.player();
    await rival.look('lobby');
    const seek = await rival.until(() => Object.keys(rival.state.lobby.seeks)[0]);
    await rival.ok('accept_seek', { seek });
    await visitor.page.goto(server.url);
    await visitor.told('has begun', 'Play');
    await visitor.confirm('Resign');
    await visitor.sees('The seal holds');
  },
);

pageTest('a server that refuses nonce after nonce gets three', async ({ visit }) => {
  let asked = 0;
  const refuse = intercept('create', () => ++asked && { type: 'error', code: 'stale' });
  const visitor = await visit('/', {}, refuse);
  await visitor.press('Daily');
  await visitor.has('#toast p');
  assert.equal(asked, 3);
});

pageTest('both sides of a quick duel verify it, also in the replay', async ({ server, visit }) => {
  const players = await quickPair(server, visit, 'Match-3');
  await players[0].confirm('Call off');
  for (const player of players) {
    await player.sees('The seal holds');
    await player.press('Replay');
    await player.has('[type=range]');
    await player.page.getByText('The seal holds').click();
    await player.sees('dealt from two secrets');
    assert.equal(await player.page.locator('.fairness code').count(), 5);
  }
  await players[0].audit();
  const link = players[0].page.url();
  await (await visit(link)).sees('The secret matches its commitment');

  const forgeSecond = (page) =>
    page.route(/\.json$/, async (route) => {
      const json = await (await route.fetch()).json();
      json.position.second.secret = '0'.repeat(64);
      await route.fulfill({ json });
    });
  await (await visit(link, {}, forgeSecond)).sees('The seal is broken');
});

const forgeFrames = (pattern) => (page) =>
  page.routeWebSocket(/ws$/, (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => socket.send(text.replace(pattern, '0'.repeat(64)))),
  );

const forgeRecord = (page) =>
  page.route(/\.json$/, async (route) => {
    const body = (await (await route.fetch()).text()).replace(/(?<="nonces":\[")\w+/, 'other');
    await route.fulfill({ body });
  });

const dropSubtle = (page) => page.addInitScript(() => delete Crypto.prototype.subtle);

pageTest(
  'the player is told at once of another commitment than was promised',
  async ({ visit }) => {
    const visitor = await visit(
      '/',
      {},
      forgeFrames(/(?<="commitment":")\w{64}(?=","daily":null)/),
    );
    await visitor.press('Play Level 1: First Steps');
    await visitor.sees('The seal is broken');
  },
);

for (const [what, prepare, finding] of [
  [
    'a secret that does not fit',
    forgeFrames(/(?<=secret",?(:|"value":)")\w{64}/),
    'The seal is broken',
  ],
  ['a record with another nonce', forgeRecord, 'The seal is broken'],
  ['a sound seal where there is no crypto.subtle, as on plain HTTP', dropSubtle, 'The seal holds'],
]) {
  pageTest(`the player is told of ${what}`, async ({ visit }) => {
    const visitor = await visit('/', {}, prepare);
    await visitor.press('Play Level 1: First Steps');
    await visitor.confirm('End game');
    await visitor.sees(finding);
  });
}
