import assert from 'node:assert/strict';
import { account, as, intercept, OUTAGE, pageTest } from './support/browser.mjs';
import { SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { Table } from './support/table.mjs';

const TWO_GAMES =
  '(;GM[4]SZ[15]RU[renju]C[<b>Start</b>];B[hh](;W[ih]TR[hh])(;W[ig];B[jf]))(;GM[4]SZ[13];B[aa])';

const stone = (point) => `.stone[data-at=${point}]`;

async function drop({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

pageTest('a lost game gets a variation, which is played on', async ({ server, visit }) => {
  const players = [await server.player(), await account(server, 'player2')];
  const table = await Table.open(server, { setup: ['h8', 'a1'] }, { players });
  await table.play('i8 a2 j8 a3 k8 a4 l8');
  const loser = await visit(`/#/replay/${table.match}`, SMALL_PHONE, as(players[1]));
  await loser.has(stone('l8'));
  for (let steps = 0; steps < 4; steps++) await loser.press('One step back');
  await loser.press('Study');
  await loser.has('.study');
  assert.deepEqual((await loser.stones()).sort(), ['a1', 'a2', 'h8', 'i8', 'j8']);

  await loser.tapTwice('k8');
  await loser.has(`${stone('k8')}.white`);
  await loser.press('Comment');
  await loser.type('About this position', 'Block\nfirst');
  await loser.press('Save');
  await loser.sees('Block first', '.comment');
  await loser.press('Promote');
  await loser.press('One step back');
  await loser.has('.branch[data-at=k8]:has-text("a")');
  await loser.page.getByLabel('Engine').check();
  await loser.has('.best');
  await loser.page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await screenFaults(loser, 'study', ['.goban', '.prompt', '.verdict']), []);
  await loser.audit();
  await loser.press('b a3');
  await loser.sees('Black has a forced win');
  await loser.page.keyboard.press('ArrowUp');
  await loser.has(`${stone('k8')}.white`);
  assert.match(await loser.download('Download as SGF'), /W\[kh\]C\[Block\nfirst\]/);

  await loser.press('Save');
  await loser.type('Name', '<i>Lesson</i>');
  await loser.press('Save');
  await loser.lacks('dialog');
  await loser.press('Play the computer from here');
  await loser.press('Start');
  await loser.sees('Your turn');
  assert.equal((await loser.stones()).length, 6);
  await loser.page.goto(`${server.url}/#/studies`);
  await loser.sees('<i>Lesson</i>', '.saved');
  await loser.audit();
});

pageTest('a dropped file opens, and so does its second game', async ({ visit }) => {
  const visitor = await visit('/', SMALL_PHONE);
  await visitor.has('.games');
  await drop(visitor, 'wide.sgf', '(;GM[4]SZ[26];B[aa])');
  await visitor.sees('9 to 20 lines', '#toast');
  await drop(visitor, 'two.sgf', TWO_GAMES.replace(';B[hh]', `${' '.repeat(20_000)};B[hh]`));
  await visitor.sees('<b>Start</b>', '.comment');
  await visitor.press('To the end');
  await visitor.has('.note.triangle[data-at=h8]');
  await visitor.press('Another game');
  await visitor.press('Open the board');
  await visitor.sees('Game 2 of 2');
  await visitor.sees('13×13');
});

pageTest('steps and moves do not pile up behind a slow reply', async ({ server, visit }) => {
  const owner = await server.player();
  const { study } = await owner.ok('create_study', { text: 'h8 i9 h9 i8 h10 i7 a1 a2' });
  const edits = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const visitor = await visit(`/s/${study}`, SMALL_PHONE, async (page) => {
    await as(owner)(page);
    await intercept('edit', ({ command }) => edits.push(command) && released)(page);
  });
  for (let steps = 0; steps < 6; steps++) await visitor.press('One step on');
  await visitor.has(stone('i7'));
  await visitor.tapTwice('c3');
  await visitor.tapTwice('n3');
  await visitor.press('One step back');
  await visitor.tapTwice('m12');
  await visitor.has('.ghost.sent.white[data-at=m12]');
  assert.equal((await visitor.stones()).length, 6);
  await visitor.lacks('.ghost[data-at=n3]');
  release();
  await visitor.has(`${stone('m12')}.white`);
  assert.equal((await visitor.stones()).length, 8);
  assert.deepEqual(edits, ['go', 'go', 'place', 'place', 'go', 'place']);
});

pageTest('a class follows its teacher across a restart', async ({ server, visit }) => {
  const teacher = await visit('/#/studies', SMALL_PHONE);
  await teacher.type('Moves, a link or a record (optional)', 'h8 i9');
  await teacher.press('Open the board');
  await teacher.press('Share');
  const pupil = await visit(await teacher.inviteLink(), SMALL_PHONE);
  await teacher.press('Close');
  await teacher.press('To the end');
  await pupil.has(stone('i9'));
  await pupil.press('One step back');
  await pupil.sees('Back to the teacher');
  await teacher.tapTwice('h9');
  await pupil.sees('h9', '.moves');
  assert.deepEqual(await pupil.stones(), ['h8']);
  await pupil.press('Back to the teacher');
  await pupil.has(stone('h9'));

  await server.stop();
  await teacher.has('.connection[data-status=offline]');
  await teacher.tapTwice('h10');
  await server.start();
  await pupil.has(`${stone('h10')}.white`);
  await pupil.press('Ask for the stones');
  await teacher.press('Hand over');
  await pupil.sees('You have the stones');
  await teacher.press('Comment');
  await teacher.type('About this position', 'Your move');
  await pupil.tapTwice('g8');
  await teacher.has(`${stone('g8')}.black`);
  await teacher.press('Save');
  await pupil.sees('Your move', '.comment');
  await teacher.press('Take them back');
  await pupil.sees('Following');
  await pupil.press('Chat');
  await pupil.say('Thank you');
  await teacher.hears('Thank you');
  await pupil.audit();
  await teacher.confirm('Discard');
  await pupil.sees('This study has been discarded');
  for (const visitor of [teacher, pupil]) visitor.forgive(OUTAGE);
});
