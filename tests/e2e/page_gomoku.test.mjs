import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { alternate, intercept, invite, OUTAGE, PHONE, pageTest, pair } from './support/browser.mjs';
import { Desk } from './support/tmux.mjs';

const FRIEND = 'Play a friend';

/** Opens a game for two people at one browser. */
async function alone(visit, picks = [], device = {}) {
  const visitor = await visit('/', device);
  await visitor.press('Two on this device');
  await visitor.pick(...picks);
  await visitor.press('Start');
  await visitor.has('.stage .goban');
  return visitor;
}

/** A browser as Black, against a bare client. */
async function againstClient(server, visit, options = {}, device = {}, prepare = undefined) {
  const rival = await server.player({ name: 'player2' });
  const { match } = await rival.ok('create', { game: 'gomoku', options, seat: 1 });
  const visitor = await visit(`/m/${match}`, device, prepare);
  await visitor.join('player1');
  return { visitor, rival, match };
}

pageTest(
  'two browsers play to the end before a spectator, replay it and play again',
  async ({ visit }) => {
    const [one, two, link] = await pair(visit, FRIEND, ['Black', '5+3']);
    const watcher = await visit(link);
    await one.sees('1 spectator');
    await one.sees(/Make your first move within \d+ s/);
    await two.clickPoint('h8');
    await two.sees('It is not your turn.');
    await alternate(one, two, 'h8 a1 i8 a2');
    await one.hears('Move 4: White, a2');
    await one.has('.last[data-at=a2]');
    await one.has('[data-seat="0"] .clock.running');
    await one.clickPoint('a1');
    await one.sees('That point is taken.');
    await alternate(one, two, 'j8 a3 k8 a4 l8');
    await one.sees('You win!');
    await two.sees('player1 wins');
    await watcher.sees('player1 wins');
    assert.equal(await two.page.locator('.winning').count(), 5);

    await watcher.press('Replay');
    await watcher.sees('Move 9: Black, l8');
    await watcher.page.getByRole('slider').fill('3');
    await watcher.page.keyboard.press('ArrowRight');
    assert.deepEqual(await watcher.page.locator('.stone').allTextContents(), ['1', '2', '3', '4']);
    await watcher.press('Play');
    await watcher.has('.winning');
    const download = watcher.page.waitForEvent('download');
    await watcher.press('Download as SGF');
    assert.match(readFileSync(await (await download).path(), 'utf8'), /;B\[hh\].*;W\[ao\]/);

    await two.press('Rematch');
    await one.sees('player2 wants a rematch.');
    await one.press('Accept');
    await two.sees('Your turn');
    await one.sees('you · 1 win');
    assert.deepEqual([one.match, await one.stones()], [two.match, []]);
  },
);

pageTest('a browser plays the terminal client to the end', async ({ t, visit }) => {
  const visitor = await visit();
  const link = await invite(visitor, FRIEND, ['Black']);
  const terminal = new Desk(t).open(['join', link, '--name', 'player2']);
  await visitor.sees('player2');
  for (const row of [1, 2, 3, 4]) {
    await visitor.place(`h${row}`);
    await terminal.see(`${2 * row - 1}. h${row}`);
    await terminal.type(`a${row}\n`);
  }
  await visitor.place('h5');
  await visitor.sees('You win!');
  await terminal.see('player1 wins');
});

pageTest('Soosyrv-8 can be played through, and replayed', async ({ visit }) => {
  const soosyrv = await alone(visit, ['Renju', 'Soosyrv-8']);
  await soosyrv.has('.shade');
  await soosyrv.clickPoint('a1');
  await soosyrv.sees('This stone must go in the lit area.');
  await soosyrv.place('h8', 'h9', 'j10');
  await soosyrv.press('Play White');
  await soosyrv.place('i9');
  await soosyrv.press('2');
  await soosyrv.sees('Declared: 2. Black must propose 2 fifth stones');
  await soosyrv.press('Play Black');
  await soosyrv.sees('Propose a fifth stone (2 to go)');
  await soosyrv.place('g9', 'k9');
  await soosyrv.sees('Pick the fifth stone to keep');
  await soosyrv.clickPoint('k9');
  await soosyrv.has('.stone.black[data-at=k9]');
  await soosyrv.place('a1');
  await soosyrv.confirm('Pass');
  await soosyrv.hears('Move 7: Black, Pass');
  await soosyrv.confirm('Pass');
  await soosyrv.sees('Both players passed');
  await soosyrv.press('Replay');
  await soosyrv.page.getByRole('slider').fill('9');
  await soosyrv.sees('Black proposes k9');
  assert.equal(await soosyrv.page.locator('.candidate').count(), 2);
});

pageTest('the question about resigning goes when the game ends', async ({ visit }) => {
  const [one, two] = await pair(visit, FRIEND, ['Black']);
  await one.press('Resign');
  await one.sees('Resign this game?');
  await two.press('Resign');
  await two.press('Resign');
  await one.lacks('dialog');
  await one.sees('You win!');
  assert.deepEqual(one.actions, []);
});

pageTest('a refresh and a server restart in mid-game lose nothing', async ({ server, visit }) => {
  const [one, two] = await pair(visit, FRIEND, ['Black', '30+30']);
  await alternate(one, two, 'h8 a1 i8 a2');
  await one.page.reload();
  await one.sees('Your turn');
  assert.deepEqual(await one.stones(), ['h8', 'a1', 'i8', 'a2']);

  await server.kill();
  await one.sees('Reconnecting…', 'header');
  await one.sees('Reconnecting…', '.status');
  await one.clickPoint('j8');
  await one.has('.ghost.sent');
  await server.start();
  await two.has('.stone[data-at=j8]');
  await one.lacks('.ghost.sent');
  await one.sees('player2 to move');
  await server.restart();
  await two.sees('The server restarted. Nobody was charged');
  await alternate(two, one, 'a3 k8 a4 l8');
  await one.sees('You win!');
  await one.press('Replay');
  await one.page.getByRole('slider').fill('5');
  await one.sees('The server restarted.');
  for (const visitor of [one, two]) visitor.forgive(OUTAGE);
});

pageTest('a finger aims, and a second tap or the button confirms', async ({ visit }) => {
  const phone = await alone(visit, [], PHONE);
  await phone.tapPoint('c3');
  await phone.has('.armed[data-at=c3]');
  await phone.tapPoint('h8');
  await phone.has('.armed[data-at=h8]');
  assert.deepEqual(phone.actions, []);
  await phone.tapPoint('h8');
  await phone.sees('White to move');
  await phone.tapPoint('o15');
  await phone.page.getByRole('button', { name: 'Confirm o15' }).tap();
  await phone.sees('Black to move');
  assert.deepEqual(await phone.stones(), ['h8', 'o15']);
});

pageTest('the marker snaps, the rim does nothing, and the keys play', async ({ visit }) => {
  const visitor = await alone(visit);
  const { mouse, keyboard } = visitor.page;
  const [x, y] = await visitor.pointXY('a1');
  const cell = (await visitor.pointXY('b1'))[0] - x;
  await mouse.click(x - 0.7 * cell, y);
  await mouse.move(x + 0.6 * cell, y - 0.4 * cell);
  await visitor.has('.marker[data-at=b1]');
  await visitor.place('h8');
  for (const key of ['ArrowUp', 'ArrowRight']) await keyboard.press(key);
  await visitor.hears('i9, empty');
  await keyboard.press('Enter');
  await visitor.has('.stone.white[data-at=i9]');
  assert.deepEqual(
    visitor.actions.map(({ at }) => at),
    ['h8', 'i9'],
  );

  await keyboard.press('Tab');
  await visitor.page.locator('.moves').press('ArrowLeft');
  await visitor.sees('Looking back at move 1');
  assert.deepEqual(await visitor.stones(), ['h8']);
  await visitor.press('Back to the game');
  await visitor.has('.stone[data-at=i9]');
});

pageTest('a forbidden point is marked, and refused with its reason', async ({ server, visit }) => {
  const setup = 'f8 a1 g8 a3 h9 a5 h10 a7'.split(' ');
  const { visitor } = await againstClient(server, visit, { rule: 'renju', setup });
  await visitor.has('.forbidden[data-at=h8]');
  await visitor.clickPoint('h8');
  await visitor.sees('Forbidden: two open threes at once.');
  await visitor.press('中文');
  await visitor.sees('轮到你了');
  await visitor.clickPoint('h8');
  await visitor.sees('禁手：三三。');
});

pageTest('takebacks, draws and resigning', async ({ visit }) => {
  const [one, two] = await pair(visit, FRIEND, ['Black']);
  await alternate(one, two, 'h8 i9 j10 k11');
  await one.press('Take back');
  await two.sees('player1 asks to take back 2 moves.');
  assert.equal(await two.page.locator('.stone.leaving').count(), 2);
  await two.press('Accept');
  await one.hears('2 moves were taken back.');
  assert.deepEqual(await one.stones(), ['h8', 'i9']);

  await one.press('Draw');
  await one.press('Withdraw');
  await one.lacks('.notice');
  await one.sees('Your turn');
  await one.press('Draw');
  await two.press('Decline');
  await one.sees('Your offer was declined. You can offer a draw again after five more moves each.');
  await one.press('Draw');
  await one.sees('the next must wait five moves each');
  await one.sees('Your turn');

  await two.press('Resign');
  await two.press('Keep playing');
  await one.place('a1');
  await two.press('Resign');
  await two.press('Resign');
  await one.sees('player2 resigned');
  await one.press('Replay');
  await one.sees('Move 3: Black, a1');
});

pageTest('a player who has left can be claimed against', async ({ server, visit }) => {
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const { visitor, rival, match } = await againstClient(server, visit, { clock });
  await visitor.place('h8');
  await rival.act(match, 'a1');
  await rival.close();
  await visitor.sees('player2 is away. That counts towards a claim only on their turn.');
  const clockwork = await server.player();
  await clockwork.ok('advance_clock', { ms: 61_000 });
  await visitor.place('i9');
  await visitor.sees(/player2 has left. You can claim the game in/);
  await visitor.sees('away', '.far');
  await clockwork.ok('advance_clock', { ms: 60_000 });
  await visitor.page.reload();
  await visitor.press('Claim the win');
  await visitor.sees('You win!');
});

pageTest('a game, or an invitation, can be called off', async ({ server, visit }) => {
  const { visitor } = await againstClient(server, visit);
  await visitor.press('Call off');
  await visitor.sees('Called off');
  await visitor.press('New game');
  const late = await visit(await invite(visitor, FRIEND));
  await late.sees('player1 invites you to play');
  await visitor.press('Cancel');
  await late.sees('This invitation is closed');
  await visitor.sees('Line them up');
});

pageTest('a move waits calmly for a match that is unavailable', async ({ server, visit }) => {
  let answer = { type: 'error', code: 'unavailable', retryable: true, retry_after_ms: 1000 };
  const away = intercept('act', () => answer);
  const { visitor } = await againstClient(server, visit, {}, PHONE, away);
  await visitor.tapPoint('h8');
  await visitor.press('Confirm h8, or tap it again');
  await visitor.sees('Waiting for the server…');
  await visitor.has('.ghost.sent[data-at=h8]');
  assert.equal(await visitor.page.locator('.confirm').count(), 0);
  answer = undefined;
  await visitor.sees('player2 to move');
  assert.deepEqual(await visitor.stones(), ['h8']);
});

pageTest(
  'on a phone a rematch is answered without scrolling, and a replay keeps one’s side',
  async ({ server, visit }) => {
    const rival = await server.player({ name: 'player2' });
    const { match } = await rival.ok('create', { game: 'gomoku', seat: 0 });
    const visitor = await visit(`/m/${match}`, PHONE);
    await visitor.join('player1');
    for (const action of [{ type: 'place', at: 'h8' }, { type: 'resign' }])
      await rival.ok('act', { match, action });
    await rival.ok('act', { match, action: { type: 'offer', kind: 'rematch' } });
    const accept = visitor.page.getByRole('button', { name: 'Accept' });
    const bottom = await accept.evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
    assert.ok(bottom <= PHONE.viewport.height, `Accept ends at ${bottom} px`);
    await visitor.audit();
    await visitor.press('Replay');
    await visitor.has('[type=range]');
    await visitor.sees('player1', '.near');
  },
);
