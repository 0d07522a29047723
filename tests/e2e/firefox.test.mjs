// The core journeys in a second engine. The page_*.test.mjs files have the details, in Chromium.
import assert from 'node:assert/strict';
import { PASSWORD } from './support/browser.mjs';
import { firefoxTest } from './support/firefox.mjs';
import { eventually } from './support/server.mjs';

firefoxTest('two friends chat, sit out an outage and play to a win', async ({ server, visit }) => {
  const one = await visit();
  for (const text of ['Play a friend', 'Black', 'Create the invitation']) await one.press(text);
  await one.sees('Invite link', 'input');
  const two = await visit(
    await one.page.evaluate(() => document.querySelector('.link input').value),
  );
  await two.type('Your name', 'player2');
  await two.press('Join the game');
  await two.type('Your message', 'good luck');
  await two.press('Send');
  await one.sees('good luck', '.chat');
  await one.place('h8');

  await one.page.evaluate(() => {
    const { fetch } = window;
    window.asked = [];
    window.fetch = (url, options) => window.asked.push(url) && fetch(url, options);
  });
  await server.kill();
  await one.sees('Reconnecting…');
  await eventually(() => one.page.evaluate(() => window.asked[1] === 'healthz'));
  assert.ok(one.refusedSockets <= 1, 'each refused socket makes Firefox delay the next');
  await server.start();

  for (const [index, point] of 'a1 i8 a2 j8 a3 k8 a4 l8'.split(' ').entries())
    await (index % 2 ? one : two).place(point);
  await one.sees('You win!');
  await two.has('.winning');
});

firefoxTest('a hinted swap scores', async ({ visit }) => {
  const tab = await visit();
  await tab.press('Play Level 1: First Steps');
  await tab.has('.tile-board.live[aria-busy=false]');
  for (const text of ['Hint', 'Take the hint']) await tab.press(text);
  await tab.has('.cell.hinted');
  const cells = await tab.page.evaluate(() =>
    [...document.querySelectorAll('.cell.hinted')].map((cell) => cell.dataset.at),
  );
  for (const cell of cells) await tab.press('', `.cell[data-at=${cell}]`);
  await eventually(() =>
    tab.page.evaluate(() => /Scored \d/.test(document.querySelector('#announcer').textContent)),
  );
});

firefoxTest('a player registers, logs in elsewhere and is paired', async ({ visit }) => {
  const submit = async (tab, verb) => {
    await tab.type('Name', 'player1');
    await tab.type('Password', PASSWORD);
    await tab.press(verb);
  };
  const first = await visit();
  for (const text of ['Log in', 'Register']) await first.press(text);
  await submit(first, 'Create the account');
  await first.press('I have kept it');
  const second = await visit();
  await second.press('Log in');
  await submit(second, 'Log in');
  await second.sees('player1', 'header');

  const rival = await visit();
  await second.sees('Rated');
  for (const tab of [second, rival]) await tab.press('5+3');
  await rival.sees('player1', '.far');
  await second.has('.stage');
  await first.has('.stage');
});
