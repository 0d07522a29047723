// The client library's deadlines, on a fake clock and a fake network.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Connection } from '../../server/web/client/connection.js';
import { test } from './support/test.mjs';

const PLAYER = { id: 'me', name: 'player1' };
const BLITZ = {
  status: 'playing',
  seats: [{ player: PLAYER }, { player: { id: 'rival' } }],
  clock: { remaining_ms: [60_000, 60_000] },
};
const UNTIMED = { ...BLITZ, clock: null };

function fakeClock(t) {
  const timers = new Set();
  const clock = {
    now: 0,
    slept: 0,
    async pass(ms) {
      const end = clock.now + ms;
      for (;;) {
        await setImmediate();
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        clock.now = Math.min(end, next?.at ?? end);
        if (!next || next.at > end) return;
        timers.delete(next);
        next.run();
      }
    },
  };
  t.mock.method(performance, 'now', () => clock.now);
  t.mock.method(Date, 'now', () => clock.now + clock.slept);
  t.mock.method(globalThis, 'clearTimeout', (timer) => timers.delete(timer));
  t.mock.method(globalThis, 'setTimeout', (run, ms) => {
    const timer = { run, at: clock.now + ms };
    timers.add(timer);
    return timer;
  });
  return clock;
}

/** A server with one match. `net.takes` has its time for a request, by type. */
function fakeSocket(net, clock) {
  return class {
    #freeAt = 0;

    constructor() {
      net.sockets.push(this);
      this.isDead = net.isBlackHole;
      const settle = () => (net.isDown ? this.onclose?.({ code: 1006 }) : this.onopen?.());
      setTimeout(() => this.isDead || settle(), 2 * net.roundTrip);
    }

    send(text) {
      const { id, type, topic } = JSON.parse(text);
      net.sent.push(type);
      const frames = [{ id, type: 'ok', player: PLAYER, token: 'token', matches: [] }];
      if (type === 'watch') frames.unshift({ type: 'snapshot', topic, seq: 1, state: net.state });
      this.#freeAt = Math.max(this.#freeAt, clock.now) + (net.takes[type] ?? 0);
      for (const frame of frames) {
        const deliver = () => this.isDead || this.onmessage?.({ data: JSON.stringify(frame) });
        setTimeout(deliver, this.#freeAt - clock.now + net.roundTrip);
      }
    }

    close() {
      this.isClosed = true;
    }
  };
}

/** A test that starts with a connection that watches a match. */
const linkTest = (name, { options, ...conditions }, body) =>
  test(name, async (t) => {
    const clock = fakeClock(t);
    const net = { roundTrip: 50, state: UNTIMED, takes: {}, sockets: [], sent: [], ...conditions };
    const WebSocket = fakeSocket(net, clock);
    const connection = new Connection('ws://127.0.0.1/ws', { WebSocket, ...options });
    const statuses = [];
    connection.request('watch', { topic: 'match' });
    await clock.pass(4 * net.roundTrip);
    connection.on('status', (status) => statuses.push(status));
    net.sent = [];
    const isAnsweredIn = (ms, type) => {
      const answered = connection.request(type).then(() => true);
      return clock.pass(ms).then(() => Promise.race([answered, setImmediate(false)]));
    };
    await body({ t, clock, net, connection, statuses, isAnsweredIn });
    t.mock.restoreAll();
  });

linkTest('a move on a dead socket is played within 2.5 s', {}, async ({ net, isAnsweredIn }) => {
  net.sockets[0].isDead = true;
  assert.ok(await isAnsweredIn(2500, 'act'));
  assert.deepEqual(net.sent, ['act', 'hello', 'watch', 'act']);
  assert.ok(net.sockets[0].isClosed);
});

linkTest('a timed game finds a dead socket by itself', { state: BLITZ }, async ({ clock, net }) => {
  await clock.pass(21_000);
  assert.deepEqual(net.sent, Array(20).fill('unwatch'));
  net.sockets[0].isDead = true;
  await clock.pass(3200);
  assert.deepEqual(net.sent.slice(-2), ['hello', 'watch']);
});

for (const [who, state] of [
  ['a game without a clock', UNTIMED],
  ['a game of days', { ...BLITZ, clock: { remaining_ms: [86_400_000, 86_400_000] } }],
  ['a finished game', { ...BLITZ, status: 'finished' }],
  ['a spectator', { ...BLITZ, seats: [] }],
]) {
  linkTest(`${who} sends no pings`, { state }, async ({ clock, net }) => {
    await clock.pass(40_000);
    assert.deepEqual(net.sent, []);
  });
}

linkTest('a link that turns slow keeps its socket', { state: BLITZ }, async (tools) => {
  const { clock, net, connection, statuses } = tools;
  net.roundTrip = 6000;
  await clock.pass(3500);
  assert.ok(connection.isStalled('match'));
  await clock.pass(120_000);
  assert.deepEqual([statuses, net.sockets.length, connection.isStalled('match')], [[], 2, false]);
  assert.ok(net.sockets[1].isClosed);
});

linkTest('a slow request is repeated only once', { takes: { act: 9000 } }, async (tools) => {
  assert.ok(await tools.isAnsweredIn(12_000, 'act'));
  assert.equal(tools.net.sockets.length, 2);
});

linkTest('a server too busy for a hello loses no client', {}, async (tools) => {
  tools.net.takes = { act: 9000, hello: 9000 };
  assert.ok(await tools.isAnsweredIn(9100, 'act'));
  assert.deepEqual([tools.statuses, tools.net.sent], [[], ['act', 'hello']]);
});

for (const type of ['analyze', 'login']) {
  linkTest(`${type} may take its time`, { takes: { [type]: 9000 } }, async (tools) => {
    assert.ok(await tools.isAnsweredIn(9100, type));
    assert.deepEqual(tools.net.sent, [type]);
  });
}

linkTest('a network that swallows everything counts as offline', {}, async (tools) => {
  const { net, statuses, isAnsweredIn } = tools;
  net.isBlackHole = net.sockets[0].isDead = true;
  assert.ok(!(await isAnsweredIn(15_000, 'act')));
  assert.deepEqual(statuses, ['offline']);
  assert.ok(net.sockets.every(({ isClosed }) => isClosed));
});

linkTest('waking counts the sleep at once, and replaces a dead socket', {}, async (tools) => {
  const { clock, net, connection } = tools;
  const elapsed = () => clock.now - connection.topics.get('match').clockSetAt;
  net.sockets[0].isDead = true;
  clock.slept = 30_000;
  connection.check();
  connection.check();
  assert.equal(elapsed(), 30_000);
  await clock.pass(2200);
  assert.deepEqual([net.sent, elapsed()], [['watch', 'hello', 'watch'], 0]);
});

linkTest('waking does not return to a match that is being left', {}, async (tools) => {
  tools.connection.request('unwatch', { topic: 'match' });
  tools.connection.check();
  await tools.clock.pass(100);
  assert.equal(tools.connection.topics.size, 0);
});

const CHECKED = { options: { healthUrl: 'healthz' } };
const refuse = () => Promise.reject(new TypeError('Failed to fetch'));

/** Takes the server away. `answer` stands in for `fetch`. */
function outage({ t, net }, answer) {
  net.isDown = true;
  net.sockets[0].onclose({ code: 1006 });
  return t.mock.method(globalThis, 'fetch', answer).mock;
}

for (const [how, answer] of [
  ['is refused', refuse],
  ['gets a proxy’s 502', async () => ({ status: 502 })],
]) {
  linkTest(`no socket is opened while the health check ${how}`, CHECKED, async (tools) => {
    const { clock, net, connection } = tools;
    outage(tools, () => (net.isDown ? answer() : Promise.resolve({ status: 200 })));
    await clock.pass(55_000);
    assert.equal(net.sockets.length, 2);
    net.isDown = false;
    await clock.pass(5200);
    assert.equal(connection.status, 'online');
  });
}

for (const [how, answer, ms] of [
  ['is forbidden', async () => ({ status: 403 }), 5200],
  ['hangs', () => new Promise(() => {}), 10_200],
  ['is blocked', refuse, 150_000],
]) {
  linkTest(`a health check that ${how} keeps nobody out`, CHECKED, async (tools) => {
    outage(tools, answer);
    await tools.clock.pass(10_000);
    tools.net.isDown = false;
    await tools.clock.pass(ms);
    assert.ok(tools.statuses.includes('online'));
  });
}

linkTest('without a health URL nothing is fetched; waking ends a wait', {}, async (tools) => {
  const fetches = outage(tools, refuse);
  await tools.clock.pass(60_000);
  tools.net.isDown = false;
  tools.connection.check();
  await tools.clock.pass(150);
  assert.deepEqual([tools.connection.status, fetches.callCount()], ['online', 0]);
});

linkTest('a health check that is answered after closing opens nothing', CHECKED, async (tools) => {
  let answer;
  outage(tools, () => new Promise((resolve) => (answer = resolve)));
  await tools.clock.pass(1000);
  tools.connection.close();
  answer({ status: 200 });
  await tools.clock.pass(60_000);
  assert.equal(tools.net.sockets.length, 2);
});
