// Reports, notices and the moderators' console.
import assert from 'node:assert/strict';
import { account, accounts, admin, as, intercept, pageTest } from './support/browser.mjs';
import { open, picture, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { eventually } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { zh } from './support/words.mjs';

const WIN = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';
const REASON = 'Reason, for the audit log only';

async function moderator(server, visit, device, prepare) {
  const client = await account(server, 'teacher');
  await admin(server, 'promote', { player: 'teacher' });
  return visit('/', device, (page) => Promise.all([as(client)(page), prepare?.(page)]));
}

/** Opens an act's dialog, lets `answer` fill it in, and sends it. */
async function act(visitor, name, reason, answer) {
  await visitor.press(name);
  await visitor.type(REASON, reason);
  await answer?.();
  await visitor.press(name);
  await visitor.lacks('dialog.act');
}

async function check(visitor, label) {
  await visitor.audit();
  await picture(visitor, label);
}

pageTest('a report leads to a ban, and to a refund that the victim is told of', async (tools) => {
  const { server, visit } = tools;
  const [cheat, loser] = await accounts(server);
  const table = await Table.open(server, {}, { players: [cheat, loser], rated: true });
  await table.play(WIN);
  await cheat.ok('chat', { match: table.match, text: 'Too easy' });
  const victim = await visit(`/#${table.match}`, SMALL_PHONE, as(loser));
  const banned = await visit('/', { timezoneId: 'UTC' }, as(cheat));
  await victim.has('.banner');
  await check(victim, 'a finished game');
  await victim.press('Report');
  await victim.page.evaluate(() => scrollTo(0, 0));
  await victim.sees('kept for 90 days');
  await victim.type('What happened?', 'Every move\nwas instant');
  assert.deepEqual(await screenFaults(victim, 'a report', ['textarea', 'dialog .primary']), []);
  await victim.audit();
  await victim.press('Send the report');
  await victim.sees('A moderator will look at it.', '#toast');

  const teacher = await moderator(server, visit, SMALL_PHONE);
  await teacher.press('Moderation');
  await teacher.sees('1 report');
  await check(teacher, 'open cases');
  await teacher.page.locator('.console .entry', { hasText: 'player1' }).click();
  await teacher.sees('Every move was instant');
  await teacher.sees('Too easy', '.transcript .suspect');
  assert.equal(await teacher.page.locator('.position .stone').count(), 9);
  await check(teacher, 'a case');
  await act(teacher, 'Ban', 'An engine', async () => {
    await teacher.page.locator('[name=duration_ms][value="604800000"]').check();
    await teacher.page.getByLabel('Refund their opponents').check();
    await teacher.page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await screenFaults(teacher, 'a ban', ['dialog .danger']), []);
    await teacher.audit();
  });
  await teacher.sees('1 player refunded', '#toast');
  await teacher.sees('Banned until');
  await act(teacher, 'Close the case', 'Banned');
  await teacher.press('Closed');
  await teacher.sees('player1', '.entry');
  await teacher.press('Log');
  await teacher.sees('by teacher · 7 days · 1 player refunded');
  await check(teacher, 'the audit log');
  const acts = teacher.sent.filter(({ command }) => ['ban', 'resolve'].includes(command));
  assert.equal(new Set(acts.map(({ key }) => key).filter(Boolean)).size, 2);

  const refund = /You lost 1 game to a cheat. Your Freestyle rating is refunded: \+\d+/;
  const other = await victim.newTab();
  await victim.told(refund);
  await picture(victim, 'a refund');
  await other.told(refund, 'Dismiss');
  await victim.lacks('#news .moderation');
  await banned.sees('An admin has banned this player');
});

pageTest('a timed ban says until when', async ({ server, visit }) => {
  const visitor = await visit('/', { timezoneId: 'UTC' }, as(await account(server, 'player1')));
  await admin(server, 'ban', { player: 'player1', duration_ms: 3_600_000 });
  const { until } = (await admin(server, 'player', { player: 'player1' })).banned;
  await visitor.sees(new RegExp(`until .*${new Date(until).toISOString().slice(11, 16)}`));
});

pageTest('names, chat, reports and reasons stay text in the console', async ({ server, visit }) => {
  const markup = (word) => `<img src=x><b>${word}{n}$&|`;
  const players = [
    await server.player({ name: markup('a') }),
    await server.player({ name: markup('b') }),
  ];
  const { match } = await Table.open(server, {}, { players });
  await players[0].ok('chat', { match, text: markup('line') });
  const reporter = await visit(
    `/#${match}`,
    { viewport: { width: 1300, height: 760 } },
    as(players[1]),
  );
  await reporter.page.locator('.chat li').hover();
  await picture(reporter, 'a chat line');
  await reporter.press(`Report ${markup('a')}`);
  await reporter.has('[value=abuse]:checked');
  await reporter.press('Send the report');
  await reporter.lacks('dialog');

  const teacher = await moderator(server, visit);
  const shows = async (...texts) => {
    for (const text of texts) await teacher.sees(text);
    assert.equal(await teacher.page.locator('img, b').count(), 0);
    await teacher.audit();
  };
  await teacher.press('Moderation');
  await shows(markup('a'), 'Abuse');
  await teacher.page.locator('.console .entry').click();
  await shows(`“${markup('line')}”`, markup('b'));
  await picture(teacher, 'a case on a desktop');
  await act(teacher, 'Warn', markup('why'), () =>
    teacher.type('Message to the player', markup('stop')),
  );
  await teacher.press('The game as it is now');
  await shows('Watch the game', markup('line'));
  await teacher.press('Log');
  await shows(markup('why'), markup('stop'), markup('a'));
  await teacher.press('Players');
  await teacher.type('Start of a name, or an id', '<img');
  await teacher.press('Find');
  await shows('2 players found');
  await teacher.page.locator('.console .entry', { hasText: markup('a') }).click();
  await shows(markup('why'), 'Abuse');

  const warned = await visit('/', SMALL_PHONE, as(players[0]));
  await warned.told(`A moderator warns you: ${markup('stop')}`);
  assert.equal(await warned.page.locator('img, b').count(), 0);
});

pageTest('each act reaches its player, and one that failed keeps its key', async (tools) => {
  const { server, visit } = tools;
  const client = await account(server, 'player1');
  const pupil = await visit('/', SMALL_PHONE, as(client));
  const warnings = [];
  const failOnce = intercept('admin', ({ command, key }) => {
    if (command === 'warn' && warnings.push(key) === 1)
      return { type: 'error', code: 'unavailable' };
  });
  const teacher = await moderator(server, visit, {}, failOnce);
  await open(teacher, `/console/player/${client.me.player.id}`);
  await act(teacher, 'Warn', 'Rude', async () => {
    await teacher.type('Message to the player', 'Be kind');
    await teacher.press('Warn');
    await teacher.sees('The server is unavailable.');
  });
  assert.deepEqual(warnings, [warnings[0], warnings[0]]);
  await pupil.told('Be kind');
  await pupil.page.reload();
  await pupil.told('Be kind');
  await check(pupil, 'a warning');
  await pupil.told('Be kind', 'Dismiss');

  await act(teacher, 'Mute chat', 'Rude again', () => teacher.pick('1 h'));
  await pupil.told('turned off your chat until', 'Dismiss');
  await act(teacher, 'Unmute chat', 'Sorry');
  await act(teacher, 'Rename', 'A rude name', () =>
    teacher.type('New name (empty for a neutral one)', 'player7'),
  );
  await pupil.told('renamed you player7', 'Dismiss');
  await pupil.sees('player7', 'header');
  await act(teacher, 'Recovery code', 'Asked in class');
  const code = await teacher.page.locator('.recovery-code').textContent();
  await teacher.press('Close');
  await pupil.told('issued a recovery code', 'Dismiss');
  await act(teacher, 'Ban', 'Enough', () => teacher.pick('Until lifted'));
  await teacher.sees('Banned until lifted');
  await act(teacher, 'Unban', 'A new term');
  await teacher.sees('A new term');
  await check(teacher, 'a player');
  await (await server.connect()).ok('recover', {
    name: 'player7',
    code,
    password: 'another password',
  });

  await teacher.press('Health');
  await teacher.sees('The store and every node answer.');
  await check(teacher, 'the health');
});

pageTest('a player who is no moderator gets nowhere', async ({ server, visit }) => {
  const [one, two] = await accounts(server);
  const visitor = await visit(`/#/player/${two.me.player.id}`, {}, as(one));
  await visitor.press('Report');
  await visitor.pick('Other');
  await visitor.press('Send the report');
  await visitor.lacks('dialog');
  const { cases } = await admin(server, 'cases');
  assert.deepEqual(
    cases.map(({ kind, player }) => [kind, player.name]),
    [['other', 'player2']],
  );
  for (const path of ['', `/case/${cases[0].case}`, '/audit', `/player/${two.me.player.id}`]) {
    await open(visitor, `/console${path}`);
    await visitor.sees('This page is for moderators.');
  }
  await visitor.has('header [href="#/console"][hidden]');
  assert.ok(!visitor.sent.some(({ type }) => type === 'admin'));
  const fetched = await visitor.page.evaluate(() =>
    performance.getEntries().map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((name) => /\/console/.test(name)),
    [],
  );

  await admin(server, 'promote', { player: 'player1' });
  await visitor.press('Moderation');
  await visitor.sees('Other');
  await admin(server, 'demote', { player: 'player1' });
  await visitor.sees('This page is for moderators.');
  await visitor.press('player1');
  await visitor.press('Delete the account');
  await visitor.sees('keeps its copy of your name and the chat for 90 days');
});

pageTest('a finding shows its signals, and a chart of each game', async ({ server, visit }) => {
  const players = await accounts(server);
  for (let game = 0; game < 5; ++game) {
    const table = await Table.open(server, {}, { players, rated: true });
    await table.play('h8 i9 g9 i7 i8 g8 h9 h7 j7 k6 f9');
    await table.act(1, { type: 'resign' });
  }
  const found = await eventually(async () => (await admin(server, 'cases')).cases[0]);
  const [{ signals, games }] = (await admin(server, 'case', { case: found.case })).evidence;
  const teacher = await moderator(server, visit);
  await open(teacher, `/console/case/${found.case}`);
  const row = teacher.page.locator('tr', { hasText: 'gave up a sound position' });
  assert.deepEqual((await row.locator('td').allTextContents()).slice(1), [
    `${signals[0].value}`,
    '0',
  ]);
  const first = teacher.page.locator('.rated-game').first();
  const heights = await first
    .getByRole('img', { name: 'Quality of each move' })
    .locator('rect')
    .evaluateAll((bars) => bars.map((bar) => Number(bar.getAttribute('height'))));
  assert.ok(heights.length > 0);
  assert.deepEqual(
    heights,
    games[0].review.moves.map((move) => Math.max(4, move[3])),
  );
  await check(teacher, 'a finding');

  await teacher.page.setViewportSize(SMALL_PHONE.viewport);
  await first.locator('summary').click();
  await check(teacher, 'a finding on a phone');
  await teacher.page.emulateMedia({ colorScheme: 'dark' });
  await teacher.press('中文');
  await teacher.sees(zh['signal.wins_given_up']);
  await check(teacher, 'a finding in Chinese');
  await first.getByRole('link', { name: zh.replay }).click();
  await teacher.has('[type=range]');
  await (await visit('/', {}, as(players[0]))).told(/lost on purpose, and no longer count/);
});
