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
import { Desk } from './support/tmux.mjs';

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

/** Between the new accounts player1 and player2. */
async function ratedTable(server) {
  const players = [await server.player(), await server.player()];
  for (const [seat, player] of players.entries()) {
    await player.ok('register', { name: `player${seat + 1}`, password: 'correct horse' });
  }
  return Table.open(server, {}, { players, rated: true });
}

test('an operator goes from a report to a ban, a refund and the audit log', async (t) => {
  const server = await start(t);
  assert.equal(await done(server, 'cases'), 'No cases.\n');
  const table = await ratedTable(server);
  const { match, seats } = table;
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  await seats[0].ok('chat', { match, text: 'too easy' });
  const report = { player: 'player1', reason: 'cheating', match, text: 'no thought' };
  const filed = (await seats[1].ok('report', report)).case;

  const row = (status) => new RegExp(`^${filed} +cheating +1 report .* ${status} +player1 `, 'm');
  assert.match(await done(server, 'cases'), row('open'));
  assert.match(
    await done(server, 'case', filed),
    /^By +player2 .*^Text +no thought$.*^Moves +h8 a1 .* player1 [^\n]* too easy$/ms,
  );
  assert.match(await done(server, 'players', 'PLAYER'), /^player1 .*\nplayer2 .*\n$/);
  await eventually(async () =>
    /won \+\d+ against player2 .*\n {2}Quality +\S+ +mean/.test(
      await done(server, 'player', 'player1'),
    ),
  );

  assert.match(await done(server, 'warn', 'player1', 'Play fair'), /^Warned player1 /);
  await done(server, 'mute', 'player1', '--for', '90m');
  assert.match(await done(server, 'rename', 'player1', 'player7'), /^Renamed to player7 /);
  const terms = ['--for', '7d', '--address', '2h', '--refund', '--reason', 'engine use'];
  assert.match(
    await done(server, 'ban', 'player7', ...terms),
    /^Banned player7 .*\nNo new player .*\nPlayers refunded: 1\.\n$/,
  );
  assert.match(await done(server, 'player', 'player7'), /^Banned +until 2.*\nMuted +until 2/m);
  assert.match(await done(server, 'health'), /^open cases +1$/m);
  await done(server, 'resolve', filed);
  assert.match(await done(server, 'cases', '--closed'), /closed +player7 /);
  assert.match(
    await done(server, 'audit', '--player', 'player7'),
    / resolve .*\n.*\(token\) +ban .* for 7 d; address for 2 h; refunded: 1; reason: engine use\n.* rename .*\n.* mute .* for 90 min\n.* warn .* Play fair\n$/,
  );
  for (const time of ['7', 'soon', '0h'])
    await fails(admin(server, ['ban', 'player2', '--for', time]), 2, /--for: give a time with/);
  await fails(admin(server, ['ban', 'player2', '--address', '31d']), 2, /--address: .* 30d/);
});

test('with no token it acts as the account that is logged in, while that is a moderator', async (t) => {
  const server = await start(t);
  const desk = new Desk(t);
  await desk.pipe(['account', 'register', 'teacher', '--server', server.url], 'correct horse');
  const asTeacher = (...words) => admin(server, words, { HOME: desk.home });
  const { id } = (await server.player()).me.player;
  await fails(asTeacher('cases'), 1, /for moderators/);
  await done(server, 'promote', 'teacher');
  assert.match((await asTeacher('mute', id)).out, /^Muted /);
  assert.match((await asTeacher('audit')).out, / teacher +mute /);
  await fails(asTeacher('demote', 'teacher'), 1, /Only the admin token/);
  await fails(asTeacher('cases', '--profile', 'second'), 2, /inarow account login/);
  await done(server, 'demote', 'teacher');
  await fails(asTeacher('cases'), 1, /for moderators/);
  await done(server, 'ban', 'teacher');
  await fails(asTeacher('cases'), 1, /banned/);
});

test('a finding has its signals and charts, and evidence stays text', async (t) => {
  const text = 'x\u001b[2J\u009b31m\u202e\u200f\n';
  const player = { id: text, name: text };
  const moves = [
    [1, 'h8', 'h8', 100, 0, 4000],
    [3, 'a1', 'h9', 0, 50, null],
    [5, 'i9', 'i9', 50, 100, 2000],
  ];
  const game = { match: text, rival: player, pool: text, at: 0, score: 0.5, change: -3 };
  const reply = {
    id: 1,
    type: 'ok',
    next: 7,
    cases: [
      {
        case: text,
        player,
        deleted: true,
        kind: text,
        flagged: true,
        reports: 0,
        opened_at: 0,
        closed_at: null,
      },
    ],
    evidence: [
      { at: 0, reporter: player, name: text, text },
      {
        at: 0,
        signals: [{ name: 'hard_moves_found', value: 61.25, usual: 25 }],
        games: [{ ...game, thrown: true, review: { moves } }],
      },
    ],
  };
  const ours = await standIn(t, (socket) => socket.send(JSON.stringify(reply)));
  const shown = await done(ours, 'case', 'abc');
  assert.match(shown, /^[ -~\n\ufffd]+$/);
  assert.match(shown, /^hard moves found +61\.25 +25$.* drew -3 against .*, thrown$/ms);
  assert.match(
    shown,
    /Quality +#_- +mean 50\.0.*\n.* _-# .*\n +Seconds +# - +mean 3\.0, full bar 4\.0/,
  );
  assert.match(shown, /add --before 7\n$/);
});

test('inspecting a rated match shows who asked for advice on it', async (t) => {
  const server = await start(t);
  const table = await ratedTable(server);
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
