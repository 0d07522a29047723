import { connection } from '../session.js';

/** @import {Player} from '../client/types.js' */

export const isMuted = (/** @type {Player | null} */ player) =>
  connection.muted.some(({ id }) => id === player?.id);

/** @param {Player} player @param {boolean} muted */
export async function setMuted(player, muted) {
  await connection.request('mute', { player: player.id, muted });
  const others = connection.muted.filter(({ id }) => id !== player.id);
  connection.muted = muted ? [...others, player] : others;
  dispatchEvent(new CustomEvent('muted', { detail: muted }));
}
