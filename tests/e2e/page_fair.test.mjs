// The rules of fair competition, as the page explains them.
import assert from 'node:assert/strict';
import { account, as, PHONE, pageTest, pair, quickPair, swap } from './support/browser.mjs';
import { Table } from './support/table.mjs';

const BLITZ = { clock: { initial_ms: 300_000, increment_ms: 3000 } };
const DAY_MS = 86_400_000;

const wait = async (server, ms) => (await server.player()).ok('advance_clock', { ms });
const tools = (visitor) => visitor.page.locator('.tools button').allTextContents();

pageTest('a rated seek names no seat, and the next is balanced', async ({ server, visit }) => {
  const visitor = await visit('/', PHONE, as(await account(server, 'player1')));
  await visitor.tile('Custom').click();
  await visitor.pick('Casual', 'Black', 'Renju', 'Rated');
  await visitor.sees('each colour goes to whoever has started with it less often');
  assert.equal(await visitor.page.getByRole('radio', { name: 'Black' }).count(), 0);
  await visitor.press('Post in the lobby');
  const rival = await account(server, 'player2');
  await rival.look('lobby');
  const [id, seek] = await rival.until(() => Object.entries(rival.state.lobby.seeks)[0]);
  assert.deepEqual([seek.seat, seek.rated, seek.options.opening], [null, true, 'free']);
  const { match } = await rival.ok('accept_seek', { seek: id });
  await rival.ok('act', { match, action: { type: 'abort' } });
  await visitor.press('New opponent');
  await visitor.sees('Renju · 5+3 · Taraguchi-10 · Rated', '#seeking');
});

pageTest('calling off paired games is warned of, and earns a wait', async ({ server, visit }) => {
  const visitor = await visit('/', PHONE, as(await account(server, 'player1')));
  const rival = await account(server, 'player2');
  for (let game = 0; game < 3; game++) {
    await rival.ok('seek', { game: 'gomoku', options: BLITZ, rated: true, quick: true });
    await visitor.tile('5+3').click();
    await visitor.sees('Nothing is rated until both have moved. Leave too many games');
    assert.deepEqual(await tools(visitor), ['Call off']);
    await visitor.press('Call off');
    await visitor.sees('You may leave two paired games early in 24 hours.');
    await visitor.press('Call off');
    await visitor.sees('No rating has changed.');
    await visitor.press('inarow');
  }
  const seeks = () => visitor.sent.filter(({ type }) => type === 'seek').length;
  for (const [time, ms] of [
    ['1 min', 57_000],
    ['3 s', 3000],
  ]) {
    const before = seeks();
    await visitor.tile('5+3').click();
    await visitor.sees(`You can be paired again in ${time}.`, '#toast');
    await visitor.lacks('#seeking > p');
    assert.equal(seeks(), before + 1);
    await wait(server, ms);
  }
  await visitor.tile('5+3').click();
  await visitor.sees('Withdraw', '.seeks');
});

pageTest('a rated duel is called off if one player never swaps', async ({ server, visit }) => {
  const [one, two] = await quickPair(server, visit, 'Match-3');
  await one.sees(/Make your first move within \d+ s/);
  await one.swapUnaided();
  await one.sees(/player. has \d+ s to make a first move/);
  await two.sees(/Make your first move within \d+ s/);
  await two.has('.near .clock.running');
  assert.deepEqual(await tools(one), ['Call off']);
  await wait(server, 30_000);
  for (const player of [one, two]) await player.sees('No rating has changed.');
});

pageTest('a rated duel hides scores until both have swapped', async ({ server, visit }) => {
  const [one, two] = await quickPair(server, visit, 'Match-3');
  const watcher = await visit(`/#${one.match}`);
  const scores = (visitor) => visitor.page.locator('.seat-score').allTextContents();
  await one.swapUnaided();
  await watcher.sees(/Both players must have moved within \d+ s/);
  await two.sees('shown once both have moved', '.far');
  assert.deepEqual(await scores(watcher), ['?', '?']);
  assert.deepEqual(await scores(two), ['?', '0']);
  await two.swapUnaided();
  await two.sees('19 moves left', '.far');
  assert.equal((await scores(two))[0], (await scores(one))[1]);
});

pageTest('a rematch of a game that was called off keeps the seats', async ({ server, visit }) => {
  const [one, two] = await quickPair(server, visit, '5+3');
  const first = one.match;
  await one.confirm('Call off');
  await one.press('Rematch');
  await two.press('Accept');
  await one.sees('You set three stones');
  await one.sees('Leave too many games early, and you must wait.');
  assert.notEqual(one.match, first);
});

pageTest('a claim waits a tenth of a long clock', async ({ server, visit }) => {
  const table = await Table.open(server, { clock: { initial_ms: 1_800_000 } });
  await table.play('h8 i9 j8');
  const visitor = await visit(`/#${table.match}`, PHONE, as(table.seats[0]));
  await table.seats[1].close();
  await visitor.sees(/You can claim the game in (3:00|2:\d\d)/);
});

pageTest('a duel is claimed by who has finished ahead', async ({ server, visit }) => {
  const players = [await account(server, 'player1'), await account(server, 'player2')];
  const terms = { game: 'match3', players, rated: true };
  const { match } = await Table.open(server, { mode: 'duel', moves: 30 }, terms);
  const visitor = await visit(`/#${match}`, PHONE, as(players[0]));
  for (const player of players) await swap(player, match);
  await players[1].close();
  await visitor.sees('player2 is away. If you finish ahead, you can claim the duel.');
  assert.deepEqual(await tools(visitor), ['Resign']);
  while (!players[0].state[match].position.boards[0].done) await swap(players[0], match);
  await visitor.sees('You can claim the game in');
  await wait(server, 60_000);
  await visitor.page.reload();
  await visitor.press('Claim the win');
  await visitor.sees('Your rating: 1662? +162');
  await visitor.sees('A player left the game');
});

pageTest('a rematch offer closes when its maker starts another game', async ({ server, visit }) => {
  const [one, two] = await pair(visit, 'Play a friend', ['5+3']);
  await two.confirm('Resign');
  await one.press('Rematch');
  await two.sees('player1 wants a rematch.');
  await Table.open(server, BLITZ, { players: [await one.twin(server), await server.player()] });
  await one.sees('Your rematch offer is no longer open.');
  await two.lacks('[data-offer]');
});

pageTest('the computer gives no advice on a live rated position', async ({ server, visit }) => {
  const stones = 'h8 i9 c3 m3 c13 m13 e6 k5 f11 l10 b8 n7 g2 h14';
  const over = await Table.open(server);
  await over.play(stones);
  await over.act(0, { type: 'resign' });
  const client = await server.player();
  const options = { setup: stones.split(' ').slice(0, -2) };
  const terms = { game: 'gomoku', options, seat: 0, opponent: { bot: 3 } };
  const { match } = await client.ok('create', terms);
  const players = [await account(server, 'player3'), await account(server, 'player4')];
  await (await Table.open(server, {}, { players, rated: true })).play(stones);

  const visitor = await visit(`/#${match}`, PHONE, as(client));
  await visitor.place('g2');
  await visitor.sees('so the computer plays a weak move here', '#toast');
  await visitor.page.goto(`${server.url}/#/replay/${over.match}/analysis`);
  await visitor.sees('The server gives no advice on it until that game has moved on.');
});

pageTest('the first hint of a level is asked about, and labels the game', async ({ visit }) => {
  const visitor = await visit('/', PHONE);
  await visitor.press('Play Level 1: First Steps');
  await visitor.press('Hint');
  await visitor.sees('You still earn your stars, but this game will be on no leaderboard.');
  await visitor.press('Keep playing');
  await visitor.lacks('dialog');
  assert.ok(!visitor.sent.some(({ type }) => type === 'hint'));
  await visitor.press('Hint');
  await visitor.press('Take the hint');
  await visitor.sees('Hint taken: this game is on no leaderboard.');
  await visitor.swapUnaided();
  await visitor.press('Hint');
  await visitor.sees('Try the two lit tiles');
  await visitor.confirm('End game');
  await visitor.press('Replay');
  await visitor.has('[type=range]');
  await visitor.sees('Hint taken');
});

pageTest('Daily resumes a guest’s first try, ranked on registering', async ({ server, visit }) => {
  const visitor = await visit('/', { ...PHONE, timezoneId: 'Asia/Shanghai' });
  await visitor.press('Daily');
  await visitor.sees(/Finish it by .*09:00, your time. Your score is ranked once you register./);
  await visitor.swapUnaided();
  const [first, score] = [visitor.match, await visitor.page.locator('.score strong').textContent()];
  await visitor.press('inarow');
  await visitor.press('Daily');
  await visitor.sees('Back to your first try of today.', '#toast');
  assert.equal(visitor.match, first);
  await visitor.confirm('End game');
  await visitor.press('The day’s ranking');
  await visitor.sees('A guest’s scores count once they register.');
  await visitor.press('Play again, as practice');
  await visitor.sees('Practice: only the first try of the day is ranked.');
  await visitor.press('Hint');
  await visitor.sees('Try the two lit tiles');

  await visitor.register('player1');
  await visitor.page.goto(`${server.url}/#/top/daily`);
  await visitor.sees('Your rank: 1');
  await visitor.sees(score, '.ranking .own');
  await wait(server, 2 * DAY_MS);
  await visitor.page.goto(`${server.url}/#${first}`);
  await visitor.sees('The seal holds');
});

pageTest('a daily that is unfinished at its deadline is late', async ({ server, visit }) => {
  const visitor = await visit('/', PHONE);
  await visitor.press('Daily');
  await visitor.press('Hint');
  await visitor.sees('it is the only one that counts today');
  await visitor.press('Keep playing');
  await wait(server, DAY_MS + 3_600_000);
  await visitor.sees('Late: this try was not finished in time, and is not ranked.');
});

pageTest('a player outside the best 50 sees their rank', async ({ server, visit }) => {
  let last;
  for (let rank = 1; rank <= 51; rank++) {
    last = await account(server, `rival ${'x'.repeat(rank % 8)}${'y'.repeat(rank / 8)}`);
    const { match } = await last.ok('create', { game: 'match3', options: { mode: 'daily' } });
    if (rank <= 50) await swap(last, match);
    await last.ok('act', { match, action: { type: 'resign' } });
  }
  const visitor = await visit('/#/top/daily', PHONE, as(last));
  await visitor.sees('Your rank: 51');
  await visitor.has('.ranking .own [data-rank="51"]');
});

pageTest('a provisional rating has no rank, and its owner is told', async ({ server, visit }) => {
  const players = [await account(server, 'player1'), await account(server, 'player2')];
  const table = await Table.open(server, {}, { players, rated: true });
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  const visitor = await visit('/#/top/rating/freestyle', PHONE, as(players[0]));
  await visitor.sees('Your rating is provisional.');
  assert.deepEqual(await visitor.page.locator('.ranking td.rank').allTextContents(), ['–']);
});

pageTest('a name that imitates another is refused, with the reason', async ({ server, visit }) => {
  await account(server, 'champion');
  const saved = (page) =>
    page.addInitScript(() => {
      localStorage['inarow:/:name'] ??= '"admin"';
    });
  const visitor = await visit('/', PHONE, saved);
  await visitor.sees(/^guest-/, 'header');
  await visitor.page.locator('header .name').click();
  for (const [name, why] of [
    ['Moderator', 'could pass for the staff’s or the computer’s'],
    ['\u0441hampion', 'is, or looks like, a registered'],
  ]) {
    await visitor.type('Your name', name);
    await visitor.press('Save');
    await visitor.sees(why);
  }
});
