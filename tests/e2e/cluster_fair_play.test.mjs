// The rules of fair play, with every party on another node.
import assert from 'node:assert/strict';
import { accepted, refused } from './support/client.mjs';
import { Cluster, onEach } from './support/cluster.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const password = 'a long password';

async function accounts(nodes) {
  const players = await onEach(nodes);
  for (const [index, player] of players.entries()) {
    await player.ok('register', { name: `player${index}`, password });
  }
  return players;
}

test('no node gives advice on a position that is live on another, and all sign alike', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [first, second, cheat] = await accounts(nodes);
  const table = await Table.pair(first, second, { rated: true });
  const { moves } = (await table.play('h8 i9 g9 i7 i8 g8 j8 h7')).position;
  const copy = { game: 'gomoku', options: { setup: moves }, opponent: { bot: 1 } };
  refused(await cheat.ask('create', copy), 'forbidden', 'in_play');
  await table.act(0, { type: 'resign' });
  await cheat.ok('create', copy);

  const { signature } = JSON.parse((await nodes[2].get(`/matches/${table.match}.json`)).text);
  for (const node of nodes)
    assert.equal((await node.get('/record-key')).text, `${signature.key}\n`);
  refused(
    await (await nodes[1].connect()).ask('hello', { name: 'pIayer0' }),
    'forbidden',
    'name_taken',
  );
});

test('a seat that is owed and a wait that is earned follow a player to another node', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [first, second] = await accounts(nodes);
  const terms = { game: 'gomoku', rated: true };
  const played = await Table.pair(first, second, terms);
  await played.play('h8 h9');
  await played.act(1, { type: 'resign' });
  const [{ me }, rival] = played.seats;
  for (const node of nodes) {
    const dodger = await node.player({ token: me.token });
    const table = await Table.pair(rival, dodger, terms);
    assert.equal(table.seats[1], dodger);
    await table.act(1, { type: 'abort' });
  }
  refused(await played.seats[0].ask('seek', terms), 'forbidden', 'cooldown');
});

test('a game that starts on one node closes a seek and a rematch offer on others', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [old, player, inviter] = await onEach(nodes);
  const over = await Table.open(nodes[0], {}, { players: [old, player] });
  await over.act(0, { type: 'resign' });
  await over.act(1, { type: 'offer', kind: 'rematch' });
  const { seek } = await player.ok('seek', { game: 'gomoku' });
  await Table.open(nodes[2], {}, { players: [inviter, player] });
  assert.equal((await player.pushed('seek_closed')).seek, seek);
  await old.until(() => over.state.offer === null);
});

test('a deleted name and its chat leave a match that another node keeps open', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [host, leaver, fan] = await accounts(nodes);
  const { match } = await Table.open(nodes[0], {}, { players: [host, leaver] });
  await leaver.ok('chat', { match, text: 'last words' });
  await fan.look(match);
  await leaver.ok('delete_account', { password });
  await fan.until(() => fan.state[match].seats[1].player.deleted);
  assert.deepEqual(fan.chat[match], []);
});

test('a match out of memory ends on time, with nobody there', async (t) => {
  const { nodes } = await Cluster.start(t, { flags: ['--linger-ms', '0', '--rate-limits', 'off'] });
  const table = await Table.across(nodes, { clock: { move_ms: 2000 } });
  await table.play('h8 h9');
  const { token } = table.seats[1].me;
  for (const client of table.seats) await client.close();
  const client = await nodes[1].player({ token });
  for (const deadline = Date.now() + 30_000; (await client.ok('history')).matches.length === 0; ) {
    assert.ok(Date.now() < deadline, 'the flag never falls');
  }
  assert.equal((await client.look(table.match)).result.reason, 'timeout');
});

test('whoever gave the passcode goes on watching when the match moves', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [host, guest, fan] = await onEach(nodes);
  const passcode = 'sesame';
  const { match } = await host.ok('create', { game: 'gomoku', seat: 1, passcode });
  await guest.ok('join', { match, passcode });
  refused(await fan.ask('watch', { topic: match }), 'unauthorized', 'passcode');
  await fan.ok('watch', { topic: match, passcode });
  await nodes[0].stop();
  const move = { match, key: 'k', action: { type: 'place', at: 'h8' } };
  await fan.reach(match, accepted(await guest.insist('act', move)).seq);
});
