// @ts-check
// The flags that rightly fall under `inarow load`. Its two players move in step, so when a fault holds
// back the reply to a move, the rival does not move either, though nothing is in their way.
import { exchangesIn } from './history.mjs';

/**
 * Matches lost on time by a player who was shown their turn and then their flag as two patches in
 * a row, and tried nothing, while the winner still waited for the reply to the move before.
 * @param {import('./history.mjs').Event[]} events
 * @param {import('./holdings.mjs').Holdings} holdings
 * @returns {string[]}
 */
export function strandedIn(events, { records }) {
  const exchanges = exchangesIn(events);
  return Object.entries(records).flatMap(([match, record]) => {
    if (record?.result.reason !== 'timeout') return [];
    const loser = record.seats[1 - record.result.winner].player.id;
    const turn = record.log.length - 1;
    const ofMatch = exchanges.filter(({ request }) => request.match === match);
    const own = new Set(
      events.filter((e) => e.received?.player?.id === loser).map((e) => e.client),
    );
    const shown = events.filter(
      ({ client, received }) =>
        own.has(client) && received?.topic === match && received.seq >= turn,
    );
    const [given, flag] = shown;
    if (!flag || [given, flag].some(({ received }) => received.type !== 'patch')) return [];
    const tried = ofMatch.some(({ player, request }) => player === loser && request.seen >= turn);
    const answered = ofMatch.some(
      ({ request, reply, at }) => request.type === 'act' && reply?.seq === turn && at < flag.at,
    );
    return tried || answered ? [] : [match];
  });
}
