// Clients that misbehave in ways that cost them little. Each comes back whenever it is dropped.
import { randomBytes } from 'node:crypto';
import * as net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import * as tls from 'node:tls';
import WebSocket from 'ws';

const host = '127.0.0.1';
/** @type {import('./pests.mjs').Target} */
let target;

const closed = (socket) => new Promise((done) => socket.on('error', () => {}).on('close', done));
const request = (type, fields) => JSON.stringify({ id: 1, type, ...fields });

/** `act` gets a TCP socket, or a TLS one if `secure` and the server has TLS, and its end is awaited. */
const raw =
  (act, secure = true) =>
  (localAddress) => {
    const { port, ca } = target;
    const socket = (secure && ca ? tls : net).connect({ host, port, localAddress, ca });
    act(socket);
    return closed(socket);
  };

/** A WebSocket that says hello, then calls `act` at every interval while it can send. */
const talker =
  (intervalMs, act, { reads = true } = {}) =>
  async (localAddress) => {
    const socket = new WebSocket(target.socketUrl, { localAddress, ca: target.ca });
    let timer;
    socket.on('open', () => {
      socket.send(request('hello'));
      if (!reads) socket.pause();
      timer = setInterval(() => socket.bufferedAmount < 65_536 && act(socket), intervalMs);
    });
    await closed(socket);
    clearInterval(timer);
  };

const burst = (count, make) => (socket) => {
  for (let i = 0; i < count; i++) socket.send(make());
};
const unclosedObject = () => `{${randomBytes(4000).toString('hex').replace(/.{8}/g, '"$&":0,')}`;
const deaf = { reads: false };
const longText = 'x'.repeat(900_000);

// How many of each kind, and what each does.
const kinds = {
  'silent sockets, past the limit for an address': [1200, raw((socket) => socket.resume(), false)],
  'half a request': [
    500,
    raw((socket) => socket.resume().write(`GET / HTTP/1.1\r\nA: ${'a'.repeat(30_000)}`)),
  ],
  'half a TLS handshake': [
    200,
    raw((socket) => socket.resume().write('\x16\x03\x01\x3f\x00'), false),
  ],
  'random bytes': [20, raw((socket) => socket.resume().end(randomBytes(2000)), false)],
  'connect and reset': [
    20,
    raw((socket) => socket.on('connect', () => socket.resetAndDestroy()), false),
  ],
  'downloads, never read': [
    100,
    raw((socket) => socket.write('GET /client/connection.js HTTP/1.1\r\n\r\n'.repeat(5000))),
  ],
  'half a message': [100, talker(5000, (socket) => socket.send('x'.repeat(1000), { fin: false }))],
  'unclosed objects with new names': [5, talker(100, (socket) => socket.send(unclosedObject()))],
  'requests, never read': [
    100,
    talker(
      1000,
      burst(50, () => request('levels')),
      deaf,
    ),
  ],
  'watching, never read': [
    100,
    talker(
      1000,
      burst(1, () => request('watch', { topic: target.match })),
      deaf,
    ),
  ],
  'the lobby, never read': [
    100,
    talker(
      5000,
      burst(1, () => request('watch', { topic: 'lobby' })),
      deaf,
    ),
  ],
  'pings, never read': [20, talker(100, (socket) => socket.ping('x'.repeat(125)), deaf)],
  'a flood of requests': [
    5,
    talker(
      100,
      burst(50, () => request('commitment')),
    ),
  ],
  'a flood of junk': [
    5,
    talker(
      100,
      burst(50, () => '['.repeat(200)),
    ),
  ],
  'huge messages': [
    2,
    talker(
      500,
      burst(1, () => longText),
    ),
  ],
  'unknown matches': [
    5,
    talker(
      100,
      burst(10, () => request('watch', { topic: randomBytes(8).toString('hex') })),
    ),
  ],
  'new guests and matches': [
    5,
    talker(100, (socket) => {
      socket.send(request('create', { game: 'gomoku' }));
      if (Math.random() < 0.02) socket.close();
    }),
  ],
  passwords: [
    5,
    talker(
      200,
      burst(1, () =>
        request('register', { name: randomBytes(6).toString('hex'), password: 'a password' }),
      ),
    ),
  ],
};

/** @param {import('./pests.mjs').Target} given */
export function startCheapPests(given) {
  target = given;
  for (const [index, [count, visit]] of Object.values(kinds).entries()) {
    for (let i = 0; i < count * target.share; i++) {
      (async () => {
        for (;;) {
          await sleep(Math.random() * Math.min(100 + 5 * count, 3000));
          await visit(`127.0.0.${2 + index}`);
        }
      })();
    }
  }
}
