import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import jsonPatch from 'fast-json-patch';
import WebSocket from 'ws';
import { Connection } from '../../server/web/client/connection.js';
import { patched } from '../../server/web/client/patch.js';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

const SELF = { game: 'gomoku', opponent: 'self' };
const place = (at) => ({ type: 'place', at });
const moves = (connection, match) => connection.topics.get(match).state.position.moves;

/** A connection whose incoming frames pass through `link.filter`, which may drop or change them. */
function connect(t, server, options = {}) {
  const link = { filter: (message) => message, sent: [], sockets: 0 };
  class Faulty extends WebSocket {
    constructor(url) {
      super(url);
      link.sockets++;
    }

    send(text) {
      link.sent.push(JSON.parse(text));
      super.send(text);
    }

    emit(type, data, ...rest) {
      if (type !== 'message') return super.emit(type, data, ...rest);
      const message = link.filter(JSON.parse(data));
      return !!message && super.emit(type, Buffer.from(JSON.stringify(message)), ...rest);
    }
  }
  const url = `${server.url.replace('http', 'ws')}/ws`;
  const connection = new Connection(url, { WebSocket: Faulty, ...options });
  t.after(() => connection.close());
  return { connection, link };
}

/** Resolves to the next event of this type that passes `wanted`. */
const next = (connection, type, wanted = () => true) =>
  new Promise((resolve) => connection.on(type, (detail) => wanted(detail) && resolve(detail)));

/** Applies `fault` to the first frame that passes `wanted`, and resolves then. */
const onFirst = (link, wanted, fault = () => undefined) =>
  new Promise((resolve) => {
    link.filter = (message) => {
      if (!wanted(message)) return message;
      link.filter = (later) => later;
      resolve();
      return fault(message);
    };
  });

const connectionTest = (name, body, flags) =>
  test(name, { timeout: 120_000 }, async (t) => {
    const server = await Server.start(t, { flags });
    await body({ t, server, ...connect(t, server, { name: 'player1' }) });
  });

test('patches give what another implementation gives, and leave the old state alone', () => {
  const before = { list: [1, 2, 3], 'a/b': { '~': 1 }, same: { deep: [] }, gone: 0 };
  const copy = structuredClone(before);
  const ops = [
    { op: 'add', path: '/list/-', value: [4] },
    { op: 'add', path: '/list/0', value: 0 },
    { op: 'remove', path: '/list/2' },
    { op: 'replace', path: '/list/1', value: null },
    { op: 'replace', path: '/a~1b/~0', value: 2 },
    { op: 'remove', path: '/gone' },
  ];
  const after = patched(before, ops);
  assert.deepEqual(after, jsonPatch.applyPatch(before, ops, true, false).newDocument);
  assert.deepEqual(before, copy);
  assert.equal(after.same, before.same);
  assert.throws(() => patched(before, [{ op: 'remove', path: '/list/3' }]), RangeError);
  assert.deepEqual(patched(before, [{ op: 'replace', path: '', value: { a: 1 } }]), { a: 1 });
});

connectionTest('requests wait for hello, and refusals carry their code', async ({ connection }) => {
  const { match } = await connection.request('create', SELF);
  assert.deepEqual([connection.player.name, connection.matches], ['player1', [match]]);
  await connection.act(match, place('h8'));
  await assert.rejects(connection.act(match, place('h8')), { code: 'occupied' });
  await assert.rejects(connection.act(match, { type: 'pass' }), { reason: 'wrong_step' });
  assert.deepEqual(moves(connection, match), ['h8']);
  await connection.request('unwatch', { topic: match });
  assert.equal(connection.topics.size, 0);
});

connectionTest(
  'a move whose reply is lost in a crash is played once',
  async ({ server, connection, link }) => {
    const { match } = await connection.request('create', SELF);
    const lost = onFirst(link, ({ type }) => type === 'ok');
    const reply = connection.act(match, place('h8'));
    await lost;
    await server.restart();
    assert.equal((await reply).seq, 2);
    assert.equal(link.sent.filter(({ type }) => type === 'act').length, 2);
    assert.deepEqual(moves(connection, match), ['h8']);
  },
);

connectionTest(
  'a move made while the server is down is played when it is back',
  async ({ server, connection }) => {
    const { match } = await connection.request('create', SELF);
    await Promise.all([
      next(connection, 'status', (status) => status === 'offline'),
      server.kill(),
    ]);
    const reply = connection.act(match, place('h8'));
    await server.start();
    await reply;
    assert.deepEqual([connection.status, moves(connection, match)], ['online', ['h8']]);
  },
);

for (const [what, fault] of [
  ['is missing', () => undefined],
  ['does not fit', (patch) => ({ ...patch, ops: [{ op: 'remove', path: '/no/such' }] })],
]) {
  connectionTest(`a patch that ${what} is healed by a snapshot`, async ({ connection, link }) => {
    const { match } = await connection.request('create', SELF);
    onFirst(link, ({ type }) => type === 'patch', fault);
    const healed = next(connection, 'change', ({ state }) => state.position.moves.length === 2);
    for (const at of ['h8', 'i9']) await connection.request('act', { match, action: place(at) });
    assert.deepEqual((await healed).state.position.moves, ['h8', 'i9']);
  });
}

connectionTest(
  'a heartbeat reveals a lost last patch',
  async ({ connection, link }) => {
    const { match } = await connection.request('create', SELF);
    onFirst(link, ({ type }) => type === 'patch');
    const healed = next(connection, 'change');
    await connection.act(match, place('h8'));
    assert.deepEqual((await healed).state.position.moves, ['h8']);
  },
  ['--ping-interval-ms', '50'],
);

connectionTest(
  'a link that goes silent is replaced, for the same player',
  async ({ t, server }) => {
    const { connection, link } = connect(t, server, { times: { silence: 50 } });
    const first = await next(connection, 'welcome');
    assert.deepEqual(await next(connection, 'welcome'), first);
    assert.ok(link.sockets > 1);
  },
);

const busy = ({ id }, retry_after_ms = 1) => ({
  id,
  type: 'error',
  code: 'unavailable',
  retryable: true,
  retry_after_ms,
});

connectionTest(
  'a retryable refusal is retried with the same key: 4 times, or 60 in a match',
  async ({ connection, link }) => {
    await next(connection, 'welcome');
    onFirst(link, ({ type }) => type === 'ok', busy);
    const { match } = await connection.request('create', SELF);
    assert.deepEqual([...connection.topics.keys()], [match]);

    link.filter = (message) => (message.id ? busy(message) : message);
    await assert.rejects(connection.request('levels'), { code: 'unavailable' });
    assert.equal(link.sent.filter(({ type }) => type === 'levels').length, 4);
    await assert.rejects(connection.act(match, place('h8')), { code: 'unavailable' });
    const keys = link.sent.filter(({ type }) => type === 'act').map(({ key }) => key);
    assert.deepEqual(keys, Array(60).fill(keys[0]));
    assert.equal(connection.isStalled(match), false);
  },
);

connectionTest(
  'what waits for a match is repeated in the order it was asked',
  async ({ connection, link }) => {
    const { match } = await connection.request('create', SELF);
    const say = (text) => connection.request('chat', { match, text });
    onFirst(link, ({ id }) => id, busy);
    const second = next(connection, 'stalled').then(() => say('two'));
    await Promise.all([say('one'), second]);
    assert.deepEqual(
      link.sent.flatMap(({ text }) => text ?? []),
      ['one', 'one', 'two'],
    );
  },
);

connectionTest('a match that was left is not asked for again', async ({ connection, link }) => {
  const { match: topic } = await connection.request('create', SELF);
  const isWatch = ({ id }) => link.sent.some((sent) => sent.id === id && sent.type === 'watch');
  link.filter = (message) => (isWatch(message) ? busy(message, 5000) : message);
  const watching = connection.request('watch', { topic });
  await next(connection, 'stalled');
  await Promise.all([watching, connection.request('unwatch', { topic })]);
  assert.deepEqual([connection.topics.size, connection.isStalled(topic)], [0, false]);
});

connectionTest(
  'a server that lost its data gets a new guest of the same name',
  async ({ server, connection }) => {
    const { match } = await connection.request('create', SELF);
    const { id } = connection.player;
    const gone = next(connection, 'gone');
    await server.kill();
    rmSync(server.data, { recursive: true });
    await server.start();
    assert.deepEqual(await gone, { topic: match });
    assert.notEqual(connection.player.id, id);
    assert.equal(connection.player.name, 'player1');
  },
);

const ACCOUNT = { name: 'player2', password: 'correct horse' };

connectionTest('a name that has been registered gives way', async ({ t, server, connection }) => {
  await next(connection, 'welcome');
  await connection.request('register', ACCOUNT);
  const late = connect(t, server, { name: 'PLAYER2', token: 'unknown' });
  assert.match((await next(late.connection, 'welcome')).name, /^guest-/);
  assert.equal(late.link.sockets, 1);
});

connectionTest(
  'a password is sent once, even if its reply is lost or asks for a retry',
  async ({ server, connection, link }) => {
    await next(connection, 'welcome');
    onFirst(link, ({ type }) => type === 'error', busy);
    await assert.rejects(connection.request('login', ACCOUNT), { code: 'unavailable' });

    const lost = onFirst(link, ({ type }) => type === 'ok');
    const refused = assert.rejects(connection.request('register', ACCOUNT), { reason: 'offline' });
    await lost;
    await server.kill();
    await refused;
    await assert.rejects(connection.request('login', ACCOUNT), { reason: 'offline' });
    const [player] = await Promise.all([next(connection, 'welcome'), server.start()]);
    assert.equal(player.account, true);
    const secrets = link.sent.filter(({ password }) => password).map(({ type }) => type);
    assert.deepEqual(secrets, ['login', 'register']);
  },
);

connectionTest('what one player asked is not done for the next', async ({ connection, link }) => {
  await next(connection, 'welcome');
  connection.resume();
  await assert.rejects(connection.request('create', SELF), { code: 'unauthorized' });
  assert.deepEqual(
    link.sent.map(({ type }) => type),
    ['hello', 'hello'],
  );
});

test('the wait between tries grows, but not for a server that is restarting', (t) => {
  const waitsAfter = (code) => {
    let socket;
    let timer;
    t.mock.method(globalThis, 'setTimeout', (run, ms) => {
      timer = { run, ms };
    });
    class Dead {
      constructor() {
        socket = this;
      }
      close() {}
    }
    new Connection('ws://127.0.0.1/ws', { WebSocket: Dead });
    const waits = [code, ...Array(9).fill(1006)].map((each) => {
      socket.onclose({ code: each });
      const { run, ms } = timer;
      run();
      return ms;
    });
    t.mock.restoreAll();
    return Math.max(...waits);
  };
  assert.ok(waitsAfter(1006) >= 2500);
  assert.ok(waitsAfter(1012) <= 500);
});

connectionTest(
  'closing, or a refused first hello, rejects what is waiting',
  async ({ t, server, connection }) => {
    const waiting = connection.request('levels');
    connection.close();
    await assert.rejects(waiting, /closed/);
    await assert.rejects(connection.request('levels'), /closed/);
    const misnamed = connect(t, server, { name: 'x'.repeat(33) }).connection;
    await assert.rejects(misnamed.request('levels'), { code: 'bad_request' });
  },
);
