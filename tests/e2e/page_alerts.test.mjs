// What happens to a player is told in every tab, on whatever screen.
import assert from 'node:assert/strict';
import { accounts, as, invite, pageTest } from './support/browser.mjs';
import { open, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { Table } from './support/table.mjs';

const WAITING = '#seeking > p';
const CARD = '#news > div';
const BLITZ = { clock: { initial_ms: 300_000, increment_ms: 3000 } };
const DAYS = { clock: { days: 3 } };

async function takeSeek(client) {
  await client.look('lobby');
  const seek = await client.until(() => Object.keys(client.state.lobby.seeks)[0]);
  return (await client.ok('accept_seek', { seek })).match;
}

pageTest('a seek from a closed tab leads the other tab to its game', async ({ server, visit }) => {
  const poster = await visit();
  const other = await poster.newTab();
  await other.press('Leaderboards');
  await poster.tile('5+3').click();
  await other.sees('Freestyle · 5+3 · Casual', '#seeking');
  await poster.page.close();
  const match = await takeSeek(await server.player());
  await other.has('.stage');
  assert.equal(other.match, match);
  await other.lacks(WAITING);
});

pageTest('a timed game is not left for one that begins', async ({ server, visit }) => {
  const me = await server.player();
  const { match } = await me.ok('create', { game: 'gomoku', opponent: 'self', options: BLITZ });
  await new Table(match, [me, me]).play('h8 i9');
  const phone = await visit(`/#${match}`, SMALL_PHONE, as(me));
  await me.ok('seek', { game: 'gomoku', options: BLITZ });
  await takeSeek(await server.player({ name: 'player2' }));
  await phone.told('Your game with player2 has begun.');
  assert.equal(phone.match, match);
  assert.deepEqual(await screenFaults(phone, 'a game begins', [CARD, '.seat', '.stage']), []);
});

pageTest(
  'a rematch that is accepted during the analysis is announced',
  async ({ server, visit }) => {
    const table = await Table.open(server, BLITZ);
    await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
    const [me, rival] = table.seats;
    const phone = await visit(`/#${table.match}`, SMALL_PHONE, as(me));
    const laptop = await visit('/#/top', {}, as(me));
    await phone.press('Rematch');
    const { id } = await rival.until(() => rival.state[table.match].offer);
    await phone.press('Analyse');
    await phone.has('.mistakes button');
    const { rematch } = await table.act(1, { type: 'accept', offer: id });
    for (const device of [phone, laptop]) {
      await device.told('Your game with player2 has begun.');
      await device.hears('Your game with player2 has begun.');
      await device.audit();
      await device.told('has begun', 'Play');
      await device.has('.tools button');
      assert.equal(device.match, rematch);
      await device.lacks(CARD);
    }
  },
);

pageTest(
  'an invitation that is taken during a game with the computer is announced',
  async ({ server, visit }) => {
    const phone = await visit('/', SMALL_PHONE);
    await invite(phone, 'Play a friend', ['5+3', 'Black']);
    const { match } = phone;
    await phone.press('inarow');
    await phone.sees('Invitation open', '.yours');
    await phone.press('Play the computer');
    await phone.press('Start');
    await phone.has('.stage');
    await (await server.player({ name: 'player2' })).ok('join', { match });
    await phone.titled(/^\(1\) Your turn/);
    await phone.told('Your game with player2 has begun.', 'Play');
    await phone.sees('player2', '.far');
    await phone.place('h8');
    assert.equal(phone.match, match);
  },
);

pageTest('offers and results wait for a player who is away', async ({ server, visit }) => {
  const players = await accounts(server);
  const tables = [];
  for (let game = 0; game < 3; game++) {
    tables.push(await Table.open(server, DAYS, { players }));
    await tables[game].play('h8 i9 j10 k11');
  }
  const [me, rival] = players;
  const [drawn, won, again] = tables.map(({ match }) => match);
  await me.close();
  await rival.until(() => tables.every(({ match }) => !rival.presence[match].seats[0].connected));
  await rival.act(drawn, { type: 'offer', kind: 'draw' });
  for (const match of [won, again]) await rival.act(match, { type: 'resign' });
  await rival.act(again, { type: 'offer', kind: 'rematch' });

  const [phone, laptop] = [await visit('/', SMALL_PHONE, as(me)), await visit('/', {}, as(me))];
  for (const tag of ['Draw offered', 'Won', 'Rematch offered']) await laptop.sees(tag, '.yours');
  await phone.told('2 more');
  assert.deepEqual(await screenFaults(phone, 'news at home', [CARD]), []);
  await phone.told('player2 offers a draw.', 'Show');
  await phone.press('Accept');
  await phone.sees('By agreement');
  await phone.told('player2 wants a rematch.', 'Dismiss');
  await laptop.told('You won against player2.');
  await phone.told('You won against player2.', 'Show');
  await phone.sees('player2 resigned');
  await laptop.lacks(`${CARD}, .yours li`);
  await laptop.titled(/^Line them up/);
});

pageTest('a seek that was not cancelled on a dead link still has its bar', async ({ visit }) => {
  const visitor = await visit();
  await visitor.tile('5+3').click();
  await visitor.has(WAITING);
  const lost = await visitor.newTab((page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => frame.includes('cancel_seek') || server.send(frame));
    }),
  );
  await lost.press('Cancel');
  await lost.page.reload();
  await lost.sees('5+3', '#seeking');
  await visitor.press('Cancel');
  await lost.lacks(WAITING);
});

pageTest(
  'a seek that closed in its poster’s absence says so, until it is dismissed',
  async ({ server, visit }) => {
    const [poster, watcher] = [await server.player(), await server.player()];
    await poster.ok('seek', { game: 'gomoku', options: BLITZ });
    await watcher.look('lobby');
    await watcher.until(() => watcher.state.lobby.seeking === 1);
    await poster.close();
    await watcher.until(() => watcher.state.lobby.seeking === 0);
    await watcher.ok('advance_clock', { ms: 31_000 });
    const first = await visit('/#/levels', {}, as(poster));
    const second = await first.newTab();
    await second.told('Your challenge closed while you were away.');
    await first.told('Freestyle · 5+3 · Casual', 'Dismiss');
    await second.lacks(CARD);
  },
);

pageTest('games and mutes are the same on every device', async ({ server, visit }) => {
  const players = await accounts(server);
  const wide = { viewport: { width: 1366, height: 768 } };
  const home = await visit('/', wide, as(players[0]));
  const table = await Table.open(server, {}, { players });
  await home.sees('Your turn', '.yours');
  await home.told('Your game with player2 has begun.');
  await table.play('h8');
  await home.sees('Their turn', '.yours');
  await home.lacks(CARD);
  await players[1].ok('chat', { match: table.match, text: 'boo' });
  const other = await visit(`/#${table.match}`, wide, as(players[0]));
  await open(home, table.match);
  await home.sees('boo', '.chat');
  await other.press('Mute player2');
  await home.sees('You have muted player2.');
  await home.lacks('.chat li');
  await home.press('Unmute');
  await other.sees('boo', '.chat');
});
