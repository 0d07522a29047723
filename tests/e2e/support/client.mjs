import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import jsonPatch from 'fast-json-patch';
import WebSocket from 'ws';
import { PATIENCE_MS } from './deadline.mjs';
import { assertFits } from './schemas.mjs';

/**
 * A client that shares no code with the server. It checks every frame, every accepted request and
 * every patched state against the schemas, and that patches come without gaps.
 */
export class Client {
  /** Every frame received, parsed. */
  heard = [];
  /** By topic. */
  state = {};
  seq = {};
  presence = {};
  chat = {};
  closeCode;
  fault;
  #lastId = 0;
  #requests = new Map();
  #changes = new EventEmitter().setMaxListeners(0);

  static async connect(url, options) {
    const client = new Client();
    client.socket = new WebSocket(url, { handshakeTimeout: PATIENCE_MS, ...options });
    client.socket.on('error', () => {});
    client.socket.on('message', (data) => {
      try {
        client.#take(JSON.parse(data));
      } catch (fault) {
        client.fault ??= fault;
      }
      client.#changes.emit('change');
    });
    client.socket.on('close', (code) => {
      client.closeCode = code;
      client.#changes.emit('change');
    });
    await once(client.socket, 'open');
    return client;
  }

  #take(message) {
    this.heard.push(message);
    const { type, topic } = message;
    if (type === 'error') return assertFits('replies.json#/definitions/error', message);
    if (type === 'ok') {
      const request = this.#requests.get(message.id);
      assertFits(`requests.json#/definitions/${request.type}`, request);
      return assertFits(`replies.json#/definitions/${request.type}`, message);
    }
    assertFits(`pushes.json#/definitions/${type}`, message);
    if (type === 'presence') this.presence[topic] = message;
    if (type === 'snapshot') this.state[topic] = message.state;
    if (type === 'snapshot' || message.replace) this.chat[topic] = [];
    if (type === 'chat') this.chat[topic].push(...message.lines);
    if (type === 'patch') {
      assert.equal(message.seq, this.seq[topic] + 1, 'a patch was skipped');
      const ops = structuredClone(message.ops);
      this.state[topic] = jsonPatch.applyPatch(this.state[topic], ops, true, false).newDocument;
      const patched = { type: 'snapshot', topic, seq: message.seq, state: this.state[topic] };
      assertFits('pushes.json#/definitions/snapshot', patched);
    }
    if (type === 'snapshot' || type === 'patch') this.seq[topic] = message.seq;
  }

  /** Resolves to the first truthy value of `probe`, which is tried after every frame. */
  async until(probe) {
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      assert.ifError(this.fault);
      const found = probe();
      if (found) return found;
      assert.equal(this.closeCode, undefined, `closed while waiting for ${probe}`);
      await once(this.#changes, 'change', { signal: deadline }).catch(() =>
        assert.fail(`gave up waiting for ${probe}, after ${JSON.stringify(this.heard.slice(-3))}`),
      );
    }
  }

  /** Sends a request without waiting, and returns its id. */
  send(type, fields = {}) {
    const request = { id: ++this.#lastId, type, ...fields };
    this.#requests.set(request.id, JSON.parse(JSON.stringify(request)));
    this.socket.send(JSON.stringify(request));
    return request.id;
  }

  /** Resolves to the reply, whichever it is. */
  ask(type, fields) {
    const from = this.heard.length;
    const id = this.send(type, fields);
    return this.until(() => this.heard.slice(from).find((message) => message.id === id));
  }

  /** Asks until the reply is other than `unavailable`, and resolves to that one. */
  async insist(type, fields) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const reply = await this.ask(type, fields);
      if (reply.code !== 'unavailable') return reply;
      assert.ok(reply.retryable && Date.now() < deadline, `${type}: ${JSON.stringify(reply)}`);
      await sleep(100);
    }
  }

  /** Sends any bytes, and resolves to the next error. */
  askRaw(data, options) {
    const from = this.heard.length;
    this.socket.send(data, options);
    return this.until(() => this.heard.slice(from).find((message) => message.type === 'error'));
  }

  async ok(type, fields) {
    return accepted(await this.ask(type, fields));
  }

  /** `action` may be a point, to place a stone. Resolves to the reply, whichever it is. */
  act(match, action, guards = {}) {
    const full = typeof action === 'string' ? { type: 'place', at: action } : action;
    return this.ask('act', { match, action: full, ...guards });
  }

  /** Resolves to the state once it is at `seq` or later. */
  reach(topic, seq) {
    return this.until(() => this.seq[topic] >= seq && this.state[topic]);
  }

  /** Resolves to the first push of a type, whenever it came. */
  pushed(type) {
    return this.until(() => this.heard.find((message) => message.type === type));
  }

  /** Resolves to a fresh snapshot's state. */
  async look(topic) {
    await this.ok('watch', { topic });
    return this.state[topic];
  }

  closed() {
    return this.until(() => this.closeCode);
  }

  async close() {
    this.socket.close();
    await this.closed();
  }
}

export function accepted(reply) {
  assert.equal(reply.type, 'ok', JSON.stringify(reply));
  return reply;
}

export function refused(reply, code, reason) {
  assert.deepEqual([reply.code, reply.reason], [code, reason], JSON.stringify(reply));
  return reply;
}
