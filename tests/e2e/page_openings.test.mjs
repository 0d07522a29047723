// Rated quick games on a phone: each step is asked for, and explained, where it can be seen.
import assert from 'node:assert/strict';
import { account, as, PHONE, pageTest, quickPair } from './support/browser.mjs';

const SHORT = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Waits for a prompt and its explanation, which must be in sight with their buttons. */
async function told(visitor, prompt, guide) {
  await visitor.sees(prompt, '.status');
  await visitor.sees(guide, '.guide');
  const ends = await visitor.page
    .locator('.status, .choices')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  assert.ok(Math.floor(Math.max(...ends)) <= SHORT.viewport.height, `${prompt} ends at ${ends} px`);
}

async function tap(visitor, ...points) {
  for (const point of points) {
    await visitor.tapPoint(point);
    await visitor.press(`Confirm ${point}, or tap it again`);
    await visitor.has(`:is(.stone, .candidate)[data-at=${point}]`);
    await visitor.lacks('.ghost.sent');
  }
}

async function isOver(black, white) {
  await told(white, 'Your turn', 'The opening is over. You play White.');
  await told(black, 'to move', 'The opening is over. You play Black.');
  for (const { page } of [black, white])
    assert.ok((await page.locator('.far').boundingBox()).y > -1, 'the rival’s clock is hidden');
}

async function swap2(server, visit) {
  const [one, two] = await quickPair(server, visit, '5+3', { device: SHORT });
  await told(one, 'Place a black stone (3 to go)', 'You set three stones, of both colours.');
  await told(two, 'is placing the opening stones', 'Swap2: One player sets three stones.');
  await tap(one, 'h8', 'h9', 'i9');
  await told(two, 'Choose your colour', 'Or add two stones');
  return [one, two];
}

pageTest('Swap2: the second player takes Black', async ({ server, visit }) => {
  const [one, two] = await swap2(server, visit);
  await two.audit();
  await two.press('Play Black');
  await isOver(two, one);
});

pageTest('Swap2: two more stones, and the opener takes White', async ({ server, visit }) => {
  const [one, two] = await swap2(server, visit);
  await two.press('Add two stones');
  await told(two, 'Place a white stone (2 to go)', 'You add a white stone and a black one.');
  await tap(two, 'g7', 'j10');
  await told(one, 'Choose your colour', 'White places the next stone.');
  await one.press('Play White');
  await isOver(two, one);
  await two.hears(/player. takes White/);
  await tap(one, 'k11');
  await two.has('.stone.white[data-at=k11]');
  await two.has('[data-seat="1"] .badge.black');
});

/** Four stones, with a swap after the first. Resolves to Black and White. */
async function taraguchi(server, visit) {
  const [white, black] = await quickPair(server, visit, '5+3', { picks: ['Renju'], device: SHORT });
  await told(white, 'Place a black stone in the lit area', 'Stone 1 of 5.');
  await told(black, 'is placing the opening stones', 'Taraguchi-10: Colours may swap');
  await tap(white, 'h8');
  await told(black, 'Choose your colour', 'White places the next stone.');
  await black.press('Play Black');
  await told(white, 'Place a white stone in the lit area', 'Stone 2 of 5.');
  await tap(white, 'h9');
  await told(black, 'Choose your colour', 'Black places the next stone.');
  await black.press('Play Black');
  await told(black, 'Place a black stone in the lit area', 'Stone 3 of 5.');
  await tap(black, 'j10');
  await white.press('Play White');
  await told(white, 'Place a white stone in the lit area', 'Stone 4 of 5.');
  await tap(white, 'i9');
  await told(black, 'Choose your colour', 'propose ten, and White keeps one');
  return [black, white];
}

pageTest('Taraguchi-10: swaps after the fourth stone and the fifth', async ({ server, visit }) => {
  const [black, white] = await taraguchi(server, visit);
  await black.press('Play White');
  await told(white, 'Place a black stone in the lit area', 'Stone 5 of 5.');
  await tap(white, 'g9');
  await told(black, 'Choose your colour', 'White places the next stone.');
  await black.press('Play Black');
  await isOver(black, white);
});

pageTest('Taraguchi-10: ten fifth stones, of which one is kept', async ({ server, visit }) => {
  const [black, white] = await taraguchi(server, visit);
  await black.press('Propose 10 fifth stones');
  await told(black, 'Propose a fifth stone (10 to go)', 'White keeps only one of them.');
  await tap(black, ...'g9 g8 g7 h7 i7 j7 j8 j9 k9 i10'.split(' '));
  await told(white, 'Pick the fifth stone to keep', 'worst for Black');
  await tap(white, 'k9');
  await isOver(black, white);
});

pageTest('only rated tiles have a balanced opening, and say so', async ({ server, visit }) => {
  const client = await account(server, 'player1');
  const visitor = await visit('/', PHONE, as(client));
  await client.look('lobby');
  for (const [picks, note, opening] of [
    [['Caro'], 'opens with Swap2', 'swap2'],
    [['Renju'], 'opens with Taraguchi-10', 'taraguchi10'],
    [['Casual'], 'has a free opening', 'free'],
  ]) {
    await visitor.pick(...picks);
    await visitor.sees(note, '.quick');
    await visitor.tile('3+2').click();
    const sought = () => Object.values(client.state.lobby.seeks).map((s) => s.options.opening);
    await client.until(() => sought().join() === opening);
  }
});
