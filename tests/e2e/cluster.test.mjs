// A cluster in which nothing fails. The conformance suite has the rest of the protocol.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { accepted, refused } from './support/client.mjs';
import { Cluster, onEach } from './support/cluster.mjs';
import { bystander } from './support/nats_wire.mjs';
import { playOut, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const token = 'the-admin-token-of-this-test';
const password = 'a long password';
const start = (t) => Cluster.start(t, { flags: ['--admin-token', token] });
const texts = (client, match) => client.chat[match].map(({ text }) => text);

test('an invite is taken on a second node and watched on a third, as is its rematch', async (t) => {
  const cluster = await start(t);
  const [host, guest, fan] = await onEach(cluster.nodes);
  const { match } = await host.ok('create', { game: 'gomoku', seat: 0, passcode: 'open' });
  await fan.ok('watch', { topic: match, passcode: 'open' });
  refused(await guest.ask('join', { match, passcode: 'shut' }), 'unauthorized', 'passcode');
  refused(await guest.ask('join', { match: 'A'.repeat(match.length) }), 'not_found');
  await guest.ok('join', { match, passcode: 'open' });
  refused(await fan.ask('join', { match, passcode: 'open' }), 'match_full');
  const table = new Table(match, [host, guest]);
  await host.reach(match, guest.seq[match]);
  const state = await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  assert.deepEqual(await fan.reach(match, host.seq[match]), state);
  assert.deepEqual((await cluster.record(match)).result, { winner: 0, reason: 'five' });

  await table.act(1, { type: 'offer', kind: 'rematch' });
  const { rematch } = await table.act(0, { type: 'offer', kind: 'rematch' });
  for (const player of table.seats) await player.ok('join', { match: rematch });
  await new Table(rematch, [guest, host]).play('h8 h9');
  await fan.ok('watch', { topic: rematch, passcode: 'open' });
  const { series, position } = fan.state[rematch];
  assert.deepEqual(
    [series.wins, position.moves],
    [
      [0, 1],
      ['h8', 'h9'],
    ],
  );
});

test('presence counts the connections of every node, and a node lets go after its last', async (t) => {
  const { nodes } = await start(t);
  const table = await Table.across(nodes);
  const { match, seats } = table;
  const fans = await onEach(nodes);
  for (const fan of fans) await fan.look(match);
  const shown = (connected, spectators) =>
    fans[2].until(() => {
      const presence = fans[2].presence[match];
      return presence.seats[1].connected === connected && presence.spectators === spectators;
    });
  await shown(true, 3);
  const firstTab = seats[1];
  await table.reseat(1, nodes[2]);
  await firstTab.close();
  await fans[1].close();
  await shown(true, 2);
  await nodes[1].shows('inarow_cluster_relayed_matches', 0);
  await table.seats[1].close();
  await shown(false, 2);
});

test('a duel hides each board, also on its player’s node and on NATS', async (t) => {
  const cluster = await start(t);
  const { messages } = await bystander(cluster.scope, cluster.nats);
  const table = await Table.across(cluster.nodes, { mode: 'duel', moves: 3 }, { game: 'match3' });
  const { match, seats } = table;
  await table.reseat(0, cluster.nodes[1]);
  const fans = await onEach(cluster.nodes);
  for (const fan of fans) await fan.look(match);
  await playOut(seats[1], match, 1);
  const heard = [];
  for (const client of [seats[0], ...fans]) {
    await client.reach(match, seats[1].seq[match]);
    await client.look(match);
    heard.push(JSON.stringify(client.heard));
  }
  refused(await fans[1].ask('hint', { match }), 'not_seated');
  const own = JSON.stringify(seats[1].heard);
  await playOut(seats[0], match, 0);

  assert.ok(messages.length > 0);
  heard.push(messages.map(({ payload }) => payload).join());
  const events = (await cluster.record(match)).log.flatMap((entry) => entry.events);
  const { secret } = events[0].sealed;
  const boards = events
    .filter(({ type, seat }) => type === 'played' && seat === 1)
    .map(({ event }) => event.resting.tiles);
  assert.deepEqual(
    boards.map((board) => own.includes(board)),
    [true, true, true],
  );
  for (const text of heard)
    for (const hidden of [secret, '"spawn"', ...boards]) assert.ok(!text.includes(hidden), hidden);
  const { position } = await fans[2].reach(match, seats[0].seq[match]);
  assert.deepEqual([position.secret, position.boards[1].tiles], [secret, boards.at(-1)]);
});

test('every node’s lobby has the players, seeks and games of all', async (t) => {
  const { nodes } = await start(t);
  const players = await onEach(nodes);
  const seeks = [];
  for (const player of players) {
    await player.look('lobby');
    seeks.push((await player.ok('seek', { game: 'gomoku' })).seek);
  }
  const listed = async (viewers, open, games) => {
    const expected = [viewers.length, open.length, games.length, [...open].sort(), games];
    for (const viewer of viewers) {
      await viewer.until(() => {
        const { online, seeking, playing, ...lists } = viewer.state.lobby;
        const ids = [Object.keys(lists.seeks).sort(), Object.keys(lists.games)];
        return isDeepStrictEqual([online, seeking, playing, ...ids], expected);
      });
    }
  };
  await listed(players, seeks, []);
  const { match } = await players[1].ok('accept_seek', { seek: seeks[0] });
  assert.equal((await players[0].pushed('paired')).match, match);
  await listed(players, [seeks[2]], [match]);
  await players.pop().close();
  accepted(await players[0].act(match, { type: 'resign' }));
  await listed(players, [], []);
});

test('chat keeps its channels across nodes, and a mute holds on every device', async (t) => {
  const { nodes } = await start(t);
  const { match, seats } = await Table.across(nodes);
  const [phone, fan] = [
    await nodes[2].player({ token: seats[1].me.token }),
    await nodes[1].player(),
  ];
  await phone.ok('join', { match });
  await fan.look(match);
  await seats[0].ok('chat', { match, text: '祝你好运' });
  await fan.ok('chat', { match, text: 'try h8' });
  await phone.until(() => texts(phone, match).length > 0);
  await seats[1].ok('mute', { player: seats[0].me.player.id });
  await seats[0].ok('chat', { match, text: 'ha' });
  await seats[1].ok('chat', { match, text: 'bye' });
  for (const reader of [phone, fan]) await reader.until(() => texts(reader, match).includes('bye'));
  assert.deepEqual(texts(fan, match), ['祝你好运', 'try h8', 'ha', 'bye']);
  assert.doesNotMatch(JSON.stringify([phone.heard, seats[1].heard]), /"ha"|try h8/);
});

test('a bot answers a player who has moved to another node', async (t) => {
  const { nodes } = await start(t);
  const first = await nodes[0].player();
  const { match } = await first.ok('create', { game: 'gomoku', seat: 0, opponent: { bot: 1 } });
  await first.close();
  const player = await nodes[1].player({ token: first.me.token });
  await player.ok('join', { match });
  accepted(await player.act(match, 'h8'));
  await player.until(() => player.state[match].position.moves.length === 2);
  accepted(await player.act(match, { type: 'resign' }));
  assert.deepEqual((await player.ok('analyze', { match })).marks, []);
});

test('a logout, a new password and a deletion reach the devices on other nodes', async (t) => {
  const cluster = await start(t);
  const { nodes } = cluster;
  const table = await Table.across(nodes);
  await table.play('h8 h9');
  const [rival, owner] = table.seats;
  const account = { name: 'player2', password };
  await owner.ok('register', account);
  refused(await rival.ask('rename', { name: 'PLAYER2' }), 'forbidden', 'name_taken');
  const signsOut = async (reason, act) => {
    const phone = await nodes[2].connect();
    const { token } = await phone.ok('login', account);
    await act();
    refused(await phone.ask('levels'), 'unauthorized');
    assert.equal((await phone.pushed('signed_out')).reason, reason);
    refused(await (await nodes[0].connect()).ask('hello', { token }), 'unauthorized');
  };
  await signsOut('password', () => owner.ok('set_password', { password, new_password: password }));
  await signsOut('logout', () => owner.ok('logout', { everywhere: true }));
  await owner.ok('login', account);
  await signsOut('deleted', () => owner.ok('delete_account', { password }));

  assert.deepEqual(await rival.until(() => table.state.result), { winner: 0, reason: 'resigned' });
  refused(await rival.ask('register', account), 'forbidden', 'name_taken');
});

test('an operator on any node sees, ends, bans and tells on all', async (t) => {
  const { nodes } = await start(t);
  const table = await Table.across(nodes);
  const { match, seats } = table;
  await table.play('h8 h9');
  const operator = await nodes[2].connect();
  const admin = (command, fields) => operator.ok('admin', { token, command, ...fields });
  assert.equal((await admin('matches')).matches[0].match, match);
  const { state, viewers } = await admin('inspect', { match });
  assert.deepEqual([state.position.moves, viewers], [['h8', 'h9'], 2]);
  const message = 'Back in five';
  assert.ok((await admin('notice', { message })).connections >= seats.length);
  for (const seat of seats) assert.equal((await seat.pushed('notice')).message, message);

  const { me } = seats[1];
  await admin('mute', { player: me.player.id });
  refused(await seats[1].ask('chat', { match, text: 'hello' }), 'forbidden', 'muted');
  await admin('ban', { player: me.player.id });
  refused(await seats[1].ask('levels'), 'unauthorized');
  const back = await nodes[0].connect();
  refused(await back.ask('hello', { token: me.token }), 'forbidden', 'banned');
  assert.equal((await seats[0].until(() => table.state.result)).reason, 'resigned');
  const next = await Table.across(nodes);
  await admin('end', { match: next.match });
  assert.equal((await next.seats[0].until(() => next.state.result)).reason, 'stopped');
});
