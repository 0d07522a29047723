import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash, createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import * as http from 'node:http';
import { connect } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { assertFits } from './support/schemas.mjs';
import { eventually, program, Server } from './support/server.mjs';
import { playOut, swapByHint, Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const inarow = (args, input) => spawnSync(program('inarow'), args, { input, encoding: 'utf8' });

async function recordOf(server, match) {
  const { status, text } = await server.get(`/matches/${match}.json`);
  assert.equal(status, 200, text);
  const record = JSON.parse(text);
  assertFits('record.json', record);
  const verified = inarow(['verify', '-'], text);
  assert.equal(verified.status, 0, verified.stdout + verified.stderr);
  return record;
}

function assertCaught(record, forge, message) {
  const forged = structuredClone(record);
  forge(forged);
  const { status, stdout, stderr } = inarow(['verify', '-'], JSON.stringify(forged));
  assert.equal(status, 1);
  assert.match(stdout + stderr, message);
}

test('a gomoku record has every action with its time, and a forged one is caught', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { clock: { initial_ms: 60_000, increment_ms: 2000 } });
  await table.play('a1 h8 o15');
  const { offer } = await table.act(0, { type: 'offer', kind: 'takeback' });
  await table.act(1, { type: 'accept', offer: offer.id });
  await server.restart();
  await table.reconnect(server);
  assert.equal((await server.get(`/matches/${table.match}.json`)).status, 409);
  await table.seats[0].ok('advance_clock', { ms: 20_000 });
  await table.play('a2 h9 a3 h10 a4 h11 a5');

  const record = await recordOf(server, table.match);
  const types = record.log.slice(0, 8).map(({ action }) => action.type);
  assert.equal(types.join(' '), 'create join place place place offer accept resume');
  assert.equal(record.log[8].at - record.log[7].at, 20_000);
  assert.deepEqual(record.position, table.state.position);

  assertCaught(record, (r) => Object.assign(r.result, { winner: 1 }), /\/result\/winner/);
  assertCaught(record, (r) => Object.assign(r.log[3].action, { at: 'a1' }), /Entry 4.*a1 is taken/);
  assertCaught(record, (r) => Object.assign(r.log[6], { seat: 0 }), /Entry 7.*offer is yours/);
  assertCaught(record, (r) => Object.assign(r.log[8], { at: r.log[8].at + 1e6 }), /time is up/);
  assertCaught(record, (r) => r.log.splice(4, 1), /Entry 5/);
  assertCaught(record, (r) => r.log.pop(), /stops before/);
  assertCaught(record, (r) => Object.assign(r, { log: undefined }), /'log' is missing/);
  assertCaught(record, (r) => Object.assign(r, { version: 2 }), /newer than this program/);
});

test('a record is signed with the published key, and verify says what that shows', async (t) => {
  const [server, other] = [await Server.start(t), await Server.start(t)];
  const key = (await server.get('/record-key')).text.trim();
  const table = await Table.open(
    server,
    {},
    { players: [await server.player({ name: '棋手 "1"' }), await server.player()] },
  );
  await table.play('h8 h9');
  await table.act(1, { type: 'resign' });
  await server.restart();
  const record = await recordOf(server, table.match);
  const { signature, ...unsigned } = record;
  assert.equal(signature.key, key);

  // As in docs/clients/match-record.md: the hash of compact JSON, with members sorted as they come.
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(key, 'hex').toString('base64url') };
  const signed = [
    createHash('sha256').update(JSON.stringify(unsigned)).digest(),
    createPublicKey({ key: jwk, format: 'jwk' }),
  ];
  assert.ok(verify(null, ...signed, Buffer.from(signature.ed25519, 'hex')));

  const exchangePlayers = ({ seats, log }) => {
    seats.reverse();
    log[0].events[1].player = seats[0].player;
    log[1].events[0].player = seats[1].player;
  };
  assertCaught(record, exchangePlayers, /changed since it was signed/);
  assertCaught(record, (r) => Object.assign(r, { match: 'another' }), /changed since/);
  assertCaught(
    record,
    (r) => Object.assign(r.signature, { ed25519: 'x'.repeat(128) }),
    /hexadecimal/,
  );

  const check = (json, pin, status, words) => {
    const run = inarow(
      ['verify', '-', ...(pin ? ['--key', pin] : [])],
      JSON.stringify(json, null, 2),
    );
    assert.equal(run.status, status, run.stdout);
    assert.match(run.stdout, words);
  };
  check(record, undefined, 0, /Not shown: whose key that is/);
  check(record, key.toUpperCase(), 0, /signed with the pinned key/);
  check(record, (await other.get('/record-key')).text.trim(), 1, /signed with another key/);
  check(unsigned, undefined, 0, /Not shown: who played.*unsigned/);
  check(unsigned, key, 1, /unsigned/);
});

test('a finished game is served as SGF and psq, where they can hold it', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { rule: 'renju' });
  await table.play('a1 j12 h8');
  await table.act(1, { type: 'resign' });
  const get = (format, match = table.match) => server.get(`/matches/${match}.${format}`);
  assert.match((await get('sgf')).text, /PB\[player1\].*;B\[ao\].*;W\[jd\].*;B\[hh\]/s);
  assert.match((await get('psq')).text, /^Piskvorky 15x15.*\n1,15,\d+\r\n10,4,\d+\r\n8,8,/s);
  assert.equal((await get('json', 'unknown')).status, 404);

  const passed = await Table.open(server, { rule: 'renju' });
  await passed.play(['a1', 'j12', 'h8', { type: 'pass' }, { type: 'pass' }]);
  assert.equal((await get('sgf', passed.match)).status, 200);
  assert.equal((await get('psq', passed.match)).status, 422);
});

test('a converted game is verified by its moves', () => {
  const sgf = '(;GM[4]RU[4]RE[B+];B[aa];W[hh];B[ab];W[hi];B[ac];W[hj];B[ad];W[hk];B[ae])';
  const { stdout } = inarow(['record', 'convert', '-', '--to', 'json'], sgf);
  assert.equal(inarow(['verify', '-'], stdout).status, 0);
  const record = JSON.parse(stdout);
  assertCaught(record, (r) => Object.assign(r.result, { winner: 1 }), /black wins/);
  assertCaught(record, (r) => r.position.moves.push('o1'), /Move 10: The game is over/);
  record.options.rule = undefined;
  assertCaught(record, () => {}, /Give --rule/);
  assert.equal(inarow(['verify', '-', '--rule', 'caro'], JSON.stringify(record)).status, 0);
});

test('verify derives every tile and score of match-3, and says where a forgery departs', async (t) => {
  const server = await Server.start(t);
  const player = await server.player();
  const { match } = await player.ok('create', {
    game: 'match3',
    options: { moves: 3 },
    nonce: 'n',
  });
  await playOut(player, match);
  const record = await recordOf(server, match);
  assert.equal((await server.get(`/matches/${match}.sgf`)).status, 422);

  const swap = (r) => r.log[2].events[0].event;
  const forgeTile = (r) => {
    const { tiles } = swap(r).events.find(({ type }) => type === 'spawn');
    const [cell] = Object.keys(tiles);
    tiles[cell] = tiles[cell] === '1' ? '2' : '1';
  };
  assertCaught(
    record,
    forgeTile,
    /Entry 3.*\/tiles\/[a-h]\d the record has "\d", but the rules give/,
  );
  assertCaught(record, (r) => Object.assign(swap(r).resting, { score: 1 }), /Entry 3.*score/);
  assertCaught(record, (r) => Object.assign(r.log[0].events[1], { nonce: 'm' }), /Entry 1.*tiles/);
  const secret = '0'.repeat(64);
  assertCaught(record, (r) => Object.assign(r.log[0].events[0].sealed, { secret }), /Entry 1/);
  assertCaught(record, (r) => Object.assign(r.position, { commitment: secret }), /commitment/);
});

test('records of levels, duels, dailies and matches never played all verify', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const player = await server.player();
  const create = async (game, options, more) =>
    (await player.ok('create', { game, options, ...more })).match;
  const matches = [
    await create('match3', { level: 20 }),
    await create('match3', { mode: 'daily' }),
  ];
  for (const match of matches) await playOut(player, match);
  const duel = await Table.open(server, { mode: 'duel', moves: 2 }, { game: 'match3' });
  await playOut(duel.seats[0], duel.match);
  const left = await Table.open(server, { clock: { move_ms: 120_000 } });
  await left.play('h8 h9 i8');
  await left.seats[1].ok('unwatch', { topic: left.match });
  await player.ok('advance_clock', { ms: 60_000 });
  await left.seats[0].act(left.match, { type: 'claim' });
  matches.push(duel.match, left.match, await create('gomoku', {}, { passcode: 'p' }));
  await player.ok('advance_clock', { ms: 864e5 });

  const reasons = [];
  for (const match of matches) reasons.push((await recordOf(server, match)).result.reason);
  assert.deepEqual(reasons.slice(1), ['out_of_moves', 'time_limit', 'left', 'expired']);
});

/** Plays endless match-3 until its record is longer than that, and resolves to the match. */
async function longMatch(server, bytes) {
  const player = await server.player();
  const options = { width: 12, height: 12, colors: 4, moves: null };
  const { match } = await player.ok('create', { game: 'match3', options });
  let played = 0;
  while (played < bytes) {
    await swapByHint(player, match);
    for (const { events } of player.heard.splice(0)) played += JSON.stringify(events ?? []).length;
  }
  await player.act(match, { type: 'resign' });
  return match;
}

test('a long record comes in chunks, or to HTTP/1.0 until the connection ends', async (t) => {
  const server = await Server.start(t);
  const match = await longMatch(server, 300_000);
  const path = `/matches/${match}.json`;
  const { headers, text } = await server.get(path);
  assert.equal(headers.get('transfer-encoding'), 'chunked');
  assert.equal(text, `${JSON.stringify(await recordOf(server, match))}\n`);

  const socket = connect(server.port, server.host);
  socket.write(`HEAD ${path} HTTP/1.1\r\n\r\nGET ${path} HTTP/1.0\r\n\r\n`);
  const [first, second, body] = (await readAll(socket)).split('\r\n\r\n');
  assert.match(first, /^HTTP\/1.1 200 .*Transfer-Encoding: chunked/s);
  assert.match(second, /^HTTP\/1.1 200 .*Connection: close/s);
  assert.equal(body, text);
});

test('downloads that are not read use up the places of their own address only', async (t) => {
  const server = await Server.start(t, { rateLimits: true });
  const url = `${server.url}/matches/${await longMatch(server, 1_000_000)}.json`;
  const stalled = [];
  const begin = async (localAddress) => {
    const [response] = await once(http.get(url, { agent: false, localAddress }), 'response');
    stalled.push(response.on('error', () => {}));
    return response.statusCode;
  };
  for (let i = 0; i < 50; i++) assert.equal(await begin('127.0.0.2'), 200);
  assert.equal(await begin('127.0.0.2'), 503);
  assert.equal(await begin('127.0.0.3'), 200);
  assert.equal(JSON.parse(await readAll(stalled[0])).result.reason, 'resigned');
  await eventually(async () => (await begin('127.0.0.2')) === 200);
  for (const response of stalled) response.destroy();
});

test('SGF and psq, after takebacks and a restart, are what the whole record converts to', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server, { clock: { initial_ms: 600_000 } });
  const takeBack = async (seat) => {
    const { offer } = await table.act(seat, { type: 'offer', kind: 'takeback' });
    await table.act(1 - seat, { type: 'accept', offer: offer.id });
  };
  await table.play('a1');
  await takeBack(0);
  await table.play('h8 i9 j10 k11');
  await takeBack(0);
  await server.restart();
  await table.reconnect(server);
  await table.play('g7 f6');
  await table.act(0, { type: 'resign' });
  const get = async (format) => (await server.get(`/matches/${table.match}.${format}`)).text;
  for (const format of ['sgf', 'psq']) {
    const converted = inarow(['record', 'convert', '-', '--to', format], await get('json'));
    assert.equal(await get(format), converted.stdout);
  }
});
