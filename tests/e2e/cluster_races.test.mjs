import assert from 'node:assert/strict';
import { accepted } from './support/client.mjs';
import { Cluster, onEach } from './support/cluster.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const password = 'a long password';
const crowd = (nodes, size) => onEach(Array.from({ length: size }, (_, i) => nodes[i % 3]));

test('of twelve who take one seek at once, on three nodes, one wins', async (t) => {
  const { nodes } = await Cluster.start(t);
  const [poster, ...takers] = await crowd(nodes, 13);
  for (let round = 0; round < 5; round++) {
    const { seek } = await poster.ok('seek', { game: 'gomoku' });
    const replies = await Promise.all(takers.map((taker) => taker.ask('accept_seek', { seek })));
    const codes = replies.map(({ code }) => code ?? 'ok').sort();
    assert.deepEqual(codes, [...Array(11).fill('match_full'), 'ok']);
  }
  assert.equal((await nodes[1].player({ token: poster.me.token })).me.matches.length, 5);
});

test('thirty who ask three nodes for quick pairing at once each get one match', async (t) => {
  const { nodes } = await Cluster.start(t);
  const players = await crowd(nodes, 30);
  await Promise.all(players.map((player) => player.ok('seek', { game: 'gomoku', quick: true })));
  const pairings = await Promise.all(players.map((player) => player.pushed('paired')));
  assert.equal(new Set(pairings.map(({ match, seat }) => match + seat)).size, 30);
  for (const [index, { me }] of players.entries()) {
    const { matches } = (await nodes[0].player({ token: me.token })).me;
    assert.deepEqual(matches, [pairings[index].match]);
  }
});

test('requests that race each other on three nodes take effect once', async (t) => {
  const { nodes } = await Cluster.start(t);
  const race = (clients, type, fields) =>
    Promise.all(clients.map((client) => client.insist(type, fields)));
  const distinct = (replies, field) => new Set(replies.map((one) => accepted(one)[field])).size;
  const winners = (replies) => replies.filter(({ type }) => type === 'ok').length;

  const rivals = await onEach(nodes);
  assert.equal(winners(await race(rivals, 'register', { name: 'player1', password })), 1);
  for (let round = 0; round < 5; round++) {
    const devices = await onEach(nodes, { token: (await nodes[0].player()).me.token });
    const made = await race(devices, 'create', { game: 'gomoku', key: 'k' });
    assert.equal(distinct(made, 'match'), 1);
    assert.equal(winners(await race(rivals, 'join', { match: made[0].match })), 1);
    assert.equal(distinct(await race(devices, 'seek', { game: 'gomoku', key: 's' }), 'seek'), 1);

    const solos = await race(devices, 'create', { game: 'match3' });
    const deals = solos.map(({ match }, index) => devices[index].state[match].position.commitment);
    assert.equal(new Set(deals).size, 3, 'one secret dealt two matches');
  }
});

test('rated matches of one pair that end at once on three nodes all count', async (t) => {
  const { nodes } = await Cluster.start(t, { flags: ['--review-cpu', '0'] });
  const pair = await onEach(nodes.slice(1));
  for (const [seat, player] of pair.entries())
    await player.ok('register', { name: `player${seat + 1}`, password });
  const tables = [];
  for (const node of [...nodes, ...nodes]) {
    const players = await Promise.all(pair.map(({ me }) => node.player({ token: me.token })));
    tables.push(await Table.open(node, {}, { players, rated: true }));
    await tables.at(-1).play('h8 h9');
  }
  const ends = await Promise.all(tables.map((table, i) => table.act(i % 2, { type: 'resign' })));
  for (const [seat, player] of pair.entries()) {
    const { value, wins, losses } = (await player.ok('profile')).ratings.freestyle;
    const changes = ends.reduce((sum, { seats }) => sum + seats[seat].rating.change, 0);
    assert.deepEqual([value, wins, losses], [1500 + changes, 3, 3]);
  }
});
