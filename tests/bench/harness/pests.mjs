// @ts-check
// The pests of `floods`, in a process of their own so that they delay none of its measurements.
// Its parent names its own server, and later a match to watch, and at the end asks for the tally.
import { once } from 'node:events';
import { startCheapPests } from './cheap_pests.mjs';
import { startCostlyPests } from './costly_pests.mjs';

/**
 * @typedef {object} Target
 * @property {number} port On 127.0.0.1.
 * @property {string} url
 * @property {string} socketUrl
 * @property {string} [ca]
 * @property {string} match An honest one.
 * @property {number} share Of the full number of pests.
 * @property {number} longGameMs How long the game is played whose record is then fetched.
 */

const [target] = await once(process, 'message');
startCheapPests(target);
const tally = startCostlyPests(target);
process.on('message', (/** @type {{match?: string}} */ { match }) => {
  if (match) target.match = match;
  else process.send?.(tally);
});
process.on('disconnect', () => process.exit());
