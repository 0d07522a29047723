import assert from 'node:assert/strict';
import { account, as, PHONE, pageTest, swap } from './support/browser.mjs';
import { Table } from './support/table.mjs';
import { en, zh } from './support/words.mjs';

const LONG_NAME = '<b>WWWWWWWWWWWWWWWWWWWWWWWWW</b>';

/** A rated game of renju, which the first of `players` wins. */
async function beat(players) {
  const terms = { game: 'gomoku', options: { rule: 'renju' }, rated: true, public: true, seat: 0 };
  const { match } = await players[0].ok('create', terms);
  await players[1].ok('join', { match });
  const table = new Table(match, players);
  await table.act(0, 'h8');
  await table.play('i9 j10');
  return table.act(1, { type: 'resign' });
}

async function solo(client, options) {
  const { match } = await client.ok('create', { game: 'match3', options });
  while (!client.state[match].result) await swap(client, match);
  return client.state[match].position.boards[0].score.toLocaleString('en');
}

// The review would take games that are given up in a row for farming, and their winner off the board.
const NO_REVIEW = { flags: ['--review-cpu', '0'] };

pageTest(
  'a profile charts a rating, and pages through its games',
  async ({ server, visit }) => {
    const [one, two] = [await account(server, 'player1'), await account(server, 'player2')];
    const ratings = [];
    for (let game = 0; game < 22; game++) {
      const wins = game % 3 < 2;
      ratings.push((await beat(wins ? [one, two] : [two, one])).seats[wins ? 0 : 1].rating.value);
    }
    const visitor = await visit('/#/top');
    await visitor.sees('Nobody is ranked here yet.');
    await visitor.pick('Renju');
    await visitor.has('.ranking');
    await visitor.page.reload();
    await visitor.has('.ranking');
    assert.deepEqual(await visitor.page.locator('.ranking a').allTextContents(), [
      'player1',
      'player2',
    ]);
    await visitor.press('player1');

    const name = `Renju rating over 22 games: from ${ratings[0]} to ${ratings[21]}, lowest ${Math.min(...ratings)}`;
    await visitor.page.getByRole('img', { name }).waitFor();
    const texts = (selector) => visitor.page.locator(selector).allTextContents();
    assert.deepEqual((await texts('.values td.figures')).map(Number).reverse(), ratings);
    assert.deepEqual((await texts('.record dd')).slice(1), ['15', '7', '0']);
    assert.equal((await texts('.history li')).length, 20);
    await visitor.press('Older games');
    await visitor.has('.more[hidden]');
    assert.equal((await texts('.history .won')).length, 15);
    await visitor.page.keyboard.press('Enter');
    await visitor.sees('player2 resigned');

    await visitor.press('Leaderboards');
    await visitor.type('Find a player by name', 'player3');
    await visitor.press('Find');
    await visitor.sees('There is no such player.');
    await visitor.type('Find a player by name', 'PLAYER2');
    await visitor.press('Find');
    await visitor.page.locator('.found').getByRole('link', { name: 'player2' }).click();
    await visitor.sees('player2', 'h1');
  },
  NO_REVIEW,
);

pageTest(
  'levels and dailies are ranked, and a daily leads to its game',
  async ({ server, visit }) => {
    const client = await account(server, 'player1');
    const [level, daily] = [
      await solo(client, { level: '2' }),
      await solo(client, { mode: 'daily' }),
    ];
    const visitor = await visit('/#/levels', {}, as(client));
    await visitor.press('Best scores');
    await visitor.page.getByRole('combobox').selectOption('2');
    await visitor.sees(level, '.ranking .own');
    await visitor.pick('Daily');
    await visitor.sees(daily, '.ranking .own');
    await visitor.press(`Your game: ${daily} points`);
    await visitor.sees('The tiles are sealed until the day ends');

    await client.ok('advance_clock', { ms: 86_400_000 });
    await visitor.press('The day’s ranking');
    await visitor.press('The day after');
    await visitor.sees('Nobody is ranked here yet.');
    await visitor.press('The day before');
    await visitor.press(`Your game: ${daily} points`);
    await visitor.has('[type=range]');
  },
);

for (const [look, words, device] of [
  ['in English, light, on a desktop', en, { viewport: { width: 1366, height: 768 } }],
  ['in Chinese, dark, on a phone', zh, { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' }],
]) {
  pageTest(`axe finds nothing in a busy place ${look}`, async ({ server, visit }) => {
    const [one, two] = [await account(server, 'player1'), await account(server, LONG_NAME)];
    // Enough for ratings that are not provisional.
    for (let game = 0; game < 22; game++) await beat(game % 2 ? [one, two] : [two, one]);
    const { seek } = await two.ok('seek', { game: 'gomoku', rated: true });
    await one.ok('accept_seek', { seek });
    await two.ok('seek', { game: 'match3', options: { mode: 'duel' } });
    const visitor = await visit('/', device);
    const step = async (name, selector) => {
      await visitor.press(name);
      await visitor.has(selector);
      assert.equal(await visitor.page.locator('b').count(), 0);
      await visitor.audit();
    };
    await visitor.page.locator('.quick-tile').first().click();
    await visitor.has('.seeks li + li');
    await visitor.audit();
    await step(`${words.custom} ${words['custom.hint']}`, 'dialog');
    await visitor.press(words.close);
    await step(words['quick.register'], '#new-password');
    await step(words.log_in, '#current-password');
    await visitor.press(words.close);
    await visitor.page.goto(`${server.url}/#/top/rating/renju`);
    await visitor.has('.ranking');
    await visitor.audit();
    await step(LONG_NAME, '.plot');
  });
}
