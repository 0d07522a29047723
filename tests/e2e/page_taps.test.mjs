// Slips of the finger: double taps, and the buttons that ask first.
import assert from 'node:assert/strict';
import { as, pageTest } from './support/browser.mjs';
import { centreOf, finger, SMALL_PHONE } from './support/phone.mjs';
import { Table } from './support/table.mjs';

const QUICK_MS = 200;

const named = ({ page }, name) => page.getByRole('button', { name, exact: true }).last();
const types = (visitor) => visitor.actions.map(({ type }) => type);
const count = ({ page }, selector) => page.locator(selector).count();

/** A phone at a game for two on one device, after these actions. */
async function alone(server, visit, options, actions) {
  const client = await server.player();
  const { match } = await client.ok('create', { game: 'gomoku', opponent: 'self', options });
  await new Table(match, [client, client]).play(actions);
  return visit(`/#${match}`, SMALL_PHONE, as(client));
}

pageTest('a double tap does not press what comes under the finger', async ({ server, visit }) => {
  const steps = ['h8', 'h9', 'j10', { type: 'choose', color: 'white' }, 'i9'];
  const phone = await alone(server, visit, { rule: 'renju', opening: 'soosyrv8' }, steps);
  const tap = await finger(phone);
  const spot = await centreOf(named(phone, '7'));
  await tap(spot);
  await phone.sees('Choose your colour');
  await tap(spot, QUICK_MS);
  assert.deepEqual(types(phone), ['declare']);
  await tap(spot);
  await phone.sees('Propose a fifth stone');
  assert.deepEqual(types(phone), ['declare', 'choose']);
});

pageTest('a double tap neither closes a dialog nor goes through it', async ({ server, visit }) => {
  const phone = await alone(server, visit, {}, 'h8 i9');
  const tap = await finger(phone);
  const resign = await centreOf(named(phone, 'Resign'));
  await tap(resign);
  await phone.has('dialog[open]');
  await tap(resign, QUICK_MS);
  assert.equal(await count(phone, 'dialog[open]'), 1);

  const stay = await centreOf(named(phone, 'Keep playing'));
  await tap(stay);
  await phone.lacks('dialog');
  await tap(stay, QUICK_MS);
  assert.equal(await count(phone, '.ghost.armed'), 0);
  await tap(stay);
  await phone.has('.ghost.armed');
});

pageTest('the board and a replay’s steps take every tap', async ({ server, visit }) => {
  const phone = await alone(server, visit, {}, 'h8 a1 i8 a2 j8 a3 k8 a4');
  const tap = await finger(phone);
  const point = await phone.pointXY('l8');
  await tap(point);
  await tap(point, QUICK_MS);
  await phone.press('Replay');
  const back = await centreOf(named(phone, 'One step back'));
  await tap(back);
  for (let more = 0; more < 2; more++) await tap(back, QUICK_MS);
  await phone.sees('Move 6: White, a3');
});

pageTest('a double tap or click leaves its seek open', async ({ visit }) => {
  const phone = await visit('/', SMALL_PHONE);
  const tap = await finger(phone);
  const tile = await centreOf(phone.tile('3+2'));
  await tap(tile);
  await phone.sees('Finding a rival…', '#seeking');
  await tap(tile, QUICK_MS);
  assert.equal(await phone.tile('3+2').getAttribute('aria-pressed'), 'true');
  await tap(tile);
  await phone.lacks('#seeking > *');

  await phone.tile('5+3').dblclick();
  await phone.sees('5+3', '#seeking');
  assert.equal(phone.sent.filter(({ type }) => type === 'cancel_seek').length, 1);
  await phone.page.keyboard.press('Enter');
  await phone.lacks('#seeking > *');
});

pageTest('Pass, and Draw on one device, ask first', async ({ server, visit }) => {
  const phone = await alone(server, visit, { rule: 'renju' }, 'h8 i9 j10 k11');
  await phone.press('Pass');
  await phone.sees('You place no stone');
  await phone.press('Keep playing');
  await phone.press('Draw');
  await phone.sees('End this game in a draw?');
  await phone.press('Keep playing');
  await phone.confirm('Pass');
  await phone.sees('Black passed.', '.status');
  await phone.press('Pass');
  await phone.sees('this ends the game in a draw');
  await phone.press('Keep playing');
  await phone.confirm('Draw');
  await phone.sees('By agreement');
  assert.deepEqual(types(phone), ['pass', 'offer']);
});
