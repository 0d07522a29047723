// RFC 6455, with frames written by hand, as no library would send most of them.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { certify } from './support/certificates.mjs';
import { PATIENCE_MS } from './support/deadline.mjs';
import { Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const [MORE, TEXT, BINARY, CLOSE, PING, PONG] = [0, 1, 2, 8, 9, 10];
const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);

const hex = (digits) => Buffer.from(digits, 'hex');
const word = (value) => Buffer.from([value >> 8, value & 0xff]);

function frame(opcode, content = '', { fin = true, reserved = 0 } = {}) {
  const payload = Buffer.from(content).map((byte, i) => byte ^ MASK[i % 4]);
  const first = (fin ? 0x80 : 0) | (reserved << 4) | opcode;
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, ...word(length)];
  return Buffer.concat([Buffer.from([first, ...size]), MASK, payload]);
}

const part = (opcode, content) => frame(opcode, content, { fin: false });
const close = (code, reason = '') => frame(CLOSE, Buffer.concat([word(code), Buffer.from(reason)]));

/** Sends `frames`, and resolves to all that the server sends until it hangs up, but for its pings. */
async function exchange(server, frames) {
  const headers = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Key': 'dGhlIHNhbXBsZSBub25jZQ==',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Extensions': 'permessage-deflate',
  };
  const options = { headers, agent: false, ca: server.ca };
  const request = (server.ca ? https : http).get(`${server.url}/ws`, options);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const [response, socket] = await once(request, 'upgrade', { signal });
  assert.equal(response.headers['sec-websocket-accept'], 's3pPLMBiTxaQ9kYGzzhZRbK+xOo=');
  assert.equal(response.headers['sec-websocket-extensions'], undefined);

  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  socket.write(Buffer.concat(frames));
  await once(socket, 'end', { signal }).finally(() => socket.destroy());
  return framesIn(Buffer.concat(chunks)).filter(({ opcode }) => opcode !== PING);
}

function framesIn(bytes) {
  const frames = [];
  for (let at = 0; at < bytes.length; ) {
    assert.equal(bytes[at] >> 4, 8, 'a frame is final, with no reserved bit');
    assert.ok(bytes[at + 1] < 127, 'a frame is unmasked, and here under 64 KiB');
    const long = bytes[at + 1] === 126;
    const start = at + (long ? 4 : 2);
    const end = start + (long ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
    frames.push({ opcode: bytes[at] & 15, payload: bytes.subarray(start, end) });
    at = end;
  }
  return frames;
}

const closing = (code) => ({ opcode: CLOSE, payload: word(code) });
const pong = (content) => ({ opcode: PONG, payload: Buffer.from(content) });

const FAULTS = [
  ['no mask', 1002, hex('81027b7d')],
  ...[1, 2, 4].map((reserved) => [
    `reserved bit ${reserved}`,
    1002,
    frame(TEXT, '{}', { reserved }),
  ]),
  ...[3, 7, 11, 15].map((opcode) => [`opcode ${opcode}`, 1002, frame(opcode)]),
  ['a length in a longer form than it needs', 1002, hex('81fe0002000000007b7d')],
  ['a ping of 126 bytes', 1002, frame(PING, 'x'.repeat(126))],
  ['a ping in parts', 1002, part(PING, 'a'), frame(MORE, 'b')],
  ['a continuation of nothing', 1002, frame(MORE, '{}')],
  ['a message inside another', 1002, part(TEXT, '{'), frame(TEXT, '}')],
  ['half a close code', 1002, frame(CLOSE, 'x')],
  ...[0, 999, 1004, 1005, 1006, 1016, 2999].map((code) => [`close ${code}`, 1002, close(code)]),
  ['a close reason that is not UTF-8', 1002, close(1000, hex('ff'))],
  ['an overlong character', 1007, frame(TEXT, hex('c0af'))],
  ['a surrogate', 1007, frame(TEXT, hex('eda080'))],
  ['a character past U+10FFFF', 1007, frame(TEXT, hex('f4908080'))],
  ['half a character', 1007, frame(TEXT, hex('e4ba'))],
  ['bad UTF-8 in a message that has not ended', 1007, part(TEXT, hex('ff'))],
];

for (const transport of ['TCP', 'TLS']) {
  const start = (t) => {
    const certificate = transport === 'TLS' ? certify(scratch(t), 'server') : {};
    return Server.start(t, { flags: certificate.flags, ca: certificate.pem });
  };

  test(`${transport}: a faulty frame gets its close code, and nothing after it is served`, async (t) => {
    const server = await start(t);
    const table = await Table.open(server);
    for (const [what, code, ...frames] of FAULTS) {
      const heard = await exchange(server, [frame(PING, 'a'), ...frames, frame(PING, 'b')]);
      assert.deepEqual(heard, [pong('a'), closing(code)], what);
    }
    await table.play('h8');
  });

  test(`${transport}: a request may come a byte a frame, with pings and pongs between`, async (t) => {
    const bytes = [...Buffer.from('{"id":1,"type":"hello","name":"五子🙂"}')];
    const heard = await exchange(await start(t), [
      part(TEXT, ''),
      ...bytes.flatMap((byte) => [part(MORE, [byte]), frame(PING, [byte]), frame(PONG)]),
      frame(MORE),
      close(1000),
    ]);
    const [reply, last] = heard.splice(-2);
    assert.deepEqual(
      heard,
      bytes.map((byte) => pong([byte])),
    );
    assert.equal(JSON.parse(reply.payload).player.name, '五子🙂');
    assert.deepEqual(last, closing(1000));
  });

  test(`${transport}: a message in parts is refused whole, and the next is served`, async (t) => {
    const heard = await exchange(await start(t), [
      ...[part(BINARY, '{'), frame(MORE, '}')],
      ...[part(TEXT, ' '.repeat(16_384)), frame(MORE, '{}')],
      frame(TEXT, '{"id":1,"type":"hello"}'.padEnd(16_384)),
      close(1000),
    ]);
    const [binary, long, longest] = heard.slice(0, -1).map(({ payload }) => JSON.parse(payload));
    assert.match(binary.message, /text frame/);
    assert.match(long.message, /at most 16384 bytes/);
    assert.equal(longest.type, 'ok');
  });

  test(`${transport}: a close is answered with its code, and is the last word`, async (t) => {
    const server = await start(t);
    const hello = frame(TEXT, '{"id":1,"type":"hello"}');
    for (const code of [1000, 1001, 1011, 3000, 4999]) {
      const heard = await exchange(server, [close(code, 'x'.repeat(123)), hello, frame(PING)]);
      assert.deepEqual(heard, [closing(code)]);
    }
    assert.deepEqual(await exchange(server, [frame(CLOSE)]), [closing(1000)]);
  });
}
