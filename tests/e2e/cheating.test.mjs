// Clients that speak the protocol but not in good faith. Each attempt must be refused by name, and
// leave the match as it was.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { accepted, refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const password = 'correct horse';
const resign = { type: 'resign' };

/** Runs the attempts, and checks with fresh snapshots that they left no trace. */
async function inVain(table, attempts) {
  const [client] = table.seats;
  const look = async () => [await client.look(table.match), client.seq[table.match]];
  const before = await look();
  await attempts();
  assert.deepEqual(await look(), before);
}

async function account(server, name) {
  const client = await server.player();
  await client.ok('register', { name, password });
  return client;
}

const twin = (server, client) => server.player({ token: client.me.token });
const oks = (replies) => replies.filter(({ type }) => type === 'ok');

test('nobody moves for the other seat', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match } = table;
  const [black, white] = table.seats;
  const stranger = await server.player({ name: 'player1' });
  const asBlack = { seat: 0, by: 0, player: black.me.player.id, token: black.me.token };
  const move = { type: 'place', at: 'h8', color: 'black', ...asBlack };

  await inVain(table, async () => {
    refused(await white.act(match, move, asBlack), 'not_your_turn');
    refused(await stranger.ask('join', { match, ...asBlack }), 'match_full');
    for (const action of [move, resign, { type: 'abort' }, { type: 'offer', kind: 'draw' }]) {
      refused(await stranger.act(match, action, asBlack), 'not_seated');
    }
    assert.equal((await white.ok('join', { match, seat: 0 })).seat, 1);
  });
  const { result } = await table.act(1, { ...resign, ...asBlack });
  assert.deepEqual(result, { winner: 0, reason: 'resigned' });
});

test('no token can be forged from what others see or the store keeps', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const [victim, rival] = table.seats;
  const { token, player } = victim.me;
  const hash = createHash('sha256').update(token).digest('hex');
  const flipped = (token[0] === 'a' ? 'b' : 'a') + token.slice(1);
  const forger = await server.connect();

  for (const forged of [
    player.id,
    table.match,
    hash,
    flipped,
    token.slice(0, -1),
    `${token}\0`,
    '%',
  ]) {
    refused(await forger.ask('hello', { token: forged }), 'unauthorized');
  }
  refused(await forger.act(table.match, 'h8', { token }), 'unauthorized');
  assert.notEqual((await forger.ok('hello', { player })).player.id, player.id);
  refused(await forger.ask('hello', { token }), 'bad_request');
  assert.ok(!(JSON.stringify([rival.heard, forger.heard]) + server.log).includes(token));
});

test('a replayed action does nothing twice', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match } = table;
  const guards = { key: 'first', seen: 2 };
  await table.act(0, 'h8', guards);
  const { offer } = await table.act(0, { type: 'offer', kind: 'takeback' });
  const consent = { type: 'accept', offer: offer.id };
  await table.act(1, consent);
  await server.restart();
  await table.reconnect(server);
  const [black, white] = table.seats;

  await inVain(table, async () => {
    assert.equal(accepted(await black.act(match, 'h8', guards)).seq, 3);
    refused(await black.act(match, 'a1', guards), 'bad_request');
    refused(await black.act(match, 'h8', { seen: 2 }), 'stale');
    refused(await white.act(match, 'h8', { key: 'first' }), 'not_your_turn');
    refused(await white.act(match, consent), 'stale');
  });
  assert.deepEqual(table.state.position.moves, []);
});

test('racing from many connections wins no second move, swap or seat', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const points = ['a1', 'b1', 'c1', 'd1', 'e1', 'f1'];
  const hands = await Promise.all(points.map(() => twin(server, table.seats[0])));

  const moves = await Promise.all(hands.map((hand, i) => hand.act(table.match, points[i])));
  assert.equal(oks(moves).length, 1);
  assert.equal((await hands[0].look(table.match)).position.moves.length, 1);

  const solo = await hands[0].ok('create', { game: 'match3', options: { moves: 1 } });
  const { from, to } = await hands[0].ok('hint', { match: solo.match });
  const swaps = hands.map((hand) => hand.act(solo.match, { type: 'swap', from, to }));
  assert.equal(oks(await Promise.all(swaps)).length, 1);

  const { match } = await hands[0].ok('create', { game: 'gomoku' });
  const strangers = await Promise.all(points.map(() => server.player()));
  assert.equal(
    oks(await Promise.all(strangers.map((one) => one.ask('join', { match })))).length,
    1,
  );
});

test('a client can push no state, result, time or score', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  const { match } = table;
  const [cheat] = table.seats;
  const result = { winner: 0, reason: 'five' };
  await table.play('h8 a1');

  await inVain(table, async () => {
    const ops = [{ op: 'replace', path: '/result', value: result }];
    for (const type of ['patch', 'snapshot', 'ok', 'paired']) {
      refused(
        await cheat.ask(type, { topic: match, seq: 5, ops, state: { result } }),
        'bad_request',
      );
    }
    for (const type of ['tick', 'resume', 'ended', 'played', 'rated', 'stop', 'join', 'create']) {
      refused(await cheat.act(match, { type, ...result }), 'bad_request');
    }
    refused(
      await cheat.act(match, { type: 'claim', absent_ms: 1e9 }),
      'forbidden',
      'opponent_present',
    );
    refused(await cheat.ask('advance_clock', { ms: 1e6 }), 'bad_request');
  });
  const line = ['h8', 'h9', 'h10', 'h11', 'h12'];
  const state = await table.act(0, { type: 'place', at: 'h9', line, result, left_ms: 1e9 });
  assert.deepEqual([state.result, state.position.line], [null, []]);
  assert.ok(state.clock.remaining_ms[0] <= 600_000);

  const game = 'match3';
  for (const options of [{ score: 1e6 }, { level: 1, seed: 'x' }, { mode: 'daily', moves: 99 }]) {
    refused(await cheat.ask('create', { game, options }), 'bad_request');
  }
  const scores = [];
  for (const claims of [{}, { score: 1e6, events: [], resting: { score: 1e6 } }]) {
    const solo = (await cheat.ok('create', { game, options: { seed: 'same' } })).match;
    const { from, to } = await cheat.ok('hint', { match: solo });
    accepted(await cheat.act(solo, { type: 'swap', from, to, ...claims }));
    scores.push(cheat.state[solo].position.boards[0].score);
  }
  assert.equal(scores[1], scores[0]);
});

test('nobody accepts their own offer', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match } = table;
  const [second, stranger] = [await twin(server, table.seats[0]), await server.player()];
  await table.play('h8 a1');

  for (const kind of ['takeback', 'draw', 'rematch']) {
    if (kind === 'rematch') await table.act(1, resign);
    const { offer } = await table.act(0, { type: 'offer', kind });
    const accept = { type: 'accept', offer: offer.id, seat: 1 };
    await inVain(table, async () => {
      for (const hand of [table.seats[0], second]) {
        refused(await hand.act(match, accept), 'forbidden', 'own_offer');
        refused(await hand.act(match, { type: 'offer', kind }), 'forbidden', 'offer_open');
      }
      refused(await stranger.act(match, accept), 'not_seated');
    });
    await table.act(1, { type: 'decline', offer: offer.id });
  }
});

test('no request or route shows a rival’s board', async (t) => {
  const server = await Server.start(t);
  const [cheat, victim] = [await account(server, 'player1'), await account(server, 'player2')];
  const accomplice = await server.player();
  for (const client of [cheat, accomplice]) await client.look('lobby');
  const options = { mode: 'duel', moves: 3 };
  const { seek } = await victim.ok('seek', { game: 'match3', options, seat: 1 });
  const { match } = await cheat.ok('accept_seek', { seek });
  await accomplice.look(match);
  await victim.ok('join', { match });
  const ownHint = await cheat.ok('hint', { match });
  const hidden = [];
  for (let move = 0; move < 3; move++) {
    await swapByHint(victim, match);
    hidden.push(victim.state[match].position.boards[1].tiles);
  }

  const asVictim = { match, topic: match, seat: 1, player: victim.me.player.id };
  for (const client of [cheat, accomplice]) {
    for (const type of ['watch', 'join', 'history', 'profile', 'commitment']) {
      await client.ask(type, asVictim);
    }
    await client.look('lobby');
  }
  const { from, to } = await cheat.ok('hint', asVictim);
  assert.deepEqual([from, to], [ownHint.from, ownHint.to]);
  refused(await accomplice.ask('hint', asVictim), 'not_seated');
  const record = await server.get(`/matches/${match}.json`);
  assert.equal(record.status, 409);
  assert.ok(cheat.state.lobby.games[match], 'the match is listed');
  const seen = JSON.stringify([cheat.heard, accomplice.heard, record.text]);

  accepted(await cheat.act(match, resign));
  const { secret, boards } = cheat.state[match].position;
  assert.equal(boards[1].tiles, hidden.at(-1), 'the search is for what the end reveals');
  for (const one of [...hidden, secret, '"spawn"']) assert.ok(!seen.includes(one), one);
});

test('a player can’t read the spectators’ chat during play', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const { match } = table;
  const [spectator, second] = [await server.player(), await twin(server, table.seats[0])];
  await spectator.look(match);
  await spectator.ok('chat', { match, text: 'h9 wins', channel: 'players' });

  await second.ok('watch', { topic: match, channel: 'spectators' });
  await second.ok('chat', { match, text: 'anybody there?', channel: 'spectators' });
  await table.act(0, 'h8');
  assert.doesNotMatch(
    JSON.stringify([second.heard, ...table.seats.map((one) => one.heard)]),
    /h9 wins/,
  );
  await table.act(1, resign);
  await second.until(() => JSON.stringify(second.heard).includes('h9 wins'));
});

test('no rating comes from playing oneself, a guest or a set-up board', async (t) => {
  const server = await Server.start(t);
  const [cheat, guest] = [await account(server, 'player1'), await server.player()];
  const second = await twin(server, cheat);
  const terms = { game: 'gomoku', rated: true };

  const { seek } = await cheat.ok('seek', { ...terms, quick: true });
  refused(await second.ask('accept_seek', { seek }), 'forbidden', 'own_seek');
  const twinned = await second.ok('seek', { ...terms, options: { opening: 'swap2' } });
  assert.ok(twinned.seek !== seek && !twinned.match);
  refused(await guest.ask('accept_seek', { seek }), 'forbidden', 'account_needed');
  refused(await guest.ask('cancel_seek', { seek }), 'not_found');
  refused(await cheat.ask('create', { ...terms, opponent: 'self' }), 'bad_request');
  for (const type of ['create', 'seek']) {
    refused(await cheat.ask(type, { ...terms, options: { setup: ['h8'] } }), 'bad_request');
    const options = { mode: 'duel', seed: 'known' };
    refused(await cheat.ask(type, { game: 'match3', rated: true, options }), 'bad_request');
  }
  const { match } = await cheat.ok('create', { ...terms, seat: 0 });
  assert.equal((await second.ok('join', { match })).seat, 0);
  refused(await guest.ask('join', { match }), 'forbidden', 'account_needed');
  assert.deepEqual((await cheat.ok('profile')).ratings, {});
});

test('a rating can’t be claimed, nor a loss undone', async (t) => {
  const server = await Server.start(t);
  const players = [await account(server, 'player1'), await account(server, 'player2')];
  const rating = { value: 2900, provisional: false };
  const table = await Table.pair(...players, { rated: true, rating });
  const { match } = table;
  await players[0].ok('join', { match, rating });
  const values = () => table.state.seats.map((seat) => seat.rating.value);
  assert.deepEqual(values(), [1500, 1500]);
  await table.play('h8 a1');

  refused(await players[0].act(match, { type: 'offer', kind: 'takeback' }), 'forbidden', 'rated');
  refused(await players[0].act(match, { type: 'abort' }), 'forbidden', 'too_late');
  await players[0].ok('delete_account', { password });
  await players[1].until(() => players[1].state[match].result);
  const { wins, value } = (await players[1].ok('profile')).ratings.freestyle;
  assert.ok(wins === 1 && value > 1500, 'deleting the account counts as resigning');
});

test('a guest can’t pass for an account', async (t) => {
  const server = await Server.start(t);
  const early = await server.player({ name: 'Player1' });
  await account(server, 'player1');
  const guest = await server.player({ name: 'player2', account: true });
  assert.equal(guest.me.player.account, undefined);

  for (const name of ['player1', 'PLAYER1', 'ｐｌａｙｅｒ１', 'play\u200ber1', ' player 1 ']) {
    refused(await (await server.connect()).ask('hello', { name }), 'forbidden', 'name_taken');
    refused(await guest.ask('rename', { name }), 'forbidden', 'name_taken');
    refused(await guest.ask('register', { name, password }), 'forbidden', 'name_taken');
  }
  refused(await guest.ask('login', { name: 'player1', password: 'a wrong guess' }), 'unauthorized');
  assert.match((await twin(server, early)).me.player.name, /^guest-/);
});

test('nobody is an admin without the token', async (t) => {
  const token = 'a-token-for-this-test-only';
  const guarded = await Server.start(t, { env: { INAROW_ADMIN_TOKEN: token } });
  const table = await Table.open(guarded);
  const [cheat] = table.seats;
  const end = { command: 'end', match: table.match };

  await inVain(table, async () => {
    refused(await cheat.ask('admin', end), 'forbidden', 'not_moderator');
    for (const guess of [cheat.me.token, token.slice(0, -1), `${token}x`, `${token}\0`]) {
      refused(await cheat.ask('admin', { ...end, token: guess }), 'unauthorized');
    }
  });
  await cheat.ok('admin', { ...end, token });
  refused(await cheat.ask('admin', { command: 'matches', token: 'x' }), 'unauthorized');

  const open = await (await Server.start(t)).player();
  refused(await open.ask('admin', { command: 'matches', token }), 'forbidden', 'admin_off');
});
