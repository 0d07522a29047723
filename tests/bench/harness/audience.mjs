// @ts-check
// Spectators, in a process of their own so that reading their frames holds up no player. Its parent
// names the server, the match and their number, and is told each time that all have had a patch.
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { many, Player } from './player.mjs';

const [{ url, match, count }] = await once(process, 'message');
/** @type {Map<number, number>} By `seq`, the spectators who have it. */
const served = new Map();
await many(count, async () => {
  const spectator = await Player.connect(url, { keepsState: false });
  await spectator.ask('watch', { topic: match });
  spectator.patched = () => {
    served.set(spectator.seq, (served.get(spectator.seq) ?? 0) + 1);
    if (served.get(spectator.seq) === count) process.send?.('served');
  };
});
// Real spectators would not take the server's cores.
setPriority(19);
process.send?.('seated');
