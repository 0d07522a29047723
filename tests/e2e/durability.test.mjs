import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted, refused } from './support/client.mjs';
import { runServer, Server } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

test('kill -9 just after a reply loses no move, token or offer', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  await table.play('h8 i9 h9');
  const before = await table.act(0, { type: 'offer', kind: 'takeback' });
  await server.restart();
  await table.reconnect(server);
  assert.deepEqual(table.seats[1].me.matches, [table.match]);
  assert.deepEqual(table.state, before);
  const after = await table.act(1, { type: 'accept', offer: before.offer.id });
  assert.deepEqual(after.position.moves, ['h8', 'i9']);
});

test('kill -9 amid a flood of moves loses none that was acknowledged', async (t) => {
  const server = await Server.start(t);
  // Even columns hold Black and odd ones White, and rows are skipped, so nobody ever has five.
  const points = [1, 3, 5, 7, 9].flatMap((row) => [...'abcdefghijklmn'].map((c) => c + row));
  const games = [];
  for (let i = 0; i < 10; i++) {
    const player = await server.player();
    const { match } = await player.ok('create', { game: 'gomoku', opponent: 'self' });
    games.push({ player, match });
  }
  const send = (player, match, at) =>
    player.send('act', { match, key: at, action: { type: 'place', at } });
  for (const { player, match } of games) for (const at of points) send(player, match, at);
  await games[0].player.reach(games[0].match, 20);
  await server.restart();

  for (const { player, match } of games) {
    await player.closed();
    const back = await server.player({ token: player.me.token });
    const { moves } = (await back.look(match)).position;
    const shown = player.state[match].position.moves;
    assert.deepEqual(moves.slice(0, shown.length), shown);
    for (const at of points) send(back, match, at);
    assert.deepEqual((await back.look(match)).position.moves, points, 'each move exactly once');
  }
});

test('a swap sent again, also across a restart, spends one move', async (t) => {
  const server = await Server.start(t);
  let player = await server.player();
  const { match } = await player.ok('create', { game: 'match3' });
  const { from, to } = await player.ok('hint', { match });
  const swap = { type: 'swap', from, to };
  const { seq } = accepted(await player.act(match, swap, { key: 'k', seen: 1 }));
  assert.equal(accepted(await player.act(match, swap, { key: 'k', seen: 1 })).seq, seq);
  await server.restart();
  player = await server.player({ token: player.me.token });
  assert.equal(accepted(await player.act(match, swap, { key: 'k' })).seq, seq);
  refused(await player.act(match, { type: 'resign' }, { key: 'k' }), 'bad_request');
  assert.equal((await player.look(match)).position.boards[0].moves_left, 19);
});

test('refills go on after a restart as they would have without one', async (t) => {
  const server = await Server.start(t);
  const play = async (restart) => {
    let player = await server.player();
    const { match } = await player.ok('create', { game: 'match3', options: { seed: 'same' } });
    for (let i = 0; i < 6; i++) {
      if (restart && i === 3) {
        await server.restart();
        player = await server.player({ token: player.me.token });
        await player.look(match);
      }
      await swapByHint(player, match);
    }
    return player.state[match].position;
  };
  assert.deepEqual(await play(true), await play(false));
});

test('a keyed create makes one match, from two connections at once or after a restart', async (t) => {
  const server = await Server.start(t);
  const first = await server.player();
  const { token } = first.me;
  const create = { game: 'match3', key: 'new' };
  const second = await server.player({ token });
  const [a, b] = await Promise.all([first.ok('create', create), second.ok('create', create)]);
  await server.restart();
  const third = await server.player({ token });
  const c = await third.ok('create', create);
  assert.deepEqual([b.match, c.match, ...third.me.matches], [a.match, a.match, a.match]);
  assert.equal(third.state[a.match].status, 'playing', 'it subscribes again');
  refused(await third.ask('create', { game: 'gomoku', key: 'new' }), 'bad_request');
});

test('a refusal is not remembered under its key, and keys are each player’s own', async (t) => {
  const table = await Table.open(await Server.start(t));
  refused(await table.seats[1].act(table.match, 'h9', { key: 'k' }), 'not_your_turn');
  await table.act(0, 'h8', { key: 'k' });
  assert.deepEqual((await table.act(1, 'h9', { key: 'k' })).position.moves, ['h8', 'h9']);
});

test('after kill -9 the mover is charged up to the last heartbeat, and gets time to return', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { clock: { initial_ms: 8000 } });
  await table.play('h8 h9');
  await table.seats[0].ok('advance_clock', { ms: 3000 });
  await server.restart();
  await table.reconnect(server);
  const { remaining_ms, running, delay_ms, adjustment } = table.state.clock;
  assert.deepEqual(
    [remaining_ms, running, delay_ms, adjustment.reason],
    [[5000, 8000], [0], 15_000, 'restart'],
  );
});

test('a store that can’t grow refuses moves as unavailable and loses none', async (t) => {
  const server = await Server.start(t, { prepare: 'ulimit -f 1200' });
  let player = await server.player();
  const { match } = await player.ok('create', { game: 'match3', options: { moves: null } });
  let reply;
  do {
    const { from, to } = await player.ok('hint', { match });
    reply = await player.act(match, { type: 'swap', from, to });
  } while (reply.type === 'ok');
  assert.equal(refused(reply, 'unavailable').retryable, true);
  const shown = await player.look(match);

  server.prepare = undefined;
  await server.restart();
  player = await server.player({ token: player.me.token });
  assert.deepEqual(await player.look(match), shown);
  await swapByHint(player, match);
});

test('no token or passcode is stored or logged, and the data is private', async (t) => {
  const server = await Server.start(t);
  const player = await server.player({ name: 'findable' });
  await player.ok('create', { game: 'gomoku', passcode: 'open sesame', key: 'k' });
  await server.kill();
  const files = readdirSync(server.data).map((name) =>
    readFileSync(join(server.data, name), 'latin1'),
  );
  const everything = files.join('') + server.log;
  assert.ok(everything.includes('findable'));
  assert.ok(!everything.includes(player.me.token) && !everything.includes('open sesame'));
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
  assert.equal(statSync(join(server.data, 'inarow.db')).mode & 0o777, 0o600);
});

test('a lost database is not taken for a new one', async (t) => {
  const server = await Server.start(t);
  await server.logged(/making a new store/);
  const { me } = await server.player();
  await server.kill();
  const [file, away] = [join(server.data, 'inarow.db'), join(server.folder, 'away.db')];
  for (const lose of [() => renameSync(file, away), () => writeFileSync(file, '')]) {
    lose();
    const run = await runServer(['--listen', '127.0.0.1:0', '--data', server.data]);
    assert.equal(run.status, 1);
    assert.match(run.stderr, /inarow.db is missing or empty/);
  }
  renameSync(away, file);
  server.log = '';
  await server.start();
  assert.deepEqual((await server.player({ token: me.token })).me.player, me.player);
  assert.doesNotMatch(server.log, /making a new store/);
});

test('a server that can’t start says why', async (t) => {
  const server = await Server.start(t);
  const other = join(server.folder, 'other');
  const cases = [
    [['--listen', '127.0.0.1:0', '--data', server.data], 1, /another server is using it/],
    [['--listen', `127.0.0.1:${server.port}`, '--data', other], 1, /already in use/],
    [['--listen', '8080', '--data', other], 2, /write HOST:PORT/],
    [['--listen', '127.0.0.1:65536', '--data', other], 2, /write HOST:PORT/],
    [
      ['--listen', '127.0.0.1:0', '--data', join(server.data, 'inarow.db')],
      1,
      /can't use the data/,
    ],
    [['--listen', '127.0.0.1:0', '--data', other, '--levels', join(other, 'none')], 1, /none/],
    [['--threads', '0'], 2, /--threads/],
    [['--rate-limits', 'maybe'], 2, /--rate-limits/],
  ];
  for (const [flags, code, message] of cases) {
    const run = await runServer(flags);
    assert.deepEqual([run.status, run.stdout], [code, ''], run.stderr);
    assert.match(run.stderr, message);
  }
});
