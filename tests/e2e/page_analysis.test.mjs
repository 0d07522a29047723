import assert from 'node:assert/strict';
import { as, intercept, PHONE, pageTest } from './support/browser.mjs';
import { Table } from './support/table.mjs';
import { zh } from './support/words.mjs';

/** Black lets o5 go at move 9, and fails to block a5 at move 13. Two moves are taken back first. */
async function blunders(server) {
  const table = await Table.open(server);
  await table.play('o1 a1 c3 c4');
  const { offer } = await table.act(0, { type: 'offer', kind: 'takeback' });
  await table.act(1, { type: 'accept', offer: offer.id });
  await table.play('o2 a2 o3 a3 o4 h8 h15 o5 k13 a4 e12');
  return table;
}

async function finished(server) {
  const table = await blunders(server);
  await table.play('a5');
  return table.match;
}

const points = (visitor, selector) =>
  visitor.page.locator(selector).evaluateAll((all) => all.map((each) => each.dataset.at));

const variation = (visitor) =>
  visitor.page
    .locator('.variation')
    .evaluateAll((all) =>
      all.map((each) => `${each.textContent} ${each.classList[1]} ${each.dataset.at}`),
    );

const marked = (visitor) => visitor.page.locator('.moves li:has(.sign)').allTextContents();

pageTest('a finished game is analysed, with its takeback left out', async ({ server, visit }) => {
  const table = await blunders(server);
  const visitor = await visit(`/m/${table.match}`, {}, as(table.seats[0]));
  await visitor.has('.tools button');
  assert.equal(await visitor.page.getByText('Analyse').count(), 0);
  await table.play('a5');
  await visitor.press('Analyse');

  await visitor.sees('Black missed a forced win, beginning at o5.');
  await visitor.sees('Move 9: Black, h15');
  assert.deepEqual(await marked(visitor), ['9h15?', '13e12??']);
  assert.deepEqual(await points(visitor, '.better, .mistake'), ['o5', 'h15']);
  await visitor.audit();
  await visitor.press('Show the win');
  assert.deepEqual(await variation(visitor), ['1 black o5']);
  assert.equal((await visitor.stones()).at(-1), 'h8');

  await visitor.page.keyboard.press('ArrowRight');
  await visitor.sees('1 missed win. Move 13 lost the game.');
  assert.deepEqual(await points(visitor, '.better, .variation'), []);
  await visitor.page.keyboard.press('Enter');
  await visitor.sees('This gave White a forced win. a5 was better.');
  await visitor.page.keyboard.press('Enter');
  await visitor.sees('How White wins from here.');
  assert.deepEqual(await variation(visitor), ['1 white a5']);
  assert.equal((await visitor.stones()).at(-1), 'e12');

  await visitor.press('Missed win · Move 9: Black, h15');
  await visitor.has('.better[data-at=o5]');
  await visitor.page.locator('.moves li', { hasText: 'e12' }).click();
  await visitor.has('.better[data-at=a5]');
  await visitor.press('中文');
  await visitor.sees('黑方错过了从 o5 开始的必胜。');
  assert.equal(visitor.sent.filter(({ type }) => type === 'analyze').length, 1);
});

pageTest(
  'a replay is analysed on request, and may have nothing to mark',
  async ({ server, visit }) => {
    const table = await Table.open(server);
    await table.play('a1 o15');
    await table.act(0, { type: 'resign' });
    const visitor = await visit(`/#/replay/${table.match}`);
    await visitor.sees('Move 2: White, o15');
    assert.equal(visitor.sent.filter(({ type }) => type === 'analyze').length, 0);
    await visitor.press('Analyse');
    await visitor.sees('The analysis found no missed win and no losing move.');
    await visitor.has('.analysis [role=status]:focus');
    assert.equal(await visitor.page.locator('.analysis button:visible').count(), 0);
    await visitor.page.reload();
    await visitor.sees('The analysis found no missed win and no losing move.');

    const empty = await Table.open(server);
    await empty.act(0, { type: 'abort' });
    await visitor.page.goto(`${server.url}/#/replay/${empty.match}/analysis`);
    await visitor.sees('Called off');
    assert.equal(await visitor.page.locator('.analysis').count(), 0);
  },
);

pageTest(
  'an analysis says why it was refused, and lets the player look on meanwhile',
  async ({ server, visit }) => {
    const refusals = [{ code: 'rate_limited', retry_after_ms: 20_000 }, { code: 'unavailable' }];
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const answer = () => (refusals.length > 0 ? { type: 'error', ...refusals.shift() } : held);
    const visitor = await visit(
      `/#/replay/${await finished(server)}`,
      {},
      intercept('analyze', answer),
    );
    await visitor.press('Analyse');
    await visitor.sees('That is too many analyses at once. Try again in 20 s.');
    await visitor.press('Analyse');
    await visitor.sees('The server can’t analyse just now.');
    await visitor.press('Analyse');
    await visitor.sees('Analysing the game…');
    await visitor.press('To the start');
    release();
    await visitor.sees('1 missed win. Move 13 lost the game.');
    assert.deepEqual(await visitor.stones(), []);
  },
);

pageTest(
  'a move with two marks, a pass and a loss with no defence, on a phone',
  async ({ server, visit }) => {
    const marks = [
      { ply: 8, kind: 'missed_win', better: 'o5', line: ['o5', 'pass', 'o6'] },
      { ply: 8, kind: 'losing_move', better: null, line: ['a4', 'b5', 'a5'] },
    ];
    const phone = await visit(
      `/#/replay/${await finished(server)}/analysis`,
      { ...PHONE, locale: 'zh-CN', colorScheme: 'dark' },
      intercept('analyze', () => ({ type: 'ok', marks })),
    );
    await phone.press(zh['analysis.show']);
    assert.deepEqual(await variation(phone), ['1 black o5', '3 black o6']);
    assert.deepEqual(await marked(phone), ['9h15??']);
    const slider = () => phone.page.getByRole('slider').evaluate((input) => input.offsetTop);
    const before = await slider();
    await phone.press('败着 · 第 9 手：黑方 h15');
    await phone.sees('此后白方必胜，未找到防守办法。');
    assert.deepEqual(await points(phone, '.better'), []);
    await phone.press(zh['analysis.show']);
    assert.deepEqual(await variation(phone), ['1 white a4', '2 black b5', '3 white a5']);
    await phone.audit();
    await phone.press(zh['replay.back']);
    assert.equal(await slider(), before);
  },
);
