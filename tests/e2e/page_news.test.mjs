// The page says what happened, and no more than it knows.
import assert from 'node:assert/strict';
import { account, as, PASSWORD, pageTest, swap } from './support/browser.mjs';
import { open, SMALL_PHONE } from './support/phone.mjs';
import { playOut, Table } from './support/table.mjs';

const choose = (color) => ({ type: 'choose', color });
const offer = (kind) => ({ type: 'offer', kind });
const text = ({ page }, selector) => page.locator(selector).innerText();

/** A table, and a phone in its first seat. */
async function seated(server, visit, options, more) {
  const table = await Table.open(server, options, more);
  return [table, await visit(`/#${table.match}`, SMALL_PHONE, as(table.seats[0]))];
}

pageTest('an offer is declined only if the rival declined it', async ({ server, visit }) => {
  const [table, phone] = await seated(server, visit);
  await table.play('h8 i9 j10');
  await table.act(0, offer('draw'));
  await table.play('k11');
  await phone.sees('player2 played on, so your offer has lapsed.', '.status');

  const { id } = (await table.act(1, offer('takeback'))).offer;
  await table.act(1, { type: 'withdraw', offer: id });
  await phone.sees('player2’s offer is no longer open.', '.status');

  await table.act(0, offer('takeback'));
  await table.act(1, { type: 'resign' });
  await phone.sees('You win!');
  assert.doesNotMatch(await text(phone, '.status'), /offer/);

  await table.act(0, offer('rematch'));
  await table.seats[1].ok('advance_clock', { ms: 301_000 });
  await phone.sees('Your rematch offer is no longer open.', '.status');
  assert.doesNotMatch(await text(phone, '.status'), /declined/);
});

pageTest('a rival’s swap and pass are stated, and replayed', async ({ server, visit }) => {
  const [table, phone] = await seated(server, visit, { rule: 'renju', opening: 'swap2' });
  await table.play(['h8', 'h9', 'i9', choose('black')]);
  await phone.sees('player2 swapped to Black. The opening is over. You play White.', '.status');
  await table.play(['a1', { type: 'pass' }]);
  await phone.sees('player2 passed. A second pass draws the game.', '.status');
  await phone.page.reload();
  await phone.sees('player2 passed.', '.status');
  await table.play([{ type: 'pass' }]);

  await phone.press('Replay');
  await phone.has('.near .badge.white');
  for (const [step, color] of [
    ['3', 'black'],
    ['4', 'white'],
  ]) {
    await phone.page.getByRole('slider').fill(step);
    await phone.has(`.near .badge.${color}`);
  }

  for (const [action, news] of [
    [choose('white'), 'player2 stays White.'],
    [{ type: 'defer' }, 'player2 chose to add two stones.'],
  ]) {
    const next = await Table.open(server, { opening: 'swap2' }, { players: table.seats });
    await open(phone, next.match);
    await next.play(['h8', 'h9', 'i9', action, 'a1']);
    await phone.has('.stone[data-at=a1]');
    await phone.sees(news, '.status');
  }
});

pageTest('the series counts draws', async ({ server, visit }) => {
  const [table, phone] = await seated(server, visit);
  await table.play('h8 i9');
  for (const kind of ['draw', 'rematch']) {
    await table.act(1, offer(kind));
    await phone.sees(kind, '.offer');
    await phone.press('Accept');
    await table.seats[0].until(() => !table.state.offer);
    await table.seats[1].reach(table.match, table.seats[0].seq[table.match]);
  }
  await phone.sees('you · 0 wins · 1 draw', '.near');
});

pageTest('a duel’s replay shows the scores as they stood', async ({ server, visit }) => {
  const [table, phone] = await seated(server, visit, { mode: 'duel' }, { game: 'match3' });
  for (const player of table.seats) await swap(player, table.match);
  const { boards } = (await table.act(0, { type: 'resign' })).position;
  const [own, rivals] = boards.map(({ score }) => score.toLocaleString('en'));
  await phone.press('Replay');
  const scores = () => phone.page.locator('.seat-score').allInnerTexts();
  await phone.press('One step on');
  assert.deepEqual(await scores(), ['0', own]);
  await phone.press('One step on');
  await phone.sees('The end', '.status');
  assert.deepEqual(await scores(), [rivals, own]);
});

pageTest('only a missed goal is headed “Out of moves”', async ({ server, visit }) => {
  const client = await server.player();
  const phone = await visit('/#/top', SMALL_PHONE, as(client));
  for (const [options, title] of [
    [{ mode: 'daily' }, 'Daily board finished'],
    [{ moves: 1 }, 'All moves played'],
    [{ moves: 1, target: 100_000 }, 'Out of moves'],
  ]) {
    const { match } = await client.ok('create', { game: 'match3', options });
    await playOut(client, match);
    await open(phone, match);
    await phone.sees(title, '.banner');
  }
});

pageTest('a refused name says why', async ({ server, visit }) => {
  const host = await account(server, 'player1');
  const { match } = await host.ok('create', { game: 'gomoku' });
  const phone = await visit(`/#${match}`, SMALL_PHONE);
  for (const [name, why] of [
    ['x'.repeat(33), 'That name is too long.'],
    ['a\u0007b', 'That name holds a control character.'],
    ['Player1', 'That name is, or looks like, a registered'],
    ['admin', 'That name could pass for the staff’s'],
  ]) {
    await phone.type('Your name', name);
    await phone.press('Join the game');
    await phone.sees(why);
  }
  await phone.join('player2');

  await phone.press('Log in');
  await phone.press('Register');
  await phone.type('Password', PASSWORD);
  await phone.type('Name', 'x');
  await phone.press('Create the account');
  await phone.sees('That name is too short.');

  await phone.page.goto('about:blank');
  await account(server, 'player2');
  await phone.page.goto(server.url);
  await phone.sees(/The name player2 is now registered or reserved, so you are guest-/, '#toast');
});

pageTest('changing language keeps what is half written', async ({ server, visit }) => {
  const host = await server.player({ name: 'player1' });
  const { match } = await host.ok('create', { game: 'gomoku' });
  const phone = await visit(`/#${match}`, SMALL_PHONE);
  await phone.type('Your name', 'play');
  await phone.press('中文');
  await phone.sees('邀请你');
  assert.equal(await phone.page.locator('main [name=name]').inputValue(), 'play');
  await phone.press('English');
  await phone.join('player2');

  await phone.press('Chat');
  await phone.type('Your message', 'Good lu');
  await phone.press('中文');
  await phone.has('.chatting .chat[aria-label=聊天]');
  await phone.page.locator('.composer input').press('End');
  await phone.page.keyboard.type('ck\n');
  await host.until(() => host.chat[match].some((line) => line.text === 'Good luck'));
});

pageTest('logging out warns while a clock runs, on any screen', async ({ server, visit }) => {
  const players = [await account(server, 'player1'), await server.player()];
  await Table.open(server, { clock: { days: 3 } }, { players });
  const table = await Table.open(server, { clock: { initial_ms: 300_000 } }, { players });
  const phone = await visit('/#/top', SMALL_PHONE, as(players[0]));
  await phone.press('player1');
  await phone.press('Log out');
  await phone.sees('Its clock runs on');
  await phone.press('Keep playing');
  await phone.lacks('dialog.question');
  assert.ok(!phone.sent.some(({ type }) => type === 'logout'));

  await table.act(0, { type: 'resign' });
  await phone.press('Log out');
  await phone.isGuest();
});
