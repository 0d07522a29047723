import assert from 'node:assert/strict';
import { intercept, invite, PHONE, pageTest } from './support/browser.mjs';
import { zh } from './support/words.mjs';

const COMPUTER = 'Play the computer';

const picks = (visitor) => visitor.page.locator('dialog :checked + span').allTextContents();

async function openForm(visitor, button = COMPUTER) {
  await visitor.press(button);
  await visitor.has('dialog');
}

pageTest(
  'the computer plays, grants a takeback and a rematch, and is kept as a bot',
  async ({ visit }) => {
    const visitor = await visit('/', { viewport: { width: 1366, height: 768 } });
    await openForm(visitor);
    await visitor.pick('3', 'Black', 'Renju', 'Pro', '5+3', '13×13');
    await visitor.audit();
    await visitor.press('Start');
    await visitor.sees('Renju · Pro · 13×13 · 5+3');
    assert.equal(await visitor.page.locator('.far .player').textContent(), 'Computer level 3');
    await visitor.place('g7');
    await visitor.hears('Move 2: White');
    await visitor.place('a1');
    await visitor.hears('Move 4: White');
    await visitor.press('Take back');
    await visitor.hears('2 moves were taken back.');
    assert.equal(await visitor.page.locator('.far a, .social, .chat, .link').count(), 0);
    await visitor.audit();

    await visitor.press('Resign');
    await visitor.press('Resign');
    await visitor.sees('The computer wins');
    await visitor.press('Rematch');
    await visitor.sees('1 win', '.far');
    await visitor.has('.stone.black[data-at=g7]');
    await visitor.press('inarow');
    await visitor.sees('Computer level 3', '.yours');
    await visitor.page.locator('.yours a').click();
    await visitor.page.locator('.near a').click();
    await visitor.sees('Computer level 3', '.history');
    await visitor.has('.history .bot');
  },
);

pageTest(
  'the form remembers each game’s choices, apart from the other forms',
  async ({ visit }) => {
    const visitor = await visit();
    await openForm(visitor);
    await visitor.pick('7', 'Black', 'Caro', 'Swap', '3+2', '9×9');
    await visitor.press('Start');
    await visitor.press('Call off');
    await openForm(visitor, 'New game');
    const gomoku = ['Five in a row', '7', 'Black', '9×9', 'Caro', 'Swap', '3+2'];
    assert.deepEqual(await picks(visitor), gomoku);
    await visitor.pick('Match-3 duel', '4', '10 moves');
    await visitor.press('Start');
    await visitor.sees('Computer level 4');

    await visitor.press('inarow');
    await visitor.page.reload();
    await openForm(visitor);
    assert.deepEqual(await picks(visitor), ['Match-3 duel', '4', '10 moves', '5 min']);
    await visitor.pick('Five in a row');
    assert.deepEqual(await picks(visitor), gomoku);
    await visitor.press('Close');
    await openForm(visitor, 'Two on this device');
    assert.deepEqual(await picks(visitor), ['Freestyle', 'Free', 'None', '15×15']);
  },
);

pageTest(
  'a duel with the computer is one screen away on a phone, and sealed',
  async ({ server, visit }) => {
    const phone = await visit('/', {
      ...PHONE,
      viewport: { width: 360, height: 560 },
      locale: 'zh-CN',
    });
    const { y, height } = await phone.page
      .getByRole('button', { name: zh.play_computer })
      .boundingBox();
    assert.ok(y + height < 200, `the button ends at ${y + height} px`);
    await openForm(phone, zh.play_computer);
    await phone.pick(zh['mode.duel'], '1', '10 步');
    await phone.audit();
    await phone.press(zh.start);
    await phone.sees('电脑 1 级', '.far');
    await phone.playOut();
    await phone.sees(zh.rival_playing);
    // In a duel, the computer waits for game time before each action.
    const watcher = await server.player();
    await watcher.look(phone.match);
    while (!watcher.state[phone.match].result) {
      const seq = watcher.seq[phone.match];
      await watcher.ok('advance_clock', { ms: 5000 });
      await watcher.reach(phone.match, seq + 1);
    }
    await phone.has('[data-finding=verified]');
    assert.equal(await phone.page.getByText(zh.analyse).count(), 0);

    const first = phone.match;
    await phone.press(zh.rematch);
    await phone.sees(zh['asked.rematch']);
    await watcher.ok('advance_clock', { ms: 5000 });
    await phone.has('[data-finding=sealed]');
    assert.notEqual(phone.match, first);
    await phone.press(zh.resign);
    await phone.press(zh.resign);
    await phone.has('[data-finding=verified]');
  },
);

pageTest('a computer with too many games says so in the form', async ({ visit }) => {
  const busy = intercept('create', () => ({ type: 'error', code: 'unavailable' }));
  const visitor = await visit('/', {}, busy);
  await openForm(visitor);
  await visitor.press('Start');
  await visitor.sees('The computer can’t take another game just now.', 'dialog');
});

pageTest(
  'an outside engine is marked, thinks while it is there, and can be claimed against',
  async ({ server, visit }) => {
    const visitor = await visit();
    await invite(visitor, 'Play a friend', ['Black', 'Public']);
    const engine = await server.player({ name: 'engine1', bot: true });
    await engine.ok('join', { match: visitor.match });
    await visitor.sees('Your turn');
    assert.equal(await visitor.page.locator('.far .player').textContent(), 'engine1 BOT');
    assert.equal(await visitor.page.locator('.social, .thinking').count(), 0);
    await visitor.place('h8');
    await visitor.sees('engine1 is thinking…', '.status');
    await visitor.has('.far .thinking');
    await engine.act(visitor.match, 'i9');
    await visitor.lacks('.thinking');
    await visitor.place('h9');

    const watcher = await visit();
    await watcher.has('.watch .bot');
    await watcher.page.locator('.watch a').click();
    await watcher.has('.chat');
    await watcher.press('engine1');
    await watcher.has('h1 .bot');

    await engine.close();
    await visitor.sees(/engine1 has left. You can claim the game in/);
    await visitor.sees('engine1 to move');
    await visitor.lacks('.thinking');
  },
);
