// @ts-check
// What each fault cost the players, by their own histories.
import { exchangesIn } from './history.mjs';

/**
 * @typedef {object} Cost
 * @property {string} fault
 * @property {number} seconds Until the next fault began.
 * @property {number} moves Acknowledged in that time.
 * @property {number} stillMs The longest that a match went from one acknowledgement to its next.
 * @property {number} chargedMs The most that one move cost a clock.
 * @property {number} refused Replies of `unavailable`.
 * @property {number} lost Connections that broke, or that were left for their silence.
 */

/**
 * @param {{fault: string, from: number, to: number}[]} periods A wait counts where it ends.
 * @param {import('./history.mjs').Event[]} events
 * @param {import('./holdings.mjs').Holdings} holdings
 * @returns {Cost[]}
 */
export function costsOf(periods, events, { records }) {
  const none = { moves: 0, stillMs: 0, chargedMs: 0, refused: 0, lost: 0 };
  const costs = periods.map(({ fault, from, to }) => ({
    fault,
    seconds: (to - from) / 1000,
    ...none,
  }));
  /** @param {number} at */
  const costAt = (at) =>
    costs[periods.findIndex(({ from, to }) => from <= at && at < to)] ?? { ...none };

  /** @type {Map<string, number>} */
  const lastMoved = new Map();
  for (const { request, reply, at } of exchangesIn(events).sort((a, b) => a.at - b.at)) {
    const cost = costAt(at);
    if (reply?.code === 'unavailable') cost.refused++;
    if (reply?.type !== 'ok' || !['create', 'join', 'act'].includes(request.type)) continue;
    if (request.type === 'act') cost.moves++;
    const match = request.match ?? reply.match;
    cost.stillMs = Math.max(cost.stillMs, at - (lastMoved.get(match) ?? at));
    lastMoved.set(match, at);
  }

  const online = new Set();
  for (const { at, client, connected, lost } of events) {
    if (connected) online.add(client);
    if (lost && online.delete(client)) costAt(at).lost++;
  }

  for (const record of Object.values(records)) {
    for (const entry of record?.options.clock ? record.log : []) {
      const { left_ms } = entry.events[0] ?? {};
      if (left_ms === undefined) continue;
      const cost = costAt(entry.at);
      cost.chargedMs = Math.max(cost.chargedMs, record?.options.clock.move_ms - left_ms);
    }
  }
  return costs;
}
