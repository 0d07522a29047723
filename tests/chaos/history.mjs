// @ts-check
// Reads the events of `inarow load --history`. It shares no code with the load or the server.
import jsonPatch from 'fast-json-patch';

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{at: number, client: number | string} & Json} Event
 *
 * @typedef {object} Exchange One sending of a request.
 * @property {string} player
 * @property {Json} request
 * @property {Json} [reply] Absent if the connection was lost first.
 * @property {number} at When the reply came, or else when the request was sent.
 *
 * @typedef {object} Sight A match as a client had it after a snapshot or a patch.
 * @property {Event['client']} client
 * @property {string} match
 * @property {number} seq
 * @property {Json} state The next patch changes it in place.
 * @property {string} [flaw] How it fails to follow from what that client had before.
 */

/**
 * The histories of several runs as one, with their clients told apart.
 * @param {Record<string, Event[]>} histories By the name of the run.
 * @returns {Event[]}
 */
export function merged(histories) {
  return Object.entries(histories).flatMap(([name, events]) =>
    events.map((event) => ({ ...event, client: `${name} ${event.client}` })),
  );
}

/** @param {Event[]} events */
export function exchangesIn(events) {
  /** @type {Exchange[]} */
  const exchanges = [];
  /** @type {Map<Event['client'], string>} */
  const players = new Map();
  /** @type {Map<string, Exchange>} */
  const latest = new Map();
  for (const { at, client, sent, received } of events) {
    if (sent) {
      const exchange = { player: players.get(client) ?? '', request: sent, at };
      exchanges.push(exchange);
      latest.set(`${client} ${sent.id}`, exchange);
    }
    const answered = received && latest.get(`${client} ${received.id}`);
    if (!answered) continue;
    Object.assign(answered, { reply: received, at });
    if (received.player) players.set(client, received.player.id);
  }
  return exchanges;
}

/**
 * @param {Event[]} events
 * @returns {Generator<Sight>}
 */
export function* sightsIn(events) {
  /** @type {Map<string, {seq: number, state: Json}>} */
  const views = new Map();
  for (const { client, received } of events) {
    if (received?.type !== 'snapshot' && received?.type !== 'patch') continue;
    const { type, topic: match, seq } = received;
    const before = views.get(`${client} ${match}`) ?? { seq: 0, state: {} };
    const state = type === 'patch' ? before.state : structuredClone(received.state);
    let flaw;
    if (type === 'patch' ? seq !== before.seq + 1 : seq < before.seq) {
      flaw = `${type} ${seq} came after seq ${before.seq}`;
    } else if (type === 'patch') {
      try {
        jsonPatch.applyPatch(state, structuredClone(received.ops), true);
      } catch {
        flaw = `patch ${seq} does not fit`;
      }
    }
    views.set(`${client} ${match}`, { seq, state });
    yield { client, match, seq, state, flaw };
  }
}
