// A transcript has a frame a line: "a >" is sent by client a, and "a <" is sent to it. "a ~" reaches
// it sooner or later. "$1", "$2"… stand for what is random, and "$any" for what is not promised.
import assert from 'node:assert/strict';
import jsonPatch from 'fast-json-patch';

// As a whole string, or as a step of a patch's path.
const RANDOM =
  /(?<=["/])(([ts]-)?[0-9A-Za-z]{15,16}(-bot)?|[0-9A-Za-z]{43}|[0-9a-f]{64}|\w{4}(-\w{4}){4})(?=["/])/g;
const ALIAS = /^\$\d+$/;

// How many of these come, and when, depends on timing.
const isTimed = ({ type, topic }) => ['presence', 'heartbeat'].includes(type) || topic === 'lobby';

/** Frames keep their order only within one of these. */
function streamOf({ id, type, topic }) {
  if (id !== undefined) return 'reply';
  return `${type === 'patch' ? 'snapshot' : type} ${topic}`;
}

const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * Asserts that `actual` has all that `frozen` has. An object may have gained members.
 * `aliases` learns what each "$N" stands for at first sight.
 */
export function assertHolds(actual, frozen, aliases = {}, path = '') {
  const complaint = () => `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(frozen)}`;
  if (actual === undefined) assert.fail(`${path} is missing`);
  if (frozen === '$any') return;
  if (typeof frozen === 'string' && ALIAS.test(frozen)) {
    if (typeof actual === 'string') aliases[frozen] ??= actual;
    if (actual !== aliases[frozen]) assert.fail(complaint());
  } else if (!isObject(frozen) || !isObject(actual)) {
    if (actual !== frozen) assert.fail(complaint());
  } else {
    const isList = Array.isArray(frozen);
    if (isList !== Array.isArray(actual)) assert.fail(complaint());
    if (isList && actual.length !== frozen.length) assert.fail(complaint());
    for (const [key, value] of Object.entries(frozen)) {
      assertHolds(actual[aliases[key] ?? key], value, aliases, `${path}/${key}`);
    }
  }
}

/** The built-in levels may be added to and rebalanced, so only the set's own are compared. */
function withOwnLevels(frame) {
  if (!frame.levels) return frame;
  return { ...frame, levels: frame.levels.filter(({ id }) => ['frozen', '9001'].includes(id)) };
}

/** Any `ops` will do that lead to the same state, so a patch is compared by that state. */
function withState({ ops, ...frame }, states) {
  if (ops) frame.state = jsonPatch.applyPatch(states[frame.topic], ops, true, false).newDocument;
  if (frame.state && frame.topic) states[frame.topic] = frame.state;
  return frame;
}

/** The latest frame of a kind that depends on timing. */
function latest(client, type) {
  if (type === 'snapshot') return { type, topic: 'lobby', state: client.state.lobby };
  return client.heard.findLast((frame) => frame.type === type);
}

async function awaitTimed(client, frozen, aliases) {
  let mismatch;
  const holds = () => {
    try {
      assertHolds(latest(client, frozen.type), frozen, aliases);
      return true;
    } catch (error) {
      mismatch = error;
      return false;
    }
  };
  await client.until(holds).catch((error) => assert.ifError(client.fault ?? mismatch ?? error));
}

/**
 * Sends a transcript's requests to `server`, and asserts that what comes back holds its frames.
 * An error has `byChance` if the frame is marked as one that a coin decides.
 */
export async function replay(server, text) {
  const aliases = {};
  const reveal = (json) => JSON.parse(json.replace(/\$\d+/g, (alias) => aliases[alias] ?? alias));
  const peers = {};
  const taken = new Set();
  const step = async ({ client, states, frozenStates }, direction, json) => {
    if (direction === '>') {
      const { type, ...fields } = reveal(json);
      return client.send(type, fields);
    }
    const { byChance: _, ...frozen } = JSON.parse(json);
    if (direction === '~') return awaitTimed(client, frozen, aliases);
    // A push may be the first to name its topic.
    const { topic } = reveal(json);
    const streamWanted = (frame) =>
      streamOf({ ...frozen, topic: ALIAS.test(topic) ? frame.topic : topic });
    const isNext = (frame) => !taken.has(frame) && streamOf(frame) === streamWanted(frame);
    const actual = await client.until(() =>
      client.heard.find((frame) => frame.topic !== 'lobby' && isNext(frame)),
    );
    taken.add(actual);
    assertHolds(withState(withOwnLevels(actual), states), withState(frozen, frozenStates), aliases);
  };
  const lines = text.trimEnd().split('\n');
  for (const [index, line] of lines.entries()) {
    const [, who, direction, json] = /^(\w+) ([<>~]) (.*)$/.exec(line);
    peers[who] ??= { client: await server.connect(), states: {}, frozenStates: {} };
    await step(peers[who], direction, json).catch((cause) => {
      const error = new Error(`line ${index + 1}: ${cause.message}`, { cause });
      throw Object.assign(error, { byChance: JSON.parse(json).byChance });
    });
  }
}

/** Plays named clients against a server, and writes down their frames. */
export class Recorder {
  clients = {};
  #lines = [];
  #written = new Set();
  #server;

  constructor(server) {
    this.#server = server;
  }

  /** Resolves to the reply, which must be `ok` unless a `refusal` is named. */
  async ask(who, type, fields = {}, refusal = undefined) {
    this.clients[who] ??= await this.#server.connect();
    const reply = await this.clients[who].ask(type, fields);
    assert.equal(
      reply.type === 'ok' ? undefined : reply.code,
      refusal,
      `${who}: ${type}: ${JSON.stringify(reply)}`,
    );
    this.#write(who, '>', { id: reply.id, type, ...fields });
    // Its reply first: a refusal is then reported as such, not as a push that never comes.
    const { message: _wording, ...promised } = withOwnLevels(reply);
    if (type === 'hint' && !refusal) Object.assign(promised, { from: '$any', to: '$any' });
    promised.puzzle &&= { ...promised.puzzle, rating: '$any' };
    if (type === 'analyze' && !refusal)
      promised.marks = promised.marks.map((mark) => ({ ...mark, better: '$any', line: '$any' }));
    this.#write(who, '<', promised);
    await this.settle();
    return reply;
  }

  act(who, match, action, guards = {}, refusal = undefined) {
    const full = typeof action === 'string' ? { type: 'place', at: action } : action;
    return this.ask(who, 'act', { match, action: full, ...guards }, refusal);
  }

  /** Plays the swap that the server hints at. */
  async swap(who, match, guards = {}) {
    const { from, to } = await this.ask(who, 'hint', { match });
    const request = { match, action: { type: 'swap', from, to }, ...guards };
    await this.ask(who, 'act', request);
    return request;
  }

  /** Writes down the latest `presence` or `heartbeat`, or with 'snapshot' the lobby, once it fits. */
  async note(who, type, fits) {
    const client = this.clients[who];
    const frame = await client.until(() => {
      const found = latest(client, type);
      return found && fits(found) && found;
    });
    this.#write(who, '~', frame);
  }

  /** No event says that no more pushes will come. A late one is only written further down. */
  async settle() {
    await new Promise((wake) => setTimeout(wake, 15));
    for (const [who, { heard }] of Object.entries(this.clients)) {
      for (const frame of heard) {
        if (frame.id !== undefined || isTimed(frame) || this.#written.has(frame)) continue;
        this.#written.add(frame);
        this.#write(who, '<', frame);
      }
    }
  }

  /** The transcript. What is not also in `twin`, a recording of the same steps, was random. */
  text(twin) {
    const same = twin.#lines.join('');
    const random = [];
    return this.#lines.join('').replace(RANDOM, (word) => {
      if (same.includes(word)) return word;
      if (!random.includes(word)) random.push(word);
      return `$${random.indexOf(word) + 1}`;
    });
  }

  #write(who, direction, frame) {
    this.#lines.push(`${who} ${direction} ${JSON.stringify(frame)}\n`);
  }
}
