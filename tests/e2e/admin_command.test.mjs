import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import { refused } from './support/client.mjs';
import { eventually, program, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const TOKEN = 'correct-horse-battery-staple';

/** Runs `inarow admin` against `url`. */
function admin({ url }, words, env = { INAROW_ADMIN_TOKEN: TOKEN }) {
  return new Promise((resolve) =>
    execFile(program('inarow'), ['admin', ...words, '--server', url], { env }, (error, out, err) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, out, err }),
    ),
  );
}

async function done(server, ...words) {
  const { code, out, err } = await admin(server, words);
  assert.deepEqual([code, err], [0, '']);
  return out;
}

async function fails(running, code, cause) {
  const result = await running;
  assert.deepEqual([result.code, result.out], [code, ''], result.err);
  assert.match(result.err, cause);
  assert.ok(!result.err.includes(TOKEN));
}

const start = (t, ...flags) => Server.start(t, { flags: ['--admin-token', TOKEN, ...flags] });

/** A server that meets each request with `answer(socket)`. */
async function standIn(t, answer) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const requests = [];
  server.on('connection', (socket) =>
    socket.on('message', (frame) => {
      requests.push(JSON.parse(frame));
      answer(socket);
    }),
  );
  await once(server, 'listening');
  t.after(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

test('inspecting a rated match shows who asked for advice on it', async (t) => {
  const server = await start(t);
  const players = [await server.player(), await server.player()];
  for (const [seat, player] of players.entries()) {
    await player.ok('register', { name: `player${seat + 1}`, password: 'correct horse' });
  }
  const table = await Table.open(server, {}, { players, rated: true });
  const { position } = await table.play('a1 c2 e1 g2 a4 c5 e4 g5 a7 c8 e7 g8');
  const friend = await server.player({ name: 'player3' });
  const request = { game: 'gomoku', options: { setup: position.moves }, opponent: { bot: 8 } };
  refused(await friend.ask('create', request), 'forbidden', 'in_play');
  // The note is stored after the refusal.
  const shown = await eventually(async () =>
    /^ASKED FOR ADVICE.*\n.*/m.exec(await done(server, 'inspect', table.match)),
  );
  assert.match(shown[0], / 1 +player3 /);
});

test('an operator lists, inspects and ends matches', async (t) => {
  const server = await start(t);
  assert.equal(await done(server, 'matches'), 'No matches.\n');
  const table = await Table.open(server);
  await table.play('h8 i9');
  const [one] = table.seats;
  await one.ok('chat', { match: table.match, text: 'good luck' });
  const wide = await server.player({ name: '玩家三' });
  const newer = (await wide.ok('create', { game: 'match3' })).match;

  const [head, ...rows] = (await done(server, 'matches')).trimEnd().split('\n');
  assert.match(head, /^MATCH +GAME +CREATED \(UTC\) +SEQ +PLAYERS$/);
  assert.deepEqual(
    rows.map((row) => [row.split(' ')[0], row.slice(head.indexOf('PLAYERS'))]),
    [
      [newer, '玩家三'],
      [table.match, 'player1, player2'],
    ],
  );
  const [, more] = /add (--before \S+)\n$/.exec(await done(server, 'matches', '--limit', '1'));
  const listed = async (...words) =>
    JSON.parse(await done(server, 'matches', '--json', ...words)).matches.map(({ match }) => match);
  assert.deepEqual(await listed(...more.split(' ')), [table.match]);
  assert.deepEqual(await listed('--player', wide.me.player.id), [newer]);

  const shown = await done(server, 'inspect', table.match);
  assert.match(shown, new RegExp(`^Seat 0 +player1 \\(${one.me.player.id}, guest\\)$`, 'm'));
  assert.match(
    shown,
    /^Status +playing$[\s\S]*^Moves +h8 i9$[\s\S]* players +player1 .* good luck$/m,
  );
  assert.match(await done(server, 'inspect', newer), /^Seat 0 +玩家三 .*, score 0$/m);

  await done(server, 'end', `${server.url}/m/${table.match}`);
  assert.deepEqual(await one.until(() => table.state.result), { winner: null, reason: 'stopped' });
  assert.deepEqual(await listed('--finished'), [table.match]);
  await fails(admin(server, ['end', table.match]), 1, /not_playing/);
  await fails(admin(server, ['inspect', 'A'.repeat(16)]), 1, /not_found/);
});

test('mutes, bans and notices reach players, and the log has each act but no token', async (t) => {
  const server = await start(t, '--log-format', 'json');
  const { match, seats } = await Table.open(server);
  const { player, token } = seats[1].me;
  const chat = () => seats[1].ask('chat', { match, text: 'hello' });
  const comeBack = async () => (await server.connect()).ask('hello', { token });

  assert.match(await done(server, 'notice', '维护 at noon'), /^Sent to \d connections\.\n$/);
  assert.equal((await seats[0].pushed('notice')).message, '维护 at noon');
  assert.equal(await done(server, 'mute', player.id), `Muted player2 (${player.id}, guest).\n`);
  refused(await chat(), 'forbidden', 'muted');
  await done(server, 'unmute', player.id);
  assert.equal((await chat()).type, 'ok');
  await done(server, 'ban', player.id, '--reason', 'spam","player":"forged');
  assert.equal((await seats[1].pushed('signed_out')).reason, 'banned');
  refused(await comeBack(), 'forbidden', 'banned');
  await done(server, 'unban', player.id);
  assert.equal((await comeBack()).type, 'ok');
  await done(server, 'matches');
  assert.match(await done(server, 'inspect', match), /aborted/);
  const next = (await Table.open(server)).match;
  await done(server, 'end', next);
  await fails(admin(server, ['matches'], { INAROW_ADMIN_TOKEN: `${TOKEN}!` }), 1, /unauthorized/);

  assert.equal(await server.stop(), 0);
  const acts = server.log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((line) => line.command);
  assert.deepEqual(
    acts.slice(0, 8).map(({ command }) => command),
    ['notice', 'mute', 'unmute', 'ban', 'unban', 'matches', 'inspect', 'end'],
  );
  assert.deepEqual([acts[3].player, acts[7].match], [player.id, next]);
  assert.equal(acts[3].reason, 'spam","player":"forged');
  assert.ok(!server.log.includes(TOKEN) && !server.log.includes(token));
});

test('a token file reads the same however it was saved', async (t) => {
  const server = await start(t);
  const file = join(server.folder, 'token');
  const withFile = (bytes) => {
    writeFileSync(file, bytes);
    return admin(server, ['matches', '--token-file', file], { INAROW_ADMIN_TOKEN: 'outranked' });
  };
  for (const bytes of [
    `${TOKEN}\n`,
    `\ufeff${TOKEN}\r\n\r\n`,
    ` \t${TOKEN}\u00a0`,
    Buffer.from(`\ufeff${TOKEN}\r\n`, 'utf16le'),
  ])
    assert.deepEqual(await withFile(bytes), { code: 0, out: 'No matches.\n', err: '' });
  for (const bytes of ['', `${TOKEN}\n${TOKEN}\n`, TOKEN.repeat(10)])
    await fails(withFile(bytes), 2, /token must hold the admin token alone/);
  await fails(admin(server, ['matches', '--token-file', `${file}2`]), 2, /token2/);
  await fails(admin(server, ['matches'], {}), 2, /INAROW_ADMIN_TOKEN, or with --token-file/);
});

test('flags outrank variables', async (t) => {
  const server = await start(t);
  const other = await standIn(t, (socket) => socket.close());
  const file = join(server.folder, 'token');
  writeFileSync(file, TOKEN);
  const env = { INAROW_SERVER: other.url, INAROW_ADMIN_TOKEN_FILE: `${file}2` };
  const { out } = await admin(server, ['matches', '--token-file', file], env);
  assert.deepEqual([out, other.requests], ['No matches.\n', []]);
});

test('each failure has its own words and exit code', async (t) => {
  const server = await Server.start(t);
  await fails(admin(server, ['matches']), 1, /has no admin token/);
  await fails(admin(server, ['ban']), 2, /PLAYER is required/);
  await fails(admin({ url: `${server.url}/elsewhere` }, ['matches']), 3, /No inarow server .*404/);
  const deaf = await standIn(t, (socket) => socket.terminate());
  await fails(admin(deaf, ['notice', 'once']), 3, /may still have done/);
  assert.equal(deaf.requests.length, 4);
});

test('an act is sent again with its key, until it is answered', async (t) => {
  const answers = [
    (socket) => socket.terminate(),
    (socket) => socket.send(JSON.stringify({ id: 1, type: 'error', code: 'unavailable' })),
    (socket) => socket.send(JSON.stringify({ id: 1, type: 'ok', connections: 2 })),
  ];
  const shaky = await standIn(t, (socket) => answers.shift()(socket));
  assert.equal(await done(shaky, 'notice', 'once'), 'Sent to 2 connections.\n');
  const [first] = shaky.requests;
  assert.match(first.key, /^[0-9a-f]{32}$/);
  assert.deepEqual(shaky.requests, [first, first, first]);
});

test('a link does not choose where the token goes, and no reply acts on the terminal', async (t) => {
  const name = '\u001b[2J\u009b31m\u202e\n';
  const reply = { id: 1, type: 'ok', player: { id: name, name } };
  const ours = await standIn(t, (socket) => socket.send(JSON.stringify(reply)));
  const theirs = await standIn(t, (socket) => socket.close());
  await done(ours, 'end', `${theirs.url}/m/abc`);
  assert.deepEqual([ours.requests[0].match, theirs.requests], ['abc', []]);

  assert.match(await done(ours, 'ban', 'abc'), /^[ -~\ufffd]+\n$/);
  const json = await done(ours, 'ban', 'abc', '--json');
  assert.match(json, /^[ -~\n]+$/);
  assert.deepEqual(JSON.parse(json), { player: reply.player });
});
