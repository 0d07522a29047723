// Playing against bots that have accounts.
import assert from 'node:assert/strict';
import { account, as, PASSWORD, pageTest } from './support/browser.mjs';
import { Event } from './support/event.mjs';
import { Link } from './support/link.mjs';
import { open, picture, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { zh } from './support/words.mjs';

const COMPUTER = 'Play the computer';

async function onlineBot(server, name, games) {
  const bot = await server.player({ bot: true });
  bot.me.player = (await bot.ok('register', { name, password: PASSWORD })).player;
  if (games) await bot.ok('set_preferences', { games });
  await bot.look('me');
  return bot;
}

const challengeTo = (bot) => bot.until(() => Object.entries(bot.state.me.challenges)[0]);
const offerTo = (bot, match) => bot.until(() => bot.state[match].offer?.id);
const offered = ({ page }) => page.locator('.opponents .chip').allTextContents();

async function accept(bot) {
  const [seek] = await challengeTo(bot);
  return (await bot.ok('accept_seek', { seek })).match;
}

pageTest('the form offers the bots that are online for its game', async ({ server, visit }) => {
  const player = await account(server, 'player1');
  const phone = await visit('/', SMALL_PHONE, as(player));
  await phone.press(COMPUTER);
  await phone.has('.strength');
  assert.deepEqual(await offered(phone), []);

  await onlineBot(server, 'engine1', ['gomoku']);
  await onlineBot(server, 'engine2', ['match3']);
  const blocked = await onlineBot(server, 'engine3');
  const leaver = await onlineBot(server, 'engine4');
  await phone.sees('engine4');
  await player.ok('block', { player: blocked.me.player.id });
  await phone.lacks('.chip:has-text("engine3")');
  assert.deepEqual(await offered(phone), ['Computer', 'engine1 BOT', 'engine4 BOT']);
  await phone.pick('engine1 BOT');
  await phone.has('.strength[hidden]');
  await phone.audit();
  await picture(phone, 'bots in the form', false);
  await phone.pick('Match-3 duel');
  assert.deepEqual(await offered(phone), ['Computer', 'engine2 BOT', 'engine4 BOT']);

  await phone.pick('engine4 BOT');
  await leaver.close();
  await phone.sees('This bot has gone offline.', '.opponents');
  await phone.press('Start');
  await phone.sees('This bot has gone offline.', '.problem');
  await phone.press('Close');
  await (await server.player({ name: 'player2' })).ok('seek', { game: 'gomoku' });
  await phone.sees('player2', '.seeks');
});

pageTest('a challenge to a bot is cancelled, or declined and why', async ({ server, visit }) => {
  const bot = await onlineBot(server, 'engine1');
  const phone = await visit('/', SMALL_PHONE);
  const tab = await phone.newTab();
  await phone.press(COMPUTER);
  await phone.pick('engine1 BOT', 'Renju', '5+3');
  await phone.press('Start');
  const [, { options, rated }] = await challengeTo(bot);
  assert.deepEqual([options.rule, options.clock.initial_ms, rated], ['renju', 300_000, false]);
  await tab.sees('Waiting for BOT engine1…', '#seeking');
  await picture(phone, 'waiting for a bot', false);
  await phone.press('Cancel');
  await bot.until(() => Object.keys(bot.state.me.challenges).length === 0);

  await tab.press('中文');
  for (const [reason, words] of [
    ['clock', 'declined. Try another clock.'],
    ['busy', 'is busy.'],
    ['options', 'declined. Try other rules'],
    ['rated', 'declined these stakes'],
  ]) {
    await phone.press(COMPUTER);
    await phone.press('Start');
    await bot.ok('decline_seek', { seek: (await challengeTo(bot))[0], reason });
    await tab.told(zh[`seek.closed.declined_${reason}`].replace('{name}', '机器人 engine1'));
    await phone.told(`BOT engine1 ${words}`);
    assert.deepEqual(await screenFaults(phone, `declined ${reason}`, ['#news > div']), []);
    await phone.told(words, 'Dismiss');
  }
});

pageTest('a bot accepts over a bad link, and answers offers', async ({ t, server, visit }) => {
  const bot = await onlineBot(server, 'engine1');
  const link = await Link.open(t, { host: server.host, port: server.port });
  const visitor = await visit(`http://127.0.0.1:${link.port}/`);
  await visitor.press(COMPUTER);
  await visitor.pick('engine1 BOT', 'Black');
  await visitor.press('Start');
  await visitor.sees('Waiting for BOT engine1…', '#seeking');
  link.cut();
  const match = await accept(bot);
  link.mend();
  await visitor.has('.far .bot');
  await visitor.place('h8');
  await bot.ok('chat', { match, text: 'Good luck' });
  await visitor.has('.chat .bot');
  await visitor.press('Take back');
  await bot.act(match, { type: 'decline', offer: await offerTo(bot, match) });
  await visitor.sees('Your offer was declined.');
  await visitor.confirm('Resign');
  await visitor.sees('BOT engine1 wins');
  await picture(visitor, 'lost to a bot', false);
  await visitor.press('Rematch');
  await bot.act(match, { type: 'accept', offer: await offerTo(bot, match) });
  await visitor.sees('1 win', '.far');
  await visitor.press('Call off');

  await visitor.press('New game');
  await visitor.has('.opponents :checked + * .bot');
  await visitor.pick('Match-3 duel', 'engine1 BOT');
  await visitor.press('Start');
  await accept(bot);
  await visitor.has('.tile-board');
  await visitor.has('.far .bot');
});

pageTest('a bot is found, followed and challenged, never rated', async ({ server, visit }) => {
  const bot = await onlineBot(server, 'engine1', ['gomoku']);
  const phone = await visit('/', SMALL_PHONE, as(await account(server, 'player1')));
  await phone.type('Find a player by name', 'eng');
  await phone.press('Find');
  await phone.has('.found .bot');
  await phone.press('engine1');
  await phone.has('h1 .bot');
  await phone.press('Follow');
  await phone.sees('Online');
  await picture(phone, 'a bot’s profile', false);
  await phone.press('Challenge');
  await phone.pick('Match-3 duel');
  assert.equal(await phone.page.locator('[value=rated]').count(), 0);
  await phone.press('Send the challenge');
  await phone.sees('This player takes no challenges in that game.');
  await phone.pick('Five in a row', 'Days');
  await phone.press('Send the challenge');
  await accept(bot);
  await phone.has('.far .bot');
  await phone.press('inarow');
  for (const list of ['.following', '.yours']) await phone.has(`${list} .bot`);

  await bot.ok('seek', { game: 'gomoku', to: 'player1' });
  await phone.told('BOT engine1 challenges you.', 'Decline');
  await open(phone, (await bot.ok('create', { game: 'gomoku', rated: true })).match);
  await phone.has('.host .bot');
  await phone.press('Join the game');
  await phone.sees('A game between a person and a bot can’t be rated.');
});

pageTest('a bot is marked in a tournament, and on its wall', async ({ server, visit }) => {
  const event = await Event.create(server, { bots: true, rounds: 1 });
  await event.enter(server, 'player1');
  await (await onlineBot(server, 'engine1')).ok('enter', { tournament: event.id });
  await event.direct('start');
  const visitor = await visit(`/#${event.id}`);
  await visitor.has('table .bot');
  await open(visitor, `${event.id}/wall`);
  await visitor.has('.wall-standings .bot');
  await visitor.has('.wall-game .bot');
});
