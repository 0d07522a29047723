import assert from 'node:assert/strict';
import { pageTest } from './support/browser.mjs';
import { SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { Table } from './support/table.mjs';

pageTest('a missed win is solved by a move other than its solution', async ({ server, visit }) => {
  // At move 13, Black can make either of two open fours before White makes one.
  const table = await Table.open(server);
  await table.play('h8 a1 i8 a15 j8 o15 d4 c12 d5 d12 d6 e12 o1');
  await table.act(1, { type: 'resign' });
  const visitor = await visit(`/#/replay/${table.match}/analysis`, SMALL_PHONE);
  await visitor.page.getByRole('button', { name: /Missed win · Move 13/ }).click();
  await visitor.press('Try again');
  await visitor.sees('Black to move and win');
  assert.equal((await visitor.stones()).length, 12);
  await visitor.press('Give up');
  const shown = await visitor.page.locator('.variation').getAttribute('data-at');

  await visitor.page.reload();
  await visitor.sees('Find the winning move.');
  await visitor.tapTwice(shown.startsWith('d') ? 'k8' : 'd7');
  await visitor.sees('Solved!');
  await visitor.press('To the end');
  await visitor.has('.variation:has-text("3")');
  assert.deepEqual(await screenFaults(visitor, 'puzzle', ['.goban', '.near', '.prompt']), []);
  await visitor.audit();
  await visitor.press('Study');
  await visitor.has('.study');
  assert.equal((await visitor.stones()).length, 12);
});

pageTest('a wrong move is taken back, and a right one is answered', async ({ server, visit }) => {
  const other = await server.player();
  const { puzzle } = await other.ok('puzzle', { pick: 'daily', rule: 'freestyle' });
  const { solution } = await other.ok('answer', { puzzle: puzzle.id, give_up: true });
  const visitor = await visit('/', SMALL_PHONE);
  await visitor.press('Puzzle of the day');
  await visitor.has('.puzzle');
  assert.equal(visitor.match, `/puzzle/${puzzle.id}`);
  await visitor.tapTwice(['a1', 'a15', 'o1'].find((point) => !puzzle.moves.includes(point)));
  await visitor.sees('That does not win');
  await visitor.has('.change.down');
  await visitor.lacks('.goban .wrong');
  await visitor.tapTwice(solution[0]);
  await visitor.has(`.stone[data-at=${solution[1]}]`);
  await visitor.sees('Right. Keep going.');
  await visitor.press('Give up');
  await visitor.press('Next puzzle');
  await visitor.sees('Find the winning move.');
  assert.notEqual(visitor.match, `/puzzle/${puzzle.id}`);
  await visitor.press('My missed wins');
  await visitor.sees('No missed win of yours is waiting');
});
