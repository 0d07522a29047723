// Organising, playing and watching tournaments.
import assert from 'node:assert/strict';
import { account, admin, as, pageTest, swap } from './support/browser.mjs';
import { Event } from './support/event.mjs';
import { open, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { eventually } from './support/server.mjs';

const NAME = '<b>Club</b> night';
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const gameOf = (event, { me }) => event.open.find(({ seats }) => seats.includes(me.player.id));
const reaches = ({ page }, hash) => page.waitForFunction((to) => location.hash === `#${to}`, hash);
const texts = ({ page }, selector) => page.locator(selector).allTextContents();

/** Each seat moves once, and then one who is not `winner` resigns. */
async function concede(event, { match, seats }, winner) {
  for (const [seat, at] of ['h8', 'a1'].entries()) await event.player(seats[seat]).act(match, at);
  const loser = seats.find((id) => id !== winner?.me.player.id);
  await event.player(loser).act(match, { type: 'resign' });
  await event.until(({ games }) => games[match].result);
}

pageTest('a Swiss of five has a latecomer, a no-show and a podium', async ({ server, visit }) => {
  const event = new Event();
  event.organiser = await account(server, 'organiser');
  const host = await visit('/', SMALL_PHONE, as(event.organiser));
  await host.press('Organise one');
  await host.type('Name of the tournament', NAME);
  await host.type('Rounds', '3');
  await host.press('Create the tournament');
  const link = await host.inviteLink();
  event.id = host.match;
  await event.organiser.look(event.id);

  const guest = await visit(link, SMALL_PHONE);
  await guest.press('Enter');
  await guest.type('Your name', '<i>Ann</i>');
  await guest.press('Enter');
  await guest.sees('You have entered.');
  const ann = await guest.twin(server);
  event.players.push(ann);
  await event.enter(server, 'Ben', 'Cai', 'Dee');
  await open(guest, '/top');
  await host.sees('4 players');
  await host.confirm('Start');
  await event.until(({ round }) => round === 1);

  const first = gameOf(event, ann);
  await reaches(guest, first.match);
  await guest.sees(/forfeit/, '.notices');
  await guest.sees(NAME, '.event-panel');
  assert.ok(!(await texts(guest, '.tools button')).includes('Call off'));
  await concede(event, first, ann);
  await guest.sees('You win!');
  assert.deepEqual(await screenFaults(guest, 'an event game', ['.banner', '.choices > *']), []);
  assert.ok(!(await texts(guest, '.choices > *')).includes('Rematch'));
  await event.playRound();
  await event.enter(server, 'Latecomer');
  await host.press('Announce');
  await host.type('Announcement', '<u>Tea</u> is ready');
  await host.press('Announce');
  await reaches(guest, event.id);
  await guest.sees('<u>Tea</u> is ready', '.announcement');
  await guest.sees(/Your rank: [12] of 5 · 1\spoint/);

  await host.press('Start round 2');
  await event.until(({ round }) => round === 2);
  const missed = gameOf(event, ann);
  await reaches(guest, missed.match);
  const rival = event.player(missed.seats.find((id) => id !== ann.me.player.id));
  await rival.look(missed.match);
  await rival.act(missed.match, 'h8');
  await event.win(event.open.find(({ match }) => match !== missed.match));
  await rival.ok('advance_clock', { ms: 180_000 });
  await guest.sees('<i>Ann</i> made no first move');
  await guest.press('Stay');
  await guest.press('Standings');
  await guest.sees('you are marked absent');
  await guest.audit();
  await guest.press('Come back');
  await guest.sees('Your next game opens by itself.');
  assert.deepEqual(await texts(guest, '.own .sign'), ['1', '−']);

  await host.pick('Games');
  await host.page.getByRole('button', { name: /^Correct.*Ann/ }).click();
  await host.pick('Draw');
  await host.press('Save');
  await guest.sees('1½ points');
  await host.pick('Standings');
  await host.press('Latecomer');
  await host.press('Remove');
  await host.page.locator('dialog.question .danger').click();
  await guest.sees('removed', '.standings');
  await host.lacks('dialog');
  await host.confirm('End now');
  await guest.sees('The organiser ended it.');
  assert.equal((await texts(guest, '.podium li')).length, 3);
  assert.match(await guest.download('Download as CSV'), /<i>Ann<\/i>/);
  await guest.pick('Log');
  await guest.sees('The organiser removed Latecomer.');
  assert.equal(await guest.page.locator('main :is(b, i, u)').count(), 0);
  await host.audit();

  await open(guest, `/player/${ann.me.player.id}`);
  await guest.press('Tournament');
  await guest.has('.podium');
  await open(guest, 't-none');
  await guest.sees('There is no such tournament.');
});

pageTest(
  'a match-3 round robin keeps its tiles sealed for the round',
  async ({ server, visit }) => {
    const options = { mode: 'duel', moves: 1 };
    const terms = { system: 'round_robin', rounds: null, game: 'match3', options };
    const event = await Event.create(server, terms);
    await event.enter(server, 'Ann', 'Ben', 'Cai', 'Dee');
    const [ann] = event.players;
    const visitor = await visit(`/t/${event.id}`, SMALL_PHONE, as(ann));
    await visitor.say('Good luck');
    await event.organiser.until(() => event.organiser.chat[event.id].length === 1);
    await event.direct('start');
    const playOut = async ({ match, seats }) => {
      for (const id of seats) await swap(event.player(id), match);
      await event.until(({ games }) => games[match].result);
    };

    const own = gameOf(event, ann);
    await visitor.sees('sealed until the round is over');
    assert.deepEqual(await texts(visitor, '.tools button'), ['Resign']);
    await playOut(own);
    await visitor.press('Stay');
    assert.deepEqual(await texts(visitor, '.choices > *'), ['Standings']);
    await playOut(event.open[0]);
    await visitor.has('.fairness[data-finding=consistent]');
    await visitor.sees('Replay', '.choices');
    await visitor.press('Standings');
    await visitor.pick('Cross-table');
    assert.equal(await visitor.page.locator('.cross a').count(), 4);
    await visitor.has(`.cross .own a[href="#${own.match}"]`);
    await visitor.audit();
  },
);

pageTest('an arena shows a result before the next game', async ({ server, visit }) => {
  const event = await Event.create(server, { system: 'arena', rounds: null, minutes: 30 });
  await event.enter(server, 'Ann', 'Ben');
  const [ann] = event.players;
  const visitor = await visit(`/t/${event.id}`, {}, as(ann));
  const paired = async () => {
    await eventually(async () => {
      if (event.open.length > 0) return true;
      await ann.ok('advance_clock', { ms: 1000 });
    });
    return event.open[0];
  };
  await event.direct('start');
  const first = await paired();
  await visitor.has('.stage');
  const tab = await visitor.newTab();
  await tab.told('Your game with Ben has begun.');
  assert.equal(tab.match, '');
  await tab.page.close();

  await concede(event, first, ann);
  const ended = Date.now();
  await visitor.sees('You win!');
  const second = await paired();
  await reaches(visitor, second.match);
  assert.ok(Date.now() - ended > 2000);
  await visitor.press('Pause after this game');
  await event.until(({ players }) => players[ann.me.player.id].status === 'left');
  await visitor.sees('Play on after this game');
});

pageTest('the wall shows the QR code, and then the top boards', async ({ server, visit }) => {
  const event = await Event.create(server);
  const wall = await visit(`/#${event.id}/wall`, PROJECTOR);
  await wall.has('.qr path');
  const [drawn, wanted] = await wall.page.evaluate(async (link) => {
    const code = (await import('./vendor/qrcode.js')).default(0, 'M');
    code.addData(link);
    code.make();
    const path = document.querySelector('.qr path');
    const lines = [...Array(code.getModuleCount()).keys()];
    const rows = (isDark) => lines.map((y) => lines.map((x) => Number(isDark(y, x))).join(''));
    return [rows((y, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))), rows(code.isDark)];
  }, `${server.url}/t/${event.id}`);
  assert.deepEqual(drawn, wanted);

  await event.enter(server, ...Array.from({ length: 104 }, (_, n) => `player${n}`));
  await event.direct('start');
  await event.until(({ round }) => round === 1);
  const games = event.open.sort((a, b) => a.number - b.number);
  const shown = () =>
    wall.page.locator('.boards > li').evaluateAll((all) => all.map((li) => li.dataset.match));
  const ids = (from) => games.slice(from, from + 16).map(({ match }) => match);
  await wall.has(`[data-match="${games[15].match}"] .goban`);
  assert.deepEqual(await shown(), ids(0));
  await event.player(games[1].seats[0]).act(games[1].match, 'h8');
  await wall.has(`[data-match="${games[1].match}"] .stone`);
  await event.win(games[0]);
  await wall.has(`[data-match="${games[16].match}"] .goban`);
  assert.deepEqual(await shown(), ids(1));
  assert.ok(wall.sent.some(({ type, topic }) => type === 'unwatch' && topic === games[0].match));
  assert.equal(await wall.page.evaluate(() => document.documentElement.scrollHeight), 720);

  await wall.press('Club night');
  await wall.press('Lower ranks');
  await wall.sees('51–100 of 104');
  await wall.page.locator('.entrant').first().click();
  await wall.sees('Rank 51 of 104');
  await wall.has('dialog .pairing');

  await wall.press('Close');
  await wall.pick('Games');
  await wall.has('.pairing');
  const names = await texts(wall, '.pairing bdi');
  assert.equal(new Set(names).size, 104);
});

pageTest('a line of an event’s chat reaches the moderators', async ({ server, visit }) => {
  const event = await Event.create(server, { public: true });
  await event.organiser.ok('chat', { topic: event.id, text: 'Losers pay' });
  const teacher = await account(server, 'teacher');
  await admin(server, 'promote', { player: 'teacher' });
  const visitor = await visit('/', {}, as(teacher));
  await visitor.page.locator('.events a', { hasText: 'Club night' }).click();
  await visitor.press('Report organiser');
  await visitor.press('Send the report');
  await visitor.lacks('dialog');
  await visitor.press('Moderation');
  await visitor.page.locator('main a', { hasText: 'organiser' }).click();
  await visitor.sees('Losers pay', '.transcript .suspect');
  await visitor.press('The tournament as it is now');
  await visitor.sees('Club night');
});
