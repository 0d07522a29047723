import assert from 'node:assert/strict';
import { createConnection } from 'node:net';
import { text } from 'node:stream/consumers';
import { refused } from './support/client.mjs';
import { Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

test('what is no request gets bad_request with a null id, and the match goes on', async (t) => {
  const table = await Table.open(await Server.start(t));
  const cases = [
    ['', /ends too soon/],
    ['{"id":1,', /ends too soon/],
    ['{"id":1,"type":"levels"}\0junk', /not valid JSON/],
    ['{"id":1,"type":"\\ud800"}', /not valid JSON/],
    ['[1]', /must be an object/],
    ['{"type":"levels"}', /'id' is missing/],
    ['{"id":1.5}', /'id' must be/],
    ['{"id":18446744073709551615}', /'id' must be/],
    ['{"id":1e999}', /too large/],
    ['['.repeat(10_000), /nests more than 16/],
    [`{"id":1,"type":"levels","pad":"${'x'.repeat(200_000)}"}`, /at most 16384 bytes/],
    [Buffer.from('{"id":1,"type":"levels"}'), /text frame/],
  ];
  for (const [frame, message] of cases) {
    const reply = refused(await table.seats[0].askRaw(frame), 'bad_request');
    assert.equal(reply.id, null);
    assert.match(reply.message, message);
  }
  assert.deepEqual((await table.play('h8')).position.moves, ['h8']);
});

test('a bad field is named, and nothing changes', async (t) => {
  const table = await Table.open(await Server.start(t));
  const { match } = table;
  const gomoku = (options) => ['create', { game: 'gomoku', options }];
  const act = (action, more) => ['act', { match, action, ...more }];
  const cases = [
    [['dance', {}], /'type' must be one of: hello/],
    [['hello', {}], /already/],
    [['create', { game: 'chess\u001b' }], /no game 'chess\uFFFD'/],
    [['create', { game: 'gomoku', seat: 2 }], /'seat'/],
    [['create', { game: 'match3', seat: 1 }], /one seat/],
    [['create', { game: 'match3', opponent: 'self' }], /game of turns/],
    [['create', { game: 'gomoku', opponent: { bot: 9 } }], /opponent\.bot.* from 1 to 8/],
    [gomoku([]), /'options' must be an object/],
    [gomoku({ sise: 9 }), /'options.sise' is not known/],
    ...[8, 21, 15.5, '15', true, 2 ** 32 + 15].map((size) => [gomoku({ size }), /from 9 to 20/]),
    [gomoku({ rule: 'connect6' }), /one of: freestyle/],
    [gomoku({ opening: 'pro', size: 20 }), /odd size/],
    [gomoku({ opening: 'swap', setup: ['h8'] }), /can't be combined/],
    [gomoku({ setup: ['h8', 'H8'] }), /h8 twice/],
    [gomoku({ setup: ['z1'] }), /z1, off the board/],
    [gomoku({ setup: 'a1 b1 a2 b2 a3 b3 a4 b4 a5'.split(' ') }), /move 9, a5, ends the game/],
    [gomoku({ clock: {} }), /'options.clock.initial_ms' is missing/],
    [gomoku({ clock: { days: 1, move_ms: 1000 } }), /'options.clock.move_ms'/],
    [act(undefined), /'action' is missing/],
    [act({ type: 'swap' }), /'action.type'/],
    [act({ type: 'place', at: [7, 7] }), /'action.at' must be a point/],
    [act({ type: 'place', at: 'h8', pad: 'x'.repeat(600) }), /at most 512 bytes/],
    [act({ type: 'place', at: 'h8' }, { seen: -1 }), /'seen'/],
    [act({ type: 'place', at: 'h8' }, { key: 'k'.repeat(65) }), /'key'/],
    [act({ type: 'offer', kind: 7 }), /'action.kind'/],
    [act({ type: 'resign', pad: [[[[]]]] }), /4 levels deep/],
    [act({ type: 'accept' }), /'action.offer' is missing/],
  ];
  for (const [request, message] of cases) {
    assert.match(refused(await table.seats[0].ask(...request), 'bad_request').message, message);
  }
  refused(await table.seats[0].ask('join', { match: "x' OR 1=1 --" }), 'not_found');
  await table.seats[0].look(match);
  assert.equal(table.seats[0].seq[match], 2);
});

test('hello comes first, and a name is text of modest length', async (t) => {
  const server = await Server.start(t);
  const client = await server.connect();
  refused(await client.ask('create', { game: 'gomoku' }), 'unauthorized');
  for (const name of ['a\u001b[2J', 'a\nb', 'a\0', '\u202Eevil', '五'.repeat(33), 7]) {
    refused(await client.ask('hello', { name }), 'bad_request');
  }
  const nameOf = async (name) => (await server.player({ name })).me.player.name;
  assert.equal(await nameOf(' e\u0301 五子 <b>🙂\u3000'), 'é 五子 <b>🙂');
  assert.equal(await nameOf('🙂'.repeat(32)), '🙂'.repeat(32));
  assert.match(await nameOf('  '), /^guest-/);
});

test('a frame that breaks WebSocket’s own rules closes that connection alone', async (t) => {
  const server = await Server.start(t);
  const table = await Table.open(server);
  const [huge, broken] = [await server.player(), await server.player()];
  huge.socket.send('x'.repeat(2 ** 20 + 1));
  broken.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  assert.deepEqual([await huge.closed(), await broken.closed()], [1009, 1007]);
  await table.play('h8');
});

test('bad HTTP gets its status', async (t) => {
  const server = await Server.start(t);
  const status = async (request) => {
    const socket = createConnection(server.port, server.host);
    socket.end(request);
    return Number((await text(socket)).split(' ')[1]);
  };
  assert.equal(await status('GET /healthz?probe HTTP/1.1\r\nHost: x\r\n\r\n'), 200);
  assert.equal(await status('hello?\r\n\r\n'), 400);
  assert.equal(await status('GET /matches/../inarow.db HTTP/1.1\r\n\r\n'), 404);
  assert.equal(await status('POST / HTTP/1.1\r\nContent-Length: 1\r\n\r\nx'), 405);
  assert.equal(await status('GET / HTTP/1.1\r\nContent-Length: 1\r\n\r\nx'), 413);
  assert.equal(await status('GET /ws HTTP/1.1\r\n\r\n'), 426);
  assert.equal(await status(`GET / HTTP/1.1\r\nCookie: ${'x'.repeat(40_000)}\r\n\r\n`), 431);
});
