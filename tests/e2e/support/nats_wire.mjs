import { connect } from 'node:net';
import { eventually } from './server.mjs';

/**
 * Makes a function that takes what a NATS server sends, in any pieces, and returns the operations
 * that are now whole: each has its `bytes`, and a message its `subject` and `payload` too.
 */
export function natsReader() {
  let held = Buffer.alloc(0);
  return (more) => {
    held = Buffer.concat([held, more]);
    const operations = [];
    for (let end = held.indexOf('\r\n'); end >= 0; end = held.indexOf('\r\n')) {
      const [, subject, size] =
        /^H?MSG (\S+) .* (\d+)$/.exec(held.toString('latin1', 0, end)) ?? [];
      const length = end + 2 + (subject ? Number(size) + 2 : 0);
      if (held.length < length) break;
      const bytes = held.subarray(0, length);
      operations.push({ bytes, subject, payload: subject && bytes.subarray(end + 2, -2) });
      held = held.subarray(length);
    }
    return operations;
  };
}

/** Another program on `nats`, until test `t` ends. It has heard `messages`, and can `publish`. */
export async function bystander(t, { port, user, password }) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  t.after(() => socket.destroy());
  const read = natsReader();
  const messages = [];
  let pongs = 0;
  socket.on('data', (more) => {
    for (const operation of read(more)) {
      if (operation.subject) messages.push(operation);
      else if (String(operation.bytes) === 'PONG\r\n') pongs++;
    }
  });
  const send = async (...pieces) => {
    const before = pongs;
    for (const piece of [...pieces, 'PING\r\n']) socket.write(piece);
    await eventually(() => pongs > before);
  };
  const hello = { user, pass: password, verbose: false, echo: false, protocol: 1 };
  await send(`CONNECT ${JSON.stringify(hello)}\r\nSUB inarow.> 1\r\n`);
  const publish = (subject, payloads) =>
    send(
      ...payloads.flatMap((payload) => [`PUB ${subject} ${payload.length}\r\n`, payload, '\r\n']),
    );
  return { messages, publish };
}
