// @ts-check
// What a cluster holds after a run, read through its public routes.
import assert from 'node:assert/strict';
import { accepted } from '../e2e/support/client.mjs';
import { eventually } from '../e2e/support/server.mjs';

/**
 * @typedef {import('./history.mjs').Json} Json
 * @typedef {import('../e2e/support/server.mjs').Server} Server
 *
 * @typedef {object} Holdings
 * @property {Record<string, Json | null>} records Of every stored match; null if it is unfinished.
 * @property {Record<string, Json>} profiles Of every account that has a seat in one.
 */

export const ADMIN_TOKEN = 'for-reading-what-is-held';

/**
 * @param {Server[]} nodes They take turns. Each must have ADMIN_TOKEN.
 * @returns {Promise<Holdings>}
 */
export async function readHoldings(nodes) {
  const client = await nodes[0].connect();
  /** @type {(type: string, fields: Json) => Promise<Json>} */
  const ask = (type, fields) =>
    eventually(async () => {
      const reply = await client.ask(type, fields);
      return !reply.retryable && accepted(reply);
    });
  /** @type {Set<string>} */
  const matches = new Set();
  for (const finished of [false, true]) {
    const query = { token: ADMIN_TOKEN, command: 'matches', finished, limit: 500 };
    for (let before; before !== null; ) {
      const page = await ask('admin', { ...query, before });
      for (const { match } of page.matches) matches.add(match);
      before = page.next;
    }
  }
  /** @type {Holdings} */
  const { records, profiles } = { records: {}, profiles: {} };
  await ask('hello', {});
  for (const [i, match] of [...matches].entries()) {
    const record = await readRecord(nodes[i % nodes.length], match);
    records[match] = record;
    for (const { player } of record?.seats ?? []) {
      if (player?.account) profiles[player.id] ??= await ask('profile', { player: player.id });
    }
  }
  return { records, profiles };
}

/**
 * @param {Server} node
 * @param {string} match
 * @returns {Promise<Json | null>}
 */
async function readRecord(node, match) {
  const { status, text } = await eventually(async () => {
    const response = await node.get(`/matches/${match}.json`);
    return response.status !== 503 && response;
  });
  if (status === 409) return null;
  assert.equal(status, 200, `the record of ${match}: ${text}`);
  return JSON.parse(text);
}
